import { parseAbi, size } from 'viem'
import type { Connection } from '../network/context.ts'
import type { FeeMarket } from '../network/fee-market.ts'
import { read } from '../network/read.ts'
import type { Fees, Step } from './plan.ts'

const oracleAbi = parseAbi(['function getL1FeeUpperBound(uint256 size) view returns (uint256)'])
const ENVELOPE_BYTES = 120

/** Fees that survive a doubling of the base fee, and beat each of `outbid` by the margin that nodes demand. */
export function chooseFees({ gasPrice, baseFee, tip }: FeeMarket, outbid: readonly Fees[] = []): Fees {
  const caps = outbid.map(({ cap }) => cap)
  if (baseFee === undefined) return { cap: String(atLeast((gasPrice * 6n) / 5n, caps)) }
  const ownTip = atLeast(
    tip,
    outbid.map((fees) => fees.tip ?? fees.cap),
  )
  return { cap: String(atLeast(baseFee * 2n + ownTip, caps)), tip: String(ownTip) }
}

function atLeast(floor: bigint, rivals: string[]): bigint {
  let bid = floor
  for (const rival of rivals) {
    const beating = (BigInt(rival) * 5n) / 4n + 1n
    if (beating > bid) bid = beating
  }
  return bid
}

/** The most that the gas of some steps can cost. */
export function gasCost(steps: readonly Step[], fees: Fees): bigint {
  return steps.reduce((sum, { gas }) => sum + BigInt(gas), 0n) * BigInt(fees.cap)
}

/** Twice what an OP Stack chain would now charge for the steps' data. No signature can cap that fee. */
export async function dataFee(connection: Connection, steps: readonly Step[]): Promise<bigint> {
  const address = connection.network.l1FeeOracle
  if (!address) return 0n
  const args = [BigInt(steps.reduce((sum, { data }) => sum + size(data) + ENVELOPE_BYTES, 0))] as const
  return 2n * ((await read(connection, { address, abi: oracleAbi, functionName: 'getL1FeeUpperBound', args })) ?? 0n)
}

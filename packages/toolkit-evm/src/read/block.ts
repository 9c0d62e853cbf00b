import { CapstanError, inertText } from '@capstan/core'
import { BlockNotFoundError, formatGwei, formatUnits, type GetBlockParameters, type Hash, isHash } from 'viem'
import { getBlock as fetchBlock } from 'viem/actions'
import { isoTime } from '../asset/price.ts'
import type { ChainLabel, Connection } from '../network/context.ts'
import { readFeeMarket } from '../network/fee-market.ts'

/** What gas costs now. */
export interface Gas extends ChainLabel {
  gasPriceGwei: string
  baseFeeGwei?: string
  priorityFeeGwei?: string
  /** 21,000 gas at that price. A rollup adds a fee for data. */
  transferCost: { amount: string; symbol: string }
  block: number
}

/** A block without its transactions. */
export interface BlockSummary extends ChainLabel {
  number: number
  hash: Hash
  time: string
  transactions: number
  gasUsed: string
  gasLimit: string
  baseFeeGwei?: string
}

/** The going price of gas. */
export async function getGas(connection: Connection, _args: object): Promise<Gas> {
  const { gasPrice, baseFee, tip, block } = await readFeeMarket(connection)
  const { symbol, decimals } = connection.network.native
  return {
    gasPriceGwei: formatGwei(gasPrice),
    ...(baseFee !== undefined && { baseFeeGwei: formatGwei(baseFee), priorityFeeGwei: formatGwei(tip) }),
    transferCost: { amount: formatUnits(gasPrice * 21_000n, decimals), symbol },
    block: Number(block),
    ...connection.label,
  }
}

/** One block. */
export async function getBlock(
  { client, label }: Connection,
  args: { block?: number | string },
): Promise<BlockSummary> {
  const wanted = args.block ?? 'latest'
  const block = await fetchBlock(client, selector(String(wanted))).catch((error: unknown) => {
    if (!(error instanceof BlockNotFoundError)) throw error
    throw new CapstanError('BLOCK_NOT_FOUND', `${label.chain} has no block ${wanted}.`)
  })
  return {
    number: Number(block.number),
    hash: block.hash as Hash,
    time: isoTime(block.timestamp),
    transactions: block.transactions.length,
    gasUsed: String(block.gasUsed),
    gasLimit: String(block.gasLimit),
    ...(block.baseFeePerGas !== null && { baseFeeGwei: formatGwei(block.baseFeePerGas) }),
    ...label,
  }
}

function selector(block: string): GetBlockParameters<false, 'latest' | 'safe' | 'finalized'> {
  if (/^\d{1,15}$/.test(block)) return { blockNumber: BigInt(block) }
  if (block === 'latest' || block === 'safe' || block === 'finalized') return { blockTag: block }
  if (isHash(block)) return { blockHash: block }
  throw new CapstanError('BLOCK_NOT_FOUND', `"${inertText(block, 24)}" names no block.`, {
    hint: 'Give a number, a hash, "latest", "safe" or "finalized".',
  })
}

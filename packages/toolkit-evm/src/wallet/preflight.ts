import { CapstanError, type ToolContext } from '@capstan/core'
import { formatGwei } from 'viem'
import { getBalance, getTransactionCount } from 'viem/actions'
import { guardCollateral } from '../lending/collateral.ts'
import { checkChainId } from '../network/connection.ts'
import type { Connection } from '../network/context.ts'
import { readFeeMarket } from '../network/fee-market.ts'
import { knownChains } from '../network/known-chains.ts'
import { ifRefused } from '../network/transport.ts'
import { type Nonces, openNonces } from './nonces.ts'
import type { Plan, TransactionKind } from './plan.ts'
import { simulate } from './simulate.ts'

/** The account just before signing. `queued` also counts the transactions in the node's pool. */
export interface Standing {
  nonces: Nonces
  queued: number
  mined: number
  coins: bigint
  /** The checks hold only for the chain as it is, so nothing unmined may be ahead. */
  alone: boolean
}

/** Checks an approved plan against the chain as it is now. It only reads, so it is safe to repeat. */
export async function preflight<Detail>(
  connection: Connection,
  plan: Plan<Detail>,
  { kind, ctx }: { kind: TransactionKind<never, Detail, unknown>; ctx: ToolContext },
): Promise<Standing> {
  const { client } = connection
  const { from: address, steps, fees } = plan
  await requireSameChain(connection, plan.chainId)
  const [nonces, market, queued = 0, gas] = await Promise.all([
    openNonces(connection, address, ctx),
    readFeeMarket(connection),
    getTransactionCount(client, { address, blockTag: 'pending' }).catch(ifRefused),
    plan.nonce === undefined ? simulate(connection, plan, kind) : [],
  ])
  const going = market.baseFee ?? market.gasPrice
  if (going > BigInt(fees.cap)) {
    throw feesRose(`Gas now costs ${formatGwei(going)} gwei, over the approved ${formatGwei(BigInt(fees.cap))}.`)
  }
  for (const [index, { needed }] of gas.entries()) {
    const approved = BigInt(steps[index]?.gas ?? 0)
    if (needed > approved) throw feesRose(`It now needs ${needed} gas, over the approved ${approved}.`)
  }
  const [mined, coins] = await Promise.all([
    getTransactionCount(client, { address, blockNumber: market.block }),
    getBalance(client, { address, blockNumber: market.block }),
  ])
  if (plan.nonce !== undefined && plan.nonce < mined) {
    throw new CapstanError('ALREADY_MINED', `A transaction at nonce ${plan.nonce} was mined in the meantime.`)
  }
  // After the count, so that it sees the effect of every transaction that is counted as mined.
  await kind.verify?.(plan, { connection, journal: ctx.journal, isCharged: ctx.isCharged })
  const exposure = { from: address, steps, tokens: plan.tokens, opaque: kind.opaque }
  const caution = plan.nonce === undefined ? await guardCollateral(connection, exposure) : undefined
  return { nonces, queued, mined, coins, alone: Boolean(plan.alone || caution?.alone) }
}

/** Refuses to sign for another chain than was approved, or for a real one that is marked as simulated. */
export async function requireSameChain({ network, client }: Connection, approved: number): Promise<void> {
  const served = await checkChainId(network, client)
  if (served !== approved) {
    throw new CapstanError('CHAIN_MISMATCH', `The plan is for chain ${approved}, but the RPC serves ${served}.`)
  }
  if (!network.simulated || !Object.values(knownChains).some(({ id }) => id === served)) return
  throw new CapstanError(
    'CHAIN_MISMATCH',
    `"${network.name}" is marked as simulated, but has the id of a real chain.`,
    {
      hint: 'A signature would be valid there too: give the fork its own chain id.',
    },
  )
}

function feesRose(message: string): CapstanError {
  return new CapstanError('FEES_ROSE', message, { hint: 'Ask again to get a new limit.' })
}

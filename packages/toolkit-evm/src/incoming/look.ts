import { CapstanError, type Check, type WaitContext } from '@capstan/core'
import { type Address, keccak256, stringToHex } from 'viem'
import { getBlock, getBlockNumber } from 'viem/actions'
import { resolveAccount } from '../asset/account.ts'
import { parseAmount } from '../asset/amount.ts'
import { readToken, tokenAddress } from '../asset/token.ts'
import { chainKey } from '../network/chain-key.ts'
import type { Connection } from '../network/context.ts'
import { firstBlockWhere } from '../network/first-block-where.ts'
import { ownAddress } from '../wallet/signer.ts'
import type { Arrival, WaitArgs } from './arrival.ts'
import { type Claim, claim } from './claims.ts'
import { scan, type Wanted } from './scan.ts'

const POLL_MS = 5000

/**
 * Looks once for a payment. A run keeps its place for each kind of payment, so a loop misses none that arrive between
 * two of its waits.
 */
export async function look(connection: Connection, args: WaitArgs, ctx: WaitContext): Promise<Check<Arrival>> {
  const { client, network, label } = connection
  const now = ctx.now()
  const [wanted, chain, head] = await Promise.all([
    toWanted(connection, args, ctx.user),
    chainKey(connection),
    getBlockNumber(client),
  ])
  const kind = [
    ctx.user,
    ctx.runId,
    chain,
    wanted.token.address,
    wanted.to,
    wanted.from,
    String(wanted.least),
    args.fromBlock,
  ]
  const places = ctx.journal<number>(`evm/watch/${keccak256(stringToHex(JSON.stringify(kind)))}`)
  const { entries, length } = await places.read()
  const place = entries.at(-1)
  const fromBlock = place ?? args.fromBlock ?? (await firstBlockAfter(connection, ctx.startedAt, head))
  const toBlock = Number(head) - network.confirmations + 1
  const { found, next } = await scan(connection, wanted, { fromBlock, toBlock })

  const claims = ctx.journal<Claim>(
    `evm/incoming/${chain}/${wanted.to}${await watcherOf(connection, wanted.to, ctx.user)}`,
  )
  const payment = await claim(claims, ctx.key, found)
  // The block of a payment may hold another.
  const reached = payment?.block ?? next
  if (reached !== place) await places.append([reached], { at: length, replace: true })
  if (payment) return { done: true, output: { arrived: true, ...payment, ...label } }
  if (next <= toBlock) return { done: false, retryAt: now }
  const deadline = ctx.startedAt + (args.timeoutMs ?? Number.POSITIVE_INFINITY)
  if (now >= deadline) return { done: true, output: { arrived: false, ...label } }
  return { done: false, retryAt: Math.min(now + POLL_MS, deadline) }
}

async function toWanted(connection: Connection, args: WaitArgs, user: string | undefined): Promise<Wanted> {
  const addressOf = async (text: string): Promise<Address> => (await resolveAccount(connection, text)).address
  const [token, to, from] = await Promise.all([
    readToken(connection, tokenAddress(connection.network, args.token)),
    args.to === undefined ? ownAddress(connection.networks, user) : addressOf(args.to),
    args.from === undefined ? undefined : addressOf(args.from),
  ])
  return { token, to, from, least: args.minAmount === undefined ? 1n : parseAmount(args.minAmount, token) }
}

/** The users of a wallet share its payments. Whoever watches another's account takes none from its owner. */
async function watcherOf({ networks }: Connection, account: Address, user: string | undefined): Promise<string> {
  const own = await ownAddress(networks, user).catch((error: unknown) => {
    if (!(error instanceof CapstanError && error.code === 'NO_WALLET')) throw error
  })
  return own === account ? '' : `/for/${encodeURIComponent(user ?? '')}`
}

/** The first look may come late, as after an outage. */
async function firstBlockAfter({ client }: Connection, time: number, head: bigint): Promise<number> {
  const isLater = async (blockNumber: bigint): Promise<boolean> =>
    Number((await getBlock(client, { blockNumber })).timestamp) * 1000 > time
  return Number(await firstBlockWhere(isLater, head + 1n))
}

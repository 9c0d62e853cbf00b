import { CapstanError, decimal } from '@capstan/core'
import { type Address, formatUnits, parseAbi } from 'viem'
import type { Connection } from '../network/context.ts'
import type { Network } from '../network/network.ts'
import { read } from '../network/read.ts'
import { sameAddress } from './address.ts'

/** A Chainlink answer that is positive and fresh. */
export interface FeedPrice {
  price: string
  quote: 'USD'
  updatedAt: string
  ageSeconds: number
  feed: Address
}

const abi = parseAbi([
  'function decimals() view returns (uint8)',
  'function latestRoundData() view returns (uint80, int256 answer, uint256 startedAt, uint256 updatedAt, uint80)',
])
const SEQUENCER_GRACE_SECONDS = 3600

/** The key of the feed that prices a token. It goes by address, so a token cannot borrow a price by its name. */
export function feedKey(network: Network, token: Address | undefined): string | undefined {
  const listed = [...network.tokens].find(([, { address }]) => sameAddress(address, token))?.[0]
  if (listed !== undefined && network.feeds.has(listed)) return listed
  if (token === undefined || sameAddress(token, network.wrapped)) return network.native.symbol.toUpperCase()
  return listed === 'WETH' ? 'ETH' : undefined
}

/**
 * Whether a feed is listed for a token, fresh or not.
 *
 * @internal
 */
export function hasFeed(network: Network, token: Address | undefined): boolean {
  return network.feeds.has(feedKey(network, token) ?? '')
}

/** Reads a feed. Undefined when there is none; one that cannot be trusted now is an error. */
export async function readPrice(connection: Connection, key: string | undefined): Promise<FeedPrice | undefined> {
  const { name, feeds, sequencerFeed } = connection.network
  const feed = key === undefined ? undefined : feeds.get(key)
  if (!feed) return undefined
  const { address, maxAgeSeconds } = feed
  const [decimals, round, sequencer, quoted] = await Promise.all([
    read(connection, { address, abi, functionName: 'decimals' }),
    read(connection, { address, abi, functionName: 'latestRoundData' }),
    sequencerFeed && read(connection, { address: sequencerFeed, abi, functionName: 'latestRoundData' }),
    readPrice(connection, feed.quote?.toUpperCase()),
  ])
  const stale = (problem: string): CapstanError =>
    new CapstanError('STALE_PRICE', `The ${key}/USD feed on ${name} cannot be trusted: ${problem}.`, {
      hint: "Try again later, or check the chain's `feeds` option.",
    })
  const age = (time: bigint): number => Math.max(0, Math.floor(Date.now() / 1000) - Number(time))
  if (decimals === undefined || round === undefined) throw stale('it does not answer')
  const [, answer, , updatedAt] = round
  if (sequencerFeed && sequencer?.[1] !== 0n) throw stale('the sequencer is down')
  if (sequencer && age(sequencer[2]) < SEQUENCER_GRACE_SECONDS) throw stale('the sequencer came back within the hour')
  if (answer <= 0n) throw stale('its answer is not positive')
  const ageSeconds = age(updatedAt)
  if (ageSeconds > maxAgeSeconds) throw stale(`its answer is ${ageSeconds} s old, and the limit is ${maxAgeSeconds} s`)
  return {
    price: decimal(formatUnits(answer, decimals))
      .times(quoted?.price ?? 1)
      .toString(),
    quote: 'USD',
    updatedAt: isoTime(updatedAt),
    ageSeconds,
    feed: address,
  }
}

/** A token's USD price, if it has a feed. Undefined as the token means the native coin. */
export async function usdPrice(connection: Connection, token: Address | undefined): Promise<string | undefined> {
  return (await readPrice(connection, feedKey(connection.network, token)))?.price
}

/**
 * A token's USD price, or undefined if it has no feed that can be trusted now.
 *
 * @example
 * await createNetworks({}).use('base', signal, async (connection) => {
 *   console.log(await usdPriceIfFresh(connection, tokenAddress(connection.network, 'USDC')))
 * })
 */
export function usdPriceIfFresh(connection: Connection, token: Address | undefined): Promise<string | undefined> {
  return usdPrice(connection, token).catch((error: unknown) => {
    if (error instanceof CapstanError && error.code === 'STALE_PRICE') return undefined
    throw error
  })
}

/** The last answer of a token's feed in USD, however old. Undefined if it has no feed, or no positive answer. */
export function lastUsdPrice(connection: Connection, token: Address | undefined): Promise<string | undefined> {
  return lastAnswer(connection, feedKey(connection.network, token))
}

async function lastAnswer(connection: Connection, key: string | undefined): Promise<string | undefined> {
  const feed = key === undefined ? undefined : connection.network.feeds.get(key)
  if (!feed) return undefined
  const [decimals, round, quoted] = await Promise.all([
    read(connection, { address: feed.address, abi, functionName: 'decimals' }),
    read(connection, { address: feed.address, abi, functionName: 'latestRoundData' }),
    feed.quote ? lastAnswer(connection, feed.quote.toUpperCase()) : '1',
  ])
  const answer = round?.[1] ?? 0n
  if (decimals === undefined || answer <= 0n || quoted === undefined) return undefined
  return decimal(formatUnits(answer, decimals)).times(quoted).toString()
}

/** A time in epoch seconds as ISO 8601. */
export function isoTime(seconds: bigint): string {
  return new Date(Number(seconds) * 1000).toISOString()
}

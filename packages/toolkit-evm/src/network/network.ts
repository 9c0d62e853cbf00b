import { type Mode, suggest } from '@capstan/core'
import type { Address } from 'viem'
import { invalid, requireAddress } from './check-options.ts'
import { type KnownChain, knownChains } from './known-chains.ts'
import type { ChainOptions, FeedOptions, UniswapAddresses } from './options.ts'
import { hideUrl } from './secret-url.ts'

/** One chain's settings with their defaults filled in, and what has been learnt about it. */
export interface Network {
  name: string
  /** Undefined until the RPC is asked, for a chain given by its URL alone. */
  id: number | undefined
  native: { symbol: string; decimals: number }
  simulated: boolean
  confirmations: number
  /** The least tip that its nodes take, in wei. */
  minTip: bigint
  /** By upper-case symbol. */
  tokens: Map<string, { symbol: string; address: Address }>
  feeds: Map<string, Exclude<FeedOptions, Address>>
  multicall: Address
  sequencerFeed?: Address
  ensResolver?: Address
  l1FeeOracle?: Address
  wrapped?: Address
  uniswap?: UniswapAddresses
  aavePool?: Address
  url(): Promise<string>
  learnt: { checked?: Promise<number>; noMulticall?: boolean }
}

const MULTICALL3 = '0xcA11bde05977b3631167028862bE2a173976CA11'
const DAILY_FEED_SECONDS = 90_000

/** Merges one chain's options with the built-in table, and refuses what cannot work. */
export function toNetwork(name: string, options: ChainOptions): Network {
  const { chain, simulated = false } = options
  const known = findKnown(name, options)
  const rpcUrl = options.rpcUrl ?? chain?.rpcUrls.default.http[0] ?? known?.rpcUrl
  if (rpcUrl === undefined) {
    throw invalid(
      `The chain "${name}" is not built in, so it needs an rpcUrl.`,
      suggest(name, Object.keys(knownChains)),
    )
  }
  if (typeof rpcUrl === 'string') hideUrl(name, rpcUrl)
  const confirmations = options.confirmations ?? known?.confirmations ?? 1
  if (!Number.isInteger(confirmations) || confirmations < 1) {
    throw invalid(`The confirmations of "${name}" are not a whole number of at least 1.`)
  }
  const tokens = Object.entries({ ...known?.tokens, ...options.tokens }).map(([symbol, address]) => ({
    symbol,
    address: requireAddress(address, `The token ${symbol} of "${name}"`),
  }))
  const feeds = Object.entries({ ...known?.feeds, ...options.feeds }).map(([symbol, given]) => {
    const feed: Exclude<FeedOptions, Address> =
      typeof given === 'string' ? { address: given, maxAgeSeconds: DAILY_FEED_SECONDS } : given
    requireAddress(feed.address, `The ${symbol} feed of "${name}"`)
    if (!(feed.maxAgeSeconds > 0)) throw invalid(`The ${symbol} feed of "${name}" needs a positive maxAgeSeconds.`)
    return [symbol.toUpperCase(), feed] as const
  })
  const native = chain?.nativeCurrency ?? { symbol: known?.native ?? 'ETH', decimals: 18 }
  if (tokens.some(({ symbol }) => symbol.toUpperCase() === native.symbol.toUpperCase())) {
    throw invalid(`${native.symbol} is the native coin of "${name}", so no token can have that name.`)
  }
  for (const [symbol, { quote }] of feeds) {
    if (quote === undefined || feeds.some(([key, other]) => key === quote.toUpperCase() && !other.quote)) continue
    throw invalid(`The ${symbol} feed of "${name}" quotes ${quote}, which has no USD feed.`)
  }
  const oracle = chain?.contracts?.gasPriceOracle as { address: Address } | undefined
  return {
    name,
    id: chain?.id ?? known?.id,
    native,
    simulated,
    confirmations,
    minTip: known?.minTip ?? 0n,
    tokens: new Map(tokens.map((token) => [token.symbol.toUpperCase(), token])),
    feeds: new Map(feeds),
    multicall: chain?.contracts?.multicall3?.address ?? MULTICALL3,
    sequencerFeed: options.sequencerFeed ?? known?.sequencerFeed,
    ensResolver: chain?.contracts?.ensUniversalResolver?.address ?? known?.ensResolver,
    l1FeeOracle: oracle?.address ?? known?.l1FeeOracle,
    wrapped: options.wrapped ?? known?.wrapped,
    uniswap: options.uniswap ?? known?.uniswap,
    aavePool: options.aavePool ?? known?.aavePool,
    url: async () => (typeof rpcUrl === 'string' ? rpcUrl : hideUrl(name, await rpcUrl())),
    learnt: {},
  }
}

function findKnown(name: string, { chain }: ChainOptions): KnownChain | undefined {
  if (chain) return Object.values(knownChains).find(({ id }) => id === chain.id)
  const key = name === 'mainnet' ? 'ethereum' : name
  return Object.hasOwn(knownChains, key) ? knownChains[key] : undefined
}

/** The mode of the actions on a chain. */
export const modeOf = ({ simulated }: Network): Mode => (simulated ? 'sandbox' : 'live')

import type { Address, Chain, LocalAccount } from 'viem'

/** A Chainlink feed. It quotes USD, or else the asset of the feed named by `quote`. A bare address may be 25 hours old. */
export type FeedOptions = Address | { address: Address; maxAgeSeconds: number; quote?: string }

/** Where Uniswap is deployed on one chain: SwapRouter02, QuoterV2 and the factories. */
export interface UniswapAddresses {
  router: Address
  quoter: Address
  v3Factory: Address
  v2Factory?: Address
  /** UniswapV2Router02. Without it, v2 pools are used only if `router` was deployed for `v2Factory`. */
  v2Router?: Address
}

/** One chain. For the five built-in chains every field has a default, and `tokens` and `feeds` add to the tables. */
export interface ChainOptions {
  /** A secret: it never appears in a result or error. A function is called at each use. */
  rpcUrl?: string | (() => string | Promise<string>)
  /** Any viem chain. Without it a built-in name decides, and for any other name the RPC's own chain id is taken. */
  chain?: Chain
  /** The tokens that may be named by symbol. */
  tokens?: Readonly<Record<string, Address>>
  /** USD feeds, by the symbol of the native coin or of a listed token. */
  feeds?: Readonly<Record<string, FeedOptions>>
  /** Chainlink's sequencer uptime feed, on a rollup. */
  sequencerFeed?: Address
  /** The wrapped native coin. */
  wrapped?: Address
  uniswap?: UniswapAddresses
  /** The blocks, its own included, after which a transaction counts as final. */
  confirmations?: number
  /** Its money is not real: results say so, and actions run in sandbox mode. */
  simulated?: boolean
}

/** A viem account that can sign a transaction, or a private key in hex. */
export type Signer = Pick<LocalAccount, 'address' | 'signTransaction'> | string

/** Options of `evmToolkit`. */
export interface EvmOptions {
  /** The first is the default. Without this: ethereum, base, arbitrum, optimism and polygon, on public RPCs. */
  chains?: Readonly<Record<string, ChainOptions>>
  /** Adds the tools that send transactions. A function gives each user their own wallet. */
  wallet?: Signer | ((user: string | undefined) => Signer | undefined | Promise<Signer | undefined>)
  /** Named addresses. A contract can be paid or given an allowance only if it is listed here. */
  contacts?: Readonly<Record<string, Address>>
  /** How long an action waits for its transaction before it reports it as pending. Default 60 seconds. */
  waitMs?: number
  /** Lets ENS resolvers name URLs for this process to fetch, which off-chain names need. Default false. */
  offchainNames?: boolean
}

import type { Abi, Address, Chain, LocalAccount } from 'viem'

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
  /** The Pool of Aave v3. */
  aavePool?: Address
  /** The blocks, its own included, after which a transaction counts as final. */
  confirmations?: number
  /** Its money is not real: results say so, and actions run in sandbox mode. */
  simulated?: boolean
}

/** The part of a viem account that the wallet uses. Only x402 needs `signTypedData`. */
export type Account = Pick<LocalAccount, 'address' | 'signTransaction'> & Partial<Pick<LocalAccount, 'signTypedData'>>

/** A viem account, or a private key in hex. */
export type Signer = Account | string

/** A contract on one of the configured chains: by default, the first. */
export interface Deployed {
  chain?: string
  address: Address
}

/** A contract that `evm_write_contract` may call. */
export interface ContractOptions extends Deployed {
  /** As JSON, or as signatures such as "function stake(uint256 amount)". */
  abi: Abi | readonly string[]
  /** The names of the functions that may be called. */
  writes: readonly string[]
}

/** The bounds of lending. A model cannot change them. */
export interface LendingOptions {
  /** No borrow or withdrawal may leave the health factor under this. Default "1.5". */
  minHealthFactor?: string
  /** The ERC-4626 vaults that may be used, by name. */
  vaults?: Readonly<Record<string, Deployed>>
}

/** What one host may be paid, in US dollars. */
export interface PaidHostOptions {
  /** For one request. */
  maxUsd: string
  /** In any 24 hours, by one wallet. */
  maxPerDayUsd: string
  /** The only address that it may name as its payee. Without this, a change of payee asks a person. */
  payTo?: Address
  /** Methods beside GET. Asking the price sends the request unpaid, so list one only if that does no harm. */
  methods?: readonly ('POST' | 'PUT' | 'PATCH' | 'DELETE')[]
  /** Where its requests really go, as for a test server. */
  baseUrl?: string | (() => Promise<string>)
}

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
  /** Adds `evm_write_contract`, for these contracts by name. */
  contracts?: Readonly<Record<string, ContractOptions>>
  lending?: LendingOptions
  /** Adds `x402_fetch`, for these hosts. */
  x402?: { hosts: Readonly<Record<string, PaidHostOptions>> }
}

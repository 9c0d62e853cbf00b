import type { Abi, Address, Chain, LocalAccount } from 'viem'

/** A Chainlink feed. It quotes USD, or else the asset of the feed named by `quote`. A bare address may be 25 hours old. */
export type FeedOptions = Address | { address: Address; maxAgeSeconds: number; quote?: string }

/** Where Uniswap is deployed on one chain: SwapRouter02, QuoterV2 and the factories. */
export interface UniswapAddresses {
  /** SwapRouter02. */
  router: Address
  /** QuoterV2. */
  quoter: Address
  /** UniswapV3Factory. */
  v3Factory: Address
  /** UniswapV2Factory. Without it, only v3 pools are used. */
  v2Factory?: Address
  /** UniswapV2Router02. Without it, v2 pools are used only if `router` was deployed for `v2Factory`. */
  v2Router?: Address
}

/** One chain. For the five built-in chains every field has a default, and `tokens` and `feeds` add to the tables. */
export interface ChainOptions {
  /** A secret: it never appears in a result or error. A function is called at each use. */
  rpcUrl?: string | (() => string | Promise<string>)
  /**
   * Any viem chain. Without it a built-in name decides, and for any other name the RPC's own chain id is taken. The RPC
   * must serve its id. A chain with a built-in id gets the built-in defaults.
   */
  chain?: Chain
  /** The tokens that may be named by symbol. Decimals always come from the chain. */
  tokens?: Readonly<Record<string, Address>>
  /** USD feeds, by the symbol of the native coin or of a listed token. */
  feeds?: Readonly<Record<string, FeedOptions>>
  /**
   * Chainlink's sequencer uptime feed, on a rollup. Prices are refused while the sequencer is down, and for an hour
   * after.
   */
  sequencerFeed?: Address
  /** The wrapped native coin. */
  wrapped?: Address
  /** With `wrapped`, it lets `dexToolkit` swap on a chain that is not built in. */
  uniswap?: UniswapAddresses
  /** The Pool of Aave v3. */
  aavePool?: Address
  /**
   * The blocks, its own included, after which a transaction counts as final. Default: Ethereum 2, Base and Optimism 3,
   * Polygon 5, Arbitrum 10, others 1.
   */
  confirmations?: number
  /**
   * Its money is not real: results say so, and actions run in sandbox mode. A chain with a built-in id cannot send in
   * this mode.
   */
  simulated?: boolean
}

/** The part of a viem account that the wallet uses. Only x402 needs `signTypedData`. */
export type Account = Pick<LocalAccount, 'address' | 'signTransaction'> & Partial<Pick<LocalAccount, 'signTypedData'>>

/** A viem account, or a private key in hex. */
export type Signer = Account | string

/** A contract on one of the configured chains: by default, the first. */
export interface Deployed {
  /** A name in `chains`. Default: the first. */
  chain?: string
  /** Where it is deployed. */
  address: Address
}

/** A contract that `evm_write_contract` may call. */
export interface ContractOptions extends Deployed {
  /** As JSON, or as signatures such as "function stake(uint256 amount)". */
  abi: Abi | readonly string[]
  /**
   * The names of the functions that may be called. If one takes tokens, first call `evm_approve_token` with the
   * contract's name as `spender`.
   */
  writes: readonly string[]
}

/** The bounds of lending. A model cannot change them. */
export interface LendingOptions {
  /**
   * No action may lower the health factor to under this. Default "1.5". It is checked in a simulation before the
   * approval and again before signing, so the RPC needs `eth_simulateV1`.
   */
  minHealthFactor?: string
  /**
   * The ERC-4626 vaults that may be used, by name. A deposit is refused if the vault is nearly empty, or its shares
   * would be worth 0.5% less. One that is mined for too few shares freezes trading.
   */
  vaults?: Readonly<Record<string, Deployed>>
}

/** What one host may be paid, in US dollars. */
export interface PaidHostOptions {
  /** For one request. */
  maxUsd: string
  /** In any 24 hours, by one wallet. The policy applies too. */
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
  /**
   * Adds the tools that send transactions. A function gives each user their own wallet. A signer has two minutes to
   * answer.
   */
  wallet?: Signer | ((user: string | undefined) => Signer | undefined | Promise<Signer | undefined>)
  /**
   * Named addresses. A contract can be paid only if it is here, and given an allowance only if it is here or in
   * `contracts`.
   */
  contacts?: Readonly<Record<string, Address>>
  /** How long an action waits for its transaction before it reports it as pending. Default 60 seconds. */
  waitMs?: number
  /** Lets ENS resolvers name URLs for this process to fetch, which off-chain names need. Default false. */
  offchainNames?: boolean
  /**
   * Adds `evm_write_contract`, for these contracts by name. A call is dropped if, just before signing, more would leave
   * or 1% less arrive.
   */
  contracts?: Readonly<Record<string, ContractOptions>>
  /**
   * The floor on the health factor, and the vaults. A supply asks a person if 97% of the market is lent out. Repaying
   * `'all'` offers 0.1% more than the debt, and Aave takes what is owed.
   */
  lending?: LendingOptions
  /**
   * Adds `x402_fetch`, for these hosts. It pays by the `exact` scheme, in a configured chain's USDC, and needs no gas.
   * An answer is cut at 1 MB and stripped of control characters. Only a GET follows redirects, and only to listed
   * hosts.
   */
  x402?: { hosts: Readonly<Record<string, PaidHostOptions>> }
}

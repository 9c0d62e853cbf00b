import type { ChainLabel } from './label.ts'

/** An amount in whole units. */
export interface TokenAmount {
  amount: string
  /** A listed token's symbol, or else its mint. */
  symbol: string
  /** The mint. SOL has none. */
  token?: string
}

/** What an address holds of one asset. */
export interface Balance extends TokenAmount, ChainLabel {
  address: string
}

/** What an address holds, the most valuable first. */
export interface Portfolio extends ChainLabel {
  address: string
  /** Of the holdings that have a price. */
  totalUsd: string
  holdings: (TokenAmount & { usd?: string; priceSource?: 'pyth' | 'jupiter' })[]
  /** Why the total is incomplete. */
  partial?: string
}

/** A token, and what its issuer can do. */
export interface TokenInfo extends Omit<TokenAmount, 'amount'>, ChainLabel {
  listed: boolean
  decimals: number
  program: 'native' | 'token' | 'token-2022'
  totalSupply?: string
  /** What its own metadata says, which anyone can choose. */
  claims?: { name: string; symbol: string }
  /** Who can make more. */
  mintAuthority?: string
  /** Who can freeze any holder's account. */
  freezeAuthority?: string
  /** Its Token-2022 extensions that can cost a holder money. */
  dangers: { extension: string; detail: string }[]
}

/** A confirmed transaction of anyone's. */
export interface TransactionInfo extends ChainLabel {
  hash: string
  status: 'confirmed' | 'failed'
  /** Who paid the fee. */
  from: string
  slot: number
  time?: string
  fee: TokenAmount
  error?: string
  /** Between owners, as sent: a token's own fee is not taken off. */
  transfers: (TokenAmount & { from: string; to: string })[]
}

/** A confirmed transaction of the wallet's. `hash` is its signature. */
export interface TransactionResult extends ChainLabel {
  hash: string
  status: 'confirmed'
  from: string
  slot: number
  fee: TokenAmount
  /** What it put into new token accounts. */
  rent?: TokenAmount
}

export interface TransferArgs {
  to: string
  amount: string
  token?: string
}

/** What a transfer adds to its result. */
export interface Transferred extends TokenAmount {
  to: string
  /** What arrived of a token. Less than `amount` where it takes a fee. */
  received?: string
}

export interface QuoteArgs {
  tokenIn: string
  tokenOut: string
  amount: string
}

export interface SwapArgs extends QuoteArgs {
  /** How far under the quote the output may fall, in hundredths of a percent. */
  slippageBps?: number
  /** A stricter minimum, as to hold a swap to an earlier quote. */
  minAmountOut?: string
}

interface Trade {
  tokenIn: string
  tokenOut: string
  amountIn: string
  amountOut: string
  route: string
}

/** What a swap would pay now. */
export interface Quote extends Trade, ChainLabel {
  /** Units of `tokenOut` for one `tokenIn`. */
  price: string
  /** The shortfall against the market price, pool fees included. Absent where a side has no price. */
  priceImpactPercent?: string
}

/** What a swap adds to its result. `amountIn` and `amountOut` are read from the chain. */
export interface Swapped extends Trade {
  quotedAmountOut: string
  minAmountOut: string
}

/** What one check found. Unless it is `ok`, `detail` says what to do. */
export interface SolanaCheck {
  name: string
  status: 'ok' | 'warning' | 'failed'
  detail: string
}

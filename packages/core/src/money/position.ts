import type { Mode } from './action.ts'

/** An asset on one venue. */
export interface Asset {
  /** Its name, as in `spend` and `received`. */
  asset: string
  /** A token's address, which is then what tells it from others. */
  address?: string
  /** It counts as one US dollar, and is never a position. */
  dollar?: boolean
}

/** What an action is for. Without one it only spends, and makes no position. */
export type Purpose =
  /**
   * A `trade` swaps one asset for another. An `exit` is a sale for a dollar asset within the slippage band, and a `stop`
   * one that waits beyond the band. Either is a plain trade unless it sells a free position for a dollar asset.
   * `gives.amount` is the most that is traded: the rest of `spend` is fees and gas. `rate` is for an order that rests at
   * a limit: what it gets for each unit that it gives, before fees.
   */
  | { kind: 'trade' | 'exit' | 'stop'; gives: Asset & { amount: string }; gets: Asset; rate?: string }
  /** The asset leaves the account, and any position in it shrinks. A `repay` lowers a debt, and is judged as an exit. */
  | { kind: 'transfer' | 'repay'; gives: Asset & { amount: string } }
  /** A `cancel` ends an order, a transaction or an allowance. No limit ever denies it. */
  | { kind: 'cancel' }

/** What Capstan's own trades bought on one account, or a person adopted. Figures are decimal strings. */
export interface Position {
  venue: string
  account: string
  asset: string
  address?: string
  amount: string
  /** For one unit, fees included. */
  averageCostUsd: string
  realisedUsd: string
  /** Absent where there is no price. */
  valueUsd?: string
  unrealisedUsd?: string
  /** Why the figures are incomplete, and what to do. */
  partial?: string
}

/** A position as a tool sees it: without a value, and with what rests against it. */
export interface Holding extends Position {
  /** What resting and unsettled exits leave of `amount`. */
  free: string
  /** Those exits. `amount` is what each has yet to sell. */
  exits: { key: string; ref?: string; kind: 'exit' | 'stop'; amount: string; bracket?: string }[]
  /** `left` is what its legs may still sell. `approved` says that a person approved it. */
  brackets: { key: string; left: string; approved: boolean }[]
}

/** What the runtime asks a toolkit about an account. */
export interface AppraisalQuery {
  venue: string
  mode: Mode
  assets: readonly Asset[]
}

/** A toolkit's answer. */
export interface Appraisal {
  /** The user's account there, as in a scope. */
  account: string
  /**
   * One for each asset asked, in order, under the toolkit's own name for it. `balance` includes what orders lock. A
   * figure that is not known is left out.
   */
  assets: (Asset & { priceUsd?: string; balance?: string })[]
}

/** Which positions a tool wants. A `Scope` will do. */
export interface HoldingQuery {
  mode: Mode
  venue?: string
  account?: string
  /** A name, or a token's address. */
  asset?: string
  /** Looks up the open orders that move them first, so that their latest fills count. */
  refresh?: boolean
}

/** What `runtime.adopt` sets a position to. */
export interface Adoption {
  user?: string
  mode: Mode
  venue: string
  /** Default: the account that the runtime has on that venue. */
  account?: string
  /** A name, or a token's address. */
  asset: string
  /** The whole position. With `'0'`, one that has no price is written off. */
  amount: string
  /** What one unit cost. It may be left out with an amount of `'0'`. */
  averageCostUsd?: string
}

import type { ModelUse } from '../run/cached-models.ts'
import type { Terms } from '../run/options.ts'
import type { Failure } from '../run/simulate.ts'
import type { Refusal } from '../run/watched-store.ts'

/** One fill. `time` is the open of its candle, and `fee` is valued in the market's quote asset. */
export interface BacktestFill {
  time: string
  symbol: string
  side: 'buy' | 'sell'
  amount: string
  price: string
  fee: string
}

/** A sale, set against the average cost of what it sold. Its profit is after fees. */
export interface Trade {
  symbol: string
  openedAt: string
  closedAt: string
  amount: string
  entryPrice: string
  exitPrice: string
  profitUsd: string
  returnPercent: number
}

/** Candles that a market lacks, from the close before them to the open after, and how far the price moved unseen. */
export interface Gap {
  symbol: string
  from: string
  to: string
  missing: number
  jumpPercent: number
}

/** A figure that means nothing for a result, such as a win rate with no trades, is null. */
export interface Metrics {
  startUsd: string
  finalUsd: string
  returnPercent: number
  /** Compounded, for a period of 30 days or more. */
  yearlyReturnPercent: number | null
  /** Of equal shares of each market, bought at the first open with no fee. */
  holdReturnPercent: number
  /** The deepest fall from a peak, by closes. */
  maxDrawdownPercent: number
  holdMaxDrawdownPercent: number
  /** Of daily returns, for a year of 365 days, with no risk-free rate. */
  sharpe: number | null
  holdSharpe: number | null
  /** How many sales there were. */
  trades: number
  winRatePercent: number | null
  /** What the winning trades made for each dollar that the others lost. */
  profitFactor: number | null
  feesUsd: string
  /** Approvals that were counted as given. */
  asks: number
  denials: number
  /** Fills of over a tenth of their candle's volume. */
  largeFills: number
}

/** The result of a backtest. Times are ISO 8601. */
export interface BacktestReport<Output = unknown> extends Terms {
  /** Why the result may mislead, most serious first. */
  warnings: string[]
  name: string
  from: string
  to: string
  /** What the figures named `usd` count: USD, unless no market has a price in dollars. */
  currency: string
  metrics: Metrics
  fills: BacktestFill[]
  trades: Trade[]
  /** The account's value at each close. */
  readonly equity: { time: string; usd: string }[]
  /** What the policy or a freeze denied. */
  denied: Refusal[]
  /** What the market refused, as for want of funds. */
  rejected: Refusal[]
  /** The runs that one of those ended. */
  failures: Failure[]
  gaps: Gap[]
  models: ModelUse
  /** The graph's output, if it finished. */
  output?: Output
}

/** The step of a price from `from` upwards. */
export type TickBand = readonly [from: string, tick: string]

/** What shapes an order on one account. */
export interface OrderRules {
  /** ccxt cuts the cost of a buy by cost to the step of an amount. */
  costUsesStep?: boolean
  /** By quote asset, what the exchange demands and its list of markets leaves out. */
  unlistedTerms?: Record<string, { minCost: string; ticks: readonly TickBand[] }>
  /** A buy's fee is paid besides its cost, not out of what is bought. */
  feeOnTop: boolean
  /** `market` has stops with and without a limit price; `limit` only those with one. */
  stops: 'market' | 'limit' | undefined
  /** A stop can be paired with a target, so that each cancels the other. */
  pairsStops?: boolean
  /** The exchange drops a stop that has waited this long. */
  stopLastsMs?: number
  /** Overrides the market's fee. */
  feeRate?: string
}

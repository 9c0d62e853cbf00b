import type { JsonSchema } from '@capstan/core'

/** What a client asks to be tried. `graph` and `candles` are among those that `offer` gave. */
export interface BacktestRequest {
  graph: string
  input?: unknown
  /** With none, the candles are made up. */
  candles: string[]
  from?: string
  to?: string
}

/** Runs backtests for the operator. Use another process: a backtest would hold up the runs of this one. */
export interface Backtester {
  /** What can be tried, and the names of the candle files. */
  offer(): Promise<{ graphs: { name: string; input: JsonSchema; defaults?: object }[]; candles: string[] }>
  /** Resolves to a report of `@capstan/backtest`. */
  run(request: BacktestRequest, signal: AbortSignal): Promise<object>
}

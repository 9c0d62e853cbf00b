import type { BacktestReport } from '@capstan/backtest'

/** A backtest as the server gives it. Its lists are cut short, and `counts` has their whole lengths. */
export interface Job {
  id: string
  graph: string
  input?: unknown
  candles: string[]
  status: 'running' | 'done' | 'failed' | 'cancelled'
  startedAt: string
  error?: string
  report?: BacktestReport & { counts: Record<string, number> }
}

/** A share in percent, with its sign. */
export function signedPercent(percent: number): string {
  const text = Math.abs(percent).toLocaleString('en-US', { minimumFractionDigits: 1, maximumFractionDigits: 1 })
  return `${text === '0.0' ? '' : percent < 0 ? '−' : '+'}${text}%`
}

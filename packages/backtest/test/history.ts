import { defineGraph, END, type NodeContext, START } from '@capstan/core'
import { type BacktestOptions, backtest } from '../src/index.ts'

export const symbol = 'BTC/USDT'
export const FREE = { feeRate: '0', slippageBps: 0 }

/** The open of the nth hourly candle. */
export const hour = (index: number): string => new Date(Date.UTC(2024, 0, 1, index)).toISOString()

/** Hourly candles from rows of open, high, low and close. One number is a flat candle, and null a missing one. */
export function hourly(rows: (number | number[] | null)[]) {
  return rows.flatMap((row, index) => {
    if (row === null) return []
    const [open, high, low, close] = typeof row === 'number' ? [row, row, row, row] : row
    return [{ time: hour(index), open, high, low, close, volume: 1000 }]
  })
}

/** A repeatable random walk. No candle opens where the last one closed, so a peek at an open would show. */
export function walk(count: number, seed = 1): number[][] {
  let close = 100
  function move(price: number, least: number, most: number): number {
    seed = (seed * 48_271) % 2_147_483_647
    return Math.round(price * (100 + least + ((most - least) * seed) / 2_147_483_647)) / 100
  }
  return Array.from({ length: count }, () => {
    const open = move(close, -0.2, 0.2)
    close = move(open, -2, 2)
    return [open, move(Math.max(open, close), 0.1, 1), move(Math.min(open, close), -1, -0.1), close]
  })
}

/** A graph of one node. */
export const graphOf = (work: (ctx: NodeContext) => Promise<unknown>) =>
  defineGraph({ name: 'once', state: {} })
    .node('work', async (_, ctx) => void (await work(ctx)))
    .edge(START, 'work')
    .edge('work', END)
    .compile()

/** Backtests one node from the close of the first candle, with no fee or slippage. */
export const once = (
  rows: Parameters<typeof hourly>[0],
  work: (ctx: NodeContext) => Promise<unknown>,
  options: Partial<BacktestOptions> = {},
) => backtest(graphOf(work), {}, { candles: { [symbol]: hourly(rows) }, from: hour(1), ...FREE, ...options })

/** A report's fills, each as its hour, side and price. */
export const fillsOf = ({ fills }: { fills: { time: string; side: string; price: string }[] }): string[] =>
  fills.map(({ time, side, price }) => `${(Date.parse(time) - Date.parse(hour(0))) / 3_600_000} ${side} ${price}`)

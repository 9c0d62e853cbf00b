import { type BacktestOptions, lengthOf, readMoment } from '@capstan/backtest'
import { usage } from './backtest-flags.ts'

const PRICES: Record<string, number> = { BTC: 65_000, ETH: 3000, SOL: 150 }
const DAY = 86_400_000
const DAILY_MOVE = 0.03
const WARM_UP = 600
const MAX_CANDLES = 1_000_000

/** Repeatable numbers from 0 up to 1. */
function randomFor(symbol: string): () => number {
  let seed = [...symbol].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2_147_483_646, 7) + 1
  return () => {
    seed = (seed * 48_271) % 2_147_483_647
    return seed / 2_147_483_647
  }
}

function walk(symbol: string, { start, length, count }: { start: number; length: number; count: number }) {
  const random = randomFor(symbol)
  const move = (): number => (random() + random() + random() - 1.5) * 2 * DAILY_MOVE * Math.sqrt(length / DAY)
  const tidy = (price: number): number => Number(price.toPrecision(7))
  let close = PRICES[symbol.split('/')[0] as string] ?? 100
  return Array.from({ length: count }, (_, index) => {
    const open = close
    close = tidy(open * Math.exp(move()))
    const high = tidy(Math.max(open, close) * Math.exp(Math.abs(move()) / 2))
    const low = tidy(Math.min(open, close) / Math.exp(Math.abs(move()) / 2))
    return { time: start + index * length, open, high, low, close, volume: tidy((1e8 * (length / DAY)) / open) }
  })
}

/** A random walk for each market, the same each time, that covers the period with some warm-up. */
export function generatedCandles(
  symbols: string[],
  timeframe: unknown,
  period: { from?: string; to?: string },
): BacktestOptions['candles'] {
  const length = Math.min(lengthOf(typeof timeframe === 'string' ? timeframe : '1h') || DAY, DAY)
  const usual = Math.min(730 * DAY, 9000 * length)
  const from = period.from === undefined ? undefined : readMoment('from', period.from)
  const to = period.to === undefined ? (from ?? Date.UTC(2025, 0) - usual) + usual : readMoment('to', period.to)
  const start = (Math.floor((from ?? to - usual) / length) - (from === undefined ? 0 : WARM_UP)) * length
  const count = Math.max(Math.ceil((to - start) / length), 2)
  if (count * symbols.length > MAX_CANDLES)
    throw usage('That period needs over a million generated candles.', 'Shorten it.')
  return Object.fromEntries(symbols.map((symbol) => [symbol, walk(symbol, { start, length, count })]))
}

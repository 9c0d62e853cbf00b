import { CapstanError, inertText } from '@capstan/core'
import type { Connection } from '../exchange/connection.ts'
import type { Market } from '../exchange/load-markets.ts'
import { toText } from '../value/decimal.ts'

/** One candle. `time` is when it opened, and `volume` is in the base asset. */
export interface Candle {
  time: string
  open: string
  high: string
  low: string
  close: string
  volume: string | undefined
  /** False while its period is still running, so that its figures will change. */
  closed: boolean
}

/** The candles to read. `now` decides which are closed. */
export interface CandleRange {
  timeframe: string
  since?: number
  limit: number
  now: number
  /** How many closed ones an indicator needs. A backtest says when its warm-up is shorter. */
  needed?: number
}

const SPARE_PAGES = 5
const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800, M: 2_592_000, y: 31_536_000 }

/** The length of one of the exchange's timeframes, in milliseconds. */
export function lengthOf(
  { name, timeframes: offered }: Pick<Connection, 'name' | 'timeframes'>,
  timeframe: string,
): number {
  const seconds = SECONDS[timeframe.slice(-1)]
  if (seconds && offered.includes(timeframe)) return Number.parseFloat(timeframe) * seconds * 1000
  throw new CapstanError('UNKNOWN_TIMEFRAME', `${name} has no "${inertText(timeframe, 20)}" candles.`, {
    hint: offered.length > 0 ? `Use one of: ${offered.join(', ')}.` : 'Use another exchange.',
  })
}

/** When a candle closes. Months differ in length, and some exchanges start them at midnight in Asia. */
export function closeOf(start: number, timeframe: string, length: number): number {
  if (!timeframe.endsWith('M')) return start + length
  const inside = new Date(start + 86_400_000)
  const first = (ahead: number): number => Date.UTC(inside.getUTCFullYear(), inside.getUTCMonth() + ahead)
  return start + first(Number.parseInt(timeframe, 10)) - first(0)
}

/** The first `limit` candles from `since`, or else the latest, oldest first, in as many pages as that takes. */
export async function fetchCandles(
  client: Connection,
  { symbol }: Pick<Market, 'symbol'>,
  { timeframe, since, limit, now }: CandleRange,
): Promise<Candle[]> {
  const length = lengthOf(client, timeframe)
  const pageSize = Number(client.exchange.features?.spot?.fetchOHLCV?.limit ?? 100)
  const candles = new Map<number, Candle>()
  let cursor = since ?? (limit > pageSize ? Math.max(now - limit * length, 0) : undefined)

  for (let page = 0; page < limit / pageSize + SPARE_PAGES; page++) {
    const [from, size] = [cursor, cursor === undefined ? limit : Math.min(pageSize, limit + 1)]
    const key = `candles ${symbol} ${timeframe} ${from} ${size}`
    const rows = await client.shared(key, (exchange) => exchange.fetchOHLCV(symbol, timeframe, from, size))
    let newest = -1
    for (const [start, ...figures] of rows) {
      const [open, high, low, close, volume] = figures.map(toText)
      if (start === undefined || start < (from ?? 0) || !open || !high || !low || !close) continue
      const closed = closeOf(start, timeframe, length) <= now
      candles.set(start, { time: new Date(start).toISOString(), open, high, low, close, volume, closed })
      newest = Math.max(newest, start)
    }
    if (from === undefined || (since !== undefined && candles.size >= limit)) break
    // Some exchanges answer for a window of time, so an empty page may be only a gap or the time before a listing.
    cursor = newest < 0 ? from + size * length : closeOf(newest, timeframe, length)
    if (cursor > now) break
  }
  const sorted = [...candles].sort(([a], [b]) => a - b).map(([, candle]) => candle)
  return since === undefined ? sorted.slice(-limit) : sorted.slice(0, limit)
}

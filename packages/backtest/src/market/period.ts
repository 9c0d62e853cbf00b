import { CapstanError, inertText } from '@capstan/core'
import { invalidCandles, iso } from '../candles/candle.ts'
import { readTime } from '../candles/read-time.ts'
import { at } from '../candles/sheet.ts'
import { type CandleInput, countUpTo, firstFrom, firstOf, type Series, toSeries } from './series.ts'

/** A time as an option: ISO 8601, which is in UTC unless it says otherwise, a date or epoch milliseconds. */
export type Moment = string | number | Date

/** A stretch of history, and each market's candles up to its end. */
export interface Period {
  start: number
  end: number
  markets: Series[]
}

const SYMBOL = /^[\p{L}\p{N}._-]{1,30}\/[\p{L}\p{N}._-]{1,30}$/u

export function toMarkets(candles: Readonly<Record<string, readonly CandleInput[]>>): Series[] {
  const entries = Object.entries(candles ?? {})
  const odd = entries.find(([symbol]) => !SYMBOL.test(symbol))
  if (entries.length === 0 || odd) {
    const message =
      odd && !Array.isArray(candles) ? `"${inertText(odd[0], 40)}" is not a market.` : 'No market is named.'
    throw invalidCandles(message, "Give candles by market, as in { 'BTC/USDT': candles }.")
  }
  const markets = entries.map(([symbol, list]) => toSeries(symbol.toUpperCase(), list))
  if (new Set(markets.map(({ symbol }) => symbol)).size === markets.length) return markets
  throw invalidCandles('A market is named twice.')
}

/**
 * A time as epoch milliseconds. `name` is the option's, for the error.
 * @internal
 */
export function readMoment(name: string, moment: Moment): number {
  try {
    return readTime(typeof moment === 'string' ? moment : new Date(moment).toISOString(), {})
  } catch {
    throw new CapstanError('INVALID_TIME', `"${name}" is not a clear time: ${inertText(String(moment), 40)}.`, {
      hint: 'Write it as 2024-01-31 or 2024-01-31T12:00:00Z.',
    })
  }
}

export const lastClose = ({ end }: Series): number => at(end, end.length - 1)

/** The part of `from` up to `to` that the candles cover. Candles that close after it are cut off. */
export function periodOf(all: Series[], { from, to }: { from?: Moment; to?: Moment }): Period {
  const firsts = all.map(({ time }) => at(time, 0))
  const asked = from === undefined ? Math.max(...firsts) : readMoment('from', from)
  const until = to === undefined ? Infinity : readMoment('to', to)
  if (from !== undefined && asked >= until) throw new CapstanError('INVALID_TIME', '"from" must be earlier than "to".')
  const markets = all.map((series) => firstOf(series, countUpTo(series.end, until)))
  const empty = all[markets.findIndex((series) => firstFrom(series, asked) === series.time.length)]
  if (empty) {
    const range = `from ${iso(asked)}${until < Infinity ? ` to ${iso(until)}` : ' on'}`
    const hint = `Its candles run from ${iso(at(empty.time, 0))} to ${iso(lastClose(empty))}.`
    throw invalidCandles(`${empty.symbol} has no candles ${range}.`, hint)
  }
  return { start: Math.max(asked, Math.min(...firsts)), end: Math.max(...markets.map(lastClose)), markets }
}

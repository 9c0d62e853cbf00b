import { type Bar, type Candle, faultOf, invalidCandles, iso } from '../candles/candle.ts'
import { unmade } from '../candles/candle-list.ts'
import { readTime } from '../candles/read-time.ts'
import { at, type Bars, barAt, barsOf, put } from '../candles/sheet.ts'
import { DAY, lengthOf, spanOf, timeframeOf } from './timeframe.ts'

/** A candle as a program may give it: numbers will do for its figures, and epoch milliseconds for its time. */
export type CandleInput = { time: Candle['time'] | number | Date; volume?: string | number | undefined } & Record<
  'open' | 'high' | 'low' | 'close',
  string | number
>

/** The candles of one market in one timeframe, oldest first, as columns. `end` is when each closes. */
export interface Series extends Record<keyof Bar | 'end', Float64Array> {
  symbol: string
  timeframe: string
}

const COLUMNS = ['time', 'end', 'open', 'high', 'low', 'close', 'volume'] as const
type Columns = Pick<Series, (typeof COLUMNS)[number]>

const columns = (make: (name: keyof Columns) => Float64Array): Columns =>
  Object.fromEntries(COLUMNS.map((name) => [name, make(name)])) as Columns

/** How many of some ascending times are at or before a time. */
export function countUpTo(times: Float64Array, time: number): number {
  let low = 0
  let high = times.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((times[middle] as number) <= time) low = middle + 1
    else high = middle
  }
  return low
}

/** The index of the first candle that opens at or after a time. */
export const firstFrom = (series: Series, time: number): number => countUpTo(series.time, time - 0.5)

/** The first `count` candles, with no copy. */
export const firstOf = (series: Series, count: number): Series => ({
  ...series,
  ...columns((name) => series[name].subarray(0, count)),
})

/** Whether a time is written as `toISOString` writes it. */
const isCanonical = (time: unknown): boolean => typeof time === 'string' && time.length === 24 && time.endsWith('Z')

function timeOf(time: CandleInput['time']): number {
  if (typeof time === 'number' || time instanceof Date) return Number(time)
  return isCanonical(time) ? Date.parse(time) : readTime(time, {})
}

function toBar({ time, open, high, low, close, volume }: CandleInput): Bar {
  return { time: timeOf(time), open: +open, high: +high, low: +low, close: +close, volume: Number(volume) }
}

function check(bar: Bar, previous: number): void {
  if (Number.isNaN(bar.time)) throw new Error('its time cannot be read')
  if (bar.time <= previous) throw new Error(`${iso(bar.time)} is not later than the candle before it`)
  const fault = faultOf(bar)
  if (fault) throw new Error(fault)
}

/** A list as columns. A long one from `readCandles` has them already, but a candle that was read may have been changed. */
function toBars(symbol: string, candles: readonly CandleInput[]): Bars {
  const lazy = unmade.get(candles)
  const { bars, made } = lazy ?? { bars: barsOf(() => new Float64Array(candles.length)), made: candles }
  for (const index of lazy ? doubtfulIn(made) : made.keys()) {
    try {
      const candle = made[index]
      if (candle) put(bars, index, toBar(candle))
      check(barAt(bars, index), at(bars.time, index - 1))
    } catch (error) {
      throw invalidCandles(`Candle ${index + 1} of ${symbol}: ${(error as Error).message}.`)
    }
  }
  return bars
}

/** The places of the candles that have been made, and of each one's next, whose time must still be later. */
function* doubtfulIn(made: readonly CandleInput[]): Iterable<number> {
  for (const index of Object.keys(made).map(Number)) {
    yield index
    if (index + 1 < made.length && !made[index + 1]) yield index + 1
  }
}

/** The length of a series' candles: the least step between two, of which every other step must be a multiple. */
function stepOf(symbol: string, times: Float64Array): number {
  let least = Infinity
  for (let index = 1; index < times.length; index++) least = Math.min(least, at(times, index) - at(times, index - 1))
  const odd = timeframeOf(least) ? times.findIndex((time) => (time - at(times, 0)) % least !== 0) : 1
  if (odd === -1) return least
  const index = times.findIndex((time, each) => time - at(times, each - 1) === least)
  const steps = [odd, index].map((each) => `${iso(at(times, each - 1))} to ${iso(at(times, each))}`)
  const hint = 'Give candles of one length, a week at most, with times in UTC.'
  throw invalidCandles(`The candles of ${symbol} are not evenly spaced: ${[...new Set(steps)].join(', and ')}.`, hint)
}

/** Checks a market's candles, and tells their timeframe from their times. */
export function toSeries(symbol: string, candles: readonly CandleInput[]): Series {
  if (!Array.isArray(candles) || candles.length < 2) {
    throw invalidCandles(
      `${symbol} has no candles, or only one.`,
      'Give it the list that `await readCandles(file)` returns.',
    )
  }
  const bars = toBars(symbol, candles)
  const step = stepOf(symbol, bars.time)
  return { symbol, timeframe: timeframeOf(step) as string, ...bars, end: bars.time.map((time) => time + step) }
}

/** Whether a series has a timeframe, or its candles add up to it. */
export function canBuild(series: Series, timeframe: string): boolean {
  if (timeframe === series.timeframe) return true
  const step = lengthOf(series.timeframe)
  const divides = (timeframe === '1M' ? DAY : lengthOf(timeframe)) % step === 0
  const first = at(series.time, 0)
  return divides && (first - spanOf(timeframe, first)[0]) % step === 0
}

/** Longer candles from shorter ones. One that begins before the series or ends after it is left out. */
export function build(series: Series, timeframe: string): Series {
  const bars: Bar[] = []
  const ends: number[] = []
  for (let index = 0; index < series.time.length; index++) {
    const bar = barAt(series, index)
    const whole = bars.at(-1)
    if (whole && bar.time < (ends.at(-1) as number)) {
      whole.high = Math.max(whole.high, bar.high)
      whole.low = Math.min(whole.low, bar.low)
      whole.close = bar.close
      whole.volume += bar.volume
      continue
    }
    const [opens, closes] = spanOf(timeframe, bar.time)
    if (opens < at(series.time, 0) || closes > at(series.end, series.end.length - 1)) continue
    bars.push({ ...bar, time: opens })
    ends.push(closes)
  }
  const built = columns((name) => Float64Array.from(name === 'end' ? ends : bars.map((bar) => bar[name])))
  return { ...built, symbol: series.symbol, timeframe, volume: built.volume.map((sum) => Number(sum.toPrecision(14))) }
}

import { CapstanError } from '@capstan/core'
import type { Candle } from '../market/candles.ts'
import type { Bar, computeIndicator, Reading } from './indicators.ts'
import { meanClose } from './mean-close.ts'

export const NAMES = ['sma', 'ema', 'rsi', 'macd', 'bollinger', 'atr', 'adx', 'stochastic', 'obv', 'vwap'] as const
export type IndicatorName = (typeof NAMES)[number]

/** An indicator with its period, which is 0 for one that has none. */
export interface Indicator {
  name: IndicatorName
  period: number
  /** How many candles it is worked out from, beside one for each value. */
  history: number
  /** With fewer closed candles than this, it has no value or another one. */
  needed: number
}

/** How many values `cex_get_indicator` gives unless it is told. A smoothed one's starting point depends on this. */
export const DEFAULT_VALUES = 5

const PERIODS = { sma: 20, ema: 20, rsi: 14, macd: 0, bollinger: 20, atr: 14, adx: 14, stochastic: 14, obv: 0, vwap: 0 }
// These carry every past bar forward, and agree with a chart only once their starting point has faded.
const SMOOTHED = ['ema', 'rsi', 'macd', 'atr', 'adx']
const WINDOWS = ['sma', 'bollinger', 'vwap']
const DAY = 86_400_000

function historyFor(name: string, period: number, length: number): number {
  if (SMOOTHED.includes(name)) return Math.max(190, period * 8)
  if (name === 'vwap' && period === 0) return Math.min(Math.ceil(DAY / length), 1440)
  return name === 'obv' ? 100 : period + 4
}

const isWindow = (name: string, period: number): boolean => period > 0 && WINDOWS.includes(name)

/** `length` is that of a candle, in milliseconds. */
export function indicatorOf(name: IndicatorName, asked: number | undefined, length: number): Indicator {
  const period = asked ?? (name === 'vwap' && length >= DAY ? 20 : PERIODS[name])
  const history = historyFor(name, period, length)
  return { name, period, history, needed: isWindow(name, period) ? period : history }
}

let loading: Promise<typeof computeIndicator> | undefined

/** The library is loaded on first use, to keep start-up quick. */
export function loadIndicators(): Promise<typeof computeIndicator> {
  loading ??= import('./indicators.ts').then((module) => module.computeIndicator)
  return loading
}

const parsed = new WeakMap<Candle, Bar>()

/** A feed may give the same candle many times, and it is parsed once. */
export function toBar(candle: Candle): Bar {
  let bar = parsed.get(candle)
  if (bar) return bar
  const { time, open, high, low, close, volume } = candle
  bar = { time: Date.parse(time), open: +open, high: +high, low: +low, close: +close, volume: Number(volume) }
  parsed.set(candle, bar)
  return bar
}

const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`))

/** Ten significant digits. Going through text is slow, and is left for the sizes at which no power of ten is exact. */
function tenDigits(value: number): number {
  const scale = POWERS_OF_TEN[9 - Math.floor(Math.log10(Math.abs(value)))]
  return scale ? Math.round(value * scale) / scale : Number(value.toPrecision(10))
}

function rounded(reading: Reading | null | undefined): Reading | undefined {
  if (!reading || !Number.isFinite(reading.value)) return undefined
  const lines = reading as Record<string, number>
  for (const line in lines) lines[line] = tenDigits(lines[line] as number)
  return reading
}

/** An indicator at each of the last `count` of some closed candles. One with too few before it has none. */
export function readingsOf(
  compute: typeof computeIndicator,
  { name, period, history }: Indicator,
  bars: readonly Bar[],
  count: number,
): (Reading | undefined)[] {
  const used = isWindow(name, period) ? period - 1 + count : history + Math.max(count, DEFAULT_VALUES)
  return compute(name, period, bars.slice(-used)).slice(-count).map(rounded)
}

/** An indicator at the last of some closed candles. */
export function lastReading(
  compute: typeof computeIndicator,
  indicator: Indicator,
  bars: readonly Bar[],
): Reading | undefined {
  const { name, period } = indicator
  if (name !== 'sma' || bars.length < period) return readingsOf(compute, indicator, bars, 1)[0]
  return { value: tenDigits(meanClose(bars, period, bars.length)) }
}

export function tooFewCandles(
  what: string,
  source: { exchange: string; symbol: string; timeframe: string },
  count: number,
): CapstanError {
  const message = `${source.exchange} has ${count} closed ${source.timeframe} candles of ${source.symbol}, too few for ${what}.`
  return new CapstanError('NOT_ENOUGH_CANDLES', message, { hint: 'Use a shorter timeframe or period.' })
}

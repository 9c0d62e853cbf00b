import { ADX, BollingerBands, EMA, OBV, RSI, SMA, StochasticOscillator, TR, VWAP, WSMA } from 'trading-signals'
import { meanClose } from './mean-close.ts'

/** A candle as numbers. Indicators are statistics, never amounts to send, so floats will do. */
export interface Bar {
  time: number
  open: number
  high: number
  low: number
  close: number
  volume: number
}

/** An indicator at one bar: its main line as `value`, and any others by name. */
export type Reading = { value: number } & Partial<
  Record<'signal' | 'histogram' | 'upper' | 'lower' | 'plusDi' | 'minusDi' | 'd', number>
>

type Feed<Input, Output> = (input: Input) => Output | null
const DAY = 86_400_000

const plain = (value: number | null): Reading | null => (value === null ? null : { value })

function onClose(feed: Feed<number, number>): Feed<Bar, Reading> {
  return ({ close }) => plain(feed(close))
}

const adding = (series: { add: Feed<number, number> }): Feed<number, number> => series.add.bind(series)

// The library starts an EMA at the first price. Charts start it at the mean of the first period.
function seededEma(period: number): Feed<number, number> {
  const [seed, ema] = [new SMA(period), new EMA(period)]
  return (price) => {
    const input = seed.isStable ? price : seed.add(price)
    return input === null ? null : ema.add(input)
  }
}

function macd(): Feed<Bar, Reading> {
  const [fast, slow, smooth] = [seededEma(12), seededEma(26), seededEma(9)]
  return ({ close }) => {
    const [short, long] = [fast(close), slow(close)]
    if (short === null || long === null) return null
    const value = short - long
    const signal = smooth(value)
    return signal === null ? { value } : { value, signal, histogram: value - signal }
  }
}

function vwap(period: number | undefined): Feed<Bar, Reading> {
  const seen: Bar[] = []
  let session: VWAP | undefined
  return (bar) => {
    const previous = seen.at(-1)
    seen.push(bar)
    if (period)
      return seen.length < period ? null : plain(new VWAP().updates(seen.slice(-period), false).at(-1) ?? null)
    const newDay = previous ? Math.floor(previous.time / DAY) < Math.floor(bar.time / DAY) : bar.time % DAY === 0
    if (newDay) session = new VWAP()
    return plain(session?.add(bar) ?? null)
  }
}

const INDICATORS = {
  ema: (period) => onClose(seededEma(period)),
  rsi: (period) => onClose(adding(new RSI(period))),
  macd,
  bollinger(period) {
    const bands = new BollingerBands(period, 2)
    return ({ close }) => {
      const result = bands.add(close)
      return result && { value: result.middle, upper: result.upper, lower: result.lower }
    }
  },
  atr(period) {
    const [range, smooth] = [new TR(), new WSMA(period)]
    return (bar) => {
      // The first bar has no close before it, and so no true range.
      const first = !range.isStable
      const value = range.add(bar)
      return first || value === null ? null : plain(smooth.add(value))
    }
  },
  adx(period) {
    const adx = new ADX(period)
    return (bar) => {
      const value = adx.add(bar)
      return value === null ? null : { value, plusDi: (adx.pdi ?? 0) * 100, minusDi: (adx.mdi ?? 0) * 100 }
    }
  },
  stochastic(period) {
    const oscillator = new StochasticOscillator({ kPeriod: period, kSlowingPeriod: 3, dPeriod: 3 })
    return (bar) => {
      const result = oscillator.add(bar)
      return result && { value: result.stochK, d: result.stochD }
    }
  },
  obv() {
    const obv = new OBV(2)
    return (bar) => plain(obv.add(bar))
  },
  vwap,
} satisfies Record<string, (period: number) => Feed<Bar, Reading>>

/** An indicator at each bar, or null where there are too few bars before it. `period` is 0 for one that has none. */
export function computeIndicator(
  name: keyof typeof INDICATORS | 'sma',
  period: number,
  bars: readonly Bar[],
): (Reading | null)[] {
  if (name === 'sma') return bars.map((_, at) => (at + 1 < period ? null : { value: meanClose(bars, period, at + 1) }))
  const feed = INDICATORS[name](period)
  return bars.map((bar) => feed(bar))
}

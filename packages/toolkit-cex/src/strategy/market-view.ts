import { CapstanError } from '@capstan/core'
import type { Bar, computeIndicator, Reading } from '../indicators/indicators.ts'
import { DEFAULT_VALUES, type IndicatorName, indicatorOf, lastReading, tooFewCandles } from '../indicators/readings.ts'
import type { History } from '../waits/get-history.ts'

/** A market at the close of a candle. Indicators are those of `cex_get_indicator`, with the same default periods. */
export interface StrategyMarket {
  readonly symbol: string
  /** When the candle opened, in epoch milliseconds. */
  readonly time: number
  readonly open: number
  readonly high: number
  readonly low: number
  readonly close: number
  readonly volume: number
  /** The market as it was some candles earlier. */
  ago(candles: number): StrategyMarket
  /** The highest high and lowest low of the last candles, this one included. */
  highest(period: number): number
  lowest(period: number): number
  sma(period?: number): number
  ema(period?: number): number
  rsi(period?: number): number
  atr(period?: number): number
  vwap(period?: number): number
  obv(): number
  macd(): { value: number; signal: number; histogram: number }
  bollinger(period?: number): { value: number; upper: number; lower: number }
  adx(period?: number): { value: number; plusDi: number; minusDi: number }
  stochastic(period?: number): { value: number; d: number }
}

/** How many candles a strategy's conditions have been seen to reach back, and how many of those they cannot do without. */
export interface Reach {
  limit: number
  needed: number
}

const MAX_PERIOD = 500
const MAX_REACH = 5000

function checkCount(count: number, least: number, of: string): void {
  if (Number.isInteger(count) && count >= least && count <= MAX_PERIOD) return
  const message = `${of}(${String(count).slice(0, 40)}) needs a whole number from ${least} to ${MAX_PERIOD}.`
  throw new CapstanError('INVALID_PERIOD', message)
}

/** It widens `reach` to whatever is asked of it, so the caller can fetch more candles and ask again. */
export class MarketView implements StrategyMarket {
  readonly symbol: string
  readonly time: number
  readonly open: number
  readonly high: number
  readonly low: number
  readonly close: number
  readonly volume: number
  readonly #source: { history: History; reach: Reach; compute: typeof computeIndicator }
  readonly #bars: Bar[]
  readonly #back: number

  constructor(source: { history: History; reach: Reach; compute: typeof computeIndicator }, back = 0) {
    const { bars, symbol } = source.history
    this.#source = source
    this.#back = back
    this.#bars = back === 0 ? bars : bars.slice(0, -back)
    const bar = this.#last(1, 'a past candle')[0] as Bar
    this.symbol = symbol
    this.time = bar.time
    this.open = bar.open
    this.high = bar.high
    this.low = bar.low
    this.close = bar.close
    this.volume = bar.volume
  }

  ago(candles: number): StrategyMarket {
    checkCount(candles, 0, 'ago')
    return new MarketView(this.#source, this.#back + candles)
  }

  highest(period: number): number {
    checkCount(period, 1, 'highest')
    return Math.max(...this.#last(period, 'highest').map((bar) => bar.high))
  }

  lowest(period: number): number {
    checkCount(period, 1, 'lowest')
    return Math.min(...this.#last(period, 'lowest').map((bar) => bar.low))
  }

  sma = (period?: number): number => this.#read('sma', period).value
  ema = (period?: number): number => this.#read('ema', period).value
  rsi = (period?: number): number => this.#read('rsi', period).value
  atr = (period?: number): number => this.#read('atr', period).value
  vwap = (period?: number): number => this.#read('vwap', period).value
  obv = (): number => this.#read('obv').value
  macd = (): Required<Reading> => this.#read('macd')
  bollinger = (period?: number): Required<Reading> => this.#read('bollinger', period)
  adx = (period?: number): Required<Reading> => this.#read('adx', period)
  stochastic = (period?: number): Required<Reading> => this.#read('stochastic', period)

  #widen(limit: number, needed: number): void {
    const { reach } = this.#source
    reach.limit = Math.min(Math.max(reach.limit, limit + this.#back), MAX_REACH)
    reach.needed = Math.max(reach.needed, needed + this.#back)
  }

  #last(count: number, what: string): Bar[] {
    const { history } = this.#source
    this.#widen(count, count)
    if (this.#bars.length < count) throw tooFewCandles(what, history, history.bars.length)
    return this.#bars.slice(-count)
  }

  #read(name: IndicatorName, period?: number): Required<Reading> {
    if (period !== undefined) checkCount(period, 2, name)
    const { history, compute } = this.#source
    const indicator = indicatorOf(name, period, history.length)
    this.#widen(indicator.history + DEFAULT_VALUES, indicator.needed)
    const reading = lastReading(compute, indicator, this.#bars)
    const isWhole = reading && (name !== 'macd' || reading.signal !== undefined)
    if (isWhole) return reading as Required<Reading>
    throw tooFewCandles(name, history, history.bars.length)
  }
}

import { BollingerBands, EMA, RSI, SMA } from 'trading-signals'
import type { Candle } from './read-candles.ts'

/** One line of an indicator. */
export type Line = { time: number; value: number }[]

/** The lines of each indicator. A candle that has not closed is left out, since its close will still change. */
export function toIndicators(candles: readonly Candle[]): Record<'sma' | 'ema' | 'upper' | 'lower' | 'rsi', Line> {
  const line = (next: (close: number) => number | null | undefined): Line =>
    candles.flatMap(({ time, close, closed }) => {
      const value = closed ? next(close) : undefined
      return typeof value === 'number' && Number.isFinite(value) ? [{ time, value }] : []
    })
  const [sma, ema, rsi] = [new SMA(20), new EMA(9), new RSI(14)]
  const [upper, lower] = [new BollingerBands(20, 2), new BollingerBands(20, 2)]
  return {
    sma: line((close) => sma.add(close)),
    ema: line((close) => ema.add(close)).slice(8),
    upper: line((close) => upper.add(close)?.upper),
    lower: line((close) => lower.add(close)?.lower),
    rsi: line((close) => rsi.add(close)),
  }
}

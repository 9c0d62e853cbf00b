import { z } from 'zod'

/** Each candle length, in minutes and as OKX names it. OKX's plain `1D` begins at midnight in Hong Kong. */
export const TIMEFRAMES = {
  '1m': { minutes: 1, bar: '1m' },
  '5m': { minutes: 5, bar: '5m' },
  '15m': { minutes: 15, bar: '15m' },
  '1h': { minutes: 60, bar: '1H' },
  '4h': { minutes: 240, bar: '4H' },
  '1d': { minutes: 1440, bar: '1Dutc' },
} as const

/** The `timeframe` argument. */
export const timeframeArgument = () => z.enum(Object.keys(TIMEFRAMES) as (keyof typeof TIMEFRAMES)[]).default('1h')

/** The last `limit` candles, oldest first. */
export function latest<Candle extends { time: string }>(candles: Candle[], limit: number): Candle[] {
  return candles.toSorted((a, b) => a.time.localeCompare(b.time)).slice(-limit)
}

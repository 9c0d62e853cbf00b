export type { Candle } from './candles/candle.ts'
export { type ReadCandlesOptions, readCandles } from './candles/read-candles.ts'

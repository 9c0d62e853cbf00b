import Papa from 'papaparse'
import type { Candle } from './candles/candle.ts'
import type { BacktestFill } from './report/report.ts'

function toCsv<Row extends object>(fields: (keyof Row & string)[], rows: readonly Row[]): string {
  const text = Papa.unparse({ fields, data: rows as Row[] }, { newline: '\n', escapeFormulae: true })
  return `${text.trimEnd()}\n`
}

/**
 * A report's fills as CSV. No cell is a formula.
 *
 * @example
 * const candles = { 'BTC/USDT': await readCandles('btc-4h.csv') }
 * const csv = fillsCsv((await backtest(bot, {}, { candles })).fills)
 */
export const fillsCsv = (fills: readonly BacktestFill[]): string =>
  toCsv(['time', 'symbol', 'side', 'amount', 'price', 'fee'], fills)

/**
 * Candles as CSV that `readCandles` reads back.
 *
 * @example
 * const csv = candlesCsv(await readCandles(['jan.zip', 'feb.zip']))
 */
export const candlesCsv = (candles: readonly Candle[]): string =>
  toCsv(['time', 'open', 'high', 'low', 'close', 'volume'], candles)

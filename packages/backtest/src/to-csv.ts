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
 * await writeFile('fills.csv', fillsCsv(report.fills))
 */
export const fillsCsv = (fills: readonly BacktestFill[]): string =>
  toCsv(['time', 'symbol', 'side', 'amount', 'price', 'fee'], fills)

/**
 * Candles as CSV that `readCandles` reads back.
 *
 * @example
 * await writeFile('btc.csv', candlesCsv(await readCandles(['jan.zip', 'feb.zip'])))
 */
export const candlesCsv = (candles: readonly Candle[]): string =>
  toCsv(['time', 'open', 'high', 'low', 'close', 'volume'], candles)

import type { Bar } from './candle.ts'

const FIELDS = ['time', 'open', 'high', 'low', 'close', 'volume'] as const

/** Candles as columns of numbers. */
export type Bars = Record<keyof Bar, Float64Array>

/** The candles that have been read so far, each with its row in its file. The columns have room for more. */
export interface Sheet extends Bars {
  row: Float64Array
  length: number
}

/** A value of a column, or NaN beyond its ends. */
export const at = (column: Float64Array, index: number): number => column[index] ?? Number.NaN

export const barsOf = (make: (field: keyof Bar) => Float64Array): Bars =>
  Object.fromEntries(FIELDS.map((field) => [field, make(field)])) as Bars

export function barAt({ time, open, high, low, close, volume }: Bars, index: number): Bar {
  return {
    time: at(time, index),
    open: at(open, index),
    high: at(high, index),
    low: at(low, index),
    close: at(close, index),
    volume: at(volume, index),
  }
}

export function put(into: Bars, index: number, bar: Bar): void {
  into.time[index] = bar.time
  into.open[index] = bar.open
  into.high[index] = bar.high
  into.low[index] = bar.low
  into.close[index] = bar.close
  into.volume[index] = bar.volume
}

export const emptySheet = (): Sheet => ({ ...barsOf(() => new Float64Array()), row: new Float64Array(), length: 0 })

export function append(sheet: Sheet, bar: Bar, row: number): void {
  if (sheet.length === sheet.row.length) {
    const bytes = 2 * sheet.row.byteLength || 2 ** 15
    for (const name of [...FIELDS, 'row'] as const) {
      sheet[name] = new Float64Array((sheet[name].buffer as ArrayBuffer).transfer(bytes))
    }
  }
  put(sheet, sheet.length, bar)
  sheet.row[sheet.length++] = row
}

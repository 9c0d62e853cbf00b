import { inspect } from 'node:util'
import { type Bar, type Candle, iso, plain, toCandle } from './candle.ts'

const FIELDS = ['time', 'open', 'high', 'low', 'close', 'volume'] as const
const WIDTH = FIELDS.length + 1
/** As text, a candle takes 220 bytes of the heap. A list longer than this keeps its figures as numbers. */
const LONGEST_PLAIN = 10_000

/** Candles as numbers, in the order in which they were read, each with its row in its file. */
export interface Sheet {
  cells: Float64Array
  length: number
}

export const emptySheet = (): Sheet => ({ cells: new Float64Array(1024 * WIDTH), length: 0 })

export function append(sheet: Sheet, { time, open, high, low, close, volume }: Bar, row: number): void {
  const full = sheet.cells
  if (sheet.length * WIDTH === full.length) {
    sheet.cells = new Float64Array(full.length * 2)
    sheet.cells.set(full)
  }
  sheet.cells.set([time, open, high, low, close, volume, row], sheet.length++ * WIDTH)
}

const cell = ({ cells }: Sheet, index: number, field: number): number => cells[index * WIDTH + field] as number

export const timeIn = (sheet: Sheet, index: number): number => cell(sheet, index, 0)
export const rowIn = (sheet: Sheet, index: number): number => cell(sheet, index, FIELDS.length)

export const barIn = (sheet: Sheet, index: number): Bar => ({
  time: cell(sheet, index, 0),
  open: cell(sheet, index, 1),
  high: cell(sheet, index, 2),
  low: cell(sheet, index, 3),
  close: cell(sheet, index, 4),
  volume: cell(sheet, index, 5),
})

/** A candle that writes a figure out when it is read. The getters are its own, so it spreads as a plain one does. */
export class SheetCandle {
  readonly #sheet: Sheet
  readonly #index: number

  static readonly #fields = FIELDS.map((name, field) => ({
    name,
    enumerable: true,
    get(this: SheetCandle): string | undefined {
      const value = cell(this.#sheet, this.#index, field)
      return name === 'time' ? iso(value) : Number.isNaN(value) ? undefined : plain(value)
    },
    set(this: SheetCandle, value: string | undefined): void {
      this.#sheet.cells[this.#index * WIDTH + field] = name === 'time' ? +new Date(value as string) : Number(value)
    },
  }))

  constructor(sheet: Sheet, index: number) {
    this.#sheet = sheet
    this.#index = index
    for (const field of SheetCandle.#fields) Object.defineProperty(this, field.name, field)
  }

  toBar(): Bar {
    return barIn(this.#sheet, this.#index)
  }

  [inspect.custom](): object {
    return { ...this }
  }
}

/** The candles at some indexes of a sheet. */
export function candlesIn(sheet: Sheet, indexes: Uint32Array): Candle[] {
  const isLong = indexes.length > LONGEST_PLAIN
  const candles = new Array<Candle>(indexes.length)
  indexes.forEach((index, at) => {
    candles[at] = isLong
      ? (new SheetCandle(sheet, index) as object as Candle)
      : toCandle(barIn(sheet, index), candles[at - 1])
  })
  return candles
}

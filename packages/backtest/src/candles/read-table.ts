import { type Bar, faultOf, invalidCandles } from './candle.ts'
import { type Columns, columnsOf, UNNAMED } from './columns.ts'
import type { Source } from './open-file.ts'
import { plainNumber, readNumber } from './read-number.ts'
import { readRows } from './read-rows.ts'
import { readTime, timeFromCount } from './read-time.ts'
import { append, type Sheet } from './sheet.ts'
import { BadCell, type Spelling } from './spelling.ts'

type Row = readonly unknown[]

const MAX_TITLE_ROWS = 50
const BLANK = /^\s*(null|nan|n\/a|-|undefined)?\s*$/i
const SUMMARY = /^\s*(total|sum|average)/i
const startsWithDigit = (text: string): boolean => text.charCodeAt(0) >= 48 && text.charCodeAt(0) <= 57
const isBlank = (cell: unknown): boolean =>
  typeof cell !== 'number' && !startsWithDigit(String(cell)) && BLANK.test(String(cell))
const isFigure = (cell: unknown): boolean => /^\W*\d[\d\W]*(e[+-]?\d+)?\W*$/i.test(String(cell))
const isUnnamedCandle = (row: Row): boolean => row.length >= 5 && row.slice(0, 5).filter(isFigure).length >= 3

/** The time from the first column that can tell it: a spreadsheet may have rounded one and kept another. */
function timeOf(row: Row, { times }: Columns, spelling: Spelling): number {
  let failure: BadCell | undefined
  for (const parts of times) {
    try {
      return readTime(parts.length === 1 ? row[parts[0] as number] : parts.map((at) => row[at]).join(' '), spelling)
    } catch (error) {
      const { until } = error as BadCell
      // A date alone must not stand in for the same date with its hour.
      if (until === 'dateOrder' || (parts.length > 1 && /^\s*\d\d?:/.test(String(row[parts[1] as number])))) throw error
      if (!failure?.until) failure = error as BadCell
    }
  }
  throw failure
}

/** A row of bare numbers, as nearly all are, is read with no search for notes, gaps or other spellings. */
function plainBarOf(row: Row, columns: Columns): Bar | undefined {
  const parts = columns.times[0]
  if (parts?.length !== 1 || columns.isQuoteVolume) return undefined
  const bar = {
    time: timeFromCount(plainNumber(row[parts[0] as number])),
    open: plainNumber(row[columns.open]),
    high: plainNumber(row[columns.high]),
    low: plainNumber(row[columns.low]),
    close: plainNumber(row[columns.close]),
    volume: plainNumber(row[columns.volume ?? -1]),
  }
  return Number.isNaN(bar.time + bar.open + bar.high + bar.low + bar.close + bar.volume) ? undefined : bar
}

/** A row's candle. One with no prices (a note, a blank line, a day with no trades) has none. */
function barOf(row: Row, columns: Columns, spelling: Spelling, isPointSure: boolean): Bar | undefined {
  const { open, high, low, close, volume, isQuoteVolume } = columns
  const prices = [row[open], row[high], row[low], row[close]]
  const label = String(row[columns.times[0]?.[0] ?? 0])
  const isNote = !startsWithDigit(label) && (SUMMARY.test(label) || !(/\d/.test(label) || prices.some(isFigure)))
  const hasBlank = prices.some(isBlank)
  if (isNote || (hasBlank && prices.every(isBlank))) return undefined
  if (hasBlank) throw new BadCell('a price is missing')
  const figure = (cell: unknown): number => readNumber(cell, spelling, isPointSure)
  const traded = volume === undefined || isBlank(row[volume]) ? Number.NaN : figure(row[volume])
  const last = figure(row[close])
  return {
    open: figure(row[open]),
    high: figure(row[high]),
    low: figure(row[low]),
    close: last,
    volume: isQuoteVolume ? Number((traded / last).toPrecision(10)) : traded,
    time: timeOf(row, columns, spelling),
  }
}

/** Adds a file's candles to a sheet. Where a late row settles how an early one is spelt, it reads the file again. */
export async function readTable(source: Source, spelling: Spelling, sheet: Sheet): Promise<void> {
  const before = sheet.length
  const doubts = new Map<keyof Spelling, Error>()
  let columns: Columns | undefined

  function add(row: Row, number: number, isPointSure: boolean): void {
    columns ??= columnsOf(row) ?? (isUnnamedCandle(row) ? UNNAMED : undefined)
    const plain = columns && spelling.decimalMark === '.' ? plainBarOf(row, columns) : undefined
    const bar = plain ?? (columns && barOf(row, columns, spelling, isPointSure))
    if (!bar) {
      // Files that were joined each bring their own header.
      columns = columnsOf(row) ?? columns
      return
    }
    const fault = faultOf(bar)
    if (fault) throw new BadCell(fault)
    append(sheet, bar, number)
  }

  function tryToAdd(row: Row, number: number, isPointSure: boolean): void {
    try {
      add(row, number, isPointSure)
    } catch (error) {
      if (!(error instanceof BadCell)) throw error
      if (error.until && doubts.has(error.until)) return
      const failure = invalidCandles(`${source.name}, row ${number}: ${error.message}.`, error.hint)
      if (!error.until) throw failure
      doubts.set(error.until, failure)
    }
  }

  for await (const { rows, first, isPointSure } of readRows(source)) {
    rows.forEach((row, index) => void tryToAdd(row, first + index, isPointSure))
    if (!columns && first > MAX_TITLE_ROWS) break
  }
  for (const [part, failure] of doubts) if (!spelling[part]) throw failure
  if (doubts.size > 0) {
    sheet.length = before
    return readTable(source, spelling, sheet)
  }
  if (sheet.length > before) return
  throw invalidCandles(`${source.name} holds no candles.`, 'It needs the columns time, open, high, low and close.')
}

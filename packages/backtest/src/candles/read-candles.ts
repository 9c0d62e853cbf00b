import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { CapstanError, checkOptions } from '@capstan/core'
import { type Candle, invalidCandles, iso } from './candle.ts'
import { candleList } from './candle-list.ts'
import { openFile, unreadable } from './open-file.ts'
import { readTable } from './read-table.ts'
import { at, type Bars, barAt, barsOf, emptySheet, type Sheet } from './sheet.ts'
import type { Spelling } from './spelling.ts'

/** What to assume where nothing in a file says. */
export type ReadCandlesOptions = Pick<Spelling, 'dateOrder' | 'decimalMark'>

const CHOICES = { dateOrder: ['dmy', 'mdy'], decimalMark: ['.', ','] }

function checkSpelling(options: ReadCandlesOptions): void {
  checkOptions(options, Object.keys(CHOICES), { of: 'readCandles' })
  for (const [key, choices] of Object.entries(CHOICES)) {
    const given = options[key as keyof ReadCandlesOptions]
    if (given === undefined || choices.includes(given)) continue
    throw new CapstanError('INVALID_OPTION', `${key} must be "${choices.join('" or "')}".`)
  }
}

/** A file's name, and how long the sheet was when it had been read. */
interface Part {
  name: string
  end: number
}

/** A sheet's candles, oldest first, and each time once. */
function inOrder(sheet: Sheet, parts: Part[]): Bars {
  const time = sheet.time.subarray(0, sheet.length)
  const isOrdered = time.every((each, index) => index === 0 || each > at(time, index - 1))
  if (isOrdered) return barsOf((field) => sheet[field].subarray(0, sheet.length))

  const placeOf = (index: number): string => `${parts.find(({ end }) => index < end)?.name}, row ${sheet.row[index]}`
  const all = time.map((_, index) => index).sort((a, b) => at(time, a) - at(time, b))
  const kept = all.filter((index, place) => {
    const before = at(all, place - 1)
    if (place === 0 || time[before] !== time[index]) return true
    if (isDeepStrictEqual(barAt(sheet, before), barAt(sheet, index))) return false
    const message = `${placeOf(index)}: the candle of ${iso(at(time, index))} differs from the one in ${placeOf(before)}.`
    throw invalidCandles(message, 'Delete the wrong one. A file holds one market and one timeframe.')
  })
  return barsOf((field) => kept.map((index) => at(sheet[field], index)))
}

/**
 * Reads candles, oldest first, from CSV, JSON or Feather files, which may be zipped or gzipped. Several files of one
 * market are joined. Times with no offset are in UTC. A list of over 10,000 makes each candle when it is first read;
 * spread it before `structuredClone`.
 *
 * @example
 * const candles = await readCandles('BTCUSDT-1h-2024-01.zip')
 */
export async function readCandles(
  files: string | URL | readonly (string | URL)[],
  options: ReadCandlesOptions = {},
): Promise<Candle[]> {
  checkSpelling(options)
  const sheet = emptySheet()
  const parts: Part[] = []
  for (const file of [files].flat()) {
    const path = file instanceof URL ? fileURLToPath(file) : file
    try {
      for (const source of await openFile(path)) {
        await readTable(source, { ...options }, sheet)
        parts.push({ name: source.name, end: sheet.length })
      }
    } catch (error) {
      throw unreadable(path, error)
    }
  }
  return candleList(inOrder(sheet, parts))
}

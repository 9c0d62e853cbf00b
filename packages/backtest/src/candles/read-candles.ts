import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { CapstanError, checkOptions } from '@capstan/core'
import { type Candle, invalidCandles, iso } from './candle.ts'
import { openFile, unreadable } from './open-file.ts'
import { readTable } from './read-table.ts'
import { barIn, candlesIn, emptySheet, rowIn, type Sheet, timeIn } from './sheet.ts'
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

/** The indexes of a sheet's candles, oldest first, and each time once. */
function inOrder(sheet: Sheet, parts: Part[]): Uint32Array {
  const placeOf = (index: number): string => `${parts.find(({ end }) => index < end)?.name}, row ${rowIn(sheet, index)}`
  const all = new Uint32Array(sheet.length).map((_, index) => index)
  all.sort((a, b) => timeIn(sheet, a) - timeIn(sheet, b))
  return all.filter((index, at) => {
    const before = all[at - 1]
    if (before === undefined || timeIn(sheet, before) !== timeIn(sheet, index)) return true
    if (isDeepStrictEqual(barIn(sheet, before), barIn(sheet, index))) return false
    const message = `${placeOf(index)}: the candle of ${iso(timeIn(sheet, index))} differs from the one in ${placeOf(before)}.`
    throw invalidCandles(message, 'Delete the wrong one. A file holds one market and one timeframe.')
  })
}

/**
 * Reads candles, oldest first, from CSV, JSON or Feather files, which may be zipped or gzipped. Several files of one
 * market are joined. Times with no offset are in UTC.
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
  return candlesIn(sheet, inOrder(sheet, parts))
}

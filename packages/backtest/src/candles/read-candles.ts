import { fileURLToPath } from 'node:url'
import { CapstanError, checkOptions } from '@capstan/core'
import { type Candle, invalidCandles } from './candle.ts'
import { openFile, unreadable } from './open-file.ts'
import { readTable, type Table } from './read-table.ts'
import type { Spelling } from './spelling.ts'

/** What to assume where nothing in a file says. */
export type ReadCandlesOptions = Pick<Spelling, 'dateOrder' | 'decimalMark'>

const CHOICES = { dateOrder: ['dmy', 'mdy'], decimalMark: ['.', ','] }
const FIGURES = ['open', 'high', 'low', 'close', 'volume'] as const

function checkSpelling(options: ReadCandlesOptions): void {
  checkOptions(options, Object.keys(CHOICES), { of: 'readCandles' })
  for (const [key, choices] of Object.entries(CHOICES)) {
    const given = options[key as keyof ReadCandlesOptions]
    if (given === undefined || choices.includes(given)) continue
    throw new CapstanError('INVALID_OPTION', `${key} must be "${choices.join('" or "')}".`)
  }
}

function placeOf(candle: Candle, tables: Table[]): string {
  const { name, candles, rows } = tables.find((table) => table.candles.includes(candle)) as Table
  return `${name}, row ${rows[candles.indexOf(candle)]}`
}

/** Oldest first, and each time once. */
function merge(tables: Table[]): Candle[] {
  const all = tables.flatMap(({ candles }) => candles)
  all.sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time)))
  return all.filter((candle, at) => {
    const before = all[at - 1]
    if (before?.time !== candle.time) return true
    if (FIGURES.every((figure) => before[figure] === candle[figure])) return false
    const message = `${placeOf(candle, tables)}: the candle of ${candle.time} differs from the one in ${placeOf(before, tables)}.`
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
  const tables: Table[] = []
  for (const file of [files].flat()) {
    const path = file instanceof URL ? fileURLToPath(file) : file
    try {
      for (const source of await openFile(path)) tables.push(await readTable(source, { ...options }))
    } catch (error) {
      throw unreadable(path, error)
    }
  }
  return merge(tables)
}

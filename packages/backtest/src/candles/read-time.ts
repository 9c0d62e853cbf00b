import { inertText } from '@capstan/core'
import { BadCell, type Spelling } from './spelling.ts'

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30)
const LATEST = Date.UTC(2200, 0)
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']

const COUNT = /^\d+([.,]\d+)?$/
const GROUPED_COUNT = /^\d{1,3}([,.\s'’]\d{3}){3,}([.,]0{1,2})?$/
const EXPONENT = /^\d(?:[.,](\d+))?e\+?\d+$/i
const DATE = /^(?:[a-z]{3,9},\s)?(\d{1,4}|[a-z]{3,9})[-/.\s]+(\d{1,2}|[a-z]{3,9})[-/.,\s]+(\d{1,4})(?:[T,\s]+(.+))?$/i
const CLOCK = /^(\d\d?)(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?)?[-\s]?([ap]m)?\s?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i

const notATime = (text: string): BadCell =>
  new BadCell(`"${inertText(text, 40)}" is not a time`, { hint: 'Write it as 2024-01-31 or 2024-01-31T12:00:00Z.' })

/** A number as a time. Its size tells its unit, row by row, as some files mix them. */
function fromCount(count: number): number {
  if (count >= 1e17) return Math.round(count / 1e6)
  if (count >= 1e14) return Math.round(count / 1e3)
  if (count >= 1e11) return Math.round(count)
  if (count >= 1e8) return Math.round(count * 1e3)
  if (count >= 19_700_101) return fromDay(Math.floor(count / 1e4), Math.floor(count / 100) % 100, count % 100)
  const isSpreadsheetDay = count > 25_569 && count < 100_000
  return isSpreadsheetDay ? SPREADSHEET_EPOCH + Math.round(count * 86_400) * 1000 : Number.NaN
}

function fromDay(year: number, month: number, day: number): number {
  const time = Date.UTC(year < 100 ? year + (year < 70 ? 2000 : 1900) : year, month - 1, day)
  // Date.UTC reads 30 February as a day in March.
  return new Date(time).getUTCMonth() === month - 1 ? time : Number.NaN
}

const monthOf = (name: string): number => Number(name) || MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1

function dayOf([first = '', second = '', third = '']: string[], spelling: Spelling, text: string): number {
  if (/^\d{4}$/.test(first)) return fromDay(+first, monthOf(second), +third)
  if (Number.isNaN(+first)) return fromDay(+third, monthOf(first), +second)
  if (Number.isNaN(+second)) return fromDay(+third, monthOf(second), +first)
  if (+first > 12) spelling.dateOrder ??= 'dmy'
  if (+second > 12) spelling.dateOrder ??= 'mdy'
  if (!spelling.dateOrder && +first !== +second) {
    const hint = 'Say which with dateOrder or --date-order: dmy or mdy.'
    throw new BadCell(`"${text}" reads either day first or month first`, { hint, until: 'dateOrder' })
  }
  return spelling.dateOrder === 'dmy' ? fromDay(+third, +second, +first) : fromDay(+third, +first, +second)
}

/** Milliseconds after midnight in UTC. A time with no offset is in UTC, wherever this runs. */
function clockOf(text: string): number {
  const [, hour = 'none', minute = 0, second = '0', half, sign, aheadHours = 0, aheadMinutes = 0] =
    CLOCK.exec(text) ?? []
  const seconds = Number(second.replace(',', '.'))
  if (+hour > (half ? 12 : 23) || +minute > 59 || seconds >= 60) return Number.NaN
  const hours = half ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour
  const ahead = (+aheadHours * 60 + +aheadMinutes) * (sign === '-' ? -1 : 1)
  return (hours * 60 + +minute - ahead) * 60_000 + Math.round(seconds * 1000)
}

function fromText(text: string, spelling: Spelling): number {
  if (COUNT.test(text)) return fromCount(Number(text.replace(',', '.')))
  if (GROUPED_COUNT.test(text)) return fromCount(Number(text.replace(/[.,]0{1,2}$|\D/g, '')))
  const exponent = EXPONENT.exec(text)
  if (exponent) {
    if ((exponent[1]?.length ?? 0) > 5) spelling.exponents = 'exact'
    if (spelling.exponents) return fromCount(Number(text.replace(',', '.')))
    const hint = 'Use the file as it was downloaded, or format that column as a whole number before saving.'
    throw new BadCell(`a spreadsheet has rounded the time to "${text}"`, { hint, until: 'exponents' })
  }
  const [, ...parts] = DATE.exec(text) ?? []
  if (parts.length === 0) return Number.NaN
  return dayOf(parts, spelling, inertText(text, 40)) + (parts[3] ? clockOf(parts[3]) : 0)
}

const inRange = (time: number): number => (time >= 0 && time < LATEST ? time : Number.NaN)

/** A count as epoch milliseconds, or NaN if it is no time. */
export const timeFromCount = (count: number): number => inRange(fromCount(count))

/** A cell as epoch milliseconds: a count since 1970 in any unit, a spreadsheet's day, or a date as people write it. */
export function readTime(cell: unknown, spelling: Spelling): number {
  const text = String(cell).trim().replace(/^'/, '')
  const time = text.length > 60 ? Number.NaN : inRange(fromText(text, spelling))
  if (Number.isNaN(time)) throw notATime(text)
  return time
}

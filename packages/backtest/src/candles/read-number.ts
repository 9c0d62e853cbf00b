import { inertText } from '@capstan/core'
import { BadCell, type Spelling } from './spelling.ts'

const PLAIN = /^\d+(\.\d+)?$/
const NUMERAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/
const DECORATION = /^'|[\s$€£¥'’]/g
const GROUPED = { '.': /^\d{1,3}(,\d{2,3})*,\d{3}(\.\d*)?$/, ',': /^\d{1,3}(\.\d{3})+(,\d*)?$/ }

/** The decimal mark that a number shows. In "1,234,567" it is the one that is absent. */
function markOf(text: string): Spelling['decimalMark'] {
  const marks = text.match(/[.,]/g)
  if (!marks || EITHER_WAY.test(text)) return undefined
  const last = marks.at(-1) as '.' | ','
  if (marks.indexOf(last) === marks.length - 1) return last
  return last === '.' ? ',' : '.'
}

/** A cell of digits, with a point or none, as a number. Any other gives NaN. */
export const plainNumber = (cell: unknown): number =>
  typeof cell === 'string' && PLAIN.test(cell) ? Number(cell) : Number.NaN

/** A cell as a number, with a point or a comma, grouped or not. `isPointSure` holds where commas part the cells. */
export function readNumber(cell: unknown, spelling: Spelling, isPointSure: boolean): number {
  if (typeof cell === 'number') return cell
  const written = String(cell)
  if (spelling.decimalMark === '.' && PLAIN.test(written)) return Number(written)

  const text = written.replace(DECORATION, '')
  const shown = `"${inertText(written, 40)}"`
  spelling.decimalMark ??= markOf(text)
  const mark = spelling.decimalMark ?? (isPointSure && !text.includes(',') ? '.' : undefined)
  if (!mark && EITHER_WAY.test(text)) {
    const hint = 'Say whether the decimal mark is "." or ",", with decimalMark or --decimal-mark.'
    throw new BadCell(`${shown} reads either as thousands or as a fraction`, { hint, until: 'decimalMark' })
  }
  const grouping = mark === ',' ? '.' : ','
  const isWhole = !text.includes(grouping) || GROUPED[mark ?? '.'].test(text)
  const bare = text.replaceAll(grouping, '').replace(',', '.')
  if (isWhole && NUMERAL.test(bare)) return Number(bare)
  throw new BadCell(`${shown} is not a number${isWhole ? '' : ` with the file's decimal mark, "${mark}"`}`)
}

import asciichart from 'asciichart'
import { rounded } from './figures.ts'

const COLUMNS = 60
const ROWS = 10

/** A line chart that fits 80 columns, with a label under each end. It keeps the first and the last value. */
export function chart(values: readonly number[], [from, to]: [string, string]): string {
  const valueAt = (column: number): number =>
    values[Math.round((column * (values.length - 1)) / (COLUMNS - 1))] as number
  const points = Array.from({ length: COLUMNS }, (_, column) => valueAt(column))
  const [low, high] = [Math.min(...points), Math.max(...points)]
  const places = Math.min(12, Math.max(0, 2 - Math.floor(Math.log10(high - low || high || 1))))
  const label = (value: number): string =>
    high === low
      ? rounded(high)
      : value.toLocaleString('en-US', { minimumFractionDigits: places, maximumFractionDigits: places })
  const width = label(high).length
  const lines = asciichart.plot(points, {
    height: ROWS,
    offset: 2,
    format: (value) => `${label(value).padStart(width)} `,
  })
  const axis = ' '.repeat(width + 2) + from + to.padStart(COLUMNS - 1 - from.length)
  return [...lines.split('\n').map((line) => line.trimEnd()), axis].join('\n')
}

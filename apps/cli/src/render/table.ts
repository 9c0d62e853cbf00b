import { safeLine } from '../terminal/safe-text.ts'

/** Rows as aligned columns. Each cell is kept to one line. `right` marks the columns to align to the right. */
export function table(rows: readonly (readonly string[])[], indent = '', right: readonly boolean[] = []): string {
  const cells = rows.map((row) => row.map((cell) => safeLine(cell)))
  const widths: number[] = []
  for (const row of cells) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length)
  const pad = (cell: string, at: number): string => cell[right[at] ? 'padStart' : 'padEnd'](widths[at] ?? 0)
  const line = (row: string[]): string => row.map(pad).join('  ')
  return cells.map((row) => `${indent}${line(row)}`.trimEnd()).join('\n')
}

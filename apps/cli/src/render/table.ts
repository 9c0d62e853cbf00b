import { safeLine } from '../terminal/safe-text.ts'

/** Rows as aligned columns. Each cell is kept to one line. */
export function table(rows: readonly (readonly string[])[], indent = ''): string {
  const cells = rows.map((row) => row.map((cell) => safeLine(cell)))
  const widths: number[] = []
  for (const row of cells) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length)
  const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')
  return cells.map((row) => `${indent}${line(row)}`.trimEnd()).join('\n')
}

import type { Spend } from '@capstan/core'

/** A label and its value. One with no value is left out. */
export type Row = [label: string, value: string | undefined | false]

/** One line a row. A line break in a value is spelt out, so that no value can pass for another row. */
export function toLines(rows: Row[]): string {
  return rows.flatMap(([label, value]) => (value ? [`${label}: ${value.replace(/\r?\n/g, '\\n')}`] : [])).join('\n')
}

/** An ISO time, to the minute. */
export const toMinute = (time: string): string => `${time.slice(0, 16).replace('T', ' ')} UTC`

/** Exact amounts, each with its value where that is known. */
export function amounts(spend: readonly Spend[] = []): string {
  return spend
    .map(({ amount, asset, usd }) => `${amount} ${asset}${usd && asset !== 'USD' ? ` (${usd} USD)` : ''}`)
    .join(' + ')
}

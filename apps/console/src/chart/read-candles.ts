import { fieldOf } from '../ui/format.ts'

/** A candle for drawing. `time` is in epoch seconds. */
export interface Candle {
  time: number
  open: number
  high: number
  low: number
  close: number
  volume: number
  closed: boolean
}

/** The well-formed candles in a tool's output, oldest first and one for each time. */
export function readCandles(output: unknown): Candle[] {
  const rows = fieldOf(output, 'candles')
  const byTime = new Map<number, Candle>()
  for (const row of Array.isArray(rows) ? rows : []) {
    const number = (name: string) => toNumber(fieldOf(row, name))
    const when = fieldOf(row, 'time')
    const time = Math.floor((typeof when === 'string' ? Date.parse(when) : Number.NaN) / 1000)
    const prices = { open: number('open'), high: number('high'), low: number('low'), close: number('close') }
    if (![time, ...Object.values(prices)].every(Number.isFinite)) continue
    byTime.set(time, { time, ...prices, volume: number('volume') || 0, closed: fieldOf(row, 'closed') !== false })
  }
  return [...byTime.values()].sort((a, b) => a.time - b.time)
}

function toNumber(value: unknown): number {
  if (typeof value === 'number') return value
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : Number.NaN
}

import type { Spend } from '@capstan/core'
import { Decimal } from 'decimal.js'

const Exact = Decimal.clone({ precision: 100 })

/** The dollar value of a spend, or undefined when any part of it has no price. */
export function totalUsd(spend: readonly Spend[]): string | undefined {
  if (spend.some(({ usd }) => usd === undefined)) return undefined
  return Exact.sum(0, ...spend.map(({ usd }) => usd as string)).toFixed()
}

/** `a - b`, exactly. */
export function minus(a: string, b: string): string {
  return Exact.sub(a, b).toFixed()
}

/** Dollars and cents. A sum too small to show is not passed off as nothing. */
export function usd(amount: string): string {
  if (new Exact(amount).gt(0) && new Exact(amount).lt('0.005')) return '<$0.01'
  return new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' }).format(amount as `${number}`)
}

/** An amount in a budget's unit. Assets keep every digit. */
export function inUnit(amount: string, unit: string): string {
  if (unit === 'actions') return amount
  return unit === 'USD' ? usd(amount) : `${amount} ${unit}`
}

/** Amounts with their assets, every digit kept. */
export function amounts(spend: readonly Spend[]): string {
  return spend.map(({ amount, asset }) => `${amount} ${asset}`).join(' + ') || 'Nothing'
}

/** A length of time, in at most two units. */
export function duration(ms: number): string {
  if (ms < 1) return '<1 ms'
  if (ms < 1000) return `${Math.floor(ms)} ms`
  if (ms < 60_000) return `${(Math.floor(ms / 100) / 10).toFixed(1)} s`
  const [seconds, minutes, hours] = [Math.floor(ms / 1000), Math.floor(ms / 60_000), Math.floor(ms / 3_600_000)]
  if (hours === 0) return `${minutes} min ${seconds % 60} s`
  return hours < 48 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} d ${hours % 24} h`
}

/** Minutes and seconds, as on a timer. */
export function countdown(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  return ms >= 3_600_000 ? duration(ms) : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`
}

/** A moment, in the reader's time zone. */
export function moment(time: string | number): string {
  return new Date(time).toLocaleString(undefined, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  })
}

/** Any value on one short line. */
export function brief(value: unknown, maxChars = 140): string {
  const show = (part: unknown) => (typeof part === 'string' ? part : (JSON.stringify(part) ?? ''))
  const fields =
    typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : undefined
  const text = fields ? fields.map(([key, part]) => `${key}: ${show(part)}`).join(', ') : show(value)
  return text.length > maxChars ? `${text.slice(0, maxChars - 1)}…` : text
}

/** A field of a value whose shape is not known. */
export function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[name] : undefined
}

/** A run's input on one line: the question, where it is one. */
export function inputLine(input: unknown, maxChars?: number): string {
  return brief(fieldOf(input, 'question') ?? input, maxChars)
}

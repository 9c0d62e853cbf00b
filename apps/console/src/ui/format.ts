import type { Spend } from '@capstan/core'
import { Decimal } from 'decimal.js'

const Exact = Decimal.clone({ precision: 100 })

/** The dollar value of a spend, or undefined when any part of it has no price. */
export function totalUsd(spend: readonly Spend[]): string | undefined {
  if (spend.some(({ usd }) => usd === undefined)) return undefined
  return sum(spend.map(({ usd }) => usd as string))
}

/** A sum, exactly. */
export function sum(amounts: readonly string[]): string {
  return amounts.reduce((total, amount) => total.plus(amount), new Exact(0)).toFixed()
}

/** `a - b`, exactly. */
export function minus(a: string, b: string): string {
  return Exact.sub(a, b).toFixed()
}

/** A decimal with its thousands grouped and every digit kept. Other text is left as it is. */
export function grouped(amount: string): string {
  return /^-?\d{4,40}(\.\d+)?$/.test(amount)
    ? amount.replace(/\d+/, (whole) => BigInt(whole).toLocaleString('en-US'))
    : amount
}

/** A price that was worked out, to a cent or else six significant digits. */
export function price(amount: string): string {
  const value = new Exact(amount)
  return grouped(value.abs().gte(100) ? value.toFixed(2) : value.toSignificantDigits(6).toFixed())
}

/** A gain or a loss in dollars, with its sign. */
export function signedUsd(amount: string): string {
  const value = new Exact(amount).toDecimalPlaces(2)
  return value.isZero() ? '$0.00' : `${value.isNegative() ? '−' : '+'}${usd(value.abs().toFixed())}`
}

/** A count with its noun. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`
}

/** Dollars and cents. A sum too small to show is not passed off as nothing. */
export function usd(amount: string): string {
  if (new Exact(amount).gt(0) && new Exact(amount).lt('0.005')) return '<$0.01'
  return new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' }).format(amount as `${number}`)
}

/** An amount in a budget's unit. Assets keep every digit. */
export function inUnit(amount: string, unit: string): string {
  if (unit === 'actions') return amount
  return unit === 'USD' ? usd(amount) : `${grouped(amount)} ${unit}`
}

/** Amounts with their assets, every digit kept. */
export function amounts(spend: readonly Spend[]): string {
  return spend.map(({ amount, asset }) => `${grouped(amount)} ${asset}`).join(' + ') || 'Nothing'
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

/** A length of time in its largest unit. */
export function roughly(ms: number): string {
  return ms < 60_000 ? `${Math.max(0, Math.floor(ms / 1000))} s` : duration(ms).split(' ').slice(0, 2).join(' ')
}

/** Minutes and seconds, as on a timer. */
export function countdown(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  return ms >= 3_600_000 ? duration(ms) : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`
}

/** A moment, in the reader's time zone. */
export function moment(time: string | number): string {
  const date = new Date(time)
  return date.toLocaleString(undefined, {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  })
}

/** The runtime's words for a person: moments in local time, and no key of 64 digits. */
export function forReading(text: string): string {
  return text
    .replace(/This repeats action \w+ of /g, 'This repeats an action of ')
    .replace(/\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g, (time) => (Date.parse(time) ? moment(time) : time))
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

import { CapstanError } from '../errors/capstan-error.ts'
import { inertText } from './inert-text.ts'

/** A double is printed with at most this many digits, which some writers always use. */
const DOUBLE_DIGITS = 17

/**
 * `JSON.parse` for what a person or a client sends. A number that would be rounded throws `INVALID_JSON`, or with
 * `longNumbers: 'text'` becomes a string of its digits.
 *
 * @internal
 */
export function parseJson(text: string, { longNumbers }: { longNumbers?: 'text' } = {}): unknown {
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) => {
    const source = context?.source ?? ''
    if (typeof value !== 'number' || isKept(source, value)) return value
    if (longNumbers === 'text') return source
    throw new CapstanError('INVALID_JSON', `The number ${inertText(source, 60)} would be rounded to ${value}.`, {
      hint: 'Put it in double quotes, so that it keeps its digits.',
    })
  })
}

function isKept(source: string, value: number): boolean {
  const written = significantDigits(source)
  if (written === significantDigits(String(value))) return true
  return Number.isFinite(value) && !Number.isInteger(value) && written.length <= DOUBLE_DIGITS
}

function significantDigits(number: string): string {
  const [mantissa = ''] = number.split(/e/i)
  return /[1-9](\d*[1-9])?/.exec(mantissa.replace('.', ''))?.[0] ?? ''
}

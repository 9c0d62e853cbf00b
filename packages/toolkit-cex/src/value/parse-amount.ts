import { CapstanError, inertText, isPlainDecimal } from '@capstan/core'
import { Decimal } from './decimal.ts'

function fixFor(text: string): string {
  if (text.includes(',')) return 'A comma can mark thousands or decimals: write 1000 or 1.5, with no separators.'
  if (/^\s*-/.test(text)) return 'Give a positive number, and use "side" to choose between buying and selling.'
  if (/^[\d.]+e[+-]?\d+$/i.test(text)) return 'Write the digits out, with no exponent, such as "0.00001".'
  return 'Give digits with at most one point, and no unit or symbol, such as "0.5".'
}

/** Reads an amount or price that a caller wrote. Anything but a plain decimal above zero is refused, with the fix. */
export function parseAmount(field: string, given: string): Decimal {
  const text = given.trim()
  const shown = `${field} "${inertText(text, 40)}"`
  if (!isPlainDecimal(text)) {
    throw new CapstanError('INVALID_AMOUNT', `${shown} is not a plain decimal.`, { hint: fixFor(text) })
  }
  const value = new Decimal(text)
  if (value.isZero()) throw new CapstanError('INVALID_AMOUNT', `${shown} is zero.`, { hint: 'Give more than zero.' })
  return value
}

import { Decimal } from 'decimal.js'
import { CapstanError } from '../errors/capstan-error.ts'

export type { Decimal }

const PLAIN_DECIMAL = /^\d{1,200}(\.\d{1,200})?$/
const NUMERAL = /^-?(\d{1,200}(\.\d{1,200})?|\.\d{1,200})(e[+-]?\d{1,3})?$/i
const QUOTIENT_DIGITS = 34
let Exact: typeof Decimal | undefined

/**
 * Whether a value is a string such as `"0"` or `"12.50"`: no sign, exponent, separator or space.
 *
 * @internal
 */
export const isPlainDecimal = (value: unknown): value is string =>
  typeof value === 'string' && PLAIN_DECIMAL.test(value)

/**
 * A decimal.js number that never prints an exponent. Sums, differences and products are exact, and a quotient has 34
 * significant digits.
 *
 * @example
 * decimal('0.3').minus('0.1').toString() // '0.2'
 */
export function decimal(value: string | number | bigint | Decimal): Decimal {
  Exact ??= createExact()
  if (Decimal.isDecimal(value) || NUMERAL.test(String(value))) return new Exact(value)
  throw new CapstanError('INVALID_AMOUNT', `${JSON.stringify(String(value).slice(0, 50))} is not a decimal number.`, {
    hint: `Write it with digits and a point only, such as '1000.5'.`,
  })
}

export function sum([first, ...rest]: readonly (string | Decimal)[]): Decimal {
  Exact ??= createExact()
  return rest.reduce<Decimal>((total, amount) => total.plus(amount), new Exact(first ?? 0))
}

export const least = (a: string | Decimal, b: string | Decimal): Decimal => decimal(decimal(a).lt(b) ? a : b)

function createExact(): typeof Decimal {
  const settings = { defaults: true, toExpNeg: -9e15, toExpPos: 9e15 }
  const Long = Decimal.clone({ ...settings, precision: 1000 })
  const Short = Decimal.clone({ ...settings, precision: QUOTIENT_DIGITS })
  function div(this: Decimal, divisor: Decimal.Value): Decimal {
    const quotient = Short.div(this, divisor)
    if (quotient.isFinite()) return new Long(quotient)
    throw new CapstanError('INVALID_AMOUNT', `${this} cannot be divided by ${divisor}.`)
  }
  // Clones share one prototype, so this one gets its own.
  return Object.assign(Long, { prototype: Object.assign(Object.create(Decimal.prototype), { div, dividedBy: div }) })
}

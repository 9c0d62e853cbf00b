import { Decimal } from 'decimal.js'

const PLAIN_DECIMAL = /^\d{1,200}(\.\d{1,200})?$/
let Exact: typeof Decimal | undefined

/** Whether a value is a string such as `"0"` or `"12.50"`: no sign, exponent, separator or space. */
export const isPlainDecimal = (value: unknown): value is string =>
  typeof value === 'string' && PLAIN_DECIMAL.test(value)

/** The sum of plain decimals, with no digit lost. */
export function sum(amounts: readonly string[]): Decimal {
  Exact ??= Decimal.clone({ defaults: true, precision: 500 })
  return amounts.reduce((total, amount) => total.plus(amount), new Exact(0))
}

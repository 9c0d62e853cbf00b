import { Decimal as Base } from 'decimal.js'

/** Decimals with room for exact products, which never print an exponent. */
export const Decimal = Base.clone({ precision: 80, toExpNeg: -200, toExpPos: 200 })
export type Decimal = Base

/** A figure from ccxt, which may be a number or a string, as a decimal. One that is missing stays missing. */
export function toDecimal(value: unknown): Decimal | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? new Decimal(value) : undefined
  return typeof value === 'string' && /^-?\d*\.?\d+(e[+-]?\d{1,2})?$/i.test(value) ? new Decimal(value) : undefined
}

/** The same, as a plain string. */
export const toText = (value: unknown): string | undefined => toDecimal(value)?.toString()

/** The same, for a figure that means nothing at zero: a price, a step or a limit. */
export function toPositive(value: unknown): Decimal | undefined {
  const decimal = toDecimal(value)
  return decimal?.gt(0) ? decimal : undefined
}

/** The largest multiple of `step` that is not above `value`. */
export const floorTo = (value: Decimal, step: Base.Value): Decimal => value.toNearest(step, Base.ROUND_FLOOR)

/** The smallest multiple of `step` that is not below `value`. */
export const ceilTo = (value: Decimal, step: Base.Value): Decimal => value.toNearest(step, Base.ROUND_CEIL)

/** A quotient cut to a length that a person can read. */
export const brief = (value: Decimal): string => value.toSignificantDigits(12).toString()

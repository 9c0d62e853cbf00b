import { Decimal as Base } from 'decimal.js'

/** Decimals with room for exact products, which never print an exponent. */
export const Decimal = Base.clone({ precision: 60, toExpNeg: -100, toExpPos: 100 })
export type Decimal = Base

/** The largest multiple of `step` that is not above `value`. */
export const floorTo = (value: Decimal, step: string): Decimal => value.toNearest(step, Base.ROUND_DOWN)

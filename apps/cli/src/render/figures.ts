import { decimal } from '@capstan/core'

type Figure = string | number | ReturnType<typeof decimal>

function formatter(options: Intl.NumberFormatOptions): (value: Figure) => string {
  let format: Intl.NumberFormat | undefined
  return (value) => {
    format ??= new Intl.NumberFormat('en-US', options)
    return format.format(value.toString() as `${number}`)
  }
}

const digits = (maximumSignificantDigits: number): Intl.NumberFormatOptions => ({
  maximumSignificantDigits,
  maximumFractionDigits: 2,
  roundingPriority: 'morePrecision',
})

/** A price or an amount with its digits grouped, to ten of them. */
export const figure = formatter(digits(10))

/** A figure that was worked out, to six digits. Cents are never dropped. */
export const rounded = formatter(digits(6))

/** `$1,234.50`. */
export const dollars = formatter({ style: 'currency', currency: 'USD' })

const twoPlaces = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'exceptZero' })

/** `+1.50%`. */
export const percent = (value: Figure): string => `${twoPlaces(value)}%`

/** `up 1.50%`. */
export function movement(value: Figure): string {
  const signed = percent(value)
  return /^[+-]/.test(signed) ? signed.replace('+', 'up ').replace('-', 'down ') : 'unchanged'
}

/** By how many percent `to` is above `from`. */
export const changeFrom = (from: string, to: string): Figure => decimal(to).div(from).minus(1).times(100)

/** `31 Jan 2025`, in UTC. */
export const day = (time: string | number): string => new Date(time).toUTCString().slice(5, 16).replace(/^0/, '')

/** `31 Jan 2025, 14:05 UTC`. */
export const moment = (time: string | number): string =>
  `${day(time)}, ${new Date(time).toISOString().slice(11, 16)} UTC`

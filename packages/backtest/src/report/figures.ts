import { plain } from '../candles/candle.ts'
import { at } from '../candles/sheet.ts'
import { DAY } from '../market/timeframe.ts'

/** A percentage or a ratio, without a float's noise. */
export const rounded = (value: number): number => Number(value.toFixed(4)) + 0

/** A value as a decimal string, without a float's noise. */
export const money = (value: number): string => plain(Number(value.toFixed(Math.abs(value) < 1e6 ? 8 : 4)) + 0)

export const returnOf = (values: Float64Array): number => (at(values, values.length - 1) / at(values, 0) - 1) * 100

/** How far each value is below the highest before it, in percent. */
export function drawdowns(values: Float64Array): Float64Array {
  let peak = 0
  return values.map((value) => {
    peak = Math.max(peak, value)
    return (1 - value / peak) * 100
  })
}

export function deepest(values: Float64Array): number {
  let peak = 0
  return values.reduce((worst, value) => {
    peak = Math.max(peak, value)
    return Math.max(worst, (1 - value / peak) * 100)
  }, 0)
}

/** The return of each stretch of time that `keyOf` tells apart. A close at midnight ends the day before it. */
export function returnsBy(
  keyOf: (time: number) => number,
  time: Float64Array,
  values: Float64Array,
): Map<number, number> {
  const returns = new Map<number, number>()
  let opening = at(values, 0)
  for (let index = 1; index < time.length; index++) {
    const key = keyOf(at(time, index) - 1)
    if (index + 1 < time.length && keyOf(at(time, index + 1) - 1) === key) continue
    returns.set(key, at(values, index) / opening - 1)
    opening = at(values, index)
  }
  return returns
}

/** The mean of daily returns over their deviation, for a year. Candles longer than a day count as they come. */
export function sharpeOf(time: Float64Array, values: Float64Array): number | null {
  const returns = [...returnsBy((each) => Math.floor(each / DAY), time, values).values()]
  const mean = returns.reduce((sum, each) => sum + each, 0) / returns.length
  const variance = returns.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (returns.length - 1)
  const days = (at(time, time.length - 1) - at(time, 0)) / DAY
  const perYear = 365 * Math.min(returns.length / days, 1)
  return variance > 1e-24 ? rounded(mean * Math.sqrt(perYear / variance)) : null
}

import { CapstanError, decimal } from '@capstan/core'

/** One closed candle. `time` is when it opened, in ISO 8601, and `volume` is in the base asset. */
export interface Candle {
  time: string
  open: string
  high: string
  low: string
  close: string
  volume: string | undefined
}

/** A candle as numbers, with `time` in epoch milliseconds. A volume that is not known is NaN. */
export type Bar = Record<keyof Candle, number>

export const invalidCandles = (message: string, hint?: string): CapstanError =>
  new CapstanError('INVALID_CANDLES', message, { hint })

/** A number as a decimal string with no exponent. */
export function plain(value: number): string {
  const text = String(value)
  return text.includes('e') ? decimal(text).toString() : text
}

export const iso = (time: number): string => new Date(time).toISOString()

/** Why no market could have made this candle, if none could. */
export function faultOf({ open, high, low, close, volume }: Bar): string | undefined {
  if (!(open > 0 && high > 0 && low > 0 && close > 0 && high < Infinity)) return 'a price is not a number above zero'
  if (high < low) return `the high (${high}) is under the low (${low})`
  if (open > high || open < low) return `the open (${open}) is outside the low (${low}) and high (${high})`
  if (close > high || close < low) return `the close (${close}) is outside the low (${low}) and high (${high})`
  return volume < 0 ? `the volume (${volume}) is below zero` : undefined
}

/** `previous` lends its close, which is nearly always the next open, so that a long series keeps one copy. */
export function toCandle(bar: Bar, previous?: Candle): Candle {
  const opening = plain(bar.open)
  const open = opening === previous?.close ? previous.close : opening
  const volume = Number.isNaN(bar.volume) ? undefined : plain(bar.volume)
  return { time: iso(bar.time), open, high: plain(bar.high), low: plain(bar.low), close: plain(bar.close), volume }
}

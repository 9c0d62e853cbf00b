export const DAY = 86_400_000
const UNITS = { w: 7 * DAY, d: DAY, h: 3_600_000, m: 60_000, s: 1000 }
// 1970 began on a Thursday, and exchanges begin their weeks on a Monday.
const FIRST_MONDAY = 4 * DAY

/** The timeframes that exchanges commonly have. */
export const TIMEFRAMES = '1s 1m 3m 5m 15m 30m 1h 2h 4h 6h 8h 12h 1d 3d 1w 1M'.split(' ')

/** The name of a length of candle, such as `4h`. Undefined if it is no whole number of seconds. */
export function timeframeOf(length: number): string | undefined {
  const unit = Object.entries(UNITS).find(([, ms]) => length % ms === 0)
  return unit && `${length / unit[1]}${unit[0]}`
}

/**
 * The length of a timeframe such as `4h`, in milliseconds. Months differ, so theirs is the longest.
 * @internal
 */
export function lengthOf(timeframe: string): number {
  return Number.parseInt(timeframe, 10) * (UNITS[timeframe.at(-1) as keyof typeof UNITS] ?? 31 * DAY)
}

/** When the candle that holds a time opens and closes, in UTC. */
export function spanOf(timeframe: string, time: number): [opens: number, closes: number] {
  if (timeframe === '1M') {
    const date = new Date(time)
    const first = (ahead: number): number => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + ahead)
    return [first(0), first(1)]
  }
  const length = lengthOf(timeframe)
  const origin = timeframe.endsWith('w') ? FIRST_MONDAY : 0
  const opens = origin + Math.floor((time - origin) / length) * length
  return [opens, opens + length]
}

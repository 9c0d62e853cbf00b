import { CapstanError } from '@capstan/core'
import { clientOf } from '../exchange/client-of.ts'
import { toIso } from '../value/time.ts'
import { type Candle, closeOf } from './candles.ts'
import type { Feed } from './feed.ts'

/** The candles that were asked for. `length` is the timeframe's, in milliseconds. */
interface Asked {
  timeframe: string
  length: number
  since?: number
  limit: number
  now: number
}

/** Refuses the later candles that an exchange gives in place of those it has dropped, so that another is asked. */
export function requireReach(feed: Feed, candles: readonly Candle[], asked: Asked): void {
  const { since, length, now } = asked
  const [first] = candles
  const kept = clientOf(feed)?.venue.candlesKept
  if (!kept || since === undefined || !first) return
  const dropped = since < now - kept * length
  if (!dropped || Date.parse(first.time) <= since + length) return
  const message = `${feed.name} keeps only its latest ${kept} candles, which begin at ${first.time}.`
  throw new CapstanError('NOT_SUPPORTED', message, { hint: 'Use a longer timeframe, or another exchange.' })
}

/** A `note` on the candles that a series lacks: at its start, inside it, or at its end. Nothing if it is whole. */
export function missingCandles(candles: readonly Candle[], asked: Asked): { note?: string } {
  const { timeframe, length, since, limit, now } = asked
  const [first, last] = [Date.parse(candles[0]?.time ?? ''), Date.parse(candles.at(-1)?.time ?? '')]
  if (candles.length === 0) return { note: 'The exchange has no candles for that time.' }
  const after = (start: number): number => closeOf(start, timeframe, length)
  const lacking = (from: number, to: number): number => Math.max(Math.round((to - from) / length), 0)

  const notes: string[] = []
  const late = since === undefined ? candles.length < limit : first >= after(since)
  if (late) notes.push(`Candles before ${toIso(first)} are missing.`)
  const isWhole = last - first === (candles.length - 1) * length
  const starts = isWhole ? [] : candles.map(({ time }) => Date.parse(time))
  const gaps = starts.slice(1).map((start, at) => ({ start, count: lacking(after(starts[at] as number), start) }))
  const inside = gaps.reduce((total, { count }) => total + count, 0)
  const latest = gaps.findLast(({ count }) => count > 0)
  if (latest) notes.push(`Gaps leave ${inside} missing, the last of them just before ${toIso(latest.start)}.`)
  const reachesNow = since === undefined || candles.length < limit
  // Some exchanges leave out the candle that is forming.
  if (reachesNow && after(after(last)) <= now) notes.push(`Candles after ${toIso(last)} are missing.`)
  return notes.length > 0 ? { note: notes.join(' ') } : {}
}

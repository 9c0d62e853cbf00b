import type { Journal } from '@capstan/core'
import type { Feed } from '../market/feed.ts'
import { matchResting } from './fill.ts'
import { type PaperEvent, type PaperOrder, type PaperState, readState, resting } from './paper-state.ts'

async function look(feed: Feed, held: PaperOrder, now: number) {
  const { plan, since, seenTo } = held
  const [book, candles] = await Promise.all([feed.book(plan, now), feed.candlesSince(plan, seenTo ?? since, now)])
  return { held, since, market: { book, candles, now, slippage: feed.slippage } }
}

/** Fills the resting orders that the price has reached since they were placed. Safe to repeat, from any process. */
export async function catchUp(feed: Feed, journal: Journal<PaperEvent>, now: number): Promise<PaperState> {
  const before = await readState(journal)
  if (before.open.size === 0) return before
  await feed.markets()
  const seen = await Promise.all(resting(before).map((held) => look(feed, held, now)))
  for (;;) {
    const state = await readState(journal)
    const unchanged = seen.filter(({ held, since }) => held.order.status === 'open' && held.since === since)
    const events = unchanged.flatMap(({ held, market }) => matchResting(held, market))
    if (events.length === 0) {
      for (const { held, market } of unchanged) {
        // The last candle is read again next time, as its figures may not have been final.
        const last = market.candles.findLast(({ closed }) => closed)
        if (last) held.seenTo = Date.parse(last.time)
      }
      return state
    }
    if (!(await journal.append(events, { at: state.length }))) continue
    // A stop that has triggered rests as a limit, which later candles may have reached.
    return events.some(({ type }) => type === 'triggered') ? catchUp(feed, journal, now) : readState(journal)
  }
}

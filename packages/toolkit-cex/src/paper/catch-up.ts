import { type Journal, toErrorInfo } from '@capstan/core'
import type { Feed } from '../market/feed.ts'
import { matchResting } from './fill.ts'
import { type PaperEvent, type PaperOrder, type PaperState, readState, resting } from './paper-state.ts'

// A younger order may be in a market that is newer than our list.
const SURELY_LISTED_MS = 600_000

/** What a resting order meets. It meets nothing in a market that is halted, and `delisted` says that it is gone. */
async function look(feed: Feed, held: PaperOrder, now: number) {
  const { plan, since, seenTo } = held
  try {
    const [book, candles] = await Promise.all([feed.book(plan, now), feed.candlesSince(plan, seenTo ?? since, now)])
    return { held, since, market: { book, candles, now, slippage: feed.slippage } }
  } catch (error) {
    const listed = (await feed.markets({ missed: true })).find(({ symbol }) => symbol === plan.symbol)
    const isTrading = listed && listed.active !== false && toErrorInfo(error).code !== 'UNKNOWN_SYMBOL'
    if (isTrading) throw error
    return { held, since, delisted: !listed && now - since > SURELY_LISTED_MS }
  }
}

function eventsOf({ held, market, delisted }: Awaited<ReturnType<typeof look>>): PaperEvent[] {
  if (delisted) return [{ type: 'ended', id: held.order.id, status: 'expired' }]
  return market ? matchResting(held, market) : []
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
    const events = unchanged.flatMap(eventsOf)
    if (events.length === 0) {
      for (const { held, market } of unchanged) {
        // The last candle is read again next time, as its figures may not have been final.
        const last = market?.candles.findLast(({ closed }) => closed)
        if (last) held.seenTo = Date.parse(last.time)
      }
      return state
    }
    if (!(await journal.append(events, { at: state.length }))) continue
    // A stop that has triggered rests as a limit, which later candles may have reached.
    return events.some(({ type }) => type === 'triggered') ? catchUp(feed, journal, now) : readState(journal)
  }
}

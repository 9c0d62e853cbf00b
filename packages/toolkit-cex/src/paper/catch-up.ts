import type { Journal } from '@capstan/core'
import type { Client } from '../exchange/client.ts'
import { fetchBook } from '../market/book.ts'
import { type Candle, fetchCandles, lengthOf } from '../market/candles.ts'
import { matchResting } from './fill.ts'
import { type PaperEvent, type PaperOrder, type PaperState, readState, resting } from './paper-state.ts'

const LIMIT = 200

/** The candles that began after a time: by the minute at first, then by the hour and the day, to bound the requests. */
async function candlesAfter(client: Client, { plan, since }: PaperOrder, now: number): Promise<Candle[]> {
  const candles: Candle[] = []
  for (const timeframe of ['1m', '1h', '1d']) {
    if (!client.exchange.timeframes?.[timeframe]) continue
    const length = lengthOf(client, timeframe)
    const first = (Math.floor(since / length) + 1) * length
    if (first > now) break
    const limit = timeframe === '1d' ? Math.floor((now - first) / length) + 1 : LIMIT
    candles.push(...(await fetchCandles(client, plan, { timeframe, since: first, limit, now })))
    if (first + limit * length > now) break
  }
  return candles
}

/** Fills the resting orders that the price has reached since they were placed. Safe to repeat, from any process. */
export async function catchUp(client: Client, journal: Journal<PaperEvent>, now: number): Promise<PaperState> {
  const waiting = resting(await readState(journal))
  if (waiting.length > 0) await client.markets()
  const look = async (held: PaperOrder) => {
    const { since } = held
    const [book, candles] = await Promise.all([fetchBook(client, held.plan), candlesAfter(client, held, now)])
    return { held, since, market: { book, candles, now } }
  }
  const seen = await Promise.all(waiting.map(look))
  for (;;) {
    const state = await readState(journal)
    const events = seen
      .filter(({ held, since }) => held.order.status === 'open' && held.since === since)
      .flatMap(({ held, market }) => matchResting(held, market))
    if (events.length === 0) return state
    if (await journal.append(events, { at: state.length })) return readState(journal)
  }
}

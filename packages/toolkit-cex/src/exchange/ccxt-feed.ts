import { fetchBook } from '../market/book.ts'
import { type Candle, fetchCandles, lengthOf } from '../market/candles.ts'
import type { Feed } from '../market/feed.ts'
import { fetchPrice } from '../market/price.ts'
import type { Connection } from './connection.ts'

const LOOK_EVERY_MS = 5000
const SETTLE_MS = 3000
const PAGE = 200

/** By the minute at first, then by the hour and the day, which bounds the requests after a long absence. */
async function candlesSince(
  client: Connection,
  market: { symbol: string },
  since: number,
  now: number,
): Promise<Candle[]> {
  const candles: Candle[] = []
  for (const timeframe of ['1m', '1h', '1d'].filter((each) => client.timeframes.includes(each))) {
    const length = lengthOf(client, timeframe)
    const first = Math.ceil(since / length) * length
    if (first > now) break
    const all = Math.floor((now - first) / length) + 1
    const limit = timeframe === '1d' ? all : Math.min(all, PAGE)
    candles.push(...(await fetchCandles(client, market, { timeframe, since: first, limit, now })))
    if (limit === all) break
  }
  return candles
}

/** The part of a feed that ccxt answers. */
export function ccxtFeed(self: () => Connection): Omit<Feed, 'name' | 'simulated' | 'timeframes' | 'markets'> {
  return {
    price: (market, now) => fetchPrice(self(), market, now),
    book: (market) => fetchBook(self(), market),
    candles: (market, range) => fetchCandles(self(), market, range),
    candlesSince: (market, since, now) => candlesSince(self(), market, since, now),
    nextLook: (_, now) => (Math.floor(now / LOOK_EVERY_MS) + 1) * LOOK_EVERY_MS,
    settleMs: SETTLE_MS,
  }
}

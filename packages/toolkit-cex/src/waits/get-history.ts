import { defineTool } from '@capstan/core'
import { z } from 'zod'
import type { Bar } from '../indicators/indicators.ts'
import { toBar } from '../indicators/readings.ts'
import { type CandleRange, closeOf, lengthOf } from '../market/candles.ts'
import type { Feed } from '../market/feed.ts'
import type { Reader } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'

/** A market's latest closed candles, oldest first, and when to look for another. */
export interface History {
  exchange: string
  symbol: string
  timeframe: string
  /** Of a candle, in milliseconds. */
  length: number
  bars: Bar[]
  nextAt: number
  /** The same request at a later time, where the feed has its candles at hand. */
  again?(now: number): History
}

async function fetchBars(feed: Feed, market: { symbol: string }, range: CandleRange): Promise<Bar[]> {
  // One may be forming, and one may have closed too lately to be final.
  const all = await feed.candles(market, { ...range, limit: range.limit + 2 })
  return all
    .filter(({ closed }) => closed)
    .slice(-range.limit)
    .map(toBar)
}

/** `cex_get_history`: all that a strategy reads of a market at a close, in one request. */
export const getHistory = ({ read }: Reader) =>
  defineTool({
    name: 'cex_get_history',
    description: "A market's latest closed candles.",
    input: z.object({
      symbol: z.string(),
      timeframe: z.string(),
      limit: z.int(),
      needed: z.int(),
      exchange: z.string().optional(),
    }),
    readOnly: true,
    execute: ({ symbol: asked, timeframe, limit, needed, exchange }, ctx): Promise<History> =>
      read(exchange, ctx, async (feed) => {
        const market = await resolveMarket(feed, asked, { strict: true })
        const { symbol } = market
        const length = lengthOf(feed, timeframe)
        const closing = (start: number): number => closeOf(start, timeframe, length)
        const rangeAt = (now: number): CandleRange => ({ timeframe, limit, needed, now: now - feed.settleMs })
        const { closedBars } = feed
        const again = closedBars && ((now: number): History => historyOf(closedBars(market, rangeAt(now)), now))

        function historyOf(bars: Bar[], now: number): History {
          const last = bars.at(-1)
          const due = last ? closing(closing(last.time)) + feed.settleMs : now
          const nextAt = feed.nextLook(symbol, Math.max(due - 1, now))
          return { exchange: feed.name, symbol, timeframe, length, bars, nextAt, again }
        }

        const now = ctx.now()
        return again?.(now) ?? historyOf(await fetchBars(feed, market, rangeAt(now)), now)
      }),
  })

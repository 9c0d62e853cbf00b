import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { toBar } from '../indicators/readings.ts'
import { type Candle, closeOf, lengthOf } from '../market/candles.ts'
import type { Reader } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'

/** A market's latest closed candles, oldest first, and when to look for another. */
export interface History {
  exchange: string
  symbol: string
  timeframe: string
  /** Of a candle, in milliseconds. */
  length: number
  candles: Candle[]
  nextAt: number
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
        const now = ctx.now()
        // One may be forming, and one may have closed too lately to be final.
        const all = await feed.candles(market, { timeframe, limit: limit + 2, needed, now: now - feed.settleMs })
        const candles = all.slice(0, all.findLastIndex(({ closed }) => closed) + 1).slice(-limit)
        const last = candles.at(-1)
        const closing = (start: number): number => closeOf(start, timeframe, length)
        const due = last ? closing(closing(toBar(last).time)) + feed.settleMs : now
        return { symbol, timeframe, length, candles, nextAt: feed.nextLook(symbol, Math.max(due - 1, now)) }
      }),
  })

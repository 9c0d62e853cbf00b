import { type Check, defineWait, type WaitContext } from '@capstan/core'
import { z } from 'zod'
import { type Source, sourceOf } from '../exchange/client.ts'
import { type Candle, closeOf, lengthOf } from '../market/candles.ts'
import type { Feed } from '../market/feed.ts'
import { exchangeField, type Reader, symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { parseTime } from '../value/time.ts'
import { getHistory } from './get-history.ts'
import { glance } from './glance.ts'

/** A candle that has just closed. `missed` counts those that closed before it while nothing looked. */
export type ClosedCandle = Candle & Source & { symbol: string; timeframe: string; missed?: number }

async function look(
  feed: Feed,
  args: { symbol: string; timeframe: string; after?: string },
  ctx: WaitContext,
): Promise<Check<ClosedCandle>> {
  const { timeframe, after } = args
  const market = await resolveMarket(feed, args.symbol)
  const { symbol } = market
  const length = lengthOf(feed, timeframe)
  const closing = (start: number): number => closeOf(start, timeframe, length)
  const since = after === undefined ? ctx.startedAt - feed.settleMs : closing(parseTime(after, 'after'))
  const now = ctx.now()
  const read = (): Promise<Candle[]> => feed.candles(market, { timeframe, limit: 3, now: now - feed.settleMs })
  const candles = await glance(feed, { symbol, what: timeframe, ctx }, read)
  const latest = candles.findLast(({ closed }) => closed)
  const closedAt = latest ? closing(Date.parse(latest.time)) : undefined
  if (latest && closedAt && closedAt > since) {
    const missed = Math.ceil((closedAt - since) / length) - 1
    const late = missed > 0 && !timeframe.endsWith('M') && { missed }
    return { done: true, output: { symbol, timeframe, ...latest, ...late, ...sourceOf(feed) } }
  }
  const due = closedAt ? closing(closedAt) + feed.settleMs : now
  return { done: false, retryAt: feed.nextLook(symbol, Math.max(due - 1, now)) }
}

/** `cex_wait_for_candle`. */
export const waitForCandle = (reader: Reader) =>
  defineWait({
    name: 'cex_wait_for_candle',
    description: "Waits until a market's next candle has closed, and returns it.",
    input: z.object({
      symbol: symbolField(),
      timeframe: z.string().max(8).describe('The length of a candle, such as "1m", "1h" or "1d".'),
      after: z.string().max(40).optional().describe('The time of the last candle seen: any later one ends the wait.'),
      exchange: exchangeField(reader.exchanges),
    }),
    parts: [getHistory(reader)],
    check: (args, ctx): Promise<Check<ClosedCandle>> =>
      reader.read(args.exchange, ctx, (feed) => look(feed, args, ctx)),
  })

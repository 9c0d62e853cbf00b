import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { parseTime } from '../value/time.ts'
import { lengthOf } from './candles.ts'
import { missingCandles, requireReach } from './missing-candles.ts'
import { exchangeField, limitField, type Reader, symbolField } from './reader.ts'
import { resolveMarket } from './resolve-market.ts'

/** `cex_get_candles`. */
export const getCandles = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_get_candles',
    description: 'Past prices of a market as candles (open, high, low, close, volume), oldest first. Ask for few.',
    input: z.object({
      symbol: symbolField(),
      timeframe: z.string().max(8).describe('Such as "1m", "15m", "1h", "4h" or "1d".'),
      since: z.string().max(40).optional().describe('ISO 8601 time of the first candle. Default: the latest candles.'),
      limit: limitField(100, 5000),
      exchange: exchangeField(exchanges),
    }),
    readOnly: true,
    execute({ symbol, timeframe, since, limit, exchange }, ctx) {
      const range = { timeframe, limit, now: ctx.now(), since: since === undefined ? undefined : parseTime(since) }
      return read(exchange, ctx, async (client) => {
        const market = await resolveMarket(client, symbol)
        const length = lengthOf(client, timeframe)
        const candles = await client.candles(market, range)
        requireReach(client, candles, { ...range, length })
        return { symbol: market.symbol, timeframe, candles, ...missingCandles(candles, { ...range, length }) }
      })
    },
  })

import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { requireClient } from '../exchange/client-of.ts'
import { toText } from '../value/decimal.ts'
import { toIso } from '../value/time.ts'
import { exchangeField, limitField, type Reader, symbolField } from './reader.ts'
import { resolveMarket } from './resolve-market.ts'

/** `cex_get_trades`. */
export const getTrades = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_get_trades',
    description: "The most recent public trades in a market on an exchange, oldest first. Not the user's own trades.",
    input: z.object({ symbol: symbolField(), limit: limitField(20, 100), exchange: exchangeField(exchanges) }),
    readOnly: true,
    execute: ({ symbol: asked, limit, exchange }, ctx) =>
      read(exchange, ctx, async (feed) => {
        const client = requireClient(feed, 'public trades')
        const { symbol } = await resolveMarket(client, asked)
        const rows = await client.shared(`trades ${symbol} ${limit}`, (api) =>
          api.fetchTrades(symbol, undefined, limit),
        )
        const trades = rows.slice(-limit).map(({ timestamp, side, price, amount }) => ({
          time: toIso(timestamp),
          side: side === 'buy' || side === 'sell' ? side : undefined,
          price: toText(price),
          amount: toText(amount),
        }))
        return { symbol, trades }
      }),
  })

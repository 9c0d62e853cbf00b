import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { toIso } from '../value/time.ts'
import type { Level } from './book.ts'
import { exchangeField, limitField, type Reader, symbolField } from './reader.ts'
import { resolveMarket } from './resolve-market.ts'

/** `cex_get_order_book`. */
export const getOrderBook = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_get_order_book',
    description: "The best bids and asks in a market's order book on an exchange: its depth, liquidity and spread.",
    input: z.object({ symbol: symbolField(), limit: limitField(10, 100), exchange: exchangeField(exchanges) }),
    readOnly: true,
    execute: ({ symbol, limit, exchange }, ctx) =>
      read(exchange, ctx, async (client) => {
        const market = await resolveMarket(client, symbol)
        const { bids, asks, time } = await client.book(market, ctx.now())
        const show = (levels: Level[]) =>
          levels.slice(0, limit).map(({ price, amount }) => ({ price: `${price}`, amount: `${amount}` }))
        return {
          symbol: market.symbol,
          bids: show(bids),
          asks: show(asks),
          bestBid: bids[0]?.price.toString(),
          bestAsk: asks[0]?.price.toString(),
          spread: bids[0] && asks[0]?.price.minus(bids[0].price).toString(),
          time: toIso(time) ?? new Date(ctx.now()).toISOString(),
        }
      }),
  })

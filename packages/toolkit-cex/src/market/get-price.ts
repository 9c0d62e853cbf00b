import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { exchangeField, type Reader, symbolField } from './reader.ts'
import { resolveMarket } from './resolve-market.ts'

/** `cex_get_price`. */
export const getPrice = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_get_price',
    description: 'Current price or quote of any coin on an exchange, with bid, ask and the 24-hour change and volume.',
    input: z.object({ symbol: symbolField(), exchange: exchangeField(exchanges) }),
    readOnly: true,
    execute: ({ symbol, exchange }, ctx) =>
      read(exchange, ctx, async (client) => client.price(await resolveMarket(client, symbol), ctx.now())),
  })

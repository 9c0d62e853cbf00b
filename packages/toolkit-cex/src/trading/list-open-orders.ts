import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { type Accounts, labelOf } from './accounts.ts'

/** `cex_list_open_orders`. */
export const listOpenOrders = (accounts: Accounts) =>
  defineTool({
    name: 'cex_list_open_orders',
    description: "The user's open (pending, unfilled) limit and stop orders on an exchange, in one market or in all.",
    input: z.object({ symbol: symbolField().optional(), exchange: accounts.field }),
    readOnly: true,
    async execute({ symbol, exchange }, ctx) {
      const account = await accounts.open(exchange, ctx)
      const market = symbol === undefined ? undefined : await resolveMarket(account.client, symbol, { strict: true })
      return { orders: await account.openOrders(market), ...labelOf(account) }
    },
  })

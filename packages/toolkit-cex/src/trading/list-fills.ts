import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { limitField, symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { parseTime } from '../value/time.ts'
import { type Accounts, labelOf } from './accounts.ts'

/** `cex_list_fills`. */
export const listFills = (accounts: Accounts) =>
  defineTool({
    name: 'cex_list_fills',
    description: "The user's own trade history on an exchange, oldest first, with fees. Some exchanges need a symbol.",
    input: z.object({
      symbol: symbolField().optional(),
      since: z.string().max(40).optional().describe('ISO 8601 time to start from. Default: the latest fills.'),
      limit: limitField(20, 100),
      exchange: accounts.field,
    }),
    readOnly: true,
    async execute({ symbol, since, limit, exchange }, ctx) {
      const range = { since: since === undefined ? undefined : parseTime(since), limit }
      const account = await accounts.open(exchange, ctx)
      const market = symbol === undefined ? undefined : await resolveMarket(account.client, symbol, { strict: true })
      return { fills: await account.fills(market, range), ...labelOf(account) }
    },
  })

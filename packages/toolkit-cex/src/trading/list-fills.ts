import { CapstanError, defineTool } from '@capstan/core'
import { z } from 'zod'
import { limitField, symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { parseTime } from '../value/time.ts'
import { type Accounts, labelOf } from './accounts.ts'
import { fillsOfHoldings } from './fills-of-holdings.ts'

/** `cex_list_fills`. */
export const listFills = (accounts: Accounts) =>
  defineTool({
    name: 'cex_list_fills',
    description: "The user's own trade history on an exchange, oldest first, with fees.",
    input: z.object({
      symbol: symbolField().optional(),
      since: z.string().max(40).optional().describe('ISO 8601 time to start from. Default: the latest fills.'),
      limit: limitField(20, 100),
      exchange: accounts.field,
    }),
    readOnly: true,
    async execute({ symbol, since, limit, exchange }, ctx) {
      const range = { since: since === undefined ? undefined : parseTime(since), limit: limit + 1 }
      const account = await accounts.open(exchange, ctx)
      const market = symbol === undefined ? undefined : await resolveMarket(account.client, symbol, { strict: true })
      const { fills, note } = await account.fills(market, range).catch((error: unknown) => {
        if (error instanceof CapstanError && error.code === 'SYMBOL_REQUIRED')
          return fillsOfHoldings(account, range, ctx)
        throw error
      })
      const more = fills.length > limit && `There are ${since === undefined ? 'earlier' : 'later'} fills than these.`
      const notes = [note, more].filter(Boolean).join(' ')
      const shown = since === undefined ? fills.slice(-limit) : fills.slice(0, limit)
      return { fills: shown, ...(notes && { note: notes }), ...labelOf(account) }
    },
  })

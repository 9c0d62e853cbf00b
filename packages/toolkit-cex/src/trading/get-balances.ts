import { defineTool } from '@capstan/core'
import { z } from 'zod'
import { type Accounts, labelOf } from './accounts.ts'

/** `cex_get_balances`. */
export const getBalances = (accounts: Accounts) =>
  defineTool({
    name: 'cex_get_balances',
    description:
      "The user's own balances in their exchange account: each asset's total, and how much is free to trade.",
    input: z.object({ exchange: accounts.field }),
    readOnly: true,
    async execute({ exchange }, ctx) {
      const account = await accounts.open(exchange, ctx)
      const balances = (await account.balances()).filter(({ free, total }) => (total ?? free ?? '0') !== '0')
      const { holdings = [], note: unread } = (await account.elsewhere?.()) ?? {}
      const move = holdings.length > 0 && 'To trade what is elsewhere, move it to the trading account on the exchange.'
      const note = [move, unread].filter(Boolean).join(' ')
      return {
        balances: balances.sort((a, b) => (a.asset < b.asset ? -1 : 1)),
        ...(holdings.length > 0 && { elsewhere: holdings }),
        ...(note && { note }),
        ...labelOf(account),
      }
    },
  })

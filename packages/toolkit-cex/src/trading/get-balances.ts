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
      return { balances: balances.sort((a, b) => (a.asset < b.asset ? -1 : 1)), ...labelOf(account) }
    },
  })

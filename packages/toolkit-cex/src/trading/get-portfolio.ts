import { defineTool, type Holding, type Position, type ToolContext } from '@capstan/core'
import { z } from 'zod'
import { bookOf } from '../bracket/book.ts'
import { viewOf } from '../bracket/view.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { Decimal } from '../value/decimal.ts'
import type { Account } from './account.ts'
import { type Accounts, labelOf } from './accounts.ts'
import { pricesOf } from './appraise.ts'

const cents = (usd: Decimal): string => usd.toDecimalPlaces(2).toString()

function toPosition({ free, exits, brackets, ...position }: Holding, priceUsd: string | undefined): Position {
  if (priceUsd === undefined) return position
  const value = new Decimal(position.amount).times(priceUsd)
  const cost = new Decimal(position.amount).times(position.averageCostUsd)
  return { ...position, valueUsd: cents(value), unrealisedUsd: cents(value.minus(cost)) }
}

async function bracketsOn(account: Account, base: string, ctx: ToolContext) {
  const book = bookOf(account, { base }, ctx)
  const views = [...(await book.read()).open].map(async (bracket) => {
    const market = await resolveMarket(account.client, bracket.symbol, { strict: true })
    const { id, symbol, status, held, stopPrice, targetPrice } = await viewOf({ account, market, book }, bracket)
    return status === 'closed' ? [] : [{ id, symbol, status, held, stopPrice, targetPrice }]
  })
  return (await Promise.all(views)).flat()
}

/** `cex_get_portfolio`. */
export const getPortfolio = (accounts: Accounts) =>
  defineTool({
    name: 'cex_get_portfolio',
    description:
      "What the user's exchange account is worth in dollars, and the profit or loss and stop of each position.",
    input: z.object({ exchange: accounts.field }),
    readOnly: true,
    async execute({ exchange }, ctx) {
      const account = await accounts.open(exchange, ctx)
      const [balances, held] = await Promise.all([
        account.balances(),
        ctx.holdings({ ...account.scope, refresh: true }),
      ])
      const amounts = balances.map(({ asset, free, total = free ?? '0' }) => ({ asset, amount: total }))
      const owned = amounts.filter(({ amount }) => Number(amount) !== 0)
      const assets = [...owned, ...held.filter(({ amount }) => Number(amount) > 0)].map(({ asset }) => asset)
      const prices = await pricesOf(account, assets, ctx.now())
      const values = owned.map(({ asset, amount }) => {
        const priceUsd = prices.get(asset)
        return { asset, amount, priceUsd, value: priceUsd ? new Decimal(amount).times(priceUsd) : undefined }
      })
      values.sort((a, b) => Number(b.value ?? -1) - Number(a.value ?? -1))
      const unpriced = values.flatMap(({ asset, value }) => (value ? [] : asset))
      return {
        totalUsd: cents(Decimal.sum(0, ...values.map(({ value }) => value ?? 0))),
        holdings: values.map(({ value, ...holding }) => ({ ...holding, valueUsd: value && cents(value) })),
        positions: held.map((holding) => toPosition(holding, prices.get(holding.asset))),
        brackets: (await Promise.all(held.map(({ asset }) => bracketsOn(account, asset, ctx)))).flat(),
        ...(unpriced.length > 0 && { note: `The total leaves out what has no price: ${unpriced.join(', ')}.` }),
        ...labelOf(account),
      }
    },
  })

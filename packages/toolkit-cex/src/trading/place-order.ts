import { type Action, defineAction } from '@capstan/core'
import { z } from 'zod'
import { bookOf } from '../bracket/book.ts'
import { prepareRestingSale, prepareSale, type SalePlan, sellThrough } from '../bracket/make-way.ts'
import { symbolField } from '../market/reader.ts'
import type { CexToolkitOptions } from '../options.ts'
import type { Receipt } from './account.ts'
import { type AccountSource, type Accounts, labelled } from './accounts.ts'
import { appraise } from './appraise.ts'
import type { OrderResult } from './order.ts'
import { effectsOf } from './outcome.ts'
import { planOrder, revalueOrder } from './prepare-order.ts'
import { purposeOf } from './purpose.ts'
import { type OrderArgs, readRequest } from './read-request.ts'

const figure = (description: string) => z.string().max(80).optional().describe(description)

/** `cex_place_order`. */
export function placeOrder(
  accounts: Accounts,
  options: CexToolkitOptions,
  cancel: Action,
): Action<OrderArgs, OrderResult & AccountSource> {
  const { trading, maxSlippagePercent = '1', sendWithinMs } = options
  const input = z.object({
    symbol: symbolField(),
    side: z.enum(['buy', 'sell']),
    type: z
      .enum(['market', 'limit', 'stop'])
      .describe('"market" trades now, "limit" at price or better, "stop" once the market reaches stopPrice.'),
    amount: figure('In the asset traded: "0.01" for 0.01 BTC, or "all" to sell it all.'),
    cost: figure('Money to spend or raise: "100" for 100 USDT.'),
    price: figure('The limit price. Required for "limit", optional for "stop".'),
    stopPrice: figure('The price that triggers a "stop": below the market to sell, above it to buy.'),
    bracket: z.string().max(100).optional().describe('For a market sale: the id of the bracket to sell.'),
    exchange: accounts.field,
  })
  // The schema stays one flat object, which every model can fill in. `readRequest` holds it to `OrderArgs`.
  const action = defineAction<typeof input, SalePlan, OrderResult & AccountSource, Receipt>({
    name: 'cex_place_order',
    description:
      'Buys or sells a cryptocurrency on an exchange by a spot market, limit or stop order. Give amount or cost.' +
      (trading === 'paper' ? ' This is paper trading: the money is simulated.' : ''),
    input,
    sendWithinMs,
    mode: accounts.mode,
    async prepare(args, ctx) {
      const request = { ...readRequest(args), symbol: args.symbol }
      const account = await accounts.open(args.exchange, ctx)
      const setting = { slippagePercent: maxSlippagePercent, preceding: ctx.preceding, now: ctx.now() }
      if (request.side === 'buy') return (await planOrder(account, request, setting)).prepared
      if (request.type !== 'market') return prepareRestingSale(account, request, setting, ctx)
      return prepareSale(account, { ...request, bracket: args.bracket || undefined }, setting, ctx)
    },
    scope: async (plan, ctx) => (await accounts.open(plan.exchange, ctx)).scope,
    async execute({ shares, ...plan }, ctx) {
      const account = await accounts.open(plan.exchange, ctx)
      if (!shares) return labelled(account, await account.place(plan, ctx))
      return labelled(
        account,
        await sellThrough({ account, book: bookOf(account, plan, ctx) }, { ...plan, shares }, ctx),
      )
    },
    async reconcile(plan, ctx) {
      const account = await accounts.open(plan.exchange, ctx)
      return labelled(account, await account.trace(plan, ctx))
    },
    appraise: (query, ctx) => appraise(accounts, query, ctx),
    revalue: async (plan, ctx) => revalueOrder(await accounts.open(plan.exchange, ctx), plan, ctx.now()),
    cancel: ({ exchange, symbol }, { id }) => ({ tool: cancel, args: { id, symbol, exchange } }),
    restate: (plan, output) => ({ purpose: purposeOf(plan), received: output && effectsOf(plan, output).received }),
  })
  return action as Action<OrderArgs, OrderResult & AccountSource>
}

import { type Action, type Check, defineFlow, defineWait, type NodeContext } from '@capstan/core'
import { z } from 'zod'
import { awaitBracket } from '../bracket/await-bracket.ts'
import { isBracketId } from '../bracket/bracket.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import type { AccountSource, Accounts } from '../trading/accounts.ts'
import { lookUpOrder, type OrderOrBracket, orderInput } from '../trading/get-order.ts'
import { holdingOf } from '../trading/holding.ts'
import { isLive, type OrderResult } from '../trading/order.ts'

type Named = z.infer<ReturnType<typeof orderInput>>

const ALREADY_OVER = ['ORDER_NOT_OPEN', 'NOT_CANCELLED']
/** An exchange may not show an order that it has only just taken. */
const SHOWN_WITHIN_MS = 10_000

/** Waits until an order has ended, or for `timeoutMs`. */
const watchOrder = (accounts: Accounts) =>
  defineWait({
    name: 'cex_watch_order',
    description: 'Waits until an order has ended.',
    input: orderInput(accounts).extend({ timeoutMs: z.number().optional() }),
    async check(args, ctx): Promise<Check<OrderResult & AccountSource>> {
      const account = await accounts.open(args.exchange, ctx)
      const now = ctx.now()
      const order = await lookUpOrder(account, args).catch((error) => {
        const mayShow = now < ctx.startedAt + Math.min(account.lagMs, SHOWN_WITHIN_MS)
        if (error.code !== 'ORDER_NOT_FOUND' || !mayShow) throw error
      })
      if (!order) return { done: false, retryAt: now + 1000 }
      const deadline = ctx.startedAt + (args.timeoutMs ?? Number.POSITIVE_INFINITY)
      // What it traded must count against the limits before the caller trades again.
      if (!isLive(order)) await holdingOf(account, (await resolveMarket(account.client, order.symbol)).base, ctx)
      if (!isLive(order) || now >= deadline) return { done: true, output: order }
      return { done: false, retryAt: Math.min(account.client.nextLook(order.symbol, now), deadline) }
    },
  })

/** `cex_wait_for_order`. */
export function waitForOrder(accounts: Accounts, cancel: Action) {
  const watch = watchOrder(accounts)
  const watchBracket = awaitBracket(accounts)

  async function untilEnded(named: Named, cancelAfterMs: number | undefined, ctx: NodeContext) {
    let order = await ctx.call(watch, { ...named, timeoutMs: cancelAfterMs })
    while (isLive(order)) {
      await ctx.call(cancel, named).catch((error) => {
        if (!ALREADY_OVER.includes(error.code)) throw error
      })
      order = await ctx.call(watch, { ...named, timeoutMs: SHOWN_WITHIN_MS })
    }
    return order
  }

  /** Of a bracket, only the entry is ever cancelled. */
  async function untilClosed(named: Named, entryMs: number | undefined, ctx: NodeContext) {
    const bracket = await ctx.call(watchBracket, { ...named, until: 'closed', entryMs })
    if (bracket.status === 'closed' || !bracket.entry) return bracket
    await untilEnded({ ...named, id: bracket.entry.id }, 0, ctx)
    return ctx.call(watchBracket, { ...named, until: 'closed' })
  }

  return defineFlow({
    name: 'cex_wait_for_order',
    description: 'Waits until an exchange order has filled or ended, or a bracket has closed, and returns it.',
    input: orderInput(accounts).extend({
      cancelAfterMs: z.int().min(0).optional().describe('Cancels what has not filled after this long. Default: never.'),
    }),
    parts: [watch, watchBracket],
    run: ({ cancelAfterMs, ...named }, ctx): Promise<OrderOrBracket> =>
      (isBracketId(named.id) ? untilClosed : untilEnded)(named, cancelAfterMs, ctx),
  })
}

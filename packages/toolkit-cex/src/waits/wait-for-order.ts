import { type Action, type Check, defineFlow, defineWait } from '@capstan/core'
import { z } from 'zod'
import type { AccountSource, Accounts } from '../trading/accounts.ts'
import { lookUpOrder, orderInput } from '../trading/get-order.ts'
import { isLive, type OrderResult } from '../trading/order.ts'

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
      if (!isLive(order) || now >= deadline) return { done: true, output: order }
      return { done: false, retryAt: Math.min(account.client.nextLook(order.symbol, now), deadline) }
    },
  })

/** `cex_wait_for_order`. */
export function waitForOrder(accounts: Accounts, cancel: Action) {
  const watch = watchOrder(accounts)
  return defineFlow({
    name: 'cex_wait_for_order',
    description: 'Waits until an exchange order has filled or ended, and returns it.',
    input: orderInput(accounts).extend({
      cancelAfterMs: z.int().min(0).optional().describe('Cancels what has not filled after this long. Default: never.'),
    }),
    parts: [watch],
    async run({ cancelAfterMs, ...named }, ctx) {
      let order = await ctx.call(watch, { ...named, timeoutMs: cancelAfterMs })
      while (isLive(order)) {
        await ctx.call(cancel, named).catch((error) => {
          if (!ALREADY_OVER.includes(error.code)) throw error
        })
        order = await ctx.call(watch, { ...named, timeoutMs: SHOWN_WITHIN_MS })
      }
      return order
    },
  })
}

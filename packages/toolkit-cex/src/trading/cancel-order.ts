import { CapstanError, defineAction } from '@capstan/core'
import { bracketNamed, type DismissPlan, dismiss, dismissal, prepareDismissal } from '../bracket/dismiss.ts'
import { openDesk } from '../bracket/open-desk.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import type { CexToolkitOptions } from '../options.ts'
import { type AccountSource, type Accounts, labelled, placeOf } from './accounts.ts'
import { ANOTHERS_STOP, mayBeAnothersStop } from './anothers-stop.ts'
import { orderInput, requireOrder } from './get-order.ts'
import { isLive, type Order } from './order.ts'

interface CancelPlan {
  exchange: string
  order: Order
}

/** `cex_cancel_order`. */
export const cancelOrder = (accounts: Accounts, { sendWithinMs }: CexToolkitOptions) =>
  defineAction<ReturnType<typeof orderInput>, CancelPlan | DismissPlan, Order & AccountSource>({
    name: 'cex_cancel_order',
    description: 'Cancels whatever remains of an open exchange order. Earlier fills stand.',
    input: orderInput(accounts),
    sendWithinMs,
    mode: accounts.mode,
    async prepare(args, ctx) {
      const desk = await openDesk(accounts, args, ctx)
      const bracket = await bracketNamed(desk, args.id)
      if (bracket) return prepareDismissal(desk, bracket, args.id, ctx)
      const { account, market } = desk
      const order = await requireOrder(account, args)
      const { id, symbol, status, side, type, amount, price, stopPrice, filled } = order
      if (!isLive(order)) {
        const hint = 'There is nothing left to cancel.'
        throw new CapstanError('ORDER_NOT_OPEN', `Order ${id} has already ended (${status}).`, { hint })
      }
      const parts = [type, side, amount, symbol, price && `at ${price}`, stopPrice && `with its stop at ${stopPrice}`]
      const what = `${parts.filter(Boolean).join(' ')}${filled ? `, ${filled} filled` : ''}`
      const summary = `Cancel order ${id} (${what}) on ${placeOf(account)}.`
      const exchange = account.client.name
      const isAnothers = await mayBeAnothersStop(account, order, market.base, ctx)
      return {
        summary,
        scope: account.scope,
        spend: [],
        purpose: { kind: 'cancel' },
        replaces: [id],
        identity: JSON.stringify([exchange, symbol, id]),
        remedy: true,
        ...(isAnothers && { ask: ANOTHERS_STOP }),
        plan: { exchange, order },
      }
    },
    scope: async (plan, ctx) => (await accounts.open(plan.exchange, ctx)).scope,
    async execute(plan, ctx) {
      const account = await accounts.open(plan.exchange, ctx)
      if ('bracket' in plan) return labelled(account, await dismiss(await openDesk(accounts, plan, ctx), plan, ctx))
      return labelled(account, await account.cancel(plan.order, ctx))
    },
    async reconcile(plan, ctx) {
      const account = await accounts.open(plan.exchange, ctx)
      if ('bracket' in plan) return labelled(account, await dismissal(await openDesk(accounts, plan, ctx), plan, ctx))
      const { exchange, order } = plan
      const [began, retryAt] = [ctx.now(), ctx.sendBy + account.lagMs]
      const found = await account.order(order.id, await resolveMarket(account.client, order.symbol, { strict: true }))
      if (found && !isLive(found)) return labelled(account, { status: 'done', output: found })
      if (began < retryAt) return { status: 'unknown', reason: `${exchange} has not confirmed the cancel.`, retryAt }
      if (found) return { status: 'not-done', code: 'NOT_CANCELLED', reason: `Order ${order.id} is still open.` }
      if (ctx.otherAccount) {
        const reason = `The API key has changed since, and its account does not show order ${order.id}.`
        return { status: 'unknown', reason, manual: true }
      }
      return labelled(account, { status: 'done', output: { id: order.id, symbol: order.symbol, status: 'ended' } })
    },
  })

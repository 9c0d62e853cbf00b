import type { Outcome, ReconcileContext } from '@capstan/core'
import { withReplies } from '../exchange/replies.ts'
import type { Receipt } from '../trading/account.ts'
import type { OrderPlan, OrderResult } from '../trading/order.ts'
import { outcomeOf } from '../trading/outcome.ts'
import { type Desk, readOrder, safelyBefore, waitingStops, withFee } from './read-order.ts'

const OTHER_KEY = 'The API key has changed since, and its account does not show the order.'

const needsPerson = (reason: string): Outcome<never> => ({
  status: 'unknown',
  manual: true,
  reason: `${reason} Check the exchange's order history, then settle this.`,
})

async function traceStop(desk: Desk, plan: OrderPlan, ctx: ReconcileContext<Receipt>): Promise<Outcome<OrderResult>> {
  const clientId = desk.venue.clientId(ctx.key)
  const stops = await waitingStops(desk, plan.symbol)
  const waiting = stops.find(({ id, clientOrderId }) => id === ctx.committed?.id || clientOrderId === clientId)
  if (waiting) return outcomeOf(plan, waiting)
  if (ctx.otherAccount) return needsPerson(OTHER_KEY)
  if (!ctx.committed) return needsPerson(`The stop is not waiting on ${plan.exchange}, but it may have triggered.`)
  const status = ctx.now() < ctx.sendBy + desk.venue.lagMs ? 'open' : 'ended'
  return outcomeOf(plan, { id: ctx.committed.id, symbol: plan.symbol, side: plan.side, type: 'stop', status })
}

/** Finds what became of an order. It never sends one, and takes absence as proof only when nothing else is possible. */
export async function traceOrder(
  desk: Desk,
  plan: OrderPlan,
  ctx: ReconcileContext<Receipt>,
): Promise<Outcome<OrderResult>> {
  const { client, venue } = desk
  const { exchange: name, symbol } = plan
  const { find } = venue
  await client.markets()
  if (plan.type === 'stop' && venue.stopsApart) return traceStop(desk, plan, ctx)

  const began = ctx.now()
  const certainAt = ctx.sendBy + venue.lagMs
  const id = ctx.committed?.id
  const known = id === undefined ? undefined : await readOrder(desk, { id, symbol }, plan)
  if (known) return outcomeOf(plan, known)
  const query = { symbol, clientId: venue.clientId(ctx.key), since: safelyBefore(ctx.startedAt) }
  const { result: found, replies } = await withReplies(async () => find && client.request((api) => find(api, query)))
  if (found) return outcomeOf(plan, await withFee(desk, found, plan))

  if (ctx.otherAccount) return needsPerson(OTHER_KEY)
  if (id !== undefined) {
    // The exchange took it and does not show it: not yet, or not any more. The worst case stays charged.
    const status = began < certainAt ? 'accepted' : 'ended'
    return outcomeOf(plan, { id, symbol, side: plan.side, type: plan.type, status })
  }
  if (!find) return needsPerson(`Orders on ${name} cannot be looked up without the exchange's own id.`)
  if (!replies.every((reply) => venue.isAnswer?.(reply))) {
    return { status: 'unknown', reason: `The look-up got a reply that is not in ${name}'s form, which proves nothing.` }
  }
  const absent = `${name} shows no order with the client id ${query.clientId}`
  if (began - ctx.startedAt > venue.memoryMs) return needsPerson(`${absent}, but may have forgotten one this old.`)
  if (began >= certainAt) return { status: 'not-done', code: 'NOT_PLACED', reason: `It was not placed: ${absent}.` }
  // An order that is only slow to show is found early by looking at growing intervals.
  const retryAt = Math.min(began + Math.max(began - ctx.startedAt, 500), certainAt)
  return { status: 'unknown', reason: `${absent} yet.`, retryAt }
}

import { CapstanError, type Outcome, type ReconcileContext } from '@capstan/core'
import type { Client } from '../exchange/client.ts'
import { withReplies } from '../exchange/replies.ts'
import type { Receipt } from '../trading/account.ts'
import type { Order, OrderPlan, OrderResult } from '../trading/order.ts'
import { outcomeOf } from '../trading/outcome.ts'
import { listFills } from './list-fills.ts'
import { waitingStops } from './list-orders.ts'
import { withTarget } from './paired-stop.ts'
import { readOrder, readStop, safelyBefore, withFees } from './read-order.ts'

type Context = ReconcileContext<Receipt>

const OTHER_KEY = 'The API key has changed since, and its account does not show the order.'
const MANY_FILLS = 1000

const needsPerson = (reason: string): Outcome<never> => ({
  status: 'unknown',
  manual: true,
  reason: `${reason} Check the exchange's order history, then settle this.`,
})

const sentAs = ({ symbol, side, type }: OrderPlan, id: string, status: Order['status']): Order => ({
  id,
  symbol,
  side,
  type,
  status,
})

const firstAnswer = ({ committed }: Context): string =>
  committed?.doubt ? ` When it was sent, ${committed.doubt}` : ''

/** Looks for an order by its client id. `proven` says that every reply was the exchange's own. */
async function findByClientId(client: Client, plan: OrderPlan, ctx: Context) {
  const { find, clientId, isAnswer } = client.venue
  const query = { symbol: plan.symbol, clientId: clientId(ctx.key), since: safelyBefore(client, ctx.startedAt) }
  const { result, replies } = await withReplies(async () => find && client.request((api) => find(api, query)))
  return {
    found: result && (await withFees(client, result, plan)),
    proven: replies.every((reply) => isAnswer?.(reply)),
  }
}

/** A stop whose reply was lost. Where stops show no client id, it is the one with its terms that was placed since. */
async function findStop(client: Client, plan: OrderPlan, ctx: Context): Promise<Outcome<OrderResult>> {
  const stops = await waitingStops(client, plan.symbol)
  const named = stops.find(({ clientOrderId }) => clientOrderId === client.venue.clientId(ctx.key))
  if (named) return outcomeOf(plan, named)
  const fields = ['side', 'amount', 'stopPrice'] as const
  const alike = stops.filter((stop) => !stop.clientOrderId && fields.every((field) => stop[field] === plan[field]))
  if (alike.length > 0) await client.clock.sync(60_000)
  // Its time is in whole seconds.
  const earliest = ctx.startedAt - client.clock.aheadMs - 1000
  const [only, another] = alike.filter(({ time = '' }) => Date.parse(time) >= earliest)
  if (only && !another && !ctx.otherAccount) return outcomeOf(plan, only)
  if (alike.length > 0) {
    const ids = alike.map(({ id }) => id).join(', ')
    return needsPerson(`A stop with these terms waits on ${plan.exchange} (${ids}), but it may not be this one.`)
  }
  const { found } = await findByClientId(client, plan, ctx)
  if (found) return outcomeOf(plan, { ...found, triggeredId: found.id })
  return needsPerson(`The stop is not waiting on ${plan.exchange}, but it may have triggered.${firstAnswer(ctx)}`)
}

/** Whether the fills prove that a stop, which would have kept its id, ended without trading. */
async function neverTraded(client: Client, { symbol }: OrderPlan, id: string, ctx: Context): Promise<boolean> {
  const { stopFate, followsStops } = client.venue
  if (stopFate || (followsStops && !(await client.request(followsStops)))) return false
  const query = { symbol, since: safelyBefore(client, ctx.startedAt), limit: MANY_FILLS, now: ctx.now() }
  const { result, replies } = await withReplies(() => listFills(client, query))
  const whole =
    !result.note && result.fills.length < MANY_FILLS && replies.every((reply) => client.venue.isAnswer?.(reply))
  return whole && result.fills.every(({ orderId }) => orderId !== id)
}

async function traceStop(client: Client, plan: OrderPlan, ctx: Context): Promise<Outcome<OrderResult>> {
  const id = ctx.committed?.id
  if (id === undefined) return findStop(client, plan, ctx)
  const { result: stop, replies } = await withReplies(() => readStop(client, { id, symbol: plan.symbol }, plan))
  if (stop) return outcomeOf(plan, stop)
  if (ctx.otherAccount) return needsPerson(OTHER_KEY)
  const proven = replies.every((reply) => client.venue.isAnswer?.(reply))
  if (!proven || ctx.now() < ctx.sendBy + client.venue.lagMs) return outcomeOf(plan, sentAs(plan, id, 'open'))
  if (!(await neverTraded(client, plan, id, ctx))) return outcomeOf(plan, sentAs(plan, id, 'ended'))
  return outcomeOf(plan, { ...sentAs(plan, id, 'cancelled'), filled: '0', cost: '0' })
}

async function traceOrdinary(client: Client, plan: OrderPlan, ctx: Context): Promise<Outcome<OrderResult>> {
  const { name, venue } = client
  const began = ctx.now()
  const certainAt = ctx.sendBy + venue.lagMs
  const id = ctx.committed?.id
  const known = id === undefined ? undefined : await readOrder(client, { id, symbol: plan.symbol }, plan)
  const outcome = async (order: Order) =>
    outcomeOf(plan, plan.targetPrice ? await withTarget(client, order, plan, ctx) : order)
  if (known) return outcome(known)
  const { found, proven } = await findByClientId(client, plan, ctx)
  if (found) return outcome(found)

  if (ctx.otherAccount) return needsPerson(OTHER_KEY)
  // The exchange took it and does not show it: not yet, or not any more. The worst case stays charged.
  if (id !== undefined) return outcomeOf(plan, sentAs(plan, id, proven && began >= certainAt ? 'ended' : 'accepted'))
  const first = firstAnswer(ctx)
  if (!venue.find) return needsPerson(`Orders on ${name} cannot be looked up without the exchange's own id.${first}`)
  if (!proven) {
    return { status: 'unknown', reason: `The look-up got a reply that is not in ${name}'s form, which proves nothing.` }
  }
  const absent = `${name} shows no order with the client id ${venue.clientId(ctx.key)}`
  if (began - ctx.startedAt > venue.memoryMs) return needsPerson(`${absent}, but may have forgotten one this old.`)
  if (began >= certainAt)
    return { status: 'not-done', code: 'NOT_PLACED', reason: `It was not placed: ${absent}.${first}` }
  // An order that is only slow to show is found early by looking at growing intervals.
  const retryAt = Math.min(began + Math.max(began - ctx.startedAt, 500), certainAt)
  return { status: 'unknown', reason: `${absent} yet.${first}`, retryAt }
}

/** Finds what became of an order. It never sends one, and takes absence as proof only when nothing else is possible. */
export async function traceOrder(client: Client, plan: OrderPlan, ctx: Context): Promise<Outcome<OrderResult>> {
  await client.markets()
  // Another process may have placed it in a market that is newer than our list.
  if (!client.exchange.markets?.[plan.symbol]) await client.markets({ missed: true })
  try {
    return await (plan.type === 'stop' && client.venue.stopsApart ? traceStop : traceOrdinary)(client, plan, ctx)
  } catch (error) {
    if (!(error instanceof CapstanError) || error.code !== 'UNKNOWN_SYMBOL') throw error
    return needsPerson(`${client.name} no longer lists ${plan.symbol}, so the order cannot be looked up.`)
  }
}

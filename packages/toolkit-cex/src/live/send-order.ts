import type { ExecuteContext, Outcome } from '@capstan/core'
import type { Order as CcxtOrder } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import { fetchBook } from '../market/book.ts'
import type { Receipt } from '../trading/account.ts'
import { failedBeforeSending, priceMoved } from '../trading/not-sent.ts'
import { isLive, type Order, type OrderPlan, type OrderResult } from '../trading/order.ts'
import { outcomeOf } from '../trading/outcome.ts'
import { toOrder } from './from-ccxt.ts'
import { judgeFailure } from './judge-failure.ts'
import { pairIds } from './paired-stop.ts'
import { readBack } from './read-order.ts'
import { sendOnce } from './send-once.ts'

const CLOCK_FRESH_MS = 3_600_000

// ccxt's types ask for numbers, but it takes strings and keeps them exact.
const exact = (figure: string | undefined): number => figure as unknown as number

function create(client: Client, plan: OrderPlan, key: string): Promise<CcxtOrder & { pairedId?: string }> {
  const { exchange, venue } = client
  const { symbol, side, amount, cost, stopPrice, targetPrice } = plan
  if (amount && stopPrice && targetPrice && venue.placePair) {
    return venue.placePair(exchange, { symbol, amount, stopPrice, targetPrice, ids: pairIds(client, key) })
  }
  // The exchange itself holds a market order by amount to its worst price, and cancels what it cannot fill there.
  const atOnce = plan.type === 'market' && amount !== undefined
  const price = atOnce ? plan.worstPrice : plan.price
  const params = {
    ...venue.orderParams,
    ...(amount && venue.amountParams),
    ...(atOnce && { timeInForce: 'IOC' }),
    // An exchange outside the table may refuse an id in our format, and we could not look it up anyway.
    ...(venue.find && { [venue.idParam]: venue.clientId(key) }),
    ...(stopPrice && venue.stopParams(stopPrice)),
  }
  if (cost) return exchange.createMarketBuyOrderWithCost(symbol, exact(cost), params)
  return exchange.createOrder(symbol, price ? 'limit' : 'market', side, exact(amount), exact(price), params)
}

/** Sends an order once, then reads it back for its real fill and fee. */
export async function sendOrder(
  client: Client,
  plan: OrderPlan,
  ctx: ExecuteContext<Receipt>,
): Promise<Outcome<OrderResult>> {
  const { venue } = client
  try {
    await Promise.all([client.markets(), venue.deadlineIsAbsolute && client.clock.sync(CLOCK_FRESH_MS)])
    const moved = plan.type !== 'limit' && priceMoved(plan, await fetchBook(client, plan))
    if (moved) return moved
  } catch (error) {
    return failedBeforeSending(error)
  }

  const attempt = await sendOnce(client, { ctx, deadline: venue.deadline }, () => create(client, plan, ctx.key))
  if ('error' in attempt) {
    const outcome = judgeFailure(client, attempt)
    if (outcome.status === 'unknown') await ctx.commit({ doubt: outcome.reason }).catch(() => false)
    return outcome
  }
  if (!attempt.reply.id) return { status: 'unknown', reason: `${client.name} replied without an order id.` }

  const order = toOrder(client, attempt.reply, plan)
  if (plan.targetPrice) Object.assign(order, { status: 'open', pairedId: attempt.reply.pairedId })
  if (plan.type === 'stop' && venue.stopsApart) order.status = 'open'
  const complete = !isLive(order) && order.fees !== undefined
  if (complete) return outcomeOf(plan, order)
  // With this on disk, no later look-up can conclude that there was no order. If the run has passed to another
  // process the commit fails, and the outcome is still worth returning.
  await ctx.commit({ id: order.id }).catch(() => false)
  if (plan.targetPrice || (plan.type === 'stop' && venue.stopsApart)) return outcomeOf(plan, order)
  const settled = (read: Order): boolean => (plan.type === 'market' ? !isLive(read) : read.status !== 'accepted')
  return outcomeOf(plan, await readBack(client, order, settled, plan))
}

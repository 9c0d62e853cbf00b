import type { ExecuteContext, Outcome } from '@capstan/core'
import type { Client } from '../exchange/client.ts'
import { failedBeforeSending, notSent } from '../trading/not-sent.ts'
import { isLive, type Order } from '../trading/order.ts'
import { judgeFailure } from './judge-failure.ts'
import { readBack } from './read-order.ts'
import { sendOnce } from './send-once.ts'

/** Cancels what remains of an order, then reads it back: it may have filled in the meantime. */
export async function sendCancel(client: Client, order: Order, ctx: ExecuteContext): Promise<Outcome<Order>> {
  const { name, exchange, venue } = client
  try {
    await client.markets()
  } catch (error) {
    return failedBeforeSending(error)
  }
  const trigger = order.type === 'stop' && venue.stopsApart && !order.triggeredId
  const attempt = await sendOnce(client, { ctx }, () =>
    exchange.cancelOrder(order.triggeredId ?? order.id, order.symbol, trigger ? { trigger } : {}),
  )
  const failed = 'error' in attempt
  const latest = await readBack(client, order, (read) => failed || trigger || !isLive(read))
  if (!isLive(latest)) return { status: 'done', output: latest }
  if (failed) return judgeFailure(client, attempt)
  if (!trigger)
    return { status: 'unknown', reason: `${name} took the cancel, and has not shown the order as ended yet.` }
  if (!latest.triggeredId) return { status: 'done', output: { ...order, status: 'cancelled', filled: '0', cost: '0' } }
  return notSent('NOT_CANCELLED', `Stop ${order.id} triggered first, and its order is open. Cancel it again.`)
}

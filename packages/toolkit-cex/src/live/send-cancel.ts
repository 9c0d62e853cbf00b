import type { ExecuteContext, Outcome } from '@capstan/core'
import type { Client } from '../exchange/client.ts'
import { failedBeforeSending, notSent } from '../trading/not-sent.ts'
import { isLive, type Order } from '../trading/order.ts'
import { judgeFailure } from './judge-failure.ts'
import { readBack, readStop } from './read-order.ts'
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
  if ('error' in attempt) {
    const latest = await readBack(client, order, () => true)
    return isLive(latest) ? judgeFailure(client, attempt) : { status: 'done', output: latest }
  }

  const answer = trigger ? (venue.stopCancel?.(attempt.reply.info ?? {}) ?? 'done') : 'queued'
  const latest = await readBack(client, order, (read) => answer !== 'queued' || !isLive(read))
  if (!isLive(latest)) return { status: 'done', output: latest }
  if (trigger && latest.triggeredId) {
    return notSent('NOT_CANCELLED', `Stop ${order.id} triggered first, and its order is open. Cancel it again.`)
  }
  if (answer === 'refused') return notSent('NOT_CANCELLED', `${name} did not cancel stop ${order.id}. Cancel it again.`)
  if (answer === 'done' || (trigger && (await leftNoTrace(client, latest)))) {
    return { status: 'done', output: { ...order, status: 'cancelled', filled: '0', cost: '0' } }
  }
  return { status: 'unknown', reason: `${name} took the cancel, and has not shown the order as ended yet.` }
}

/** Whether a stop that had traded nothing is now in no list. A look-up that fails proves nothing. */
async function leftNoTrace(client: Client, stop: Order): Promise<boolean> {
  if (Number(stop.filled) > 0) return false
  const found = await readStop(client, stop).catch(() => stop)
  return found === undefined
}

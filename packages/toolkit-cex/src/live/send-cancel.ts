import type { ExecuteContext, Outcome } from '@capstan/core'
import { failedBeforeSending } from '../trading/not-sent.ts'
import { isLive, type Order } from '../trading/order.ts'
import { judgeFailure } from './judge-failure.ts'
import { type Desk, readBack } from './read-order.ts'
import { sendOnce } from './send-once.ts'

/** Cancels what remains of an order, then reads it back: it may have filled in the meantime. */
export async function sendCancel(desk: Desk, order: Order, ctx: ExecuteContext): Promise<Outcome<Order>> {
  const { client, venue } = desk
  try {
    await client.markets()
  } catch (error) {
    return failedBeforeSending(error)
  }
  const trigger = order.type === 'stop' && venue.stopsApart
  const timing = { now: () => ctx.now(), sendBy: ctx.sendBy, mayWriteByGet: venue.mayWriteByGet }
  const attempt = await sendOnce(client.exchange, timing, () =>
    client.exchange.cancelOrder(order.id, order.symbol, trigger ? { trigger } : {}),
  )
  if ('error' in attempt) client.heed(attempt.error)
  else if (trigger) return { status: 'done', output: { ...order, status: 'cancelled' } }
  const latest = await readBack(desk, order, (read) => 'error' in attempt || !isLive(read))
  if (!isLive(latest)) return { status: 'done', output: latest }
  if ('error' in attempt) return judgeFailure(client.name, attempt)
  return { status: 'unknown', reason: `${client.name} took the cancel, and has not shown the order as ended yet.` }
}

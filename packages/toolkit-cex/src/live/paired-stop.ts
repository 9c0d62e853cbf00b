import type { Client } from '../exchange/client.ts'
import { isLive, type Order, type OrderPlan } from '../trading/order.ts'
import { safelyBefore, withFees } from './read-order.ts'

const TARGET_SUFFIX = '-t'

/** The client ids of a stop and of the target that is paired with it. */
export function pairIds({ venue }: Client, key: string): { stop: string; target: string } {
  const stop = venue.clientId(key)
  return { stop, target: `${stop}${TARGET_SUFFIX}` }
}

/** Whether an order is the target of a pair. To cancel it is to cancel its stop. */
export const isPairedTarget = ({ clientOrderId = '' }: Order): boolean => clientOrderId.endsWith(TARGET_SUFFIX)

/** A one-cancels-other pair as one order, under its stop's id. Once the target has filled, the figures are its own. */
export async function withTarget(
  client: Client,
  stop: Order,
  plan: OrderPlan,
  { key, startedAt }: { key: string; startedAt: number },
): Promise<Order> {
  if (isLive(stop) || stop.filled !== '0') return stop
  const query = { symbol: plan.symbol, clientId: pairIds(client, key).target, since: safelyBefore(client, startedAt) }
  const found = await client.request(async (api) => client.venue.find?.(api, query))
  if (!found) return { ...stop, status: 'accepted' }
  const target = await withFees(client, found, { ...plan, type: 'limit', price: plan.targetPrice })
  return isLive(target) || target.filled !== '0' ? { ...target, id: stop.id, triggeredId: target.id } : stop
}

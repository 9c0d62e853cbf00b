import { setTimeout as sleep } from 'node:timers/promises'
import type { Order as CcxtOrder, Exchange } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import type { Order, OrderPlan } from '../trading/order.ts'
import { Decimal, toDecimal } from '../value/decimal.ts'
import { unlessAbsent } from './find-order.ts'
import { feeOf, toOrder } from './from-ccxt.ts'
import type { Venue } from './venues.ts'

/** A client with its exchange's ways. */
export interface Desk {
  client: Client
  venue: Venue
}

const READ_BACK_WAITS_MS = [0, 100, 250, 500, 1000]
const CLOCK_SLACK_MS = 300_000

/** The earliest that the exchange's clock could have read at a time on ours. */
export const safelyBefore = (time: number): number => time - CLOCK_SLACK_MS

function tradesOf(exchange: Exchange, { id, symbol, time }: Order) {
  if (exchange.has.fetchOrderTrades === true) return exchange.fetchOrderTrades(id, symbol)
  return exchange.fetchMyTrades(symbol, time === undefined ? undefined : safelyBefore(Date.parse(time)))
}

/** Our form of an order. Where it has fills and names no fee, that is taken from its trades if all can be read. */
export async function withFee({ client, venue }: Desk, found: CcxtOrder, plan?: OrderPlan): Promise<Order> {
  const order = toOrder(venue.mend?.(found) ?? found, plan)
  if (order.fee || !order.filled || order.filled === '0') return order
  const all = await client.request((exchange) => tradesOf(exchange, order)).catch(() => [])
  const trades = all.filter((trade) => trade.order === order.id)
  const whole = Decimal.sum(0, ...trades.map(({ amount }) => toDecimal(amount) ?? 0)).eq(order.filled)
  return whole ? { ...order, fee: feeOf(trades) } : order
}

/** An ordinary order, by the exchange's own id. */
export async function readOrder(desk: Desk, { id, symbol }: Pick<Order, 'id' | 'symbol'>, plan?: OrderPlan) {
  const found = await desk.client.request((api) =>
    unlessAbsent(api.fetchOrder(id, symbol, { ...desk.venue.readParams })),
  )
  return found && withFee(desk, found, plan)
}

/** The stops that wait in a list of their own, on exchanges that have one. */
export async function waitingStops({ client, venue }: Desk, symbol: string | undefined): Promise<Order[]> {
  if (!venue.stopsApart || (await venue.hasStops?.(client.exchange)) === false) return []
  const stops = await client.request((api) => api.fetchOpenOrders(symbol, undefined, undefined, { trigger: true }))
  return stops.map((stop) => ({ ...toOrder(stop), type: 'stop', status: 'open' }))
}

/** Reads an order for up to two seconds, until it is as `settled` wants it. Gives the last that it saw. */
export async function readBack(desk: Desk, order: Order, settled: (order: Order) => boolean, plan?: OrderPlan) {
  let latest = order
  for (const waitMs of READ_BACK_WAITS_MS) {
    if (waitMs > 0) await sleep(waitMs)
    try {
      const read = await readOrder(desk, order, plan)
      latest = read ? { ...read, fee: read.fee ?? latest.fee } : latest
    } catch {
      break
    }
    if (settled(latest)) break
  }
  return latest
}

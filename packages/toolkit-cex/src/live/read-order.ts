import { setTimeout as sleep } from 'node:timers/promises'
import type { Order as CcxtOrder, Exchange } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import type { Order, OrderPlan } from '../trading/order.ts'
import { Decimal, toDecimal } from '../value/decimal.ts'
import { unlessAbsent } from '../venues/find-order.ts'
import { feesOf, toOrder } from './from-ccxt.ts'
import { waitingStops } from './list-orders.ts'

type Named = Pick<Order, 'id' | 'symbol'>

const READ_BACK_WAITS_MS = [0, 100, 250, 500, 1000]
const CLOCK_SLACK_MS = 300_000

/** The earliest that the exchange's clock could have read at a time on ours. */
export const safelyBefore = ({ clock }: Client, time: number): number => time - clock.aheadMs - CLOCK_SLACK_MS

function tradesOf(exchange: Exchange, { id, symbol, time }: Order) {
  if (exchange.has.fetchOrderTrades === true) return exchange.fetchOrderTrades(id, symbol)
  return exchange.fetchMyTrades(symbol, time === undefined ? undefined : Date.parse(time) - CLOCK_SLACK_MS)
}

/** Our form of an order. Where it has fills and names no fee, that is taken from its trades if all can be read. */
export async function withFees(client: Client, found: CcxtOrder, plan?: OrderPlan): Promise<Order> {
  const order = toOrder(client, found, plan)
  if (order.fees || !order.filled || order.filled === '0') return order
  const all = await client.request((exchange) => tradesOf(exchange, order)).catch(() => [])
  const trades = all.filter((trade) => trade.order === order.id)
  const whole = Decimal.sum(0, ...trades.map(({ amount }) => toDecimal(amount) ?? 0)).eq(order.filled)
  return whole ? { ...order, ...feesOf(trades) } : order
}

/** An ordinary order, by the exchange's own id. */
export async function readOrder(client: Client, { id, symbol }: Named, plan?: OrderPlan): Promise<Order | undefined> {
  const { read } = client.venue
  const found = await client.request((api) => read?.(api, id, symbol) ?? unlessAbsent(api.fetchOrder(id, symbol)))
  return found && withFees(client, found, plan)
}

/** A stop of an exchange that lists them apart: while it waits, and then with the fill of the order that it placed. */
export async function readStop(client: Client, { id, symbol }: Named, plan?: OrderPlan): Promise<Order | undefined> {
  const waiting = (await waitingStops(client, symbol)).find((stop) => stop.id === id)
  if (waiting) return waiting
  const { stopFate } = client.venue
  const fate = stopFate ? await client.request((api) => stopFate(api, id, symbol)) : { orderId: id }
  if (!fate) return undefined
  const stop = { id, symbol, side: plan?.side, type: 'stop', amount: plan?.amount, stopPrice: plan?.stopPrice } as const
  if ('status' in fate) return { ...stop, status: fate.status, filled: '0', cost: '0' }
  const placed = await readOrder(client, { id: fate.orderId, symbol }, plan)
  if (placed) return { ...placed, id, type: 'stop', triggeredId: fate.orderId }
  return stopFate && { ...stop, status: 'accepted', triggeredId: fate.orderId }
}

/** An order of either kind, for a caller who knows only its id. */
export async function readAny(client: Client, named: Named): Promise<Order | undefined> {
  if (!client.venue.stopsApart) return readOrder(client, named)
  // An exchange may answer a stop's id with any error, so a failure counts only if there is no such stop.
  const ordinary = readOrder(client, named)
  const found = await ordinary.catch(() => undefined)
  return found && found.type !== 'stop' ? found : ((await readStop(client, named)) ?? ordinary)
}

/** Reads an order for up to two seconds, until it is as `settled` wants it. Gives the last that it saw. */
export async function readBack(client: Client, order: Order, settled: (order: Order) => boolean, plan?: OrderPlan) {
  const read = order.type === 'stop' && client.venue.stopsApart ? readStop : readOrder
  let latest = order
  for (const waitMs of READ_BACK_WAITS_MS) {
    if (waitMs > 0) await sleep(waitMs)
    try {
      const found = await read(client, order, plan)
      latest = found ? { fee: latest.fee, fees: latest.fees, ...found } : latest
    } catch {
      break
    }
    if (settled(latest)) break
  }
  return latest
}

import { acceptOrder, acceptPair } from './accept-order.ts'
import { Decimal } from './decimal.ts'
import type { Fault } from './faults.ts'
import { endPaired, free, locked } from './matching.ts'
import { integer, limitOf, marketOf, type Params } from './params.ts'
import type { World } from './prices.ts'
import { Refusal } from './refusal.ts'
import type { State, StoredOrder } from './state.ts'

interface Call {
  state: State
  world: World
  params: Params
  fault: Fault | undefined
}

const STATUS = { open: 'NEW', filled: 'FILLED', cancelled: 'CANCELED', expired: 'EXPIRED' }
const idOf = (order: StoredOrder): string => order.symbol.replace('/', '')

function toWire(order: StoredOrder): object {
  const stopType = order.price ? 'STOP_LOSS_LIMIT' : 'STOP_LOSS'
  return {
    symbol: idOf(order),
    orderId: Number(order.id),
    clientOrderId: order.clientOrderId,
    price: order.price ?? '0',
    origQty: order.amount,
    executedQty: order.filled,
    cummulativeQuoteQty: order.cost,
    status: order.status === 'open' && order.fills.length > 0 ? 'PARTIALLY_FILLED' : STATUS[order.status],
    timeInForce: 'GTC',
    type: order.stopPrice ? stopType : order.type.toUpperCase(),
    side: order.side.toUpperCase(),
    stopPrice: order.stopPrice ?? '0',
    time: order.time,
    updateTime: order.fills.at(-1)?.time ?? order.time,
  }
}

function toWireFills(order: StoredOrder) {
  return order.fills.map(({ id, price, amount, fee, feeAsset, time }) => ({
    symbol: idOf(order),
    id,
    orderId: Number(order.id),
    price,
    qty: amount,
    quoteQty: new Decimal(price).times(amount),
    commission: fee,
    commissionAsset: feeAsset,
    time,
    isBuyer: order.side === 'buy',
  }))
}

function visible({ state, world, params }: Call): StoredOrder[] {
  const id = params.symbol === undefined ? undefined : marketOf(params).id
  return state.orders.filter((order) => order.visibleAt <= world.now && (id === undefined || idOf(order) === id))
}

function named(call: Call): StoredOrder | undefined {
  const { orderId, origClientOrderId } = call.params
  marketOf(call.params)
  return visible(call).findLast((order) => (orderId ? order.id === orderId : order.clientOrderId === origClientOrderId))
}

function page<Row extends { time: number }>(rows: Row[], params: Params): Row[] {
  marketOf(params)
  const since = integer(params, 'startTime')
  if (since === undefined) return rows.slice(-limitOf(params))
  return rows.filter(({ time }) => time >= since).slice(0, limitOf(params))
}

/** The signed endpoints, by method and path. */
export const PRIVATE_ROUTES: Record<string, (call: Call) => unknown> = {
  'GET /api/v3/account': ({ state, world }) => ({
    accountType: 'SPOT',
    canTrade: true,
    updateTime: world.now,
    balances: Object.keys(state.balances).map((asset) => ({
      asset,
      free: free(state, asset),
      locked: locked(state, asset),
    })),
  }),
  'POST /api/v3/order': ({ state, world, params, fault }) => {
    const order = acceptOrder(state, world, params, fault)
    return { ...toWire(order), transactTime: world.now, fills: toWireFills(order) }
  },
  'POST /api/v3/orderList/oco': ({ state, world, params, fault }) => ({
    contingencyType: 'OCO',
    transactionTime: world.now,
    orderReports: acceptPair(state, world, params, fault).map(toWire),
  }),
  'GET /api/v3/order': (call) => {
    const order = named(call)
    if (!order) throw new Refusal(-2013, 'Order does not exist.')
    return toWire(order)
  },
  'DELETE /api/v3/order': (call) => {
    const order = named(call)
    if (order?.status !== 'open') throw new Refusal(-2011, 'Unknown order sent.')
    order.status = 'cancelled'
    endPaired(call.state, order, 'cancelled')
    return toWire(order)
  },
  'GET /api/v3/openOrders': (call) =>
    visible(call)
      .filter(({ status }) => status === 'open')
      .map(toWire),
  'GET /api/v3/allOrders': (call) => page(visible(call), call.params).map(toWire),
  'GET /api/v3/myTrades': (call) => {
    const orders = visible(call).filter(({ id }) => id === (call.params.orderId ?? id))
    const fills = orders.flatMap(toWireFills).sort((a, b) => a.id - b.id)
    return page(fills, call.params)
  },
}

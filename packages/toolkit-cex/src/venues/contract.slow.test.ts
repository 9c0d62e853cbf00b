// The same cases on each exchange, through real ccxt. Every row of the table must have its entries here.
import { describe, expect, test } from 'vitest'
import { buy } from '../../test/desk.ts'
import { on, orders } from '../../test/venue-desk.ts'
import { bitgetData } from '../../test/wires/bitget.ts'
import { wires } from '../../test/wires/index.ts'
import { kucoinData } from '../../test/wires/kucoin.ts'
import { fillRoutes, openOrderRoutes } from '../../test/wires/lists.ts'
import { failing } from '../../test/wires/market.ts'
import { VENUES } from './venues.ts'

const DAY = 86_400_000
const symbol = 'BTC/USDT'
const onOkx = (sCode, sMsg) => ({ code: '1', msg: 'All operations failed', data: [{ sCode, sMsg }] })

// For each exchange: the words that must reach the user, and the reply that holds them.
const refusals = {
  binance: {
    'Filter failure: NOTIONAL': (msg) => failing(400, { code: -1013, msg }),
    'too much precision': (msg) => failing(400, { code: -1111, msg }),
    'outside of the recvWindow': (msg) => failing(400, { code: -1021, msg }),
    'Invalid API-key, IP, or permissions': (msg) => failing(401, { code: -2015, msg }),
  },
  okx: {
    'Parameter tdMode error': (text) => onOkx('51000', text),
    'local compliance restrictions': (text) => onOkx('51155', text),
  },
  bybit: {
    'Order value exceeded lower limit': (retMsg) => ({ retCode: 170140, retMsg }),
    'Permission denied': (retMsg) => ({ retCode: 10005, retMsg }),
  },
  kraken: {
    'Cost minimum not met': (text) => ({ error: [`EOrder:${text}`] }),
    'Market in cancel_only mode': (text) => ({ error: [`EService:${text}`] }),
    'Invalid nonce': (text) => ({ error: [`EAPI:${text}`] }),
  },
  coinbase: {
    PREVIEW_INVALID_QUOTE_SIZE_TOO_SMALL: (preview_failure_reason) => ({
      success: false,
      error_response: { error: 'UNKNOWN_FAILURE_REASON', message: '', preview_failure_reason },
    }),
    'Missing required scopes': (message) => failing(403, { error: 'PERMISSION_DENIED', message }),
  },
  kucoin: { 'Order size below the minimum': (msg) => ({ code: '400100', msg }) },
  gate: { 'Your order size is too small': (message) => failing(400, { label: 'INVALID_PARAM_VALUE', message }) },
  bitget: { 'less than the minimum amount': (msg) => failing(400, { code: '45110', msg }) },
  upbit: {
    under_min_total_bid: (name) => failing(400, { error: { name, message: '' } }),
    invalid_price_bid: (name) => failing(400, { error: { name, message: '' } }),
  },
}

const upbitTrade = { market: 'USDT-BTC', uuid: '1', price: '50000', volume: '0.0005', funds: '25', side: 'bid' }
const bitgetFee = (feeCoinCode, totalFee) => JSON.stringify({ [feeCoinCode]: { feeCoinCode, totalFee } })

// A buy for 100 USDT that ended after 0.0005 BTC at 50,000, as changes to the stand-in's order. It is found by the
// first field. The fee is 0.2%, in what is bought or on top of the cost, as each exchange has it.
const inBase = { fees: [{ asset: 'BTC', amount: '0.000001' }], received: '0.000499', spent: '25' }
const onTop = { fees: [{ asset: 'USDT', amount: '0.05' }], received: '0.0005', spent: '25.05' }
const parts = {
  binance: [
    inBase,
    { executedQty: '0.0005', cummulativeQuoteQty: '25', origQuoteOrderQty: '100', status: 'EXPIRED' },
    { commission: '0.000001', commissionAsset: 'BTC', qty: '0.0005' },
  ],
  okx: [inBase, { accFillSz: '0.0005', state: 'canceled', fee: '-0.000001', feeCcy: 'BTC' }],
  bybit: [
    inBase,
    { cumExecQty: '0.0005', cumExecValue: '25', orderStatus: 'PartiallyFilledCanceled' },
    { cumFeeDetail: { BTC: '0.000001' } },
  ],
  kraken: [onTop, { vol_exec: '0.0005', cost: '25', fee: '0.05', status: 'canceled' }],
  coinbase: [onTop, { filled_size: '0.0005', filled_value: '25', total_fees: '0.05', status: 'CANCELLED' }],
  kucoin: [onTop, { dealSize: '0.0005', dealFunds: '25', funds: '100', fee: '0.05', cancelExist: true }],
  gate: [
    inBase,
    { filled_amount: '0.0005', filled_total: '25', left: '75', status: 'cancelled', finish_as: 'depth_not_enough' },
    { fee_currency: 'BTC', fee: '0.000001' },
  ],
  bitget: [
    inBase,
    { baseVolume: '0.0005', quoteVolume: '25', status: 'cancelled', feeDetail: bitgetFee('BTC', -0.000001) },
  ],
  upbit: [onTop, { paid_fee: '0.05', executed_volume: '0.0005', trades: [upbitTrade] }],
}

// The route that cancels and its reply, with the changes that make the stand-in's order rest, and then end.
const cancels = {
  binance: {
    route: 'DELETE .*/order$',
    reply: { symbol: 'BTCUSDT', orderId: 7001 },
    open: { executedQty: '0', cummulativeQuoteQty: '0', status: 'NEW' },
    cancelled: { status: 'CANCELED' },
  },
  okx: {
    route: '/cancel-order',
    reply: { code: '0', data: [{ ordId: '7001', sCode: '0' }] },
    open: { accFillSz: '0', ordType: 'limit', sz: '0.002', state: 'live' },
    cancelled: { state: 'canceled' },
  },
  bybit: {
    route: '/order/cancel',
    reply: { retCode: 0, result: { orderId: '7001' } },
    open: { cumExecQty: '0', cumExecValue: '0', orderType: 'Limit', qty: '0.002', orderStatus: 'New' },
    cancelled: { orderStatus: 'Cancelled' },
  },
  kraken: {
    route: '/CancelOrder',
    reply: { error: [], result: { count: 1 } },
    open: { vol_exec: '0', cost: '0', vol: '0.002', oflags: 'fciq', status: 'open' },
    cancelled: { status: 'canceled' },
  },
  coinbase: {
    route: '/batch_cancel',
    reply: { results: [{ success: true, order_id: '7001' }] },
    open: { filled_size: '0', filled_value: '0', status: 'OPEN' },
    cancelled: { status: 'CANCELLED' },
  },
  kucoin: {
    route: 'DELETE .*/orders/7001',
    reply: kucoinData({ cancelledOrderIds: ['7001'] }),
    open: { dealSize: '0', dealFunds: '0', isActive: true },
    cancelled: { isActive: false, cancelExist: true },
  },
  gate: {
    route: 'DELETE .*/orders/7001',
    reply: { id: '7001' },
    open: { filled_amount: '0', filled_total: '0', type: 'limit', status: 'open', finish_as: 'open' },
    cancelled: { status: 'cancelled', finish_as: 'cancelled' },
  },
  bitget: {
    route: '/cancel-order',
    reply: bitgetData({ orderId: '7001' }),
    open: { baseVolume: '0', quoteVolume: '0', orderType: 'limit', size: '0.002', status: 'live' },
    cancelled: { status: 'cancelled' },
  },
  upbit: {
    route: 'DELETE .*/order$',
    reply: { uuid: '7001' },
    open: { paid_fee: '0', executed_volume: '0', trades: [], ord_type: 'limit', volume: '0.002', state: 'wait' },
    cancelled: { state: 'cancel' },
  },
}

// A buy of 0.002 at 55,100 once the price rises to 55,000. Okx, bybit and bitget take the direction from the market.
const buyStops = {
  binance: { side: 'BUY', type: 'STOP_LOSS_LIMIT', quantity: '0.002', stopPrice: '55000', price: '55100' },
  okx: { side: 'buy', ordType: 'trigger', sz: '0.002', triggerPx: '55000', orderPx: '55100' },
  bybit: { side: 'Buy', orderFilter: 'StopOrder', qty: '0.002', triggerPrice: '55000', price: '55100' },
  kraken: { type: 'buy', ordertype: 'stop-loss-limit', volume: '0.002', price: '55000', price2: '55100' },
  coinbase: {
    order_configuration: {
      stop_limit_stop_limit_gtc: {
        stop_price: '55000',
        limit_price: '55100',
        stop_direction: 'STOP_DIRECTION_STOP_UP',
      },
    },
  },
  kucoin: { side: 'buy', stop: 'entry', size: '0.002', stopPrice: '55000', price: '55100' },
  gate: { put: { side: 'buy', amount: '0.002', price: '55100' }, trigger: { price: '55000', rule: '>=' } },
  bitget: { side: 'buy', planType: 'amount', size: '0.002', triggerPrice: '55000', executePrice: '55100' },
}

// The routes once a stop has become the stand-in's filled order. Where stops are ordinary orders, nothing differs.
const asStop = (reply) => JSON.stringify(reply).replace('7001', '8001')
const triggered = {
  okx: {
    '/orders-algo-pending': () => ({ code: '0', data: [] }),
    'GET .*/order-algo': () => ({ code: '0', data: [{ algoId: '8001', state: 'effective', ordIdList: ['7001'] }] }),
  },
  bybit: {
    '/order/realtime': ({ orderId }, kept) =>
      asStop(wires.bybit.routes['/order/realtime']({ orderId: orderId === '8001' ? '7001' : orderId }, kept)),
  },
  kucoin: {
    'GET .*/stop-order$': () => kucoinData({ items: [] }),
    '/orders/8001': (ask, kept) => asStop(wires.kucoin.routes['/orders/7001'](ask, kept)),
  },
  gate: {
    'GET .*/price_orders$': () => [],
    '/price_orders/8001': () => ({ id: 8001, market: 'BTC_USDT', status: 'finish', fired_order_id: 7001 }),
    '/orders/8001': () => failing(404, { label: 'ORDER_NOT_FOUND', message: 'Order not found' }),
  },
  bitget: {
    '/current-plan-order': () => bitgetData({ orderList: [] }),
    '/history-plan-order': () => bitgetData({ orderList: [{ orderId: '8001', status: 'executed' }] }),
    '/plan-sub-order': () => bitgetData([{ orderId: '7001', status: 'success' }]),
  },
}

function change(value, changes) {
  if (typeof value !== 'object' || value === null) return value
  for (const inner of Object.values(value)) change(inner, changes)
  for (const fields of changes) if (Object.keys(fields)[0] in value) Object.assign(value, fields)
  return value
}

/** An exchange's routes, with changes to each record that has a change's first field. */
const changed = (id, changes) =>
  Object.fromEntries(
    Object.entries(wires[id].routes).map(([route, reply]) => [route, (...ask) => change(reply(...ask), changes)]),
  )

/** Rows with falling ids, newest first, a minute old and then `apartMs` apart. */
const rowsOf = (length, apartMs = 0) =>
  Array.from({ length }, (_, n) => ({ id: `${5000 - n}`, time: Date.now() - 60_000 - n * apartMs }))
const idsOf = (rows) => rows.map(({ id, orderId = id }) => orderId)

describe.each(Object.keys(VENUES))('%s', (id) => {
  test('a refusal is final at once, gives the reason, and lets the next order go', async () => {
    let reply: unknown
    const { refusal, server } = await on(id, { onOrder: () => reply, keep: false })
    for (const [words, replyWith] of Object.entries(refusals[id])) {
      reply = replyWith(words)
      expect(await refusal('placeOrder', buy)).toMatchObject({
        code: 'ORDER_REJECTED',
        message: expect.stringContaining(words),
      })
    }
    expect(server.orders).toHaveLength(Object.keys(refusals[id]).length)
  })

  test('an order in doubt keeps the first error when it ends as not placed', async () => {
    const { place, later } = await on(id, { onOrder: () => failing(502, 'Upstream went away'), keep: false })
    expect(await place()).toMatchObject({ status: 'unknown' })
    expect((await later(600_000)).error).toMatchObject({
      code: 'NOT_PLACED',
      message: expect.stringContaining('Upstream went away'),
    })
  })

  test('a buy by cost that fills in part has its true cost, price and fee', async () => {
    const [{ spent, ...fee }, ...changes] = parts[id]
    const { settled, ok } = await on(id, { routes: changed(id, changes) })
    const part = { status: 'partial', filled: '0.0005', cost: '25', average: '50000', ...fee }
    const action = await settled(buy)
    expect(action).toMatchObject({ output: part, spent: [{ asset: 'USDT', amount: spent }] })
    expect(action.open).toBeFalsy()
    const read = await ok('getOrder', { id: '7001', symbol })
    expect(read).toMatchObject(part)
    expect(read.amount).toBeUndefined()
  })

  test('a resting order is cancelled with one request, and read back as cancelled', async () => {
    const { route, reply, open, cancelled } = cancels[id]
    let state = open
    const routes = {
      [route]: () => {
        state = cancelled
        return reply
      },
    }
    for (const name of Object.keys(wires[id].routes)) {
      routes[name] ??= (...ask) => change(wires[id].routes[name](...ask), [{ ...open, ...state }])
    }
    const { ok, server } = await on(id, { routes })
    expect(await ok('placeOrder', orders.limit)).toMatchObject({ id: '7001', status: 'open' })
    expect(await ok('cancelOrder', { id: '7001', symbol })).toMatchObject({ status: 'cancelled', filled: '0' })
    expect(server.requests.filter((request) => request.route.match(route))).toHaveLength(1)
  })

  test.each([100, 230])('all of %i open orders are listed', async (count) => {
    const rows = rowsOf(count)
    const { ok } = await on(id, { routes: openOrderRoutes[id](rows) })
    const listed = (await ok('listOpenOrders', { symbol })).orders
    expect(idsOf(listed).sort()).toEqual(idsOf(rows).sort())
    expect(listed[0]).toMatchObject({ symbol, status: 'open', amount: '0.001', price: '40000' })
  })

  test('fills are found across spans of time', async () => {
    const rows = rowsOf(20, 4 * DAY)
    const { ok } = await on(id, { routes: fillRoutes[id](rows) })
    const since = new Date(Date.now() - 80 * DAY).toISOString()
    const { fills, note } = await ok('listFills', { symbol, since, limit: 100 })
    expect([idsOf(fills), note]).toEqual([idsOf(rows).reverse(), undefined])
    expect(fills[0]).toMatchObject({ amount: '0.001', price: '40000', cost: '40' })
  })

  test('of more fills than a page holds, the first or the latest are given, with word of the rest', async () => {
    const rows = rowsOf(1100, 5000)
    const { ok } = await on(id, { routes: fillRoutes[id](rows) })
    const oldestFirst = idsOf(rows).reverse()
    const first = await ok('listFills', { symbol, since: new Date(Date.now() - DAY).toISOString(), limit: 100 })
    expect([idsOf(first.fills), first.note]).toEqual([oldestFirst.slice(0, 100), 'There are later fills than these.'])
    const latest = await ok('listFills', { symbol, limit: 100 })
    expect([idsOf(latest.fills), latest.note]).toEqual([oldestFirst.slice(-100), 'There are earlier fills than these.'])
  })

  if (!VENUES[id].stops) {
    test('a stop is refused', async () => {
      expect(await (await on(id)).refusal('placeOrder', orders.stop)).toMatchObject({ code: 'NOT_SUPPORTED' })
    })
    return
  }

  test('a buy stop triggers on a rise, and carries its limit', async () => {
    const { ok, server } = await on(id)
    await ok('placeOrder', { ...orders.stop, side: 'buy', stopPrice: '55000', price: '55100' })
    expect(server.orders).toMatchObject([{ fields: buyStops[id] }])
  })

  test('a stop that has triggered reads as its fill', async () => {
    const routes = {}
    const { ok } = await on(id, { routes })
    const stop = await ok('placeOrder', orders.stop)
    Object.assign(routes, triggered[id])
    const read = await ok('getOrder', { id: stop.id, symbol })
    expect(read).toMatchObject({ id: stop.id, status: 'filled', filled: '0.002', average: '50000' })
  })
})

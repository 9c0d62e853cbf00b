import { describe, expect, test } from 'vitest'
import { bracketOn, okxData } from '../../test/bracket-venue.ts'
import { orders } from '../../test/venue-desk.ts'
import { bitgetData } from '../../test/wires/bitget.ts'
import { wires } from '../../test/wires/index.ts'

const symbol = 'BTC/USDT'
const bracket = { symbol, cost: '100', stopLoss: '48000', takeProfit: '53000' }
const route = (pattern) => ({ route: expect.stringMatching(pattern) })
const coinbase = (side, kind, terms) => ({ side, order_configuration: { [kind]: terms } })

// What must be on the wire for a bracket that buys 0.002 BTC for 100 USDT.
const legs = {
  binance: {
    entry: { side: 'BUY', type: 'MARKET', quoteOrderQty: '100' },
    stop: (stopPrice) => ({ side: 'SELL', type: 'STOP_LOSS', quantity: '0.002', stopPrice }),
    pair: {
      route: 'POST /api/v3/orderList/oco',
      side: 'SELL',
      quantity: '0.002',
      belowType: 'STOP_LOSS',
      belowStopPrice: '48000',
      aboveType: 'LIMIT_MAKER',
      abovePrice: '53000',
    },
    cancel: { route: 'DELETE /api/v3/order', orderId: '8001' },
    sale: (price) => ({ side: 'SELL', type: 'LIMIT', timeInForce: 'IOC', quantity: '0.002', price }),
  },
  okx: {
    entry: { side: 'buy', ordType: 'market', sz: '100', tgtCcy: 'quote_ccy', tdMode: 'cash' },
    stop: (triggerPx) => ({ side: 'sell', ordType: 'trigger', tdMode: 'cash', sz: '0.002', triggerPx, orderPx: '-1' }),
    cancel: { ...route(/cancel-algos/), algoId: '8001' },
    sale: (px) => ({ side: 'sell', ordType: 'ioc', tdMode: 'cash', sz: '0.002', px }),
  },
  bybit: {
    entry: { side: 'Buy', orderType: 'Market', qty: '100' },
    stop: (triggerPrice) => ({
      side: 'Sell',
      orderType: 'Market',
      orderFilter: 'StopOrder',
      qty: '0.002',
      triggerPrice,
    }),
    cancel: { ...route(/order\/cancel/), orderId: '8001', orderFilter: 'StopOrder' },
    sale: (price) => ({ side: 'Sell', orderType: 'Limit', timeInForce: 'IOC', qty: '0.002', price }),
  },
  kraken: {
    entry: { type: 'buy', ordertype: 'market', volume: '100', oflags: 'fciq,viqc' },
    stop: (price) => ({ type: 'sell', ordertype: 'stop-loss', volume: '0.002', price }),
    cancel: { ...route(/CancelOrder/), txid: '8001' },
    sale: (price) => ({ type: 'sell', ordertype: 'limit', timeinforce: 'IOC', volume: '0.002', price }),
  },
  coinbase: {
    entry: coinbase('BUY', 'market_market_ioc', { quote_size: '100' }),
    stop: (price) =>
      coinbase('SELL', 'stop_limit_stop_limit_gtc', {
        base_size: '0.002',
        stop_price: price,
        limit_price: `${(price * 99) / 100}`,
        stop_direction: 'STOP_DIRECTION_STOP_DOWN',
      }),
    cancel: { ...route(/batch_cancel/), order_ids: ['8001'] },
    sale: (price) => coinbase('SELL', 'sor_limit_ioc', { base_size: '0.002', limit_price: price }),
  },
  kucoin: {
    entry: { side: 'buy', type: 'market', funds: '100' },
    stop: (stopPrice) => ({
      ...route(/stop-order$/),
      side: 'sell',
      type: 'market',
      stop: 'loss',
      size: '0.002',
      stopPrice,
    }),
    cancel: route(/^DELETE .*stop-order\/8001$/),
    sale: (price) => ({ side: 'sell', type: 'limit', timeInForce: 'IOC', size: '0.002', price }),
  },
  gate: {
    entry: { side: 'buy', type: 'market', amount: '100' },
    stop: (price) => ({
      put: { side: 'sell', amount: '0.002', price: `${(price * 99) / 100}` },
      trigger: { price, rule: '<=', expiration: 30 * 86_400 },
    }),
    cancel: route(/^DELETE .*price_orders\/8001$/),
    sale: (price) => ({ side: 'sell', type: 'limit', time_in_force: 'ioc', amount: '0.002', price }),
  },
  bitget: {
    entry: { side: 'buy', orderType: 'market', size: '100' },
    stop: (triggerPrice) => ({
      ...route(/place-plan-order/),
      side: 'sell',
      planType: 'amount',
      size: '0.002',
      triggerPrice,
    }),
    cancel: { ...route(/cancel-plan-order/), orderId: '8001' },
    sale: (price) => ({
      side: 'sell',
      orderType: 'limit',
      force: expect.stringMatching(/^ioc$/i),
      size: '0.002',
      price,
    }),
  },
  // It holds no stops, and ccxt would send one as a sale at the market.
  upbit: {
    entry: { side: 'bid', ord_type: 'price', price: '100' },
    sale: (price) => ({ side: 'ask', ord_type: 'limit', time_in_force: 'ioc', volume: '0.002', price }),
  },
}

async function opened(id, args = bracket) {
  const desk = await bracketOn(id)
  if (!legs[id].stop) await desk.work()
  const placed = await desk.ok('placeBracket', args)
  expect(placed).toMatchObject({ status: 'protected', held: '0.002' })
  const state = () => desk.ok('getOrder', { id: placed.id, symbol })
  return { ...desk, state, closedBy: () => expect.poll(async () => (await state()).closedBy, { timeout: 10_000 }) }
}

describe.each(Object.entries(legs))('%s', (id, { entry, stop, pair, cancel, sale }) => {
  const cancels = cancel ? [cancel] : []

  test('the entry, the stop and the target each make their request', async () => {
    const { sent, move, closedBy } = await opened(id)
    expect(sent()).toMatchObject(stop ? [entry, pair ?? stop('48000')] : [entry])
    // ccxt passes these on untranslated, drops the target, or gives it the stop's limit.
    expect(JSON.stringify(sent())).not.toMatch(/"(stopLoss|takeProfit)|tpTrigger|tpOrd/)
    if (pair) return expect(await move(53_010, 0)).toEqual([])
    expect(await move(53_010, cancels.length + 1)).toMatchObject([...cancels, sale('52470')])
    await closedBy().toBe('target')
  })

  test('a price that has passed the stop without a fill cancels it, and sells', async () => {
    const { move, closedBy } = await opened(id)
    expect(await move(47_010, cancels.length + 1)).toMatchObject([...cancels, sale('46530')])
    await closedBy().toBe('stop')
  })

  test('a trailing stop is moved', async () => {
    const { move, state } = await opened(id, { ...bracket, takeProfit: undefined, trailingPercent: '4' })
    const expected = stop ? [cancel, stop('52800')] : []
    expect(await move(55_000, expected.length)).toMatchObject(expected)
    await expect.poll(state).toMatchObject({ status: 'protected', stopPrice: '52800' })
  })
})

test('upbit is refused a bracket while no worker could watch its stop', async () => {
  const { refusal, sent } = await bracketOn('upbit')
  expect([(await refusal('placeBracket', bracket)).code, sent()]).toEqual(['NO_WORKER', []])
})

test('a stop on gate is renewed before it lapses', async () => {
  const { after } = await opened('gate')
  await after(28 * 86_400_000, 0)
  expect(await after(1.5 * 86_400_000, 2)).toMatchObject([legs.gate.cancel, legs.gate.stop('48000')])
})

test('of a stop that filled in part just before it was cancelled, only the rest is sold', async () => {
  const { routes, sent, move } = await opened('coinbase')
  const untouched = routes['/historical/8001']
  const part = { filled_size: '0.0005', filled_value: '23.8', average_filled_price: '47600', total_fees: '0' }
  routes['/historical/8001'] = () => ({ order: { ...untouched().order, ...(sent().length > 2 && part) } })
  const rest = coinbase('SELL', 'sor_limit_ioc', { base_size: '0.0015' })
  expect(await move(47_010, 2)).toMatchObject([legs.coinbase.cancel, rest])
})

test('a sale that is refused again and again tells a person, and is still tried', async () => {
  const { routes, move, after, runtime, closedBy } = await opened('kraken')
  const usual = routes['/AddOrder']
  routes['/AddOrder'] = () => ({ error: ['EService:Market in cancel_only mode'] })
  await move(47_010, 4)
  expect(await runtime.requests()).toMatchObject([{ summary: expect.stringMatching(/cannot be sold.*cancel_only/) }])
  expect(await runtime.notices()).toContainEqual(expect.objectContaining({ type: 'request.opened' }))
  routes['/AddOrder'] = usual
  expect(await after(16_000, 1)).toMatchObject([legs.kraken.sale('45600')])
  await closedBy().toBe('stop')
  expect(await runtime.requests()).toEqual([])
})

// The stop has triggered, which ccxt reads as "closed". Its order, 9001, ended with nothing.
const unfilled = (id, pattern, changes) => (ask, kept) => {
  const usual = wires[id].routes[pattern]
  if (!JSON.stringify(ask).includes('9001')) return usual(ask, kept)
  const text = JSON.stringify(usual({ ordId: '7001', orderId: '7001' }, kept)).replace('7001', '9001')
  return JSON.parse(text, (field, value) => changes[field] ?? value)
}
const misfired = {
  okx: {
    '/orders-algo-pending': () => okxData(),
    'GET .*/order-algo': () => okxData({ algoId: '8001', state: 'effective', ordIdList: ['9001'] }),
    'GET .*/trade/order$': unfilled('okx', 'GET .*/trade/order$', { state: 'canceled', accFillSz: '0', fee: '0' }),
  },
  gate: {
    'GET .*/price_orders$': () => [],
    'GET .*/price_orders/8001': () => ({ id: 8001, market: 'BTC_USDT', status: 'finish', fired_order_id: 9001 }),
    '/orders/9001': unfilled('gate', '/orders/7001', {
      status: 'cancelled',
      filled_amount: '0',
      filled_total: '0',
      fee: '0',
    }),
  },
  bitget: {
    '/current-plan-order': () => bitgetData({ orderList: [] }),
    '/history-plan-order': () => bitgetData({ orderList: [{ orderId: '8001', status: 'executed' }] }),
    '/plan-sub-order': () => bitgetData([{ orderId: '9001' }]),
    '/orderInfo': unfilled('bitget', '/orderInfo', {
      status: 'cancelled',
      baseVolume: '0',
      quoteVolume: '0',
      feeDetail: '{}',
    }),
  },
}

test.each(Object.keys(misfired))(
  'on %s, a stop that triggered is no fill, so what its order left is sold',
  async (id) => {
    const { routes, move } = await opened(id)
    Object.assign(routes, misfired[id])
    expect(await move(47_010, 1)).toMatchObject([legs[id].sale('46530')])
  },
)

describe('bybit, where a sell stop above the market would wait for a rise', () => {
  test('is sent no such stop', async () => {
    const { ok, refusal, sent } = await bracketOn('bybit')
    expect((await refusal('placeOrder', { ...orders.stop, stopPrice: '51000' })).message).toMatch(
      /49995.*below the market/,
    )
    expect((await refusal('placeBracket', { ...bracket, stopLoss: '51000' })).code).toBe('INVALID_BRACKET')
    expect(sent()).toEqual([])
    await ok('placeOrder', orders.cost)
    expect((await refusal('protect', { symbol, stopLoss: '51000' })).message).toMatch(/not below the market.*"48500"/)
    expect(sent()).toHaveLength(1)
  })

  test('sells when the book has passed the stop, though the ticker has not', async () => {
    const { ok, market, routes, sent } = await bracketOn('bybit')
    routes['/order/create'] = (ask) => {
      market.ask = 47_010
      return wires.bybit.routes['/order/(create|cancel)'](ask)
    }
    expect(await ok('placeBracket', bracket)).toMatchObject({ closedBy: 'stop' })
    expect(sent()).toMatchObject([legs.bybit.entry, legs.bybit.sale('46530')])
  })
})

import { deribit, kraken, okx } from 'ccxt'
import { describe, expect, test } from 'vitest'
import { buy, desk, durableStore, leadingClock } from '../../test/desk.ts'
import { keys, serve, standIn } from '../../test/stand-in.ts'
import { dropped, on, orders } from '../../test/venue-desk.ts'
import { bitgetData } from '../../test/wires/bitget.ts'
import { bybitResult } from '../../test/wires/bybit.ts'
import { wires } from '../../test/wires/index.ts'
import { kucoinData } from '../../test/wires/kucoin.ts'
import { failing } from '../../test/wires/market.ts'

const whole = (key) => key
const uuid = (key) => [0, 8, 12, 16, 20].map((at, n, all) => key.slice(at, all[n + 1])).join('-')
const coinbase = (kind, fields) => ({ order_configuration: { [kind]: fields } })

// What must be on the wire for: a market buy of 100 USDT, a market buy and a sale of 0.002 BTC within 1%, a limit
// buy of 0.002 at 49,000, and a stop sale of 0.002 at 45,000.
const expected = {
  binance: {
    id: ['newClientOrderId', whole],
    cost: { side: 'BUY', type: 'MARKET', quoteOrderQty: '100', recvWindow: expect.stringMatching(/^\d+$/) },
    amount: { type: 'LIMIT', timeInForce: 'IOC', quantity: '0.002', price: '50494.9' },
    sell: { side: 'SELL', timeInForce: 'IOC', quantity: '0.002', price: '49495.1' },
    limit: { type: 'LIMIT', quantity: '0.002', price: '49000' },
    stop: { type: 'STOP_LOSS', quantity: '0.002', stopPrice: '45000' },
  },
  okx: {
    id: ['clOrdId', whole],
    cost: { side: 'buy', ordType: 'market', sz: '100', tgtCcy: 'quote_ccy', tdMode: 'cash' },
    amount: { ordType: 'ioc', sz: '0.002', px: '50494.9' },
    sell: { side: 'sell', ordType: 'ioc', sz: '0.002', px: '49495.1' },
    limit: { ordType: 'limit', sz: '0.002', px: '49000' },
    stop: { ordType: 'trigger', sz: '0.002', triggerPx: '45000', orderPx: '-1' },
  },
  bybit: {
    id: ['orderLinkId', whole],
    cost: { category: 'spot', side: 'Buy', orderType: 'Market', qty: '100' },
    amount: { orderType: 'Limit', timeInForce: 'IOC', qty: '0.002', price: '50494.9' },
    sell: { side: 'Sell', timeInForce: 'IOC', qty: '0.002', price: '49495.1' },
    limit: { orderType: 'Limit', qty: '0.002', price: '49000' },
    stop: { orderFilter: 'StopOrder', qty: '0.002', triggerPrice: '45000' },
  },
  kraken: {
    id: ['cl_ord_id', whole],
    cost: { type: 'buy', ordertype: 'market', volume: '100', oflags: 'fciq,viqc', deadline: expect.any(String) },
    amount: { ordertype: 'limit', timeinforce: 'IOC', volume: '0.002', price: '50494.9', oflags: 'fciq' },
    sell: { type: 'sell', timeinforce: 'IOC', volume: '0.002', price: '49495.1', oflags: 'fciq' },
    limit: { ordertype: 'limit', volume: '0.002', price: '49000' },
    stop: { ordertype: 'stop-loss', volume: '0.002', price: '45000' },
  },
  coinbase: {
    id: ['client_order_id', uuid],
    cost: { side: 'BUY', ...coinbase('market_market_ioc', { quote_size: '100' }) },
    amount: coinbase('sor_limit_ioc', { base_size: '0.002', limit_price: '50494.9' }),
    sell: { side: 'SELL', ...coinbase('sor_limit_ioc', { base_size: '0.002', limit_price: '49495.1' }) },
    limit: coinbase('limit_limit_gtc', { base_size: '0.002', limit_price: '49000' }),
    stop: coinbase('stop_limit_stop_limit_gtc', {
      stop_price: '45000',
      limit_price: '44550',
      stop_direction: 'STOP_DIRECTION_STOP_DOWN',
    }),
  },
  kucoin: {
    id: ['clientOid', whole],
    cost: { side: 'buy', type: 'market', funds: '100' },
    amount: { type: 'limit', timeInForce: 'IOC', size: '0.002', price: '50494.9' },
    sell: { side: 'sell', timeInForce: 'IOC', size: '0.002', price: '49495.1' },
    limit: { type: 'limit', size: '0.002', price: '49000' },
    stop: { stop: 'loss', size: '0.002', stopPrice: '45000' },
  },
  gate: {
    id: ['text', (key) => `t-${key.slice(0, 26)}`],
    cost: { side: 'buy', type: 'market', amount: '100' },
    amount: { type: 'limit', time_in_force: 'ioc', amount: '0.002', price: '50494.9' },
    sell: { side: 'sell', time_in_force: 'ioc', amount: '0.002', price: '49495.1' },
    limit: { type: 'limit', amount: '0.002', price: '49000' },
    stop: { put: { amount: '0.002', price: '44550' }, trigger: { price: '45000', rule: '<=', expiration: 2_592_000 } },
  },
  bitget: {
    id: ['clientOid', whole],
    cost: { side: 'buy', orderType: 'market', size: '100' },
    amount: { orderType: 'limit', force: expect.stringMatching(/^ioc$/i), size: '0.002', price: '50494.9' },
    sell: { side: 'sell', force: expect.stringMatching(/^ioc$/i), size: '0.002', price: '49495.1' },
    limit: { orderType: 'limit', size: '0.002', price: '49000' },
    stop: { planType: 'amount', size: '0.002', triggerPrice: '45000' },
  },
  upbit: {
    id: ['identifier', whole],
    cost: { side: 'bid', ord_type: 'price', price: '100' },
    amount: { ord_type: 'limit', time_in_force: 'ioc', volume: '0.002', price: '50494.95' },
    sell: { side: 'ask', time_in_force: 'ioc', volume: '0.002', price: '49495.05' },
    limit: { ord_type: 'limit', volume: '0.002', price: '49000' },
  },
}

const fill = {
  id: '7001',
  status: 'filled',
  filled: '0.002',
  cost: '100',
  average: '50000',
  fee: { asset: 'USDT', amount: '0.1' },
}

describe.each(Object.entries(expected))('%s', (id, { id: [idField, format], ...wire }) => {
  test.each(Object.keys(wire))('sends the right bytes for an order of the kind "%s"', async (kind) => {
    const { server, settled } = await on(id)
    const action = await settled(orders[kind])
    expect(action).toMatchObject({
      status: 'done',
      scope: { venue: id, mode: 'live' },
      output: { id: expect.stringMatching(/^[78]001$/) },
    })
    expect(server.orders.map(({ fields }) => fields)).toMatchObject([wire[kind]])
    if (kind !== 'stop') expect(server.orders[0].fields[idField]).toBe(format(action.key))
  })

  test('reads the order back for its fill and fee', async () => {
    expect(await (await on(id)).ok('placeOrder', buy)).toMatchObject(fill)
  })

  test('finds a filled order after a lost reply, and sends no other', async () => {
    const { server, settled } = await on(id, { onOrder: dropped })
    expect(await settled(buy)).toMatchObject({
      status: 'done',
      output: fill,
      spent: [{ asset: 'USDT', amount: '100.1' }],
    })
    expect(server.orders).toHaveLength(1)
  })

  test('takes absence for "not placed" only after the deadline and the lag', async () => {
    const { server, place, later } = await on(id, { onOrder: dropped, keep: false })
    expect(await place()).toMatchObject({ status: 'unknown' })
    expect(await later(31_000)).toMatchObject({ status: 'unknown' })
    expect(await later(125_000)).toMatchObject({ status: 'not-done', error: { code: 'NOT_PLACED' } })
    expect(server.orders).toHaveLength(1)
  })

  test("proves absence at a new client's first look, though ccxt then also asks about the account", async () => {
    const { place, start, later } = await on(id, { onOrder: dropped, keep: false })
    await place()
    expect(await later(600_000, start())).toMatchObject({ status: 'not-done', error: { code: 'NOT_PLACED' } })
  })

  test.each([
    ['a web page', '<html>Checking your browser</html>'],
    ['an empty object', {}],
    ["a gateway's notice", { notice: 'Back soon' }],
  ])('never takes %s for proof that there is no order', async (_, reply) => {
    const routes = {}
    const onOrder = () => {
      routes['.'] = () => reply
    }
    const { place, later } = await on(id, { onOrder, routes })
    await place()
    expect(await later(600_000)).toMatchObject({ status: 'unknown' })
    delete routes['.']
    expect(await later(600_000)).toMatchObject({ status: 'done', output: fill })
  })
})

test.each([
  ['binance', failing(503, { code: -1007, msg: 'Send status unknown; execution status unknown.' })],
  ['binance', failing(500, { code: -1006, msg: 'An unexpected response was received from the message bus.' })],
  ['binance', failing(400, { code: -2010, msg: 'Duplicate order sent.' })],
  ['okx', { code: '50004', msg: 'API endpoint request timeout', data: [] }],
  ['okx', { code: '1', data: [{ sCode: '51149', sMsg: 'Order timed out' }] }],
  ['okx', { code: '1', data: [{ sCode: '51016', sMsg: 'Duplicated clOrdId' }] }],
  ['bybit', { retCode: 10000, retMsg: 'Server Timeout' }],
  ['bybit', { retCode: 10016, retMsg: 'Server error.' }],
  ['bybit', { retCode: 170146, retMsg: 'Order creation timeout' }],
  ['bybit', { retCode: 170141, retMsg: 'Duplicate clientOrderId' }],
  ['coinbase', failing(500, { errors: [{ id: 'internal_server_error', message: 'Oops' }] })],
  ['kraken', { error: ['EService:Unavailable'] }],
  ['kucoin', kucoinData({})],
])('%s: the reply %j is not taken for a rejection', async (id, reply) => {
  const { server, settled } = await on(id, { onOrder: () => reply })
  expect(await settled(buy)).toMatchObject({ status: 'done', output: fill })
  expect(server.orders).toHaveLength(1)
})

test.each([
  ['binance', failing(400, { code: -2010, msg: 'Account has insufficient balance for requested action.' })],
  ['okx', { code: '1', data: [{ sCode: '51008', sMsg: 'Order failed. Insufficient USDT balance in account.' }] }],
  ['bybit', { retCode: 170131, retMsg: 'Insufficient balance.' }],
  ['kraken', { error: ['EOrder:Insufficient funds'] }],
  [
    'coinbase',
    {
      success: false,
      error_response: { error: 'INSUFFICIENT_FUND', preview_failure_reason: 'PREVIEW_INSUFFICIENT_FUND' },
    },
  ],
  ['kucoin', { code: '200004', msg: 'Balance insufficient!' }],
  ['gate', failing(400, { label: 'BALANCE_NOT_ENOUGH', message: 'Not enough balance' })],
  ['bitget', failing(400, { code: '43012', msg: 'Insufficient balance' })],
  ['upbit', failing(400, { error: { name: 'insufficient_funds_bid', message: '주문가능한 금액이 부족합니다.' } })],
])('%s: a plain rejection is final at once', async (id, reply) => {
  const { refusal } = await on(id, { onOrder: () => reply, keep: false })
  expect(await refusal('placeOrder', buy)).toMatchObject({ code: 'INSUFFICIENT_FUNDS' })
})

test.each([
  ['bybit', { '/query-api': () => bybitResult({ uta: 0, unified: 1 }) }, { qty: '0.002', timeInForce: 'IOC' }],
  ['bitget', { '/account/settings': () => bitgetData({}) }, { category: 'SPOT', qty: '0.002', timeInForce: 'ioc' }],
])('%s: the other kind of account gets a market buy by amount with its limit', async (id, routes, fields) => {
  const { server, settled } = await on(id, { routes, onOrder: dropped })
  expect(await settled(orders.amount)).toMatchObject({ output: fill })
  expect(server.orders).toMatchObject([{ fields }])
})

test.each([
  [
    'bybit',
    {
      '/query-api': () => bybitResult({ uta: 0, unified: 0 }),
      '/order/realtime': () => bybitResult({ category: 'spot', list: [] }),
      '/order/history': wires.bybit.routes['/order/realtime'],
    },
  ],
  ['bitget', { '/account/settings': () => bitgetData({}) }],
])('%s: the other kind of account has its order read back by id', async (id, routes) => {
  const { ok } = await on(id, { routes })
  expect(await ok('placeOrder', buy)).toMatchObject(fill)
  expect(await ok('getOrder', { id: '7001', symbol: 'BTC/USDT' })).toMatchObject(fill)
})

test('a high-frequency kucoin account is traded and asked on its own routes', async () => {
  const routes = {
    '/hf/accounts/opened': () => kucoinData(true),
    '/accounts$': () =>
      kucoinData([{ currency: 'USDT', type: 'trade_hf', balance: '1000', available: '1000', holds: '0' }]),
  }
  const { server, settled, ok } = await on('kucoin', { routes, onOrder: dropped })
  expect(await settled(buy)).toMatchObject({ output: fill })
  expect(await ok('getOrder', { id: '7001', symbol: 'BTC/USDT' })).toMatchObject(fill)
  expect(server.orders).toMatchObject([{ route: 'POST /api/v1/hf/orders' }])
})

test('a unified bitget account is refused a stop, which would trade at once', async () => {
  const { refusal } = await on('bitget', { routes: { '/account/settings': () => bitgetData({}) } })
  expect(await refusal('placeOrder', orders.stop)).toMatchObject({ code: 'NOT_SUPPORTED' })
})

test('a unified kucoin account names the unit of its size, and is asked by client id', async () => {
  const found = {
    orderId: '7001',
    symbol: 'BTC-USDT',
    tradeType: 'SPOT',
    orderType: 'MARKET',
    side: 'BUY',
    status: 3,
    size: '100',
    sizeUnit: 'QUOTECCY',
    filledSize: '100',
    avgPrice: '50000',
    fee: '0.1',
    feeCurrency: 'USDT',
  }
  const routes = {
    '/account/mode': () => kucoinData({ selfAccountMode: 'UNIFIED' }),
    '/account/balance': () =>
      kucoinData({ accounts: [{ currencies: [{ currency: 'USDT', balance: '1000', available: '1000', hold: '0' }] }] }),
    '/order/detail': (ask, id) => kucoinData(ask.clientOid === id || ask.orderId === '7001' ? found : null),
  }
  const { server, settled, ok } = await on('kucoin', { routes, onOrder: dropped })
  expect(await settled(buy)).toMatchObject({ output: fill })
  expect(await ok('getOrder', { id: '7001', symbol: 'BTC/USDT' })).toMatchObject(fill)
  expect(server.orders).toMatchObject([{ fields: { size: '100', sizeUnit: 'QUOTECCY' } }])
})

test.each(['amount', 'sell'])("okx reads the %s order's size in BTC, whatever ccxt's options say", async (kind) => {
  const { server, place } = await on('okx', {}, { options: { tgtCcy: 'quote_ccy' } })
  await place(orders[kind])
  expect(server.orders).toMatchObject([{ fields: { sz: '0.002', tgtCcy: 'base_ccy' } }])
})

test('kraken may give a client id back in the form of a UUID', async () => {
  const closed = wires.kraken.routes['/ClosedOrders']
  const routes = { '/ClosedOrders': (ask, id) => JSON.stringify(closed(ask, id)).replaceAll(id, uuid(id)) }
  const { place, later } = await on('kraken', { onOrder: dropped, routes })
  await place()
  expect(await later(600_000)).toMatchObject({ status: 'done', output: fill })
})

test('okx is told when to stop accepting the order', async () => {
  const { server, place } = await on('okx')
  await place()
  expect(Number(server.orders[0].headers.exptime)).toBeLessThanOrEqual(Date.now() + 30_000)
})

describe.each(['okx', 'bybit', 'kucoin', 'gate', 'bitget'])('%s, which lists stops apart', (id) => {
  test('a stop stays open, is listed and can be cancelled', async () => {
    const routes = {}
    // Bybit only queues a cancel, and shows its end by dropping the stop.
    routes['/v5/order/cancel'] = () => {
      routes['/order/realtime'] = () => bybitResult({ category: 'spot', list: [] })
      return bybitResult({ orderId: '8001' })
    }
    const { ok, settled, server } = await on(id, { routes })
    expect(await settled(orders.stop)).toMatchObject({ open: true, output: { status: 'open' } })
    expect((await ok('listOpenOrders', { symbol: 'BTC' })).orders).toMatchObject([{ id: '8001', type: 'stop' }])
    expect(await ok('cancelOrder', { id: '8001', symbol: 'BTC' })).toMatchObject({ status: 'cancelled' })
    expect(server.requests.filter(({ route }) => /DELETE|cancel/.test(route))).toHaveLength(1)
  })

  test('one that is missing after a lost reply waits for a person, as it may have triggered', async () => {
    const { place, later } = await on(id, { onOrder: dropped, keep: false })
    await place(orders.stop)
    expect(await later(600_000)).toMatchObject({ status: 'unknown' })
  })
})

test('a new API key neither lifts the block of an unknown order nor proves it absent', async () => {
  const server = await standIn('binance', { onOrder: dropped, keep: false })
  const [store, clock] = [durableStore(), leadingClock()]
  const withKey = (apiKey) =>
    desk({ exchanges: { binance: { ...server.config, apiKey } }, trading: 'live' }, { store, clock })
  expect(await withKey('the-first-api-key').call('placeOrder', buy, { id: 'first' })).toMatchObject({
    status: 'unknown',
  })
  clock.skip(600_000)
  const { call, runtime } = withKey('the-second-api-key')
  expect((await runtime.resume('first')).actions).toMatchObject([{ status: 'unknown' }])
  expect((await call('placeOrder', { ...buy, cost: '50' })).status).not.toBe('ok')
  expect(server.orders).toHaveLength(1)
})

test('absence proves nothing once the exchange may have forgotten the order', async () => {
  const { place, later } = await on('kucoin', { onOrder: dropped, keep: false })
  await place()
  expect(await later(3 * 86_400_000)).toMatchObject({ status: 'unknown' })
})

test('an acknowledgement that cannot be read back says "accepted", with no fill of zero', async () => {
  const { settled } = await on('binance', { routes: { 'GET .*/order$': () => failing(502, 'Bad gateway') } })
  const action = await settled(buy)
  expect(action).toMatchObject({ status: 'done', open: true, output: { id: '7001', status: 'accepted' } })
  expect(action.output.filled).toBeUndefined()
})

describe("a user's own ccxt instance", () => {
  async function own(Driver, behaviour, config) {
    const server = await standIn(Driver.name, behaviour)
    const client = new Driver({ ...keys, enableRateLimit: false, ...config })
    for (const name of Object.keys(client.urls.api)) client.urls.api[name] = server.url
    return { server, ...desk({ exchanges: { [client.id]: client }, trading: 'live' }, { store: durableStore() }) }
  }

  test('works with figures as numbers', async () => {
    expect(await (await own(kraken)).ok('placeOrder', buy)).toMatchObject(fill)
  })

  test('posts once even when it is set to retry', async () => {
    const options = { maxRetriesOnFailure: 2, fetchMarkets: { types: ['spot'] } }
    const { server, settled } = await own(okx, { onOrder: dropped }, { options })
    expect(await settled(buy)).toMatchObject({ output: fill })
    expect(server.orders).toHaveLength(1)
  })
})

describe('an exchange outside the nine', () => {
  async function unlisted(behaviour, config) {
    const server = await standIn('binance', behaviour)
    const exchanges = { binanceus: { ...server.config, options: { fetchCurrencies: false }, ...config } }
    return { server, ...desk({ exchanges, trading: 'live' }, { store: durableStore() }) }
  }

  test('is refused for live orders, with the reason', async () => {
    const { refusal, server } = await unlisted()
    expect(await refusal('placeOrder', buy)).toMatchObject({ code: 'EXCHANGE_NOT_COVERED' })
    expect(server.requests).toEqual([])
  })

  test('that takes orders by GET is never said to have been sent nothing', async () => {
    const results = {
      'GET /api/v2/public/get_order_book': { bids: [[49_999, 1]], asks: [[50_001, 1]] },
      'GET /api/v2/private/get_account_summaries': { summaries: [{ currency: 'BTC', available_funds: 1, equity: 1 }] },
    }
    const server = await serve(({ route }) => results[route] && { result: results[route] })
    const client = new deribit({ ...keys, enableRateLimit: false, options: { maxRetriesOnFailure: 2 } })
    client.urls.api = { rest: server.url }
    const precision = { amount: 0.0001, price: 1 }
    client.setMarkets([{ id: 'BTC_USDT', symbol: 'BTC/USDT', base: 'BTC', quote: 'USDT', spot: true, precision }])
    const exchanges = { deribit: { client, allowNoLookup: true } }
    const { call } = desk({ exchanges, trading: 'live' }, { store: durableStore() })
    const result = await call('placeOrder', orders.sell)
    const sales = server.requests.filter(({ route }) => route.endsWith('/sell'))
    expect([sales.length, result]).toMatchObject([1, { status: 'unknown' }])
  })

  test('trades once opted in, and an unclear reply waits for a person', async () => {
    expect(await (await unlisted({}, { allowNoLookup: true })).ok('placeOrder', buy)).toMatchObject(fill)
    const { call, runtime, server } = await unlisted({ onOrder: dropped }, { allowNoLookup: true })
    const { status, request } = await call('placeOrder', buy)
    expect([status, request.kind]).toEqual(['unknown', 'unknown-outcome'])
    expect((await runtime.settle(request.id, { status: 'done' })).actions).toMatchObject([{ status: 'done' }])
    expect(server.orders).toHaveLength(1)
  })
})

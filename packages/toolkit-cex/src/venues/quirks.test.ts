// What one exchange does in its own way.
import { expect, onTestFinished, test, vi } from 'vitest'
import { desk, durableStore } from '../../test/desk.ts'
import { standIn } from '../../test/stand-in.ts'
import { dropped, on, orders } from '../../test/venue-desk.ts'
import { bitgetData } from '../../test/wires/bitget.ts'
import { bybitResult } from '../../test/wires/bybit.ts'
import { wires } from '../../test/wires/index.ts'
import { kucoinData } from '../../test/wires/kucoin.ts'
import { failing } from '../../test/wires/market.ts'

const HOUR = 3_600_000
const krakenResult = (result) => ({ error: [], result })
const hoursAgo = (hours) => (Math.floor(Date.now() / HOUR) - hours) * HOUR
const iso = (time) => new Date(time).toISOString()
const [btc] = wires.binance.routes['GET /api/v3/exchangeInfo']().symbols
const listing = (base, quote = 'USDT') => ({ ...btc, symbol: base + quote, baseAsset: base, quoteAsset: quote })

test("kraken's change since midnight is not called that of 24 hours", async () => {
  const ticker = { a: ['111'], b: ['109'], c: ['110'], v: ['1', '2'], p: ['1', '1'], l: ['1', '90'], h: ['1', '120'] }
  const { ok } = await on('kraken', { routes: { '/Ticker': () => krakenResult({ XBTUSDT: { ...ticker, o: '100' } }) } })
  const price = await ok('getPrice', { symbol: 'BTC' })
  expect(price).toMatchObject({ price: '110', changePercentToday: '10', high24h: '120' })
  expect(price).not.toHaveProperty('changePercent24h')
})

test('candles that kraken has dropped come from the next exchange, and a short series says so', async () => {
  const kept = Array.from({ length: 720 }, (_, n) => [hoursAgo(719 - n) / 1000, '1', '1', '1', '1', '1', '1', 1])
  const ohlc = ({ since = 0 }) => krakenResult({ XBTUSDT: kept.filter(([time]) => time > since) })
  const kraken = await standIn('kraken', { routes: { '/OHLC': ohlc } })
  const binance = await standIn('binance', {
    routes: { '/klines': (ask) => [[+ask.startTime, '2', '2', '2', '2', '1']] },
  })
  const { ok } = desk({ exchanges: { kraken: kraken.config, binance: binance.config } })
  const hourly = { symbol: 'BTC', timeframe: '1h' }
  const since = iso(hoursAgo(5000))
  expect(await ok('getCandles', { ...hourly, since, limit: 1 })).toMatchObject({
    exchange: 'binance',
    candles: [{ time: since, close: '2' }],
    skipped: [{ exchange: 'kraken' }],
  })
  const { candles, note } = await ok('getCandles', { ...hourly, limit: 2000 })
  expect([candles.length, note]).toEqual([720, `Candles before ${candles[0].time} are missing.`])
})

test('a gap in the candles is named, under an indicator too', async () => {
  const all = Array.from({ length: 400 }, (_, n) => [hoursAgo(399 - n), '1', '1', '1', '1', '1']).toSpliced(-8, 3)
  const klines = ({ startTime = 0, limit }) => all.filter(([time]) => time >= startTime).slice(-limit)
  const { ok } = await on('binance', { routes: { '/klines': klines } })
  const hourly = { symbol: 'BTC', timeframe: '1h' }
  const gap = `Gaps leave 3 missing, the last of them just before ${iso(all.at(-5)[0])}.`
  expect((await ok('getCandles', { ...hourly, limit: 20 })).note).toContain(gap)
  expect((await ok('getIndicator', { ...hourly, indicator: 'sma' })).note).toContain(gap)
})

test('a new listing is found with no restart, and misses reload the markets at a bounded rate', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const symbols = [btc]
  const routes = { '/exchangeInfo': () => ({ symbols }), '/ticker/24hr': ({ symbol }) => ({ symbol, lastPrice: '3' }) }
  const { ok, refusal, server } = await on('binance', { routes })
  await ok('getPrice', { symbol: 'BTC' })
  symbols.push(listing('NEW'))
  vi.setSystemTime(Date.now() + 180_000)
  expect(await ok('getPrice', { symbol: 'NEW/USDT' })).toMatchObject({ symbol: 'NEW/USDT', price: '3' })
  for (const symbol of ['NONE/USDT', 'NIL/USDT']) await refusal('getPrice', { symbol })
  expect(server.requests.filter(({ route }) => route.endsWith('/exchangeInfo'))).toHaveLength(2)
})

test.each(['paper', 'live'])('a market that is delisted under a resting %s order breaks no other', async (trading) => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const symbols = [btc, listing('OLD')]
  const unknown = failing(400, { code: -1121, msg: 'Invalid symbol.' })
  const resting = { symbol: 'OLDUSDT', orderId: 7001, side: 'BUY', status: 'NEW', origQty: '0.002', executedQty: '0' }
  const ifListed = (reply) => (ask, id) =>
    symbols.some(({ symbol }) => symbol === ask.symbol) ? reply(ask, id) : unknown
  const routes = {
    '/exchangeInfo': () => ({ symbols }),
    '/depth': ifListed(wires.binance.routes['/depth']),
    '/klines': ifListed(() => []),
    'GET .*/order$': ifListed((ask, id) =>
      ask.symbol === 'OLDUSDT' ? resting : wires.binance.routes['GET .*/order$'](ask, id),
    ),
  }
  const { config } = await standIn('binance', { routes })
  const { ok } = desk({ exchanges: { binance: config }, trading }, { store: durableStore() })
  expect(await ok('placeOrder', { ...orders.limit, symbol: 'OLD/USDT' })).toMatchObject({ status: 'open' })
  symbols.pop()
  expect(await ok('placeOrder', orders.cost)).toMatchObject({ status: 'filled' })
  vi.setSystemTime(Date.now() + HOUR)
  expect(await ok('placeOrder', { ...orders.cost, cost: '50' })).toMatchObject({ status: 'filled' })
  const { free, total } = (await ok('getBalances')).balances.find(({ asset }) => asset === 'USDT')
  expect(free).toBe(total)
})

test('a funding rate comes with its own interval, or the usual one', async () => {
  const perpetual = (base) => ({ ...listing(base), contractType: 'PERPETUAL', marginAsset: 'USDT' })
  const routes = {
    '/fapi/v1/exchangeInfo': () => ({ symbols: ['BTC', 'WIF'].map(perpetual) }),
    '/dapi/v1/exchangeInfo': () => ({ symbols: [] }),
    '/premiumIndex': ({ symbol }) => ({ symbol, lastFundingRate: '0.0002' }),
    '/fundingInfo': () => [{ symbol: 'WIFUSDT', fundingIntervalHours: 4 }],
  }
  const { ok } = await on('binance', { routes })
  expect(await ok('getFundingRate', { symbol: 'WIF' })).toMatchObject({ ratePercent: '0.02', interval: '4h' })
  expect(await ok('getFundingRate', { symbol: 'BTC' })).toMatchObject({ interval: '8h' })
})

test('the scanner ranks each coin once, and leaves out thin markets and dollars', async () => {
  const rows = [
    ['BTC', 'USDT', '2', '9000000'],
    ['BTC', 'USDC', '3', '500000'],
    ['ETH', 'USDT', '-7', '4000000'],
    ['SOL', 'USDT', '5', '200000'],
    ['THIN', 'USDT', '90', '50'],
    ['USDC', 'USDT', '0.01', '99000000'],
  ]
  const routes = {
    '/exchangeInfo': () => ({ symbols: rows.map(([base, quote]) => listing(base, quote)) }),
    '/ticker/24hr': () =>
      rows.map(([base, quote, priceChangePercent, quoteVolume]) => ({
        symbol: base + quote,
        lastPrice: '10',
        bidQty: '1',
        priceChangePercent,
        quoteVolume,
        volume: '1',
      })),
  }
  const { ok } = await on('binance', { routes })
  const scan = async (args) => (await ok('scanMarkets', args)).markets.map(({ symbol }) => symbol)
  expect(await scan({ by: 'gainers' })).toEqual(['SOL/USDT', 'BTC/USDT'])
  expect(await scan({ by: 'losers' })).toEqual(['ETH/USDT'])
  expect(await scan({ by: 'volume', limit: 2 })).toEqual(['BTC/USDT', 'ETH/USDT'])
  expect(await scan({ minVolume: '0' })).toEqual(['THIN/USDT', 'ETH/USDT', 'SOL/USDT', 'BTC/USDT'])
})

test("upbit's orders in won keep to its tick and its minimum, which ccxt does not know", async () => {
  const units = [{ bid_price: 90_000_000, bid_size: 1, ask_price: 90_001_000, ask_size: 1 }]
  const routes = {
    '/market/all': () => [{ market: 'KRW-BTC' }],
    '/accounts': () => [{ currency: 'KRW', balance: '1000000', locked: '0' }],
    '/orderbook': () => [{ market: 'KRW-BTC', timestamp: Date.now(), orderbook_units: units }],
  }
  const { call, refusal, server } = await on('upbit', { routes })
  const buy = { symbol: 'BTC/KRW', side: 'buy' }
  expect(await refusal('placeOrder', { ...buy, type: 'market', cost: '4999' })).toMatchObject({
    code: 'ORDER_TOO_SMALL',
  })
  await call('placeOrder', { ...buy, type: 'limit', amount: '0.001', price: '88765432.1' })
  expect(server.orders).toMatchObject([{ fields: { price: '88765000' } }])
})

test('a stop on gate, which has no client id, is known by its terms and time after a lost reply', async () => {
  const list = wires.gate.routes['GET .*/price_orders$']
  const placedAt = (ctime) => ({
    'GET .*/price_orders$': (...ask) => list(...ask).map((stop) => ({ ...stop, ctime: ctime() })),
  })
  const fresh = await on('gate', { onOrder: dropped, routes: placedAt(() => Math.floor(Date.now() / 1000)) })
  expect(await fresh.place(orders.stop)).toMatchObject({ output: { id: '8001', status: 'open' } })
  const older = await on('gate', { onOrder: dropped, routes: placedAt(() => hoursAgo(2) / 1000) })
  expect(await older.place(orders.stop)).toMatchObject({ status: 'unknown', reason: expect.stringContaining('(8001)') })
})

test('a unified kucoin account, whose stops cannot be listed, is refused one', async () => {
  const currencies = [{ currency: 'BTC', balance: '1', available: '1', hold: '0' }]
  const routes = {
    '/account/mode': () => kucoinData({ selfAccountMode: 'UNIFIED' }),
    '/account/balance': () => kucoinData({ accounts: [{ currencies }] }),
  }
  const { refusal, server } = await on('kucoin', { routes })
  expect([(await refusal('placeOrder', orders.stop)).code, server.orders]).toEqual(['NOT_SUPPORTED', []])
})

test('a classic bybit account, whose stops change their id, lists its stops and is refused new ones', async () => {
  const routes = {
    '/query-api': () => bybitResult({ uta: 0, unified: 0 }),
    '/order/realtime': (ask) => wires.bybit.routes['/order/realtime'](ask, 'earlier'),
  }
  const { ok, refusal } = await on('bybit', { routes })
  expect(await refusal('placeOrder', orders.stop)).toMatchObject({ code: 'NOT_SUPPORTED' })
  expect((await ok('listOpenOrders')).orders).toMatchObject([{ id: '8001', type: 'stop' }])
})

test.each([
  ['unified', 1, 'cancelled'],
  ['classic', 0, 'ended'],
])('on a %s bybit account, a stop that is gone and has no fill under its id ends rightly', async (_, uta, status) => {
  const routes = {}
  const { place, start, later } = await on('bybit', { routes })
  await place(orders.stop)
  routes['/query-api'] = () => bybitResult({ uta, unified: 0 })
  routes['/order/realtime|/order/history|/execution/list'] = () => bybitResult({ category: 'spot', list: [] })
  const restarted = start()
  await later(600_000, restarted)
  await restarted.call('placeOrder', orders.limit)
  expect((await restarted.runtime.get('order')).actions[0].output).toMatchObject({ status })
})

test("a unified bitget account's fills are found behind other markets, without those of futures", async () => {
  const fill = (execId, category, symbol) => ({
    execId,
    orderId: execId,
    category,
    symbol,
    execQty: '0.001',
    execPrice: '40000',
    feeDetail: [{ feeCoin: 'USDT', fee: '0.04' }],
  })
  const others = Array.from({ length: 150 }, (_, n) => fill(`${n}`, 'SPOT', 'ETHUSDT'))
  const rows = [fill('future', 'USDT-FUTURES', 'BTCUSDT'), ...others, fill('spot', 'SPOT', 'BTCUSDT')].map(
    (row, n) => ({
      ...row,
      createdTime: `${Date.now() - 60_000 - n * 1000}`,
    }),
  )
  const list = ({ category, startTime, endTime }) =>
    rows.filter(
      (row) =>
        (category ?? row.category) === row.category && +row.createdTime >= startTime && +row.createdTime <= endTime,
    )
  const routes = {
    '/account/settings': () => bitgetData({}),
    '/v3/trade/fills': (ask) => bitgetData({ list: list(ask).slice(0, 100) }),
  }
  const { fills } = await (await on('bitget', { routes })).ok('listFills', { symbol: 'BTC/USDT' })
  expect(fills).toMatchObject([{ orderId: 'spot', symbol: 'BTC/USDT', fee: { asset: 'USDT', amount: '0.04' } }])
})

test('a high-frequency kucoin account gives its open orders in one reply, even when they would fill a page', async () => {
  const open = Array.from({ length: 50 }, (_, n) => ({ id: `${n}`, symbol: 'BTC-USDT', active: true }))
  const routes = { '/hf/accounts/opened': () => kucoinData(true), '/hf/orders/active': () => kucoinData(open) }
  const { ok } = await on('kucoin', { routes })
  expect((await ok('listOpenOrders', { symbol: 'BTC/USDT' })).orders).toHaveLength(50)
})

test('fees in two assets are both shown and charged', async () => {
  const [trade] = wires.binance.routes['/myTrades']()
  const half = (id, commission, commissionAsset) => ({ ...trade, id, qty: '0.001', commission, commissionAsset })
  const routes = { '/myTrades': () => [half(1, '0.00005', 'BNB'), half(2, '0.000001', 'BTC')] }
  const bnb = { asset: 'BNB', amount: '0.00005' }
  expect(await (await on('binance', { routes })).settled(orders.cost)).toMatchObject({
    output: { fees: [bnb, { asset: 'BTC', amount: '0.000001' }], received: '0.001999' },
    spent: [{ asset: 'USDT', amount: '100' }, bnb],
  })
})

import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { binance } from 'ccxt'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PRIVATE_ROUTES } from './account.ts'
import { startExchange } from './index.ts'
import { PUBLIC_ROUTES } from './market-data.ts'
import { MARKETS } from './markets.ts'
import { free, matchResting } from './matching.ts'
import { priceAt } from './prices.ts'
import { Refusal } from './refusal.ts'

async function connect(options = {}, overrides = {}) {
  const exchange = await startExchange(options)
  onTestFinished(() => exchange.close())
  exchange.setPrice('BTC/USDT', '50000')
  const { apiKey, secret } = exchange.config
  const client = new binance({ apiKey, secret, enableRateLimit: false, ...overrides })
  for (const [name, url] of Object.entries(client.urls.api))
    client.urls.api[name] = exchange.url + new URL(url).pathname
  await client.loadMarkets()
  const buy = (params = {}) => client.createOrder('BTC/USDT', 'market', 'buy', 0.01, undefined, params)
  return { exchange, client, buy }
}

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-exchange-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, 'exchange.db')
}

test('a stock ccxt client reads tickers, books, trades and candles that join up', async () => {
  const { client } = await connect()
  expect(await client.fetchTicker('BTC/USDT')).toMatchObject({ last: 50000, bid: 49995, ask: 50005 })
  expect((await client.fetchOrderBook('BTC/USDT', 2)).asks.map(([price]) => price)).toEqual([50005, 50010])
  expect(await client.fetchTrades('ETH/USDT', undefined, 7)).toHaveLength(7)
  const candles = await client.fetchOHLCV('ETH/USDT', '1h', undefined, 50)
  expect(candles).toHaveLength(50)
  expect(candles.slice(1).map((row) => row[1])).toEqual(candles.slice(0, -1).map((row) => row[4]))
})

test('prices depend on the seed and the time alone', () => {
  const at = (seed, now) => priceAt({ seed, now, pinned: {} }, MARKETS[0], 1e12).toString()
  expect(at(1, 2e12)).toBe(at(1, 3e12))
  expect(at(1, 2e12)).not.toBe(at(2, 2e12))
})

test("a day's volume moves little from one second to the next, and at midnight is that of the day's candle", () => {
  const ask = (route, now, params) =>
    PUBLIC_ROUTES[`GET /api/v3/${route}`]({ seed: 1, now, pinned: {} }, { symbol: 'ETHUSDT', ...params })
  const volume = (now) => Number(ask('ticker/24hr', now).volume)
  const midnight = Date.UTC(2026, 0, 2)
  for (const now of [midnight - 1000, midnight, midnight + 45_678_000])
    expect(volume(now + 1000) / volume(now)).toBeCloseTo(1, 4)
  expect(volume(midnight)).toBe(Number(ask('klines', midnight, { interval: '1d', limit: '2' })[0][5]))
})

test('a fill moves both balances and takes the fee from what was bought', async () => {
  const { exchange, buy } = await connect()
  expect(await buy()).toMatchObject({ status: 'closed', cost: 500.05, fee: { currency: 'BTC', cost: 0.00001 } })
  expect(exchange.balances()).toMatchObject({ USDT: '99499.95', BTC: '1.00999' })
})

test('a client id is refused while its order is open, and buys again once that has filled', async () => {
  const { exchange, client, buy } = await connect()
  await client.createOrder('BTC/USDT', 'limit', 'buy', 0.01, 49000, { clientOrderId: 'a' })
  expect((await client.fetchBalance()).USDT.used).toBe(490)
  await expect(buy({ clientOrderId: 'a' })).rejects.toThrow('Duplicate')
  exchange.setPrice('BTC/USDT', '48000')
  await buy({ clientOrderId: 'a' })
  expect(exchange.orders().map(({ status }) => status)).toEqual(['filled', 'filled'])
})

test('a wrong secret and a late request place nothing', async () => {
  const forged = await connect({}, { secret: 'another' })
  await expect(forged.buy()).rejects.toThrow('Signature')
  const late = await connect()
  late.exchange.inject({ kind: 'slow', delayMs: 30 })
  await expect(late.buy({ recvWindow: 10 })).rejects.toThrow('recvWindow')
  expect([...forged.exchange.orders(), ...late.exchange.orders()]).toEqual([])
})

test.each([
  [{ kind: 'drop' }, 1],
  [{ kind: '5xx' }, 1],
  [{ kind: 'html' }, 1],
  [{ kind: '429' }, 0],
  [{ kind: '451' }, 0],
  [{ kind: 'drop', accept: false }, 0],
])('%o fails one request and leaves %i orders', async (fault, count) => {
  const { exchange, buy } = await connect()
  exchange.inject(fault)
  await expect(buy()).rejects.toThrow()
  expect(exchange.orders()).toHaveLength(count)
  expect(await buy()).toMatchObject({ status: 'closed' })
})

test('a hang has the order on the book before any reply', async () => {
  const { exchange, buy } = await connect()
  const struck = exchange.inject('hang')
  const reply = buy()
  await struck
  expect(exchange.orders()).toHaveLength(1)
  await exchange.close()
  await expect(reply).rejects.toThrow()
})

test('a look-up lags, and a fill is partial', async () => {
  const { exchange, client, buy } = await connect()
  exchange.inject({ kind: 'lag', lagMs: 600_000 })
  await expect(client.fetchOrder((await buy()).id, 'BTC/USDT')).rejects.toThrow('does not exist')
  exchange.inject({ kind: 'partial-fill', lagMs: 50 })
  const { id } = await buy()
  const order = await vi.waitFor(() => client.fetchOrder(id, 'BTC/USDT'), 10_000)
  expect(order).toMatchObject({ status: 'expired', filled: 0.005 })
})

test('processes that share a state file lose no order, and each ends by itself', async () => {
  const stateFile = scratchFile()
  const program = `
    import { createHmac } from 'node:crypto'
    import { startExchange } from ${JSON.stringify(join(import.meta.dirname, 'index.ts'))}
    const { url, config } = await startExchange({ stateFile: process.argv[1] })
    for (let i = 0; i < 15; i++) {
      const query = 'symbol=XRPUSDT&side=BUY&type=MARKET&quantity=1000&recvWindow=60000&timestamp=' + Date.now()
      const body = query + '&signature=' + createHmac('sha256', config.secret).update(query).digest('hex')
      await fetch(url + '/api/v3/order', { method: 'POST', body, headers: { 'x-mbx-apikey': config.apiKey } })
    }`
  const trade = () => promisify(execFile)(process.execPath, ['--input-type=module', '-e', program, stateFile])
  await Promise.all([trade(), trade(), trade()])
  const { exchange } = await connect({ stateFile })
  expect(new Set(exchange.orders().map(({ id }) => id)).size).toBe(45)
  expect(exchange.balances().XRP).toBe('44955')
})

test('bad options say what to change', async () => {
  const stateFile = scratchFile()
  writeFileSync(stateFile, 'not a database, and long enough to be read as one'.repeat(9))
  await expect(startExchange({ stateFile })).rejects.toMatchObject({ code: 'SANDBOX_FAILED' })
  await expect(startExchange({ balances: { USDT: '-1' } })).rejects.toMatchObject({ code: 'INVALID_OPTION' })
  const { exchange } = await connect()
  await expect(startExchange({ port: Number(new URL(exchange.url).port) })).rejects.toThrow('free one')
  expect(() => exchange.inject('hung')).toThrow('Did you mean "hang"?')
  expect(() => exchange.setPrice('BTC/USD', '1')).toThrow('BTC/USDT')
})

test('any orders and prices are refused or leave no balance below zero', async () => {
  const number = fc.constantFrom('0.01', '0.5', '1', '40000', '50000', '60000', '0', '-1', '1e3', 'x', undefined)
  const price = fc.constantFrom('30000', '50000', '70000')
  const order = fc.record({
    side: fc.constantFrom('BUY', 'SELL'),
    type: fc.constantFrom('MARKET', 'LIMIT', 'STOP_LOSS', 'STOP_LOSS_LIMIT', 'OTHER'),
    timeInForce: fc.constantFrom('GTC', 'IOC'),
    quantity: number,
    quoteOrderQty: number,
    price: fc.oneof(price, number),
    stopPrice: fc.oneof(price, number),
  })
  const staysSolvent = (steps) => {
    const state = { balances: { USDT: '60000', BTC: '1' }, orders: [], fillCount: 0, pinned: {} }
    for (const [params, BTCUSDT] of steps) {
      const world = { seed: 1, now: 1e12, pinned: { BTCUSDT: [{ from: 0, price: BTCUSDT }] } }
      matchResting(state, world)
      try {
        PRIVATE_ROUTES['POST /api/v3/order']({ state, world, params: { symbol: 'BTCUSDT', ...params } })
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal)
      }
      expect(free(state, 'USDT').gte(0) && free(state, 'BTC').gte(0)).toBe(true)
    }
  }
  await fc.assert(fc.property(fc.array(fc.tuple(order, price), { minLength: 20, maxLength: 30 }), staysSolvent), {
    seed: 1,
  })
})

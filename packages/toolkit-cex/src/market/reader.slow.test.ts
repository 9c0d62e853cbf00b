import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { desk, sandbox, sandboxDesk } from '../../test/desk.ts'
import { serve, standIn } from '../../test/stand-in.ts'
import { cexToolkit } from '../index.ts'

const paths = (exchange) => exchange.requests.map(({ path }) => path.split('/').at(-1))

test('a price names its market and says that it is simulated', async () => {
  const { ok } = await sandboxDesk()
  expect(await ok('getPrice', { symbol: 'Bitcoin' })).toMatchObject({
    symbol: 'BTC/USDT',
    exchange: 'sandbox',
    price: '50000',
    bid: '49995',
    ask: '50005',
    source: 'last',
    simulated: true,
  })
})

test('thirty concurrent prices load markets once and share a request, and a warm price is one request', async () => {
  const { exchange, ok } = await sandboxDesk()
  await Promise.all(Array.from({ length: 30 }, (_, n) => ok('getPrice', { symbol: ['btc', 'BTC-USD', 'eth'][n % 3] })))
  expect(paths(exchange)).toEqual(['exchangeInfo', '24hr', '24hr'])
  exchange.setPrice('BTC/USDT', '51000')
  expect(await ok('getPrice', { symbol: 'btc' })).toMatchObject({ price: '51000' })
  expect(paths(exchange)).toHaveLength(4)
})

test('a price question loads one ccxt exchange, and importing loads none', async () => {
  const { config } = await sandbox()
  const program = `
    import { registerHooks } from 'node:module'
    const loaded = []
    registerHooks({ load: (url, context, next) => (loaded.push(url), next(url, context)) })
    const { cexToolkit } = await import(${JSON.stringify(join(import.meta.dirname, '../index.ts'))})
    const { getPrice } = cexToolkit({ exchanges: { sandbox: ${JSON.stringify(config)} } })
    const before = loaded.filter((url) => /ccxt@|trading-signals/.test(url))
    await getPrice.execute({ symbol: 'BTC' }, { signal: new AbortController().signal, now: Date.now })
    console.log(JSON.stringify([before, loaded.flatMap((url) => /ccxt.js.src.(\\w+).js$/.exec(url)?.[1] ?? [])]))`
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program])
  expect(JSON.parse(stdout)).toEqual([[], ['binance']])
})

test('books, trades, markets and balances come as decimal strings', async () => {
  const { ok } = await sandboxDesk()
  const book = await ok('getOrderBook', { symbol: 'btc', limit: 2 })
  expect(book).toMatchObject({
    bestBid: '49995',
    bestAsk: '50005',
    spread: '10',
    asks: [{ price: '50005' }, { price: '50010' }],
  })
  const { trades } = await ok('getTrades', { symbol: 'doge', limit: 3 })
  expect(trades).toMatchObject(Array(3).fill({ price: expect.stringMatching(/^0\.\d+$/) }))
  const { markets } = await ok('searchMarkets', { query: 'bitcoin' })
  expect(markets).toMatchObject([{ symbol: 'BTC/USDT', minCost: '5' }, { symbol: 'BTC/USDC' }, { symbol: 'ETH/BTC' }])
  const whale = await sandboxDesk({ balances: { DOGE: '123456789012.12345678', BTC: '0' } })
  expect((await whale.ok('getBalances')).balances).toMatchObject([{ asset: 'DOGE', free: '123456789012.12345678' }])
})

describe('with no exchange named', () => {
  async function two(fault) {
    const [first, second] = [await sandbox(), await sandbox()]
    first.inject({ ...fault, on: 'any', times: Number.POSITIVE_INFINITY })
    return { first, second, ...desk({ exchanges: { first: first.config, second: second.config } }) }
  }

  test.each([
    ['451', 'REGION_BLOCKED'],
    ['5xx', 'EXCHANGE_UNAVAILABLE'],
    ['drop', 'EXCHANGE_UNAVAILABLE'],
    ['html', 'EXCHANGE_UNAVAILABLE'],
    ['429', 'RATE_LIMITED'],
  ])('one that answers with %s gives way to the next', async (kind, code) => {
    const { ok } = await two({ kind })
    expect(await ok('getPrice', { symbol: 'btc' })).toMatchObject({
      exchange: 'second',
      skipped: [{ exchange: 'first', code }],
    })
  })

  test('a regional block is not retried, nor asked first the next time', async () => {
    const { first, ok, refusal } = await two({ kind: '451' })
    await ok('getPrice', { symbol: 'btc' })
    await ok('getPrice', { symbol: 'btc' })
    expect(first.requests).toHaveLength(1)
    expect((await refusal('getPrice', { symbol: 'btc', exchange: 'first' })).message).toContain(
      'does not serve this region',
    )
    expect(first.requests).toHaveLength(2)
  })

  test('an unknown symbol is reported as that, even while one exchange is down', async () => {
    const { refusal } = await two({ kind: '5xx' })
    expect(await refusal('getPrice', { symbol: 'ETHH' })).toMatchObject({
      code: 'UNKNOWN_SYMBOL',
      message: expect.stringContaining('"ETH"'),
    })
  })
})

test('a failed market load is tried again', async () => {
  const { exchange, ok } = await sandboxDesk()
  exchange.inject({ kind: '5xx', on: 'market' })
  expect(await ok('getPrice', { symbol: 'btc' })).toMatchObject({ price: '50000' })
})

test('after a 429 nothing is sent until the wait is over', async () => {
  const server = await standIn('binance', { routes: { '/ticker': () => ({ $status: 429, body: {} }) } })
  const { getPrice } = cexToolkit({ exchanges: { binance: server.config } })
  const ask = () =>
    getPrice.execute({ symbol: 'btc' }, { signal: new AbortController().signal, now: Date.now }).catch((error) => error)
  expect([await ask(), await ask()]).toMatchObject(Array(2).fill({ code: 'RATE_LIMITED', retryable: true }))
  expect(server.requests.filter(({ route }) => route.includes('ticker'))).toHaveLength(1)
})

test('a ticker with no price falls back to its quotes, then to the book, and says which', async () => {
  const ticker = { symbol: 'BTCUSDT', bidPrice: '10', askPrice: '12' }
  const routes = { '/ticker': () => ticker }
  const { ok, refusal } = desk({ exchanges: { binance: (await standIn('binance', { routes })).config } })
  expect(await ok('getPrice', { symbol: 'btc' })).toMatchObject({ price: '11', source: 'mid' })
  ticker.askPrice = undefined
  expect(await ok('getPrice', { symbol: 'btc' })).toMatchObject({ price: '49995', source: 'book' })
  routes['/depth'] = () => ({ bids: [], asks: [] })
  expect(await refusal('getPrice', { symbol: 'btc' })).toMatchObject({ code: 'NO_PRICE' })
})

test('a comparison asks all exchanges at once, and reports the one that failed', async () => {
  const { promise: everyoneAsked, resolve } = Promise.withResolvers()
  let asked = 0
  const quoting = (lastPrice) => async () => {
    if (++asked === 3) resolve()
    await everyoneAsked
    return { symbol: 'BTCUSDT', lastPrice }
  }
  const exchanges = { down: { driver: 'binance', baseUrl: (await serve(() => undefined)).url } }
  for (const [name, price] of Object.entries({ a: '101', b: '100', c: '102' })) {
    exchanges[name] = {
      ...(await standIn('binance', { routes: { '/ticker': quoting(price) } })).config,
      driver: 'binance',
    }
  }
  expect(await desk({ exchanges }).ok('comparePrices', { symbol: 'btc' })).toMatchObject({
    prices: [{ exchange: 'b' }, { exchange: 'a' }, { exchange: 'c' }],
    spread: '2',
    spreadPercent: '2',
    failures: [{ exchange: 'down', code: 'EXCHANGE_UNAVAILABLE' }],
  })
})

test('derivatives are loaded only when a funding rate is asked for', async () => {
  const perpetual = {
    symbol: 'BTCUSDT',
    contractType: 'PERPETUAL',
    status: 'TRADING',
    baseAsset: 'BTC',
    quoteAsset: 'USDT',
    marginAsset: 'USDT',
  }
  const routes = {
    '/fapi/v1/exchangeInfo': () => ({ symbols: [perpetual] }),
    '/dapi/v1/exchangeInfo': () => ({ symbols: [] }),
    '/premiumIndex': () => ({ symbol: 'BTCUSDT', lastFundingRate: '0.00000012', nextFundingTime: 1e12 }),
  }
  const server = await standIn('binance', { routes })
  const { ok, refusal } = desk({ exchanges: { binance: server.config }, trading: 'paper' })
  await ok('searchMarkets', { query: 'btc' })
  expect(server.requests).toHaveLength(1)
  expect(await ok('getFundingRate', { symbol: 'btc' })).toMatchObject({ symbol: 'BTC/USDT:USDT', rate: '0.00000012' })
  const futuresOnly = desk({ exchanges: { binanceusdm: { baseUrl: server.url, rateLimit: false } } })
  expect(await futuresOnly.ok('getOrderBook', { symbol: 'btc' })).toMatchObject({ symbol: 'BTC/USDT:USDT' })
  const order = { symbol: 'BTC/USDT:USDT', side: 'buy', type: 'market', amount: '5' }
  expect(await refusal('placeOrder', order)).toMatchObject({ code: 'NOT_SPOT' })
})

test('only the configured exchanges can be named, and a misspelt id gets the right one', async () => {
  const { refusal } = await sandboxDesk()
  expect(await refusal('getPrice', { symbol: 'btc', exchange: 'kraken' })).toMatchObject({ code: 'UNKNOWN_EXCHANGE' })
  const misspelt = desk({ exchanges: { krakn: { baseUrl: (await serve(() => undefined)).url } } })
  expect((await misspelt.refusal('getPrice', { symbol: 'btc' })).message).toContain('Did you mean "kraken"?')
})

test('an outage on a signed request shows no key and no signature', async () => {
  const { exchange, refusal } = await sandboxDesk()
  exchange.inject({ kind: 'slow', on: 'any', delayMs: 0 })
  exchange.inject({ kind: 'drop', on: 'any', times: Number.POSITIVE_INFINITY })
  const { message } = await refusal('getBalances')
  expect(paths(exchange)).toContain('account')
  expect(message).toContain('could not be reached')
  expect(message).not.toMatch(/signature|capstan-sandbox-api/)
})

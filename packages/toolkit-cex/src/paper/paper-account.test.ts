import { sqliteStore } from '@capstan/core/sqlite'
import { expect, onTestFinished, test, vi } from 'vitest'
import { buy, desk, sandbox, storeFile } from '../../test/desk.ts'
import { standIn } from '../../test/stand-in.ts'

const limit = { symbol: 'BTC', side: 'buy', type: 'limit', amount: '0.01', price: '49000' }

async function paper(balances = { USDT: '1000' }) {
  const exchange = await sandbox()
  const file = storeFile()
  const exchanges = { sandbox: { ...exchange.config, apiKey: undefined, secret: undefined } }
  const open = () => desk({ exchanges, trading: 'paper', paper: { balances } }, { store: sqliteStore(file) })
  return { exchange, open, ...open() }
}

test('an order needs no key, fills against the book with a fee, and outlasts the process', async () => {
  const { exchange, ok, runtime, open } = await paper()
  const fee = { asset: 'BTC', amount: '0.00000199' }
  expect(await ok('placeOrder', buy)).toMatchObject({
    status: 'filled',
    cost: '99.50995',
    fee,
    mode: 'paper',
    simulated: true,
  })
  expect(exchange.orders()).toEqual([])
  await runtime.close()
  const again = open()
  expect((await again.ok('getBalances')).balances).toMatchObject([{ total: '0.00198801' }, { total: '900.49005' }])
  expect((await again.ok('listFills')).fills).toMatchObject([{ price: '50005', fee }])
  expect((await again.ok('getBalances', {}, { user: 'other' })).balances).toMatchObject([{ total: '1000' }])
})

test('a limit order holds its funds and waits for its price', async () => {
  const { exchange, ok, refusal } = await paper()
  const { id } = await ok('placeOrder', limit)
  expect((await ok('getBalances')).balances).toEqual([{ asset: 'USDT', free: '510', total: '1000' }])
  expect(await refusal('placeOrder', { ...buy, cost: '600' })).toMatchObject({ code: 'INSUFFICIENT_FUNDS' })
  exchange.setPrice('BTC/USDT', '49100')
  expect((await ok('listOpenOrders')).orders).toHaveLength(1)
  exchange.setPrice('BTC/USDT', '48000')
  const reads = await Promise.all([1, 2, 3].map(() => ok('getOrder', { id, symbol: 'BTC' })))
  expect(reads).toMatchObject(Array(3).fill({ status: 'filled', filled: '0.01', average: '49000' }))
  expect((await ok('listFills')).fills).toHaveLength(1)
})

test('a cancelled order frees its funds and never fills', async () => {
  const { exchange, ok } = await paper()
  const { id } = await ok('placeOrder', limit)
  expect(await ok('cancelOrder', { id, symbol: 'BTC' })).toMatchObject({ status: 'cancelled' })
  exchange.setPrice('BTC/USDT', '48000')
  expect((await ok('getBalances')).balances).toEqual([{ asset: 'USDT', free: '1000', total: '1000' }])
})

test('a stop sells at the book once its price is reached', async () => {
  const { exchange, ok } = await paper({ BTC: '1' })
  const { id } = await ok('placeOrder', {
    symbol: 'BTC',
    side: 'sell',
    type: 'stop',
    amount: '0.1',
    stopPrice: '45000',
  })
  expect(await ok('getOrder', { id, symbol: 'BTC' })).toMatchObject({ status: 'open' })
  exchange.setPrice('BTC/USDT', '40000')
  expect(await ok('getOrder', { id, symbol: 'BTC' })).toMatchObject({ status: 'filled', average: '39996' })
})

test('two runtimes racing on one account never overspend it', async () => {
  const { open, ok } = await paper()
  const desks = [open(), open()]
  const results = await Promise.all(
    Array.from({ length: 16 }, (_, n) => desks[n % 2].call('placeOrder', buy, { id: `race-${n}` })),
  )
  expect(results.filter(({ status }) => status === 'ok')).toHaveLength(10)
  expect((await ok('getBalances')).balances.at(-1)).toMatchObject({ asset: 'USDT', total: '4.9005' })
})

test('a price that came and went while nobody looked still fills a limit and a stop', async () => {
  const klines = ({ startTime }) => [[Number(startTime), '50000', '50000', '44000', '50000', '1']]
  const { config } = await standIn('binance', { routes: { '/klines': klines } })
  const options = { exchanges: { binance: config }, trading: 'paper', paper: { balances: { USDT: '1000', BTC: '1' } } }
  const { ok } = desk(options)
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-01-01T00:00:30Z') })
  onTestFinished(() => vi.useRealTimers())
  await ok('placeOrder', limit)
  await ok('placeOrder', { symbol: 'BTC', side: 'sell', type: 'stop', amount: '0.1', stopPrice: '45000' })
  await ok('placeOrder', { ...limit, price: '43000' })
  expect((await ok('listOpenOrders')).orders).toHaveLength(3)
  vi.setSystemTime(Date.now() + 600_000)
  expect((await ok('listFills')).fills).toMatchObject([
    { price: '49000', time: '2026-01-01T00:01:00.000Z' },
    { price: '45000' },
  ])
})

test('a resting order still sees the candles of its 300th day', async () => {
  const placed = Date.parse('2025-01-01T00:00:30Z')
  const dip = Date.parse('2025-10-28')
  const klines = ({ startTime, limit, interval }) =>
    Array.from({ length: interval === '1d' ? Number(limit) : 0 }, (_, n) => {
      const time = Number(startTime) + n * 86_400_000
      return [time, '50000', '50000', time === dip ? '44000' : '50000', '50000', '1']
    })
  const { config } = await standIn('binance', { routes: { '/klines': klines } })
  const { ok } = desk({ exchanges: { binance: config }, trading: 'paper' })
  vi.useFakeTimers({ toFake: ['Date'], now: placed })
  onTestFinished(() => vi.useRealTimers())
  await ok('placeOrder', limit)
  vi.setSystemTime(Date.parse('2026-01-01'))
  expect((await ok('listFills')).fills).toMatchObject([{ price: '49000', time: '2025-10-28T00:00:00.000Z' }])
})

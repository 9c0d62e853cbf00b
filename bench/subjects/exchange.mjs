import { deepStrictEqual } from 'node:assert'
import { caller, load } from './load.mjs'
import { numbers } from './workload.mjs'

const [{ startExchange }, { cexToolkit }] = await Promise.all([
  load('@capstan/sandbox/exchange'),
  load('@capstan/toolkit-cex'),
])
const symbol = 'BTC/USDT'

/** Counts, at the exchange, what 30 concurrent calls and then one more send. */
export async function prices({ count }) {
  const exchange = await startExchange()
  const call = await caller(cexToolkit({ exchanges: { sandbox: exchange.config } }))
  const price = async () => Number((await call('cex_get_price', { symbol })).price)
  exchange.setPrice(symbol, '50000')
  deepStrictEqual(await Promise.all(numbers(30).map(price)), Array(30).fill(50000))
  const cold = exchange.requests.length
  const markets = exchange.requests.filter(({ path }) => path.endsWith('/exchangeInfo')).length
  const tickers = exchange.requests.filter(({ path }) => path.includes('/ticker')).length
  exchange.setPrice(symbol, '60000')
  deepStrictEqual(await price(), 60000)
  return { value: { markets, tickers, warm: exchange.requests.length - cold }[count] }
}

/** Five exchanges that take 40 to 200 ms, compared at once, against one call to the slowest. Markets are loaded. */
export async function compare() {
  const exchanges = await Promise.all(numbers(5).map(() => startExchange()))
  const configs = Object.fromEntries(exchanges.map(({ config }, at) => [`venue${at}`, config]))
  const call = await caller(cexToolkit({ exchanges: configs }))
  await call('cex_compare_prices', { symbol })
  for (const [at, exchange] of exchanges.entries()) {
    exchange.setPrice(symbol, String(50000 + at))
    void exchange.inject({ kind: 'slow', on: 'market', delayMs: 40 * (at + 1), times: Infinity })
  }
  const start = performance.now()
  const all = await call('cex_compare_prices', { symbol })
  const between = performance.now()
  const slowest = await call('cex_get_price', { symbol, exchange: 'venue4' })
  const value = (between - start) / (performance.now() - between)
  deepStrictEqual([...all.prices, slowest].map(({ price }) => price - 50000).sort(), [0, 1, 2, 3, 4, 4])
  return { value }
}

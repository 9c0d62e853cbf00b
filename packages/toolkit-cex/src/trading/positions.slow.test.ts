import { copyStore, decimal, memoryStore } from '@capstan/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { desk, durableStore, sandbox } from '../../test/desk.ts'

const PRICES = { BTC: 50_000, ETH: 2500 }
const START = '10000000'
const TRADES = 1000

const trade = fc.record({
  asset: fc.constantFrom('BTC', 'ETH'),
  sells: fc.boolean(),
  style: fc.constantFrom('market', 'market', 'partial', 'resting'),
  dollars: fc.integer({ min: 40, max: 900 }),
  percent: fc.integer({ min: 80, max: 120 }),
})

test("positions equal the exchange's own books after 1,000 random trades, a prune and a copy", async () => {
  const exchange = await sandbox({ balances: { USDT: START } })
  const store = memoryStore()
  const { runtime, call } = desk(exchange.toolkitOptions, { store })
  for (const { asset, sells, style, dollars, percent } of await fc.sample(trade, { seed: 18, numRuns: TRADES })) {
    const [symbol, price] = [`${asset}/USDT`, (PRICES[asset] * percent) / 100]
    const amount = (dollars / price).toFixed(4)
    const side = sells && decimal(exchange.balances()[asset] ?? 0).gte(amount) ? 'sell' : 'buy'
    const away = (share) => (price * (side === 'buy' ? 1 - share : 1 + share)).toFixed(2)
    exchange.setPrice(symbol, `${price}`)
    if (style === 'partial') void exchange.inject('partial-fill')
    const terms = style === 'resting' ? { type: 'limit', price: away(0.01) } : { type: 'market' }
    const { output } = await call('placeOrder', { symbol, side, amount, ...terms })
    expect(output?.status).toBe({ market: 'filled', partial: 'partial', resting: 'open' }[style])
    if (style !== 'resting') continue
    exchange.setPrice(symbol, away(0.02))
    await runtime.positions({ mode: 'sandbox' })
  }

  const positions = await runtime.positions({ mode: 'sandbox' })
  const { USDT, ...coins } = exchange.balances()
  expect(exchange.orders()).toHaveLength(TRADES)
  expect(Object.fromEntries(positions.map(({ asset, amount }) => [asset, amount]))).toEqual(coins)
  // What was realised, less what the rest cost, is all that happened to the dollars.
  const change = positions.map((each) => decimal(each.realisedUsd).plus(each.unrealisedUsd).minus(each.valueUsd))
  expect(`${change.reduce((total, each) => total.plus(each), decimal(START))}`).toBe(USDT)

  expect((await runtime.prune({ olderThanMs: 0 })).runs).toBe(TRADES)
  expect(await runtime.positions({ mode: 'sandbox' })).toEqual(positions)
  const copy = durableStore()
  await copyStore(store, copy)
  expect(await desk(exchange.toolkitOptions, { store: copy }).runtime.positions({ mode: 'sandbox' })).toEqual(positions)
}, 180_000)

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { market, trading, word } from '../../test/market.ts'
import { copyStore, decimal, memoryStore } from '../index.ts'
import { testClock } from '../testing/index.ts'

const LIMITS = { maxPerDayUsd: '100000000' }
const BTC = { mode: 'paper', venue: 'test', asset: 'BTC' }

test('a position has its average cost and its profit, and stays when it is closed', async () => {
  const { buy, sell, prices, positions } = trading(LIMITS)
  await buy('1')
  await buy('3', { price: '200', fee: { asset: 'USDT', amount: '4' } })
  await sell('1', { price: '300', fee: { asset: 'BNB', amount: '2' } })
  prices.BTC = '150'
  const figures = { amount: '3', averageCostUsd: '176', realisedUsd: '114', valueUsd: '450', unrealisedUsd: '-78' }
  expect(await positions()).toEqual([{ venue: 'test', account: 'main', asset: 'BTC', ...figures }])
  await sell('3')
  expect(await positions()).toMatchObject([{ amount: '0', realisedUsd: '36', unrealisedUsd: '0' }])
})

test('a fee that is paid from another position comes out of it', async () => {
  const { buy, positions } = trading(LIMITS)
  await buy('10', { asset: 'BNB' })
  await buy('1', { fee: { asset: 'BNB', amount: '2' } })
  expect(await positions()).toMatchObject([{ amount: '8', realisedUsd: '0' }, { averageCostUsd: '110' }])
})

test('coins that Capstan did not buy make no position and no profit, and users and modes are apart', async () => {
  const { runtime, buy, sell, balances, positions } = trading(LIMITS)
  balances.BTC = '10'
  await sell('1')
  expect(await positions()).toEqual([])
  await buy('1')
  await sell('4', { price: '110' })
  expect(await positions()).toMatchObject([{ amount: '0', realisedUsd: '10' }])
  expect(await runtime.positions({ mode: 'paper', user: 'ann' })).toEqual([])
  expect(await runtime.positions({ mode: 'live' })).toEqual([])
})

test('each fill of a resting order counts once', async () => {
  const { buy, fill, positions } = trading(LIMITS)
  const { output } = await buy('4', { rests: true })
  for (const amount of ['1', '2', '3', '4']) {
    fill(output.id, '1')
    await Promise.all([positions(), positions()])
    expect(await positions()).toMatchObject([{ amount, averageCostUsd: '100' }])
  }
})

test('a transfer out reduces a position, and is neither an exit nor a loss', async () => {
  const { runtime, buy, sell, prices, positions } = trading({ maxPerDayUsd: '1100', maxDrawdownUsd: '10' })
  await buy('4')
  prices.BTC = '200'
  const send = (amount) => sell(amount, { purpose: { kind: 'transfer', gives: { asset: 'BTC', amount } } })
  expect(word(await send('4'))).toBe('OVER_DAILY_LIMIT')
  await runtime.spending({ mode: 'paper' })
  await send('3')
  expect(await positions()).toMatchObject([{ amount: '1', averageCostUsd: '100', realisedUsd: '0' }])
  expect(word(await buy('0.1'))).toBe('ok')
})

test('a position shrinks to its balance with a notice, but not for a sale that has yet to be seen', async () => {
  const { buy, sell, fill, balances, positions, store, world } = trading(LIMITS)
  await buy('4')
  const { output } = await sell('1', { rests: true, price: '120' })
  fill(output.id, '1')
  world.isDown = true
  expect(await positions()).toMatchObject([{ amount: '4' }])
  world.isDown = false
  balances.BTC = '2.5'
  expect(await positions()).toMatchObject([{ amount: '2.5', averageCostUsd: '100', realisedUsd: '20' }])
  const notices = (await store.read('notices')).entries.filter((text) => text.includes('position.shrunk'))
  expect(notices).toEqual([expect.stringContaining('from 3 to 2.5')])
})

test('adopted coins can be sold as an exit, and adopting again sets the position', async () => {
  const { runtime, sell, balances, positions } = trading({ maxPerDayUsd: '1', maxLossPerDayUsd: '1' })
  balances.BTC = '5'
  await runtime.adopt({ ...BTC, amount: '2', averageCostUsd: '1' })
  const adopted = await runtime.adopt({ ...BTC, venue: 'TEST', asset: 'btc', amount: '3.0', averageCostUsd: '500' })
  expect(adopted).toMatchObject({ venue: 'test', account: 'main', asset: 'BTC', amount: '3' })
  expect(word(await sell('3'))).toBe('ok')
  expect(await positions()).toMatchObject([{ amount: '0', realisedUsd: '-1200' }])
  const { budgets } = await runtime.spending({ mode: 'paper' })
  expect(budgets.at(-1)).toMatchObject({ name: 'maxLossPerDayUsd', used: '0' })
})

test.each([
  [{ amount: '6' }, 'Adopt at most 5.'],
  [{ amount: 1 }, 'amount is not a plain decimal'],
  [{ averageCostUsd: undefined }, 'averageCostUsd'],
  [{ venue: 'tset' }, 'no paper account on tset'],
  [{ asset: 'USDT' }, 'never a position'],
  [{ asset: 'BTX' }, 'no price or balance for BTX'],
  [{ mode: 'real' }, 'no mode "real"'],
  [{ averageCost: '1' }, 'averageCostUsd'],
])('adopting with %j is refused', async (change, message) => {
  const { runtime, balances, positions } = trading(LIMITS)
  balances.BTC = '5'
  await expect(runtime.adopt({ ...BTC, amount: '1', averageCostUsd: '1', ...change })).rejects.toThrow(message)
  expect(await positions()).toEqual([])
})

test("a replaced key's position says so, and adopting moves it", async () => {
  const { buy, world, store } = trading(LIMITS)
  await buy('4')
  const { runtime, positions } = trading(LIMITS, { store, exchange: market({ account: 'new', world }) })
  expect(await positions()).toMatchObject([{ account: 'main', partial: expect.stringContaining('adopt 4') }])
  await runtime.adopt({ ...BTC, amount: '4', averageCostUsd: '100' })
  expect(await positions()).toMatchObject([{ amount: '0' }, { account: 'new', amount: '4' }])
})

test("positions equal the market's own books after random trades, a prune and a copy", async () => {
  const clock = testClock()
  const { runtime, buy, sell, fill, balances, orders, positions, store, world } = trading(LIMITS, { clock })
  const figure = fc.integer({ min: 1, max: 9999 }).map((digits) => `${digits / 1000}`)
  const step = fc.record({
    asset: fc.constantFrom('BTC', 'ETH'),
    buys: fc.boolean(),
    amount: figure,
    price: figure,
    rests: fc.boolean(),
  })
  for (const { asset, buys, amount, price, rests } of await fc.sample(step, { seed: 1, numRuns: 420 })) {
    const isSale = !buys && decimal(balances[asset] ?? 0).gte(amount)
    const { output } = await (isSale ? sell : buy)(amount, { asset, price, rests })
    if (rests) fill(output.id, amount)
    if (rests) await positions()
    clock.advance(3 * 3_600_000)
  }
  for (const asset of ['BTC', 'ETH']) await sell(`${decimal(balances[asset]).div(2)}`, { asset })

  const held = await positions()
  for (const { asset, amount } of held) expect(amount).toBe(balances[asset])
  const profit = held.reduce(
    (all, each) => all.plus(each.realisedUsd).plus(each.unrealisedUsd).minus(each.valueUsd),
    decimal(0),
  )
  expect(`${profit.plus(1000000)}`).toBe(balances.USDT)
  expect(orders).toHaveLength(422)

  const spending = await runtime.spending({ mode: 'paper' })
  await runtime.prune({ olderThanMs: 0 })
  const copy = memoryStore({ clock })
  await copyStore(store, copy)
  const other = trading(LIMITS, { clock, store: copy, exchange: market({ world }) })
  expect(await other.positions()).toEqual(held)
  expect(await other.runtime.spending({ mode: 'paper' })).toEqual(spending)
})

import { expect, test } from 'vitest'
import { market, trading, word } from '../../test/market.ts'

const DAY = 86_400_000
const CAP = { maxPerDayUsd: '1000' }

test('a cancel looks up only what it cancels', async () => {
  const { buy, call, world, used } = trading(CAP)
  for (let id = 0; id < 10; id++) await buy('1', { rests: true })
  for (let id = 0; id < 10; id++) await call('cancel', { id })
  expect([world.lookUps, await used()]).toEqual([10, '0'])
})

test("a worker records a resting order's fills, and freezes at a drawdown, with nobody trading", async () => {
  const { runtime, store, buy, fill, prices, orders } = trading({ ...CAP, maxDrawdownUsd: '50' })
  await buy('9', { rests: true })
  fill(0, '5')
  await runtime.advance(60_000)
  const { entries } = await store.read('ledger//paper')
  expect(JSON.parse(entries.at(-1)).received).toMatchObject([{ asset: 'BTC', amount: '5' }])
  expect(await runtime.freezes()).toEqual([])
  // Five are held, and the fall passes the limit of the other four.
  prices.BTC = '90'
  await runtime.advance(60_000)
  expect(await runtime.freezes()).toMatchObject([{ modes: ['paper'], reason: expect.stringContaining('90 USD below') }])
  expect(orders[0].open).toBe(false)
})

test('an order that a person settled as done is still tracked while it rests', async () => {
  const { runtime, buy, fill, world, positions } = trading(CAP)
  world.isDown = true
  await runtime.settle((await buy('9', { rests: true })).request.id, { status: 'done' })
  expect(await positions()).toMatchObject([{ amount: '0', partial: expect.any(String) }])
  world.isDown = false
  runtime.clock.advance(2 * DAY)
  expect(word(await buy('2'))).toBe('OVER_DAILY_LIMIT')
  fill(0, '9')
  expect((await positions()).map(({ amount, partial }) => [amount, partial])).toEqual([['9', undefined]])
})

test("a person's figures match an asset in any case", async () => {
  const { runtime, buy, world, used } = trading(CAP)
  world.isDown = true
  const settlement = {
    status: 'done',
    spent: [{ asset: 'usdt', amount: '150' }],
    received: [{ asset: 'btc', amount: '1.5' }],
  }
  await runtime.settle((await buy('2')).request.id, settlement)
  expect(await used()).toBe('150')
  expect(await runtime.positions({ mode: 'paper' })).toMatchObject([{ asset: 'BTC', amount: '1.5' }])
})

test.each(['a person', 'a later look-up'])(
  'an open order that cannot be looked up asks, until %s ends it',
  async (who) => {
    const { runtime, buy, fill, world, used, positions } = trading(CAP)
    await buy('9', { rests: true })
    fill(0, '2')
    await positions()
    Object.assign(world, { isDown: true }).orders[0].open = false
    await runtime.advance(DAY - 1)
    expect(await runtime.requests()).toEqual([])
    await runtime.advance(DAY)
    await runtime.advance(DAY)
    const [request, ...more] = await runtime.requests()
    expect([request.kind, more, await runtime.requests({ user: 'ann' })]).toEqual(['unknown-outcome', [], []])
    await expect(runtime.settle(request.id, { status: 'not-done' }, { user: 'ann' })).rejects.toThrow('no request')
    if (who === 'a person') await runtime.settle(request.id, { status: 'not-done' })
    else world.isDown = false
    await runtime.advance(60_000)
    expect([await runtime.requests(), await used()]).toEqual([[], '200'])
  },
)

test('a short outage asks nothing about an old order, unless its budget is wanted', async () => {
  const { runtime, buy, world } = trading(CAP)
  await buy('9', { rests: true })
  await runtime.advance(2 * DAY)
  world.isDown = true
  await runtime.advance(60_000)
  expect(await runtime.requests()).toEqual([])
  expect(word(await buy('2'))).toBe('OVER_DAILY_LIMIT')
  expect(await runtime.requests()).toHaveLength(1)
})

test('a new key does not lift the block of an unknown outcome, and can find the order', async () => {
  const { runtime: first, buy, world, store } = trading(CAP)
  world.isDown = true
  await buy('1')
  const next = trading(CAP, { store, clock: first.clock, exchange: market({ account: 'new', world }) })
  expect((await next.buy('2')).reason).toContain('It is not sent yet')
  world.isDown = false
  await next.runtime.advance(60_000)
  expect(world.orders.map(({ amount }) => amount)).toEqual(['1', '2'])
})

test("what a person says has arrived is counted once, at the order's cost", async () => {
  const { runtime, buy, world, positions, balances } = trading(CAP)
  balances.BTC = '50'
  world.isDown = true
  await runtime.settle((await buy('2')).request.id, { status: 'done', received: [{ asset: 'BTC', amount: '2' }] })
  world.isDown = false
  expect(await positions()).toMatchObject([{ amount: '2', averageCostUsd: '100' }])
})

test('a sale that a person settled as done, with no figures, is not free to be sold again', async () => {
  const { runtime, buy, sell, world, balances } = trading({ maxPerDayUsd: '400' })
  balances.BTC = '50'
  await buy('4')
  world.isDown = true
  await runtime.settle((await sell('3')).request.id, { status: 'done' })
  expect(word(await sell('4'))).toBe('OVER_DAILY_LIMIT')
  await runtime.adopt({ mode: 'paper', venue: 'test', asset: 'BTC', amount: '1', averageCostUsd: '100' })
  world.isDown = false
  expect(word(await sell('1'))).toBe('ok')
  expect(balances.BTC).toBe('50')
})

test('a purchase that a person settled as done, with no figures, counts towards its position limit', async () => {
  const { runtime, buy, world } = trading({ maxPositionUsd: { BTC: '500' } })
  world.isDown = true
  await runtime.settle((await buy('4')).request.id, { status: 'done' })
  expect(word(await buy('4'))).toBe('OVER_POSITION_LIMIT')
})

test('a trade that was in doubt when its position was adopted is not counted again once it is found', async () => {
  const { runtime, buy, world, positions, balances } = trading(CAP)
  balances.BTC = '50'
  world.isDown = true
  await runtime.settle((await buy('4')).request.id, { status: 'done' })
  await runtime.adopt({ mode: 'paper', venue: 'test', asset: 'BTC', amount: '4', averageCostUsd: '100' })
  world.isDown = false
  expect(await positions()).toMatchObject([{ amount: '4' }])
})

test('pruning spares the run of an order that may yet be found resting', async () => {
  const { runtime, buy, fill, world, positions } = trading(CAP)
  world.isDown = true
  await runtime.settle((await buy('9', { rests: true })).request.id, { status: 'done' })
  await runtime.prune({ olderThanMs: 0 })
  world.isDown = false
  fill(0, '9')
  expect(await positions()).toMatchObject([{ amount: '9' }])
  expect((await runtime.prune({ olderThanMs: 0 })).runs).toBe(1)
})

test('a sender that stalled until its order was found, and its run pruned, adds nothing to the position', async () => {
  const [placed, gate] = [Promise.withResolvers(), Promise.withResolvers()]
  const exchange = market()
  async function execute(plan, ctx) {
    const outcome = exchange.order.execute(plan, ctx)
    placed.resolve()
    return gate.promise.then(() => outcome)
  }
  const stalled = trading(CAP, { exchange, tools: [{ ...exchange.order, execute }] })
  exchange.balances.BTC = '50'
  const buying = stalled.buy('2').catch(() => {})
  await placed.promise
  const heir = trading(CAP, { exchange, store: stalled.store, clock: stalled.runtime.clock })
  await heir.runtime.advance(31_000)
  expect((await heir.runtime.prune({ olderThanMs: 0 })).runs).toBe(1)
  gate.resolve()
  await buying
  expect(await heir.positions()).toMatchObject([{ amount: '2' }])
})

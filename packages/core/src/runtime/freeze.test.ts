import { describe, expect, test } from 'vitest'
import { market, trading, word } from '../../test/market.ts'
import { copyStore, memoryStore } from '../index.ts'
import { testClock } from '../testing/index.ts'

const HOUR = 3_600_000
const CAP = { maxPerDayUsd: '100000' }

describe('a freeze', () => {
  test('holds in another runtime and for an approval that was already open, until it is lifted', async () => {
    const first = trading({ ...CAP, askAboveUsd: '150' })
    const second = trading(CAP, { store: first.store, exchange: market({ world: first.world }) })
    const { request } = await first.buy('2')
    await second.runtime.freeze({ reason: 'Bad feed' })
    expect((await first.buy('1')).reason).toMatch(/^Trading is frozen: Bad feed\. /)
    expect((await first.runtime.approve(request.id)).actions).toMatchObject([{ error: { code: 'FROZEN' } }])
    expect(await first.runtime.spending({ mode: 'paper' })).toMatchObject({ frozen: { everyone: true } })
    await second.runtime.unfreeze()
    expect(word(await first.buy('1'))).toBe('ok')
    expect(first.orders).toHaveLength(1)
  })

  test('that lands while an action is being judged stops it', async () => {
    const policy = async () => {
      await desk.runtime.freeze()
      return { verdict: 'allow' }
    }
    const desk = trading(undefined, { policy })
    expect(word(await desk.buy('1'))).toBe('FROZEN')
  })

  test("is one user's, in one mode, and only the operator lifts the operator's", async () => {
    const { runtime, call } = trading(CAP)
    const buy = async (user) => word(await call('order', { side: 'buy', amount: '1' }, { user }))
    await runtime.freeze({ user: 'ann' })
    await runtime.freeze({ user: 'bob', mode: 'live' })
    expect([await buy('ann'), await buy('bob'), await buy()]).toEqual(['FROZEN', 'ok', 'ok'])
    await runtime.freeze()
    await expect(runtime.unfreeze({ user: 'bob' })).rejects.toThrow('Only the operator')
    expect(await buy('bob')).toBe('FROZEN')
    await runtime.unfreeze({ mode: 'paper' })
    expect([await buy('ann'), await buy('bob')]).toEqual(['FROZEN', 'ok'])
    expect(await runtime.freezes({ user: 'bob' })).toMatchObject([{ modes: ['live'] }, { modes: ['live', 'sandbox'] }])
    await expect(runtime.freeze({ mod: 'live' })).rejects.toThrow('"mode"')
  })

  test('cancels resting entries without asking, leaves stops, and says what it could not cancel', async () => {
    const { runtime, buy, sell, orders, world } = trading(undefined)
    const approved = async (result) => runtime.approve((await result).request.id)
    await approved(buy('4'))
    await approved(sell('4', { stop: true }))
    await approved(buy('1', { rests: true }))
    world.refusesCancels = true
    expect(await runtime.freeze()).toEqual({ cancelled: [], resting: ['buy 1 BTC'] })
    world.refusesCancels = false
    runtime.clock.advance(60_000)
    expect(await runtime.freeze()).toEqual({ cancelled: ['buy 1 BTC'], resting: [] })
    expect(orders.map(({ open }) => open)).toEqual([false, true, false])
  })

  test('leaves a stop on coins that are no position', async () => {
    const { runtime, sell, orders } = trading(CAP)
    await sell('4', { stop: true, price: '90' })
    expect(await runtime.freeze()).toEqual({ cancelled: [], resting: [] })
    expect(orders[0].open).toBe(true)
  })

  test('is refused on a store that has moved, where it would stop nothing', async () => {
    const { runtime, store } = trading(CAP)
    await copyStore(store, memoryStore())
    const adoption = { mode: 'paper', venue: 'test', asset: 'BTC', amount: '1', averageCostUsd: '1' }
    const results = await Promise.allSettled([runtime.freeze(), runtime.unfreeze(), runtime.adopt(adoption)])
    expect(results.map(({ reason }) => reason?.code)).toEqual(['STORE_SEALED', 'STORE_SEALED', 'STORE_SEALED'])
  })

  test('follows an outcome that asks for one', async () => {
    const { buy } = trading(CAP)
    await buy('1', { outcome: { freeze: 'More left than was planned.' } })
    expect((await buy('1')).reason).toContain('More left than was planned.')
  })
})

describe('limits on loss', () => {
  test('a loss of the day, realised or not, denies entries for 24 hours and no exit', async () => {
    const { runtime, buy, sell, prices } = trading({ ...CAP, maxLossPerDayUsd: '100' })
    await buy('10')
    prices.BTC = '90.01'
    expect(word(await buy('1', { asset: 'ETH' }))).toBe('ok')
    prices.BTC = '90'
    expect((await buy('1')).reason).toMatch(/^Profit is 100 USD below what it was 24 hours ago/)
    expect(word(await sell('10'))).toBe('ok')
    runtime.clock.advance(23 * HOUR)
    expect(word(await buy('1'))).toBe('OVER_LOSS_LIMIT')
    runtime.clock.advance(HOUR)
    expect(word(await buy('1'))).toBe('ok')
  })

  test('a loss is dated at its sale, though no worker ran', async () => {
    const { runtime, buy, sell } = trading({ ...CAP, maxLossPerDayUsd: '100' })
    await buy('10')
    await sell('10', { price: '50' })
    runtime.clock.advance(25 * HOUR)
    expect(word(await buy('1'))).toBe('ok')
  })

  test("other people's coins and trades on the account count for nothing", async () => {
    const { buy, prices, balances } = trading({ ...CAP, maxLossPerDayUsd: '100', maxDrawdownUsd: '100' })
    balances.BTC = '1000'
    await buy('1')
    Object.assign(balances, { USDT: '1000' })
    prices.BTC = '50'
    expect(word(await buy('1'))).toBe('ok')
  })

  test('a fall from the peak freezes, outlasts a recovery and a restart, and is counted afresh after unfreezing', async () => {
    const [clock, limits] = [testClock(), { ...CAP, maxDrawdownUsd: '300' }]
    const { buy, prices, store, world } = trading(limits, { clock })
    await buy('10')
    prices.BTC = '200'
    await buy('1', { asset: 'ETH' })
    prices.BTC = '170'
    expect((await buy('1')).reason).toContain('300 USD below its peak')
    prices.BTC = '199'
    const next = trading(limits, { clock, store, exchange: market({ world }) })
    expect(word(await next.buy('1'))).toBe('FROZEN')
    prices.BTC = '120'
    await next.runtime.unfreeze()
    prices.BTC = '91'
    expect(word(await next.buy('1', { asset: 'ETH' }))).toBe('ok')
    prices.BTC = '90'
    expect(word(await next.buy('1'))).toBe('FROZEN')
  })

  test('a fall from the peak freezes though it cannot be reported', async () => {
    const reported = []
    function notify({ type }) {
      reported.push(type)
      throw new Error('The hook is down.')
    }
    const limits = { ...CAP, maxDrawdownUsd: '300' }
    const { runtime, buy, prices, store, world } = trading(limits, { notify, onError() {} })
    await buy('10')
    prices.BTC = '70'
    runtime.clock.advance(60_000)
    await runtime.recover()
    expect(reported).toContain('trading.frozen')
    prices.BTC = '100'
    expect(word(await trading(limits, { store, exchange: market({ world }) }).buy('1'))).toBe('FROZEN')
  })

  test('a position with no price denies entries, unless it is dust or written off', async () => {
    const { runtime, buy, prices, positions } = trading({ ...CAP, maxLossPerDayUsd: '100' })
    await buy('0.1', { asset: 'BNB' })
    await buy('2', { asset: 'ETH' })
    Object.assign(prices, { BNB: undefined, ETH: undefined })
    expect((await buy('1')).reason).toMatch(/^The position in ETH on test has no price/)
    await runtime.adopt({ mode: 'paper', venue: 'test', asset: 'ETH', amount: '0' })
    expect(word(await buy('1'))).toBe('ok')
    expect((await positions())[1]).toMatchObject({ asset: 'ETH', realisedUsd: '-20' })
  })

  test('maxPositionUsd adds up the assets that go by its name', async () => {
    const { buy } = trading({ maxPositionUsd: { BTC: '500' } })
    await buy('4')
    expect(word(await buy('4', { asset: 'WBTC', price: '100', aliases: { WBTC: ['BTC'] } }))).toBe(
      'OVER_POSITION_LIMIT',
    )
  })

  test("maxPositionUsd counts today's value and what is on order, under any name of the asset", async () => {
    const { runtime, buy, prices } = trading({ maxPositionUsd: { xbt: '1000' } })
    await buy('2')
    await buy('3', { rests: true })
    prices.BTC = '200'
    expect((await buy('1.6')).reason).toContain('700 USD is held or on order, which leaves 300 of the 1000 USD')
    const both = await Promise.all([buy('1.5'), buy('1.5')])
    expect(both.map(word).sort()).toEqual(['OVER_POSITION_LIMIT', 'ok'])
    expect(word(await buy('1', { asset: 'ETH' }))).toBe('waiting')
    expect((await runtime.spending({ mode: 'paper' })).budgets).toMatchObject([{ used: '1000', remaining: '0' }])
  })
})

test.each(['BTC', 'ETH'])('a stop that has just filled counts before buying %s, price back or not', async (asset) => {
  const { buy, sell, fill } = trading({ ...CAP, maxLossPerDayUsd: '100' })
  await buy('10')
  const stop = await sell('10', { stop: true, price: '80' })
  fill(stop.output.id, '10')
  expect(word(await buy('1', { asset }))).toBe('OVER_LOSS_LIMIT')
})

describe('with many stops resting', () => {
  async function protectedTwelve(limits) {
    const desk = trading({ ...CAP, ...limits })
    await desk.buy('21')
    const oldest = await desk.sell('10', { stop: true, price: '80' })
    for (let made = 0; made < 11; made++) await desk.sell('1', { stop: true, price: '70' })
    return { ...desk, oldest }
  }

  test.each(['BTC', 'ETH'])('the fill of the oldest counts before buying %s', async (asset) => {
    const { buy, fill, oldest } = await protectedTwelve({ maxLossPerDayUsd: '100' })
    expect(word(await buy('1', { asset }))).toBe('ok')
    fill(oldest.output.id, '10')
    expect(word(await buy('1', { asset }))).toBe('OVER_LOSS_LIMIT')
  })

  test('a purchase looks up only a few when the policy measures no risk', async () => {
    const { buy, world } = await protectedTwelve({})
    const before = world.lookUps
    await buy('1')
    expect(world.lookUps - before).toBe(5)
  })
})

describe('with a grid resting', () => {
  const LIMITS = { ...CAP, maxLossPerDayUsd: '100' }

  test('purchases that a fall has just filled count before the next entry', async () => {
    const { buy, fill, prices } = trading(LIMITS)
    const ids = []
    for (const price of ['95', '94', '93', '20', '19', '18', '17', '16', '15'])
      ids.push((await buy('1', { rests: true, price })).output.id)
    prices.BTC = '55'
    for (const id of ids.slice(0, 3)) fill(id, '1')
    expect(word(await buy('1', { asset: 'ETH' }))).toBe('OVER_LOSS_LIMIT')
  })

  test('a sale that a rise has just filled is not valued at the higher price', async () => {
    const { runtime, buy, sell, fill, prices } = trading({ ...CAP, maxDrawdownUsd: '100' })
    await buy('10')
    const { output } = await sell('10', { rests: true, price: '110' })
    prices.BTC = '150'
    fill(output.id, '10')
    await buy('1', { asset: 'ETH' })
    await runtime.positions({ mode: 'paper' })
    expect(word(await buy('1', { asset: 'ETH' }))).toBe('ok')
  })

  test('an order that the market has not reached, or that sells no position, is no loss', async () => {
    const { runtime, buy, sell, prices, balances } = trading(LIMITS)
    await buy('10', { rests: true, price: '50', asset: 'BTC' })
    balances.ETH = '100'
    await buy('1', { asset: 'ETH' })
    await sell('101', { rests: true, price: '11', asset: 'ETH' })
    prices.ETH = '30'
    const { budgets } = await runtime.spending({ mode: 'paper' })
    expect(budgets.find(({ name }) => name === 'maxLossPerDayUsd').used).toBe('0')
  })

  test('an entry looks up none of it, however wide it is', async () => {
    const { buy, world } = trading(LIMITS)
    for (let level = 0; level < 30; level++) await buy('1', { rests: true, price: `${90 - level}` })
    const before = world.lookUps
    await buy('1', { rests: true, price: '50' })
    expect(world.lookUps - before).toBe(0)
  })
})

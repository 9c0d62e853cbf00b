import { defineGraph, END, field, START } from '@capstan/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { leadingClock, sandboxDesk } from '../../test/desk.ts'
import { loadDriver } from '../exchange/load-driver.ts'

// ccxt keeps the `Date.now` that it was loaded with.
await loadDriver('binance')

const limit = { symbol: 'BTC', side: 'buy', type: 'limit', amount: '0.01', price: '49000' }

/** A sandbox desk whose time moves only by `pass`, which then drives what is due. */
async function stillDesk(options = {}) {
  // ccxt signs by the real time, so with a key it is the runtime's clock that moves.
  const clock = options.trading === 'live' ? leadingClock() : undefined
  if (!clock) vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-01-01T00:10:00Z') })
  onTestFinished(() => vi.useRealTimers())
  const desk = await sandboxDesk({ ...options, runtime: clock && { clock } })
  const wait = (tool, args) =>
    desk.runtime.run(
      defineGraph({ name: `wait-${tool}-${JSON.stringify(args).replace(/\W/g, '')}`, state: { got: field(undefined) } })
        .node('wait', async (_, ctx) => ({ got: await ctx.call(desk.cex[tool], args) }))
        .edge(START, 'wait')
        .edge('wait', END)
        .compile(),
      {},
    )
  async function pass(ms) {
    if (clock) clock.skip(ms)
    else vi.setSystemTime(Date.now() + ms)
    return (await desk.runtime.recover()).flatMap(({ output }) => output?.got ?? [])
  }
  return { ...desk, wait, pass }
}

test('a wait for a candle asks nothing until it closes, and gives it closed', async () => {
  const { exchange, wait, pass } = await stillDesk()
  expect(await wait('waitForCandle', { symbol: 'BTC', timeframe: '1h' })).toMatchObject({ status: 'waiting' })
  const asked = exchange.requests.length
  expect(await pass(49 * 60_000)).toEqual([])
  expect(exchange.requests).toHaveLength(asked)
  const [candle] = await pass(65_000)
  expect(candle).toMatchObject({ time: '2026-01-01T00:00:00.000Z', closed: true, close: '50000', symbol: 'BTC/USDT' })
  expect(candle.missed).toBeUndefined()
})

test('after downtime it gives the latest candle, and counts those it missed', async () => {
  const { wait, pass } = await stillDesk()
  await wait('waitForCandle', { symbol: 'BTC', timeframe: '1h' })
  expect(await pass(5 * 3_600_000)).toMatchObject([{ time: '2026-01-01T04:00:00.000Z', missed: 4 }])
  const behind = await wait('waitForCandle', { symbol: 'BTC', timeframe: '1h', after: '2026-01-01T03:00:00.000Z' })
  expect(behind.output.got).toMatchObject({ time: '2026-01-01T04:00:00.000Z' })
})

test('forty waits for a price share one request a look', async () => {
  const { exchange, wait, pass } = await stillDesk()
  for (let n = 0; n < 40; n++) await wait('waitForPrice', { symbol: 'BTC', above: `${51_000 + n}`, below: '40000' })
  const asked = exchange.requests.length
  expect(await pass(5000)).toEqual([])
  expect(exchange.requests).toHaveLength(asked + 1)
  exchange.setPrice('BTC/USDT', '51009')
  expect(await pass(5000)).toMatchObject(Array(10).fill({ price: '51009', reached: 'above' }))
})

test('a wait for a price times out, and refuses bounds that say nothing', async () => {
  const { wait, pass, refusal } = await stillDesk()
  await wait('waitForPrice', { symbol: 'BTC', below: '40000', timeoutMs: 2000 })
  expect(await pass(2000)).toMatchObject([{ price: '50000', reached: 'timeout' }])
  expect((await refusal('waitForPrice', { symbol: 'BTC' })).message).toMatch(/no price to wait for/)
  expect((await refusal('waitForPrice', { symbol: 'BTC', above: '1', below: '2' })).message).toMatch(/at once/)
})

test.each(['live', 'paper'])('a wait for an order gives its fill, or cancels it in time (%s)', async (trading) => {
  const { exchange, ok, wait, pass } = await stillDesk({ trading })
  const [near, far] = [await ok('placeOrder', limit), await ok('placeOrder', { ...limit, price: '40000' })]
  await wait('waitForOrder', { id: near.id, symbol: 'BTC' })
  await wait('waitForOrder', { id: far.id, symbol: 'BTC', cancelAfterMs: 20_000 })
  expect(await pass(5000)).toEqual([])
  exchange.setPrice('BTC/USDT', '48990')
  expect(await pass(5000)).toMatchObject([{ id: near.id, status: 'filled', received: '0.00999' }])
  expect(await pass(10_000)).toMatchObject([{ id: far.id, status: 'cancelled' }])
})

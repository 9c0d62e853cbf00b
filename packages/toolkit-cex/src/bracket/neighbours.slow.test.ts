import { spendPolicy } from '@capstan/core'
import { expect, test } from 'vitest'
import { bracket, bracketDesk } from '../../test/bracket-desk.ts'
import { bracketOn } from '../../test/bracket-venue.ts'

const sale = { symbol: 'BTC', side: 'sell', type: 'market' }
const buy = { ...sale, side: 'buy' }

test("a sale that names a bracket takes that bracket's coins, and the others can still sell", async () => {
  const { ok, refusal, move, state, resting } = await bracketDesk()
  const older = await ok('placeBracket', { ...bracket, takeProfit: undefined, trailingPercent: '4' })
  const newer = await ok('placeBracket', bracket)
  const tooMuch = await refusal('placeOrder', { ...sale, amount: '0.015', bracket: newer.id })
  expect(tooMuch.message).toMatch(/0.00999/)
  expect(await refusal('placeOrder', { ...buy, amount: '0.01', bracket: newer.id })).toMatchObject({
    code: 'INVALID_ORDER',
  })
  expect(await ok('placeOrder', { ...sale, amount: 'all', bracket: newer.id })).toMatchObject({ filled: '0.00999' })
  await move('55000')
  expect(await state(newer)).toMatchObject({ closedBy: 'sale' })
  expect(await state(older)).toMatchObject({ status: 'protected', held: '0.00999' })
  expect(resting()).toMatchObject([{ stopPrice: '52800' }])
})

test.each(['cancelled', 'kept'])("selling the coins of a bracket that was %s leaves another's stop", async (how) => {
  const { ok, move, state, runtime, resting } = await bracketDesk()
  const older = await ok('placeBracket', { symbol: 'BTC', amount: '0.01', stopLoss: '30000', trailingPercent: '40' })
  const newer = await ok('placeBracket', { ...bracket, price: '49000' })
  await move(how === 'kept' ? '40000' : '48900')
  if (how === 'kept') await runtime.answer((await runtime.requests())[0].id, 'keep')
  else await ok('cancelOrder', { id: newer.id, symbol: 'BTC' })
  await ok('placeOrder', { ...sale, amount: '0.00999' })
  await move('55000')
  await move('55000')
  expect(await state(older)).toMatchObject({ status: 'protected', held: '0.00999' })
  expect(resting()).toMatchObject([{ stopPrice: '33000' }])
})

test('selling what a bracket holds closes it, though earlier trades left dust', async () => {
  const { ok, pass, state, runtime } = await bracketDesk()
  await ok('placeOrder', { ...buy, amount: '0.01' })
  await ok('placeOrder', { ...sale, amount: '0.00997' })
  const opened = await ok('placeBracket', bracket)
  await ok('placeOrder', { ...sale, amount: opened.held })
  await pass()
  expect(await state(opened)).toMatchObject({ closedBy: 'sale', held: '0' })
  expect(await runtime.get(opened.id)).toMatchObject({ status: 'done' })
})

test('a sale is still an exit when the stop has trailed while it waited for approval', async () => {
  const policy = spendPolicy({ maxPerDayUsd: '600', askAboveUsd: '100' })
  const { call, move, runtime, exchange } = await bracketDesk({ runtime: { policy } })
  const entry = await call('placeBracket', { ...bracket, takeProfit: undefined, trailingPercent: '4' })
  await runtime.approve(entry.request.id)
  const { request } = await call('placeOrder', { ...sale, amount: 'all' })
  await move('51000')
  await runtime.approve(request.id)
  expect(exchange.balances().BTC).toBe('0')
})

test('to reject its question does not end a bracket', async () => {
  const { ok, move, state, runtime } = await bracketDesk()
  const opened = await ok('placeBracket', { ...bracket, price: '49000' })
  await move('40000')
  await runtime.reject((await runtime.requests())[0].id)
  await move('40000')
  expect(await runtime.requests()).toEqual([])
  await move('46000')
  expect(await state(opened)).toMatchObject({ closedBy: 'stop' })
})

test('an entry at the market whose fill cannot be read is not reported as waiting, with nothing held', async () => {
  const { call, routes, after } = await bracketOn('binance')
  const read = routes['GET .*/order$']
  routes['GET .*/order$'] = () => ({ $status: 400, body: { code: -1000 } })
  const enter = () => call('placeBracket', { symbol: 'BTC/USDT', amount: '0.002', stopLoss: '48000' }, { id: 'in' })
  expect(await enter()).toMatchObject({ status: 'unknown' })
  routes['GET .*/order$'] = read
  await after(16_000, 1)
  await after(16_000, 0)
  expect((await enter()).output).toMatchObject({ status: 'protected', held: '0.002' })
})

test.each([
  { type: 'limit', price: '52000' },
  { type: 'stop', stopPrice: '47000' },
])("a $type sale cannot rest on a bracket's coins, whatever else the account holds", async (resting) => {
  const { ok, refusal } = await bracketDesk({ balances: { USDT: '10000', BTC: '1' } })
  await ok('placeOrder', { ...buy, amount: '0.002' })
  await ok('placeBracket', bracket)
  const { message } = await refusal('placeOrder', { ...sale, ...resting, amount: '0.00999' })
  expect(message).toMatch(/0.001998 BTC of the position is outside bracket-/)
  expect(await ok('placeOrder', { ...sale, ...resting, amount: 'all' })).toMatchObject({ amount: '0.00199' })
})

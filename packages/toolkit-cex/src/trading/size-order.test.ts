import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Decimal } from '../value/decimal.ts'
import { readRequest } from './read-request.ts'
import { sizeOrder } from './size-order.ts'

const level = (price, amount) => ({ price: new Decimal(price), amount: new Decimal(amount) })
function size(args, { bids = [level(3, 1e6)], asks = [level(3, 1e6)], last, funds, ...changes } = {}) {
  const figures = Object.entries({
    step: 1,
    tick: '0.0001',
    costStep: '0.0001',
    minCost: 10,
    maxAmount: 1e5,
    feeRate: 0,
  })
  const named = { exchange: 'kraken', symbol: 'XRP/USDT', base: 'XRP', quote: 'USDT', stops: 'market', ...changes }
  const terms = { ...Object.fromEntries(figures.map(([name, value]) => [name, new Decimal(value)])), ...named }
  const request = readRequest({ side: 'buy', type: 'market', ...args })
  return JSON.parse(
    JSON.stringify(sizeOrder(request, { terms, book: { bids, asks }, last, funds, slippagePercent: '1' })),
  )
}

test('an order is rounded first and checked second, and the smallest valid size is named', () => {
  expect(() => size({ amount: '3.4' })).toThrow(
    "3 XRP is worth 9 USDT; kraken's minimum is 10 USDT. Order at least 4 XRP",
  )
  expect(size({ amount: '4.9' }).send.amount).toBe('4')
  expect(() => size({ amount: '100001' })).toThrow('at most 100000 XRP')
})

test('the limit of a market order is drawn in to what the balance pays for, and to the minimum', () => {
  expect(size({ amount: '100' }, { funds: new Decimal(301) }).worst).toMatchObject({ price: '3.01', cost: '301' })
  expect(size({ amount: '100' }, { funds: new Decimal(299) }).worst.cost).toBe('303')
  const book = { bids: [level('2.51', 100)], asks: [level('2.51', 100)] }
  expect(size({ side: 'sell', amount: '4' }, book).worst).toMatchObject({ price: '2.5', cost: '10' })
})

test("a stop's limit lies within the band of its trigger, and a sale with none stays a market order", () => {
  const stop = { type: 'stop', amount: '10' }
  expect(() => size({ ...stop, stopPrice: '3.0001', price: '6' })).toThrow('Go no further than 3.0301')
  expect(() => size({ ...stop, side: 'sell', stopPrice: '2', price: '1.97' })).toThrow('Go no further than 1.98')
  expect(size({ ...stop, side: 'sell', stopPrice: '2', price: '1.98' }).send.price).toBe('1.98')
  expect(size({ ...stop, side: 'sell', stopPrice: '2' }).send.price).toBeUndefined()
})

test('the fill is estimated across levels, and a thin book or a wide spread is refused', () => {
  const asks = [level(3, 10), level('3.02', 10), level(4, 1000)]
  expect(size({ amount: '15' }, { asks })).toMatchObject({ expected: { cost: '45.1' }, worst: { price: '3.03' } })
  expect(() => size({ amount: '21' }, { asks })).toThrow('only 20 XRP within 1%')
  expect(() => size({ amount: '15' }, { bids: [level(2, 100)] })).toThrow('only 0 XRP')
})

test('a limit that is meant as a stop is refused, and a stop on the wrong side too', () => {
  expect(() => size({ side: 'sell', type: 'limit', amount: '10', price: '2.4' })).toThrow('use type "stop"')
  expect(() => size({ side: 'sell', type: 'stop', amount: '10', stopPrice: '3.1' })).toThrow('trigger at once')
  expect(() => size({ type: 'stop', amount: '10', stopPrice: '4' }, { stops: undefined })).toThrow('cannot be placed')
  expect(size({ type: 'stop', amount: '10', stopPrice: '4' }).send.price).toBe('4.04')
})

test('with no price there is no order', () => {
  const empty = { bids: [], asks: [] }
  const limit = { type: 'limit', amount: '10', price: '3' }
  expect(() => size(limit, empty)).toThrow('no price')
  expect(() => size({ amount: '10' }, { ...empty, last: new Decimal(3) })).toThrow('nothing to buy against')
  expect(size(limit, { ...empty, last: new Decimal(3) }).send.price).toBe('3')
})

test('what is sent is on the steps, never more or at a worse price than asked, and within its worst case', async () => {
  const figure = (min, max) => fc.integer({ min: min * 1e6, max: max * 1e6 }).map((n) => (n / 1e6).toFixed(6))
  const order = fc.record({
    side: fc.constantFrom('buy', 'sell'),
    field: fc.constantFrom('amount', 'cost'),
    value: figure(20, 5000),
    price: fc.option(figure(2.98, 3.02), { freq: 2 }),
  })
  const book = { bids: [level('2.999', 50), level('2.98', 1e4)], asks: [level('3.001', 50), level('3.02', 1e4)] }
  const holds = ({ side, field, value, price }) => {
    const { send, expected, worst } = size({ side, [field]: value, ...(price && { type: 'limit', price }) }, book)
    const sign = side === 'buy' ? 1 : -1
    expect(send.amount ?? '1').toMatch(/^\d+$/)
    expect(Number(send[field] ?? expected[field])).toBeLessThanOrEqual(Number(value))
    if (price) expect(sign * send.price).toBeLessThanOrEqual(sign * price)
    expect(sign * expected.cost).toBeLessThanOrEqual(sign * worst.cost)
    expect(Number(worst.amount)).toBeLessThanOrEqual(Number(expected.amount))
  }
  await fc.assert(fc.property(order, holds), { seed: 1, numRuns: 500 })
})

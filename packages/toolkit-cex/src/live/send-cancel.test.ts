import { expect, test } from 'vitest'
import { on, orders } from '../../test/venue-desk.ts'
import { bitgetData } from '../../test/wires/bitget.ts'
import { bybitResult } from '../../test/wires/bybit.ts'

const stop = { id: '8001', symbol: 'BTC/USDT' }
const WAITING = { orderStatus: 'Untriggered', cumExecQty: '0', cumExecValue: '0' }
const FILLED = { orderStatus: 'Filled', cumExecQty: '0.002', cumExecValue: '90', cumFeeDetail: { USDT: '0.09' } }

/** A stop on bybit that shows `before`, and then `after` once a cancel has been acknowledged for 200 ms. */
async function bybitStop(before, after) {
  let askedAt = Infinity
  function list({ orderFilter }, path) {
    const state = Date.now() > askedAt + 200 ? after : before
    const row = { orderId: '8001', symbol: 'BTCUSDT', side: 'Sell', qty: '0.002', triggerPrice: '45000', ...state }
    const isOpen = /^(Untriggered|PartiallyFilled)$/.test(state?.orderStatus)
    const isListed = state && (path === 'history' ? !isOpen : isOpen && orderFilter === 'StopOrder')
    return bybitResult({ category: 'spot', list: isListed ? [row] : [] })
  }
  const routes = {
    '/order/cancel': () => {
      askedAt = Date.now()
      return bybitResult({ orderId: '8001' })
    },
    '/order/realtime': (ask) => list(ask, 'realtime'),
    '/order/history': (ask) => list(ask, 'history'),
  }
  return on('bybit', { routes })
}

const part = { cumExecQty: '0.001', cumExecValue: '45', cumFeeDetail: { USDT: '0.045' } }

test.each([
  ['fills first', WAITING, FILLED, { status: 'filled', filled: '0.002' }],
  [
    'has filled in part',
    { ...part, orderStatus: 'PartiallyFilled' },
    { ...part, orderStatus: 'PartiallyFilledCanceled' },
    { status: 'partial', filled: '0.001' },
  ],
  ['is deactivated', WAITING, { ...WAITING, orderStatus: 'Deactivated' }, { status: 'cancelled', filled: '0' }],
  ['leaves every list', WAITING, undefined, { status: 'cancelled', filled: '0' }],
])('bybit only queues a cancel, so a stop that %s is reported as it ends', async (_, before, after, ending) => {
  const { ok } = await bybitStop(before, after)
  expect(await ok('cancelOrder', stop)).toMatchObject(ending)
})

test('a bybit stop that goes on waiting is not said to be cancelled', async () => {
  const { call } = await bybitStop(WAITING, WAITING)
  expect(await call('cancelOrder', stop)).toMatchObject({ status: 'unknown' })
})

test('a stop is not cancelled when bitget says "failure" under its code for success', async () => {
  const routes = { '/cancel-plan-order': () => bitgetData({ result: 'failure' }) }
  const { place, refusal } = await on('bitget', { routes })
  await place(orders.stop)
  expect(await refusal('cancelOrder', stop)).toMatchObject({ code: 'NOT_CANCELLED' })
})

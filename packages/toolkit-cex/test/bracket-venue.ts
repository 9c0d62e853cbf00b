// What the nine stand-ins need to carry a bracket: a price that moves, and a stop, 8001, that rests until it is cancelled.
import { expect, vi } from 'vitest'
import { on } from './venue-desk.ts'
import { bitgetData } from './wires/bitget.ts'
import { bybitResult } from './wires/bybit.ts'
import { wires } from './wires/index.ts'
import { kucoinData } from './wires/kucoin.ts'

export const okxData = (...data) => ({ code: '0', data })
const krakenResult = (result) => ({ error: [], result })

/** For each exchange, routes that go before its wire's. `stop.isOpen` says whether the stop rests. */
const ROUTES = {
  binance(last, stop, usual) {
    const order = (orderId, clientOrderId) => ({
      symbol: 'BTCUSDT',
      orderId,
      clientOrderId,
      side: 'SELL',
      type: orderId === 8001 ? 'STOP_LOSS' : 'LIMIT_MAKER',
      status: stop.isOpen ? 'NEW' : 'CANCELED',
      origQty: '0.002',
      executedQty: '0',
      cummulativeQuoteQty: '0',
    })
    return {
      '/ticker': () => ({ symbol: 'BTCUSDT', lastPrice: last() }),
      '/orderList/oco': (ask) => ({
        orderReports: [order(8001, ask.belowClientOrderId), order(8002, ask.aboveClientOrderId)],
      }),
      'POST .*/order$': (ask) => (ask.stopPrice ? order(8001) : { symbol: 'BTCUSDT', orderId: 7001 }),
      'DELETE .*/order$': () => order(8001),
      'GET .*/order$'(ask, id) {
        if (ask.origClientOrderId?.endsWith('-t')) return order(8002, ask.origClientOrderId)
        return ask.orderId === '8001' ? order(8001) : usual['GET .*/order$'](ask, id)
      },
    }
  },
  okx: (last, stop, usual) => ({
    '/market/ticker': () => okxData({ instId: 'BTC-USDT', last: last() }),
    '/orders-algo-pending': (ask) => usual['/orders-algo-pending'](ask, stop.isOpen),
    'GET .*/order-algo': () => okxData({ algoId: '8001', state: 'canceled' }),
  }),
  bybit: (last, stop, usual) => ({
    '/market/tickers': () => bybitResult({ category: 'spot', list: [{ symbol: 'BTCUSDT', lastPrice: last() }] }),
    '/order/realtime': (ask, id) => usual['/order/realtime'](ask, ask.orderFilter && !stop.isOpen ? undefined : id),
  }),
  kraken: (last, stop, usual) => ({
    '/Ticker': () => krakenResult({ XBTUSDT: { c: [last()] } }),
    '/AddOrder': (ask) => (ask.ordertype === 'stop-loss' ? krakenResult({ txid: ['8001'] }) : usual['/AddOrder']()),
    '/CancelOrder': () => krakenResult({ count: 1 }),
    '/QueryOrders'(ask, id) {
      if (ask.txid !== '8001') return usual['/QueryOrders'](ask, id)
      const descr = { pair: 'XBTUSDT', type: 'sell', ordertype: 'stop-loss' }
      return krakenResult({ 8001: { status: stop.isOpen ? 'open' : 'canceled', descr, vol: '0.002', vol_exec: '0' } })
    },
  }),
  coinbase: (last, stop) => ({
    '/ticker': () => ({ trades: [{ product_id: 'BTC-USDT', price: last() }] }),
    'POST .*/orders$': ({ order_configuration: terms }) => ({
      success: true,
      success_response: { order_id: terms.stop_limit_stop_limit_gtc ? '8001' : '7001', product_id: 'BTC-USDT' },
    }),
    '/batch_cancel': () => ({ results: [{ success: true, order_id: '8001' }] }),
    '/historical/8001': () => ({
      order: { order_id: '8001', product_id: 'BTC-USDT', status: stop.isOpen ? 'OPEN' : 'CANCELLED', filled_size: '0' },
    }),
  }),
  kucoin: (last, stop, usual) => ({
    '/market/stats': () => kucoinData({ symbol: 'BTC-USDT', last: last() }),
    'GET .*/stop-order$': (ask) => usual['GET .*/stop-order$'](ask, stop.isOpen && 'stop'),
    '/orders/8001': () => kucoinData(null),
  }),
  gate: (last, stop, usual) => ({
    '/tickers': () => [{ currency_pair: 'BTC_USDT', last: last() }],
    'GET .*/price_orders$': (ask) => usual['GET .*/price_orders$'](ask, stop.isOpen),
    'GET .*/price_orders/8001': () => ({ id: 8001, market: 'BTC_USDT', status: 'cancelled' }),
  }),
  bitget: (last, stop, usual) => ({
    '/tickers': () => bitgetData([{ symbol: 'BTCUSDT', lastPr: last() }]),
    '/current-plan-order': (ask) => usual['/current-plan-order'](ask, stop.isOpen && 'stop'),
    '/history-plan-order': () => bitgetData({ orderList: [{ orderId: '8001', status: 'cancelled' }] }),
  }),
  upbit: (last) => ({ '/ticker': () => [{ market: 'USDT-BTC', trade_price: Number(last()) }] }),
}

const isBook = (pattern) => /depth|book/i.test(pattern)
const isWrite = (id, route) => wires[id].place.test(route) || /^DELETE|cancel|oco/i.test(route)

/** A live desk. `sent` gives the requests that wrote, each as its fields with its `route`. */
export async function bracketOn(id) {
  const usual = wires[id].routes
  const market = { last: 50_000, ask: 50_000 }
  const sent = () =>
    desk.server.requests.filter(({ route }) => isWrite(id, route)).map(({ route, fields }) => ({ route, ...fields }))
  const stop = {
    get isOpen() {
      const latest = sent().findLast(
        (request) => /^DELETE|cancel/i.test(request.route) || /stop|trigger/i.test(JSON.stringify(request)),
      )
      return latest !== undefined && !/^DELETE|cancel/i.test(latest.route)
    },
  }
  const [pattern, book] = Object.entries(usual).find(([each]) => isBook(each))
  const shift = (figure) => `${Number(figure) + market.ask - 50_000}`
  const routes = {
    ...ROUTES[id](() => `${market.last}`, stop, usual),
    [pattern]: () => JSON.stringify(book()).replace(/\b(49990|50000)\b/g, shift),
  }
  const desk = await on(id, { routes })

  /** Lets time pass, and gives the writes that follow, once there are `count` of them. */
  async function after(ms, count) {
    const before = sent().length
    desk.clock.skip(ms)
    await desk.runtime.recover()
    await vi.waitFor(() => expect(sent().slice(before)).toHaveLength(count), 10_000)
    return sent().slice(before)
  }
  function move(price, count) {
    Object.assign(market, { last: price, ask: price })
    return after(16_000, count)
  }
  async function work() {
    void desk.runtime.work({ pollMs: 60_000 })
    await vi.waitFor(async () => expect((await desk.runtime.status()).workers).not.toEqual([]))
  }
  return { ...desk, market, routes, sent, after, move, work }
}

import { asks, bids, now } from './market.ts'

export const bybitResult = (result) => ({ retCode: 0, retMsg: 'OK', result, time: now() })
const bybitOrder = (id) => ({
  orderId: '7001',
  orderLinkId: id,
  symbol: 'BTCUSDT',
  orderStatus: 'Filled',
  orderType: 'Market',
  side: 'Buy',
  qty: '100',
  marketUnit: 'quoteCoin',
  cumExecQty: '0.002',
  cumExecValue: '100',
  avgPrice: '50000',
  cumFeeDetail: { USDT: '0.1' },
})
const bybitList = (...list) => bybitResult({ category: 'spot', list })
export const bybit = {
  place: /POST .*\/order\/create/,
  idField: 'orderLinkId',
  routes: {
    '/coin/query-info': () => bybitResult({ rows: [] }),
    '/instruments-info': () =>
      bybitList({
        symbol: 'BTCUSDT',
        baseCoin: 'BTC',
        quoteCoin: 'USDT',
        status: 'Trading',
        lotSizeFilter: { basePrecision: '0.00001', quotePrecision: '0.01' },
        priceFilter: { tickSize: '0.1' },
      }),
    '/query-api': () => bybitResult({ uta: 1, unified: 0 }),
    '/account/info': () => bybitResult({ unifiedMarginStatus: 6 }),
    '/orderbook': () => bybitResult({ b: bids, a: asks, ts: now() }),
    '/wallet-balance': () =>
      bybitList({
        accountType: 'UNIFIED',
        coin: [
          { coin: 'USDT', walletBalance: '1000', locked: '0' },
          { coin: 'BTC', walletBalance: '1', locked: '0' },
        ],
      }),
    '/order/(create|cancel)': (ask) => bybitResult({ orderId: ask.orderFilter ? '8001' : '7001' }),
    '/order/realtime': (ask, id) => {
      if (id && ask.orderFilter === 'StopOrder')
        return bybitList({
          ...bybitOrder(id),
          orderId: '8001',
          orderStatus: 'Untriggered',
          cumExecQty: '0',
          cumExecValue: '0',
        })
      return id && ask.orderId === '7001' ? bybitList(bybitOrder(id)) : bybitList()
    },
    '/order/history': (ask, id) => (id && ask.orderLinkId === id ? bybitList(bybitOrder(id)) : bybitList()),
  },
}

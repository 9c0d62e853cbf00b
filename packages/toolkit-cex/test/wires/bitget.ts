import { asks, bids, failing, now } from './market.ts'

export const bitgetData = (data) => ({ code: '00000', msg: 'success', data })
const bitgetMarket = {
  symbol: 'BTCUSDT',
  category: 'SPOT',
  baseCoin: 'BTC',
  quoteCoin: 'USDT',
  pricePrecision: '1',
  quantityPrecision: '5',
  quotePrecision: '2',
  status: 'online',
  takerFeeRate: '0.001',
}
const bitgetOrder = { orderId: '7001', symbol: 'BTCUSDT', orderType: 'market', side: 'buy' }
const bitgetLookUp = (order) => (ask, id) =>
  id && (ask.clientOid === id || ask.orderId === '7001')
    ? bitgetData(order(id))
    : failing(400, { code: '43001', msg: 'The order does not exist' })
const bitgetAssets = [
  { coin: 'USDT', available: '1000', balance: '1000', frozen: '0', locked: '0' },
  { coin: 'BTC', available: '1', balance: '1', frozen: '0', locked: '0' },
]
export const bitget = {
  place: /place-(plan-)?order/,
  idField: 'clientOid',
  routes: {
    '/account/settings': () => failing(400, { code: '40084', msg: 'You are in Classic Account mode' }),
    '/public/coins|/margin/currencies': () => bitgetData([]),
    '/public/symbols|/market/instruments': (ask) =>
      bitgetData((ask.category ?? 'SPOT') === 'SPOT' ? [bitgetMarket] : []),
    '/orderbook': () => bitgetData({ bids, asks, b: bids, a: asks, ts: `${now()}` }),
    '/v3/account/assets': () => bitgetData({ assets: bitgetAssets }),
    '/account/assets': () => bitgetData(bitgetAssets),
    '/place-order': () => bitgetData({ orderId: '7001' }),
    '/(place|cancel)-plan-order': () => bitgetData({ orderId: '8001', result: 'success' }),
    '/current-plan-order': (_, id) =>
      bitgetData({
        orderList: id
          ? [{ orderId: '8001', clientOid: id, symbol: 'BTCUSDT', status: 'live', triggerPrice: '45000' }]
          : [],
      }),
    '/unfilled-orders': () => bitgetData([]),
    '/orderInfo': bitgetLookUp((clientOid) => [
      {
        ...bitgetOrder,
        clientOid,
        status: 'filled',
        size: '100',
        baseVolume: '0.002',
        quoteVolume: '100',
        priceAvg: '50000',
        feeDetail: JSON.stringify({ USDT: { feeCoinCode: 'USDT', totalFee: -0.1 } }),
      },
    ]),
    '/order-info': bitgetLookUp((clientOid) => ({
      ...bitgetOrder,
      clientOid,
      category: 'SPOT',
      orderStatus: 'filled',
      qty: '0',
      amount: '100',
      cumExecQty: '0.002',
      cumExecValue: '100',
      avgPrice: '50000',
      feeDetail: [{ feeCoin: 'USDT', fee: '0.1' }],
    })),
  },
}

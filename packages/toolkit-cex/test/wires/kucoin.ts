import { asks, bids, now } from './market.ts'

export const kucoinData = (data) => ({ code: '200000', data })
const kucoinOrder = (id) =>
  kucoinData({
    id: '7001',
    clientOid: id,
    symbol: 'BTC-USDT',
    type: 'market',
    side: 'buy',
    isActive: false,
    cancelExist: false,
    dealSize: '0.002',
    dealFunds: '100',
    fee: '0.1',
    feeCurrency: 'USDT',
    createdAt: now(),
  })
export const kucoin = {
  place: /POST .*\/(orders|stop-order|order\/place)$/,
  idField: 'clientOid',
  routes: {
    '/currencies': () => kucoinData([]),
    '/margin/symbols': () => kucoinData({ items: [] }),
    '/isolated/symbols': () => kucoinData([]),
    '/symbols': () =>
      kucoinData([
        {
          symbol: 'BTC-USDT',
          baseCurrency: 'BTC',
          quoteCurrency: 'USDT',
          baseIncrement: '0.00001',
          quoteIncrement: '0.01',
          priceIncrement: '0.1',
          enableTrading: true,
        },
      ]),
    '/allTickers': () => kucoinData({ ticker: [] }),
    '/account/mode': () => kucoinData({ selfAccountMode: 'CLASSIC' }),
    '/hf/accounts/opened': () => kucoinData(false),
    '/orderbook': () => kucoinData({ bids, asks, time: now() }),
    '/accounts': () =>
      kucoinData(
        [
          ['USDT', '1000'],
          ['BTC', '1'],
        ].map(([currency, balance]) => ({ currency, type: 'trade', balance, available: balance, holds: '0' })),
      ),
    'POST .*/(orders|order/place)$': () => kucoinData({ orderId: '7001' }),
    'POST .*/stop-order$': () => kucoinData({ orderId: '8001' }),
    'GET .*/orders$': () => kucoinData({ items: [] }),
    'DELETE .*/stop-order/8001': () => kucoinData({ cancelledOrderIds: ['8001'] }),
    'GET .*/stop-order$': (_, id) =>
      kucoinData({
        items: id
          ? [{ id: '8001', clientOid: id, symbol: 'BTC-USDT', status: 'NEW', stop: 'loss', stopPrice: '45000' }]
          : [],
      }),
    '/client-order/': (ask, id) => (id && ask.$path.endsWith(id) ? kucoinOrder(id) : kucoinData(null)),
    '/orders/7001': (_, id) => kucoinOrder(id),
  },
}

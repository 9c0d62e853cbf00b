import { asks, bids, failing, now } from './market.ts'

export const binance = {
  place: /POST .*\/v3\/order$/,
  idField: 'newClientOrderId',
  routes: {
    'GET /api/v3/exchangeInfo': () => ({
      symbols: [
        {
          symbol: 'BTCUSDT',
          status: 'TRADING',
          baseAsset: 'BTC',
          quoteAsset: 'USDT',
          orderTypes: ['LIMIT', 'MARKET', 'STOP_LOSS', 'STOP_LOSS_LIMIT'],
          filters: [
            { filterType: 'PRICE_FILTER', tickSize: '0.1' },
            { filterType: 'LOT_SIZE', stepSize: '0.00001' },
          ],
        },
      ],
    }),
    '/depth': () => ({ bids, asks }),
    '/account': () => ({
      balances: [
        { asset: 'USDT', free: '1000', locked: '0' },
        { asset: 'BTC', free: '1', locked: '0' },
      ],
    }),
    'POST .*/order': () => ({ symbol: 'BTCUSDT', orderId: 7001 }),
    'GET .*/order$': (ask, id) =>
      id && (ask.origClientOrderId === id || ask.orderId === '7001')
        ? {
            symbol: 'BTCUSDT',
            orderId: 7001,
            clientOrderId: id,
            side: 'BUY',
            status: 'FILLED',
            origQty: '0.002',
            executedQty: '0.002',
            cummulativeQuoteQty: '100',
          }
        : failing(400, { code: -2013, msg: 'Order does not exist.' }),
    '/myTrades': () => [
      {
        symbol: 'BTCUSDT',
        id: 1,
        orderId: 7001,
        price: '50000',
        qty: '0.002',
        commission: '0.1',
        commissionAsset: 'USDT',
        time: now(),
      },
    ],
  },
}

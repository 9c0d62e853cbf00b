import { asks, bids, now } from './market.ts'

const okxData = (...data) => ({ code: '0', msg: '', data })
export const okx = {
  place: /POST .*\/trade\/(batch-orders|order-algo)/,
  idField: 'clOrdId',
  routes: {
    '/asset/currencies': () => okxData(),
    '/instruments': () =>
      okxData({
        instId: 'BTC-USDT',
        instType: 'SPOT',
        baseCcy: 'BTC',
        quoteCcy: 'USDT',
        lotSz: '0.00001',
        tickSz: '0.1',
        state: 'live',
      }),
    '/market/books': () => okxData({ bids, asks, ts: `${now()}` }),
    '/account/balance': () =>
      okxData({
        details: [
          { ccy: 'USDT', availBal: '1000', cashBal: '1000', frozenBal: '0' },
          { ccy: 'BTC', availBal: '1', cashBal: '1', frozenBal: '0' },
        ],
      }),
    'POST .*/batch-orders': () => okxData({ ordId: '7001', sCode: '0' }),
    'POST .*/order-algo': () => okxData({ algoId: '8001', sCode: '0' }),
    'POST .*/cancel-algos': () => okxData({ algoId: '8001', sCode: '0' }),
    '/orders-pending': () => okxData(),
    '/orders-algo-pending': (_, id) =>
      okxData(
        ...(id
          ? [
              {
                algoId: '8001',
                instId: 'BTC-USDT',
                state: 'live',
                ordType: 'trigger',
                side: 'sell',
                sz: '0.002',
                triggerPx: '45000',
              },
            ]
          : []),
      ),
    'GET .*/trade/order$': (ask, id) =>
      id && (ask.clOrdId === id || ask.ordId === '7001')
        ? okxData({
            ordId: '7001',
            clOrdId: id,
            instId: 'BTC-USDT',
            instType: 'SPOT',
            state: 'filled',
            ordType: 'market',
            side: 'buy',
            tgtCcy: 'quote_ccy',
            sz: '100',
            accFillSz: '0.002',
            avgPx: '50000',
            fee: '-0.1',
            feeCcy: 'USDT',
          })
        : { code: '51603', msg: 'Order does not exist', data: [] },
  },
}

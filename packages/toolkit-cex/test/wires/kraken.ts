import { asks, bids, now } from './market.ts'

const krakenResult = (result) => ({ error: [], result })
const krakenOrder = (id) => ({
  7001: {
    cl_ord_id: id,
    status: 'closed',
    opentm: now() / 1000,
    descr: { pair: 'XBTUSDT', type: 'buy', ordertype: 'market', price: '0' },
    vol: '100',
    vol_exec: '0.002',
    cost: '100',
    fee: '0.1',
    price: '50000',
    oflags: 'fciq,viqc',
  },
})
export const kraken = {
  place: /AddOrder/,
  idField: 'cl_ord_id',
  routes: {
    '/Assets': () =>
      krakenResult({
        XXBT: { altname: 'XBT', decimals: 10, status: 'enabled' },
        USDT: { altname: 'USDT', decimals: 8, status: 'enabled' },
      }),
    '/AssetPairs': () =>
      krakenResult({
        XBTUSDT: {
          altname: 'XBTUSDT',
          wsname: 'XBT/USDT',
          base: 'XXBT',
          quote: 'USDT',
          pair_decimals: 1,
          lot_decimals: 5,
          fees: [[0, 0.4]],
          fees_maker: [[0, 0.25]],
          status: 'online',
        },
      }),
    '/Depth': () => krakenResult({ XBTUSDT: { bids, asks } }),
    '/Balance': () =>
      krakenResult({ USDT: { balance: '1000', hold_trade: '0' }, XXBT: { balance: '1', hold_trade: '0' } }),
    '/AddOrder': () => krakenResult({ txid: ['7001'], descr: { order: 'buy 0.002 XBTUSDT @ market' } }),
    '/OpenOrders': () => krakenResult({ open: {} }),
    '/ClosedOrders': (ask, id) => krakenResult({ closed: id && ask.cl_ord_id === id ? krakenOrder(id) : {} }),
    '/QueryOrders': (_, id) => krakenResult(id ? krakenOrder(id) : {}),
  },
}

import { failing, now } from './market.ts'

export const upbit = {
  place: /POST .*\/orders$/,
  idField: 'identifier',
  routes: {
    '/market/all': () => [{ market: 'USDT-BTC' }],
    '/orderbook': () => [
      {
        market: 'USDT-BTC',
        timestamp: now(),
        orderbook_units: [{ bid_price: 49990, bid_size: 10, ask_price: 50000, ask_size: 10 }],
      },
    ],
    '/accounts': () => [
      { currency: 'USDT', balance: '1000', locked: '0' },
      { currency: 'BTC', balance: '1', locked: '0' },
    ],
    'POST .*/orders$': () => ({
      uuid: '7001',
      market: 'USDT-BTC',
      state: 'wait',
      side: 'bid',
      ord_type: 'price',
      price: '100',
      executed_volume: '0',
    }),
    'GET .*/order$': (ask, id) =>
      id && (ask.identifier === id || ask.uuid === '7001')
        ? {
            uuid: '7001',
            identifier: id,
            market: 'USDT-BTC',
            state: 'cancel',
            side: 'bid',
            ord_type: 'price',
            price: '100',
            executed_volume: '0.002',
            paid_fee: '0.1',
            trades: [{ market: 'USDT-BTC', uuid: '1', price: '50000', volume: '0.002', funds: '100', side: 'bid' }],
          }
        : failing(404, { error: { name: 'order_not_found', message: '주문을 찾지 못했습니다.' } }),
  },
}

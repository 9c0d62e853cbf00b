import { asks, bids, failing, now } from './market.ts'

const gateOrder = (text, id = '7001') => ({
  id,
  text,
  currency_pair: 'BTC_USDT',
  status: 'closed',
  finish_as: 'filled',
  type: 'market',
  account: 'spot',
  side: 'buy',
  amount: '100',
  price: '0',
  left: '0',
  filled_amount: '0.002',
  filled_total: '100',
  avg_deal_price: '50000',
  fee: '0.1',
  fee_currency: 'USDT',
  create_time_ms: now(),
})
export const gate = {
  place: /POST .*\/spot\/(price_)?orders$/,
  idField: 'text',
  routes: {
    '/spot/currencies': () => [],
    '/margin/(uni/)?currency_pairs': () => [],
    '/spot/currency_pairs': () => [
      {
        id: 'BTC_USDT',
        base: 'BTC',
        quote: 'USDT',
        fee: '0.2',
        amount_precision: 5,
        precision: 1,
        trade_status: 'tradable',
      },
    ],
    '/account/detail': () => ({ key: { mode: 1 } }),
    '/order_book': () => ({ bids, asks, current: now() }),
    '/spot/accounts': () => [
      { currency: 'USDT', available: '1000', locked: '0' },
      { currency: 'BTC', available: '1', locked: '0' },
    ],
    'POST .*/orders$': (ask) => gateOrder(ask.text),
    '(POST|DELETE) .*/price_orders': () => ({ id: 8001 }),
    'GET .*/price_orders$': (_, id) =>
      id
        ? [
            {
              id: 8001,
              market: 'BTC_USDT',
              status: 'open',
              trigger: { price: '45000' },
              put: { type: 'limit', side: 'sell', price: '44550', amount: '0.002' },
            },
          ]
        : [],
    '/open_orders': () => [],
    '/orders/7001': (_, id) => gateOrder(id),
    // It has filled, so it is no longer known by its client id, and it is on the second page.
    '/orders/t-': () => failing(404, { label: 'ORDER_NOT_FOUND', message: 'Order not found' }),
    'GET .*/orders$': (ask, id) =>
      ask.status === 'open'
        ? []
        : ask.page === '1'
          ? Array.from({ length: 100 }, (_, n) => gateOrder(`t-${n}`, `${n + 1}`))
          : id
            ? [gateOrder(id)]
            : [],
  },
}

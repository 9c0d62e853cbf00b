import { iso } from './market.ts'

const coinbaseOrder = (id, order_id = '7001') => ({
  order_id,
  client_order_id: id,
  product_id: 'BTC-USDT',
  status: 'FILLED',
  side: 'BUY',
  order_type: 'MARKET',
  order_configuration: { market_market_ioc: { quote_size: '100' } },
  filled_size: '0.002',
  average_filled_price: '50000',
  filled_value: '100',
  total_fees: '0.1',
  created_time: iso(),
})
const coinbaseAccount = (currency, value) => ({
  currency,
  type: 'ACCOUNT_TYPE_CRYPTO',
  available_balance: { currency, value },
  hold: { currency, value: '0' },
})
export const coinbase = {
  place: /POST .*\/brokerage\/orders$/,
  idField: 'client_order_id',
  routes: {
    '/v2/currencies': () => ({ data: [] }),
    '/v2/exchange-rates': () => ({ data: { rates: {} } }),
    '/products$': (ask) => ({
      products: ask.product_type
        ? []
        : [
            {
              product_id: 'BTC-USDT',
              product_type: 'SPOT',
              base_currency_id: 'BTC',
              quote_currency_id: 'USDT',
              base_increment: '0.00001',
              quote_increment: '0.1',
              price_increment: '0.1',
              status: 'online',
              trading_disabled: false,
            },
          ],
    }),
    '/transaction_summary': () => ({ fee_tier: { taker_fee_rate: '0.006', maker_fee_rate: '0.004' } }),
    '/product_book': () => ({
      pricebook: { bids: [{ price: '49990', size: '10' }], asks: [{ price: '50000', size: '10' }] },
    }),
    '/brokerage/accounts': () => ({ accounts: [coinbaseAccount('USDT', '1000'), coinbaseAccount('BTC', '1')] }),
    '/v2/accounts': () => ({
      data: [
        ['USDT', '1000'],
        ['BTC', '1'],
      ].map(([currency, amount]) => ({ type: 'wallet', balance: { currency, amount } })),
    }),
    'POST .*/orders$': () => ({ success: true, success_response: { order_id: '7001', product_id: 'BTC-USDT' } }),
    // Ours is on the second page.
    '/historical/batch': (ask, id) =>
      ask.cursor
        ? { orders: id ? [coinbaseOrder(id)] : [] }
        : { orders: [coinbaseOrder('another', '7000')], cursor: 'next' },
    '/historical/7001': (_, id) => ({ order: coinbaseOrder(id) }),
  },
}

import type { binance as Binance, Order } from 'ccxt'
import { DAY, MINUTE, USUAL } from './common.ts'
import type { Venue } from './venue.ts'

export const binance: Venue = {
  ...USUAL,
  // [ccxt] It counts requests over a window. Even spacing would hold the first ticker back behind the market list.
  tuning: () => ({
    rateLimiterAlgorithm: 'rollingWindow',
    options: { fetchCurrencies: false, fetchMargins: false, fetchOpenOrders: { warnWithoutSymbol: false } },
  }),
  // [memory] Its list of intervals has only the perpetuals that were changed.
  usualFundingInterval: '8h',

  // [memory] Flexible savings are listed among spot balances, as LDBTC. LDO is a coin.
  holding(name, isListed) {
    const asset = name.slice(2)
    return name.startsWith('LD') && !isListed(name) && isListed(asset) ? { asset, place: 'earn' } : undefined
  },
  hasFunding: () => true,
  // [memory]
  async inspectKey(exchange) {
    const key = await (exchange as Binance).sapiGetAccountApiRestrictions()
    return { mayTrade: key.enableSpotAndMarginTrading, mayWithdraw: key.enableWithdrawals, kind: 'spot' }
  },

  // [ccxt]
  deadline: (leftMs) => ({ params: { recvWindow: leftMs } }),
  // [docs] -1000, -1001, -1006, -1007 and -1008 leave the outcome open.
  errorOf: ({ code, msg }) => ({ code, text: msg }),
  refusals: /^-(1002|101[345]|102[012]|11\d\d|201[0145])$/,
  // [ccxt] After one signed request has worked, it files this as a rate limit.
  badKey: /"code":\s*-2015/,

  // [ccxt]
  mend: ({ origQuoteOrderQty }) => ({ budget: origQuoteOrderQty }),
  lagMs: MINUTE,
  memoryMs: 30 * DAY,
  stops: 'market',
  // [docs] ccxt has only the raw call. Cancelling either order cancels both, and a part fill of one expires the other.
  async placePair(exchange, { symbol, amount, stopPrice, targetPrice, ids }) {
    const { orderReports = [] } = await (exchange as Binance).privatePostOrderListOco({
      symbol: exchange.marketId(symbol),
      side: 'SELL',
      quantity: amount,
      aboveType: 'LIMIT_MAKER',
      abovePrice: targetPrice,
      aboveClientOrderId: ids.target,
      belowType: 'STOP_LOSS',
      belowStopPrice: stopPrice,
      belowClientOrderId: ids.stop,
      newOrderRespType: 'RESULT',
    })
    const orders = exchange.parseOrders(orderReports, exchange.market(symbol))
    const named = (id: string) => orders.find(({ clientOrderId }) => clientOrderId === id)
    return { ...(named(ids.stop) as Order), pairedId: named(ids.target)?.id }
  },
}

import type { binance as Binance } from 'ccxt'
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
}

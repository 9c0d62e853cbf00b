import type { kraken as Kraken } from 'ccxt'
import { DAY, has, MINUTE, USUAL } from './common.ts'
import { inLists } from './find-order.ts'
import type { Venue } from './venue.ts'

export const kraken: Venue = {
  ...USUAL,
  // [memory] It refuses signed requests that arrive out of order, which even spacing prevents.
  tuning: (hasKey) => (hasKey ? {} : { rateLimiterAlgorithm: 'rollingWindow' }),
  nonceOnlyRises: true,
  // [ccxt] It takes "today's opening price" for that of 24 hours ago.
  sinceMidnight: ['change'],
  candlesKept: 720,

  // [memory] BTC.F earns rewards and is traded as BTC. The others, such as DOT28.S, are staked or on hold.
  holding(name, isListed) {
    const [stem = '', suffix] = name.split('.')
    if (!suffix) return undefined
    const asset = isListed(stem) ? stem : stem.replace(/\d+$/, '')
    return suffix === 'F' ? { asset } : { asset, place: suffix === 'HOLD' ? 'hold' : 'earn' }
  },
  // [ccxt] for the request, [memory] for the names of the rights.
  async inspectKey(exchange) {
    const { permissions } = (await (exchange as Kraken).privatePostGetApiKeyInfo()).result
    const may = (right: string): boolean | undefined => permissions?.includes(right)
    return { mayTrade: may('modify-trades'), mayWithdraw: may('withdraw-funds'), kind: 'spot' }
  },

  // [memory] Otherwise a sale's fee is taken in the asset sold, besides the amount.
  orderParams: { oflags: 'fciq' },
  feeOnTop: true,
  // [memory] A deadline lies 2 to 60 seconds ahead. The lag covers the difference.
  deadline(leftMs, now) {
    const aheadMs = Math.min(Math.max(leftMs, 5000), 55_000)
    return { params: { deadline: new Date(now + aheadMs).toISOString() } }
  },
  deadlineIsAbsolute: true,
  // [ccxt] Any other error of the service, and an internal one, leave the outcome open.
  errorOf: ({ error }) => ({ code: error?.[0], text: error?.slice?.(1).join?.(' ') }),
  refusals:
    /^E(API|Auth|Account|Order|Query|Trade):|^EGeneral:(Invalid|Permission|Temporary|Too many)|^EService:Market in/,

  // [ccxt] It gives the sum of a buy by cost as its amount, and works the cost out from a rounded price.
  mend: ({ cost, oflags, vol }) => ({ ...(cost && { cost }), ...(oflags?.includes('viqc') && { budget: vol }) }),
  find: inLists('clientOrderId', 'fetchClosedOrders'),
  isAnswer: has('result'),
  lagMs: MINUTE,
  memoryMs: 30 * DAY,
  // [ccxt] A page has the fills of all markets. [memory] It holds 50.
  fillPages: {
    size: 50,
    read: (exchange, _, from, until) => exchange.fetchMyTrades(undefined, from, undefined, until ? { until } : {}),
  },
  stops: 'market',
}

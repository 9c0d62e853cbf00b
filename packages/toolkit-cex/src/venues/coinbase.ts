import type { coinbase as Coinbase } from 'ccxt'
import { cursorOf, DAY, has, USUAL } from './common.ts'
import { onCoinbase } from './find-order.ts'
import type { Venue } from './venue.ts'

export const coinbase: Venue = {
  ...USUAL,
  // [ccxt] It stamps its tokens by this machine's clock, whatever drift it has measured.
  adapt(exchange) {
    exchange.seconds = () => Math.floor(Number(exchange.nonce()) / 1000)
  },
  // [report] ccxt 22878: the older list of accounts has one page, and leaves out what open orders hold.
  balanceParams: { v3: true },
  // [memory]
  async inspectKey(exchange) {
    const key = await (exchange as Coinbase).v3PrivateGetBrokerageKeyPermissions()
    return { mayTrade: key.can_trade, mayWithdraw: key.can_transfer, kind: key.portfolio_type?.toLowerCase() }
  },

  clientId: (key) => key.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
  // [ccxt] It drops `clientOrderId` here without a word.
  idParam: 'client_order_id',
  feeOnTop: true,
  // [report] ccxt 20419: a refusal is `success: false`, and may say UNKNOWN_FAILURE_REASON beside its true reason.
  errorOf({ success, error_response: details, error, message }) {
    if (success !== false) return { code: error, text: message }
    const words = Object.values(details ?? {}).filter((word) => word && !String(word).startsWith('UNKNOWN_'))
    return { code: 'unsuccessful', text: words.join(' ') }
  },
  refusals: /^(unsuccessful|INVALID_ARGUMENT|PERMISSION_DENIED|UNAUTHENTICATED|FAILED_PRECONDITION)$/,

  // [ccxt] It works the cost out from a rounded price.
  mend: ({ filled_value: cost, order_configuration: terms }) => ({
    ...(cost && { cost }),
    budget: terms?.market_market_ioc?.quote_size,
  }),
  find: onCoinbase,
  isAnswer: has('orders'),
  memoryMs: 30 * DAY,
  // [ccxt]
  openPages: {
    params(page, previous) {
      const cursor = cursorOf(previous, 'cursor')
      return page === 1 ? {} : cursor ? { cursor } : undefined
    },
  },
  fillPages: { size: 100 },
  stops: 'limit',
}

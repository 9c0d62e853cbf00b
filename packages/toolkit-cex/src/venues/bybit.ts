import type { bybit as Bybit } from 'ccxt'
import { cursorOf, DAY, has, USUAL } from './common.ts'
import { inLists } from './find-order.ts'
import type { Venue } from './venue.ts'

export const bybit: Venue = {
  ...USUAL,
  // [ccxt]
  regions: ['bybiteu'],
  hasFunding: () => true,
  // [ccxt]
  async inspectKey(exchange) {
    const { readOnly, permissions, uta } = (await (exchange as Bybit).privateGetV5UserQueryApi()).result
    return {
      mayTrade: permissions && Number(readOnly) === 0 && permissions.Spot?.includes('SpotTrade') === true,
      mayWithdraw: permissions?.Wallet?.includes('Withdraw'),
      kind: Number(uta) === 1 ? 'unified' : 'classic',
    }
  },

  // [ccxt] Left out of the 170000s are time-outs, internal errors, duplicates and "submitted for processing".
  errorOf: ({ retCode, retMsg }) => ({ code: retCode, text: retMsg }),
  refusals: /^(?!1700(01|07|32|35)|17014[167]|170191|170234)(1000[1-9]|10010|1002[4789]|33004|170\d{3})$/,

  // [ccxt] `fetchOrder` sees only the account's latest 500 orders, and no spot order of a classic account.
  async read(exchange, id, symbol) {
    for (const list of ['fetchOpenOrders', 'fetchCanceledAndClosedOrders'] as const) {
      const orders = await exchange[list](symbol, undefined, undefined, { orderId: id })
      const found = orders.find((order) => order.id === id)
      if (found) return found
    }
    return undefined
  },
  // [ccxt] It reads a part fill as a whole one, and keeps one fee. [report] ccxt 24158: `qty` may be in the quote asset.
  mend({ orderStatus, orderType, side, marketUnit, qty, cumFeeDetail }) {
    const byCost = orderType === 'Market' && (marketUnit ? marketUnit === 'quoteCoin' : side === 'Buy')
    const fees = Object.entries(cumFeeDetail ?? {}).map(([currency, cost]) => ({ currency, cost }))
    return {
      ...(byCost && { budget: qty }),
      ...(fees.length > 0 && { fees }),
      ...(orderStatus === 'PartiallyFilledCanceled' && { status: 'canceled' }),
    }
  },
  find: inLists('orderLinkId', 'fetchCanceledAndClosedOrders'),
  isAnswer: has('result'),
  // [ccxt]
  openPages: {
    size: 50,
    params(page, previous) {
      const cursor = cursorOf(previous, 'nextPageCursor')
      return page > 1 && !cursor ? undefined : { limit: 50, ...(cursor && { cursor }) }
    },
  },
  fillPages: { size: 100, windowMs: 7 * DAY, keptMs: 730 * DAY },

  stops: 'market',
  stopParams: (triggerPrice) => ({ triggerPrice }),
  stopsApart: true,
  // [docs] The reply says only that the request was accepted.
  stopCancel: () => 'queued',
  // [docs] A stop keeps its id when it triggers, but on a classic account it gets a new one.
  followsStops: async (exchange) => (await (exchange as Bybit).isUnifiedEnabled()).includes(true),
}

import { toPositive } from '../value/decimal.ts'
import { DAY, USUAL } from './common.ts'
import { onGate, unlessAbsent } from './find-order.ts'
import type { Venue } from './venue.ts'

const STOP_LASTS_MS = 30 * DAY

export const gate: Venue = {
  ...USUAL,
  // [ccxt]
  regions: ['gateeu'],

  clientId: (key) => key.slice(0, 26),
  // [ccxt] INTERNAL, SERVER_ERROR, TOO_BUSY and REPEATED_CREATION leave the outcome open.
  errorOf: ({ label, message }) => ({ code: label, text: message }),
  refusals:
    /^(INVALID|MISSING|AMOUNT|PRICE|AUTO_TRIGGER|TOO_MANY)_|_(NOT_ENOUGH|RESTRICTED|LOCKED|EXPIRED)$|FORBIDDEN|^READ_ONLY/,

  // [ccxt] It takes the sum that a buy by cost asked for as the sum paid, and knows only some of the reasons for ending.
  // [report] ccxt 19098: `filled_total` is the sum paid.
  mend({ status, type, side, amount, filled_total: cost, filled_amount, avg_deal_price }) {
    if (cost === undefined) return undefined
    const average = toPositive(avg_deal_price)
    const byCost = type === 'market' && side === 'buy'
    const bought = average ? toPositive(cost)?.div(average).toSignificantDigits(12).toString() : '0'
    const filled = filled_amount ?? (byCost ? bought : undefined)
    return { status, cost, ...(filled && { filled }), ...(byCost && { budget: amount }) }
  },
  find: onGate,
  isAnswer: Array.isArray,
  // [ccxt] for the sizes and the 30 days, [memory] for `page`. Its times are whole seconds.
  openPages: { size: 100, params: (page) => ({ limit: 100, page, offset: (page - 1) * 100 }) },
  fillPages: {
    size: 1000,
    windowMs: 30 * DAY,
    read: (exchange, symbol, from, until) =>
      exchange.fetchMyTrades(symbol, from, 1000, until ? { until: until + 1000 } : {}),
  },

  // [memory] The longest that it allows. ccxt's default is a day.
  stopLastsMs: STOP_LASTS_MS,
  stopParams: (stopLossPrice) => ({ stopLossPrice, expiration: STOP_LASTS_MS / 1000 }),
  stops: 'limit',
  stopsApart: true,
  // [docs] A stop has no client id, and names the order that it placed.
  async stopFate(exchange, id, symbol) {
    const stop = await unlessAbsent(exchange.fetchOrder(id, symbol, { trigger: true }))
    const { fired_order_id: fired, status } = stop?.info ?? {}
    if (Number(fired) > 0) return { orderId: String(fired) }
    if (/^cancel/.test(status)) return { status: 'cancelled' }
    return stop && { status: status === 'failed' || status === 'expired' ? 'expired' : 'open' }
  },
}

import type { okx as Okx } from 'ccxt'
import { toDecimal } from '../value/decimal.ts'
import { DAY, has, lowestId, MINUTE, USUAL } from './common.ts'
import { unlessAbsent } from './find-order.ts'
import type { Venue } from './venue.ts'

const MODES = ['spot', 'futures', 'multi-currency margin', 'portfolio margin']

export const okx: Venue = {
  ...USUAL,
  // [ccxt]
  regions: ['myokx', 'okxus'],
  hasFunding: () => true,
  // [memory] The two margin modes refuse an order that is paid in cash.
  async inspectKey(exchange) {
    const { perm, acctLv } = (await (exchange as Okx).privateGetAccountConfig()).data[0]
    const kind = MODES[acctLv - 1]
    const message = `In ${kind} mode, it refuses orders that are paid in cash.`
    const trouble = { status: 'failed', message, remedy: 'Switch the account to spot or futures mode.' } as const
    const rights = { mayTrade: perm?.includes('trade'), mayWithdraw: perm?.includes('withdraw') }
    return { ...rights, kind, ...(acctLv > 2 && { trouble }) }
  },

  // [ccxt]
  amountParams: { tgtCcy: 'base_ccy' },
  // [memory]
  deadline: (leftMs, now) => ({ headers: { expTime: String(now + leftMs) } }),
  deadlineIsAbsolute: true,
  // [ccxt] 50001, 50004, 50013 and 50026 leave the outcome open, as do time-outs and duplicates among the 51000s.
  errorOf: ({ code, msg, data }) => ({ code: data?.[0]?.sCode ?? code, text: data?.[0]?.sMsg ?? msg }),
  refusals: /^(?!51011|51016|51149|51412|51784)(5000[026-9]|5001[0-24-6]|50036|50061|501\d\d|5[149]\d{3})$/,
  // [memory] The main host says this of a regional account's key.
  badKey: /"50119"/,

  // [ccxt] It takes the sum that a buy by cost asked for as the sum paid.
  mend({ tgtCcy, side, ordType, sz, accFillSz, avgPx }) {
    if (tgtCcy !== 'quote_ccy' || side !== 'buy' || ordType !== 'market') return undefined
    const cost = toDecimal(accFillSz)?.times(toDecimal(avgPx) ?? 0)
    return { budget: sz, cost: cost?.toString() }
  },
  isAnswer: has('data'),
  lagMs: MINUTE,
  // [ccxt] for the sizes and the 90 days, [memory] for `after`.
  openPages: { size: 100, params: (page, previous) => (page > 1 ? { after: lowestId(previous) } : {}) },
  fillPages: { size: 100, keptMs: 90 * DAY },

  stops: 'market',
  stopParams: (triggerPrice) => ({ triggerPrice }),
  stopsApart: true,
  // [ccxt]
  async stopFate(exchange, id, symbol) {
    const stop = await unlessAbsent(exchange.fetchOrder(id, symbol, { trigger: true }))
    const { ordId, ordIdList, state } = stop?.info ?? {}
    const orderId = ordIdList?.[0] ?? ordId
    if (Number(orderId) > 0) return { orderId }
    if (state === 'canceled') return { status: 'cancelled' }
    return stop && { status: state === 'order_failed' ? 'expired' : 'open' }
  },
}

import type { Exchange, Trade, upbit as Upbit } from 'ccxt'
import { brief, Decimal, toPositive } from '../value/decimal.ts'
import { DAY, USUAL } from './common.ts'
import { byField } from './find-order.ts'
import type { TickBand } from './order-rules.ts'
import type { Venue } from './venue.ts'

/** Bands that each begin at a tenth of the one above, with a tenth of its tick, down to a tick of 0.0000001. */
function decades(from: number, tick: number): TickBand[] {
  const length = Math.round(Math.log10(tick)) + 8
  return Array.from({ length }, (_, n) => [`${new Decimal(from).div(10 ** n)}`, `${new Decimal(tick).div(10 ** n)}`])
}

/** It lists no fills, so each order that has ended stands for one, at the time when it was placed. */
async function endedOrders(exchange: Exchange, symbol: string | undefined, from: number, until?: number) {
  const range = { start_time: from, ...(until && { end_time: until }), limit: 100 }
  const rows = await (exchange as Upbit).privateGetOrdersClosed({
    ...(symbol && { market: exchange.marketId(symbol) }),
    ...range,
  })
  return exchange.parseOrders(rows).map(({ id, symbol, side, timestamp, filled, fee, info }) => {
    const [cost, amount] = [toPositive(info.executed_funds), toPositive(filled)]
    const price = cost && amount && brief(cost.div(amount))
    return { id, order: id, symbol, side, timestamp, fee, price, amount: filled, cost: cost?.toString() }
  }) as unknown as Trade[]
}

export const upbit: Venue = {
  ...USUAL,
  bookDepth: undefined,
  // [memory] Only its volumes run over 24 hours.
  sinceMidnight: ['change', 'range'],

  feeOnTop: true,
  // [docs] ccxt knows no tick or minimum here.
  unlistedTerms: {
    KRW: {
      minCost: '5000',
      ticks: [
        ['1000000', '1000'],
        ['500000', '500'],
        ['100000', '100'],
        ['50000', '50'],
        ['10000', '10'],
        ['5000', '5'],
        ...decades(100, 1),
      ],
    },
    USDT: { minCost: '0.5', ticks: decades(10, 0.01) },
    BTC: { minCost: '0.00005', ticks: [] },
  },
  // [ccxt] and [memory]
  errorOf: ({ error }) => ({ code: error?.name, text: error?.message }),
  refusals:
    /^(under_min|over_|invalid_|insufficient_|validation_|create_(ask|bid)|out_of_scope|no_auth|jwt_|expired_|market_off)/,

  // [ccxt] Without its trades, it takes the sum that a buy by cost asked for as the sum paid.
  mend({ ord_type, price, trades, executed_volume, executed_funds }) {
    if (ord_type !== 'price') return undefined
    const cost = Number(executed_volume) === 0 ? '0' : executed_funds
    return { budget: price, ...(!trades?.length && { cost }) }
  },
  find: byField('identifier'),
  // [ccxt] for the size, [memory] for `page` and the seven days.
  openPages: { size: 100, params: (page) => ({ limit: 100, page }) },
  fillPages: { size: 100, windowMs: 7 * DAY, read: endedOrders },
}

import { figure, moment, percent } from '../../render/figures.ts'
import { type Answers, assetsOf, each, shown, symbolOf, titled } from './desk.ts'

const RANKINGS = { gainers: 'Top gainers', losers: 'Top losers', movers: 'Top movers', volume: 'Most traded' }

export const markets: Answers<'book' | 'trades' | 'funding' | 'movers'> = {
  book: ({ pairs, limit = 5, exchange }, { call }) =>
    each(pairs, async (pair) => {
      const book = await call('cex_get_order_book', { symbol: symbolOf(pair), limit, exchange })
      const { bids, asks, symbol } = book
      const [base, quote] = assetsOf(symbol)
      const rows = Array.from({ length: Math.max(bids.length, asks.length) }, (_, at) =>
        [bids[at]?.amount, bids[at]?.price, asks[at]?.price, asks[at]?.amount].map(shown),
      )
      const spread = book.spread ? `, with a spread of ${figure(book.spread)} ${quote}` : ''
      return titled(`The ${symbol} order book on ${book.exchange}${spread}:`, [base, 'Bid', 'Ask', base], rows)
    }),

  trades: ({ pairs, limit = 10, exchange }, { call }) =>
    each(pairs, async (pair) => {
      const read = await call('cex_get_trades', { symbol: symbolOf(pair), limit, exchange })
      const rows = read.trades.map(({ time, side = '', price, amount }) => [
        time ? moment(time) : '',
        side,
        shown(amount),
        shown(price),
      ])
      return titled(`The latest ${read.symbol} trades on ${read.exchange}:`, ['Time', 'Side', 'Amount', 'Price'], rows)
    }),

  funding: ({ pairs, exchange }, { call }) =>
    each(pairs, async (pair) => {
      const read = await call('cex_get_funding_rate', { symbol: symbolOf(pair), exchange })
      const rate = `${figure(read.ratePercent)}%${read.interval ? ` every ${read.interval}` : ''}`
      const payer = Number(read.rate) === 0 ? '' : Number(read.rate) > 0 ? ': longs pay shorts' : ': shorts pay longs'
      return `The funding rate of ${read.symbol} on ${read.exchange} is ${rate}${payer}.`
    }),

  async movers({ by, limit, exchange }, { call }) {
    const scan = await call('cex_scan_markets', { by, limit, exchange })
    if (scan.markets.length === 0) return `${scan.exchange} has no ${by} among ${scan.scanned} coins (${scan.period}).`
    const rows = scan.markets.map(({ symbol, price, changePercent, quoteVolume24h }) => [
      symbol,
      figure(price),
      percent(changePercent),
      figure(Math.round(Number(quoteVolume24h))),
    ])
    return titled(
      `${RANKINGS[by]} on ${scan.exchange} (${scan.period}):`,
      ['Market', 'Price', 'Change', 'Volume'],
      rows,
    )
  },
}

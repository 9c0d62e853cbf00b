import { CapstanError, defineTool, inertText } from '@capstan/core'
import type { Ticker } from 'ccxt'
import { z } from 'zod'
import type { Market } from '../exchange/client.ts'
import { requireClient } from '../exchange/client-of.ts'
import { type Decimal, toDecimal, toPositive } from '../value/decimal.ts'
import { parseAmount } from '../value/parse-amount.ts'
import { codeOf, DOLLARS } from './assets.ts'
import { exchangeField, limitField, type Reader } from './reader.ts'

interface Mover {
  market: Market
  price: Decimal
  change: Decimal
  volume: Decimal
}

const RANKINGS = {
  gainers: (a: Mover, b: Mover) => b.change.cmp(a.change),
  losers: (a: Mover, b: Mover) => a.change.cmp(b.change),
  movers: (a: Mover, b: Mover) => b.change.abs().cmp(a.change.abs()),
  volume: (a: Mover, b: Mover) => b.volume.cmp(a.volume),
}

function toMover(market: Market, ticker: Ticker | undefined): Mover[] {
  const [price, change] = [toPositive(ticker?.last), toDecimal(ticker?.percentage)]
  const volume = toDecimal(ticker?.quoteVolume) ?? (price && toDecimal(ticker?.baseVolume)?.times(price))
  return price && change && volume ? [{ market, price, change, volume }] : []
}

/** Each asset once, in the market where it trades most. */
function busiest(movers: Mover[]): Mover[] {
  const rising = movers.toSorted((a, b) => a.volume.cmp(b.volume))
  return [...new Map(rising.map((mover) => [mover.market.base, mover])).values()]
}

/** `cex_scan_markets`. */
export const scanMarkets = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_scan_markets',
    description: "Top movers of the day among an exchange's coins: the biggest gainers or losers, or the most traded.",
    input: z.object({
      by: z.enum(['gainers', 'losers', 'movers', 'volume']).default('movers').describe('"movers" is either way.'),
      quote: z.string().min(1).max(20).default('USD').describe('"USD" covers USDT and USDC too.'),
      minVolume: z.string().max(80).optional().describe('In the quote asset. Default: 100000 in dollars, else none.'),
      limit: limitField(10, 100),
      exchange: exchangeField(exchanges),
    }),
    readOnly: true,
    execute({ by, quote: asked, minVolume, limit, exchange }, ctx) {
      const quote = codeOf(asked.trim().toUpperCase())
      const quotes = quote === 'USD' ? DOLLARS : [quote]
      const usual = DOLLARS.includes(quote) ? '100000' : '0'
      const least = minVolume === undefined ? usual : minVolume === '0' ? '0' : parseAmount('minVolume', minVolume)
      return read(exchange, ctx, async (feed) => {
        const client = requireClient(feed, 'figures for the day')
        const markets = (await client.markets()).filter(
          (market) =>
            market.spot && market.active !== false && quotes.includes(market.quote) && !DOLLARS.includes(market.base),
        )
        const tickers = markets.length > 0 ? await client.shared('tickers', (api) => api.fetchTickers()) : {}
        const all = busiest(markets.flatMap((market) => toMover(market, tickers[market.symbol])))
        if (all.length === 0) {
          const message = `${client.name} gives no figures for markets in ${inertText(quote, 20)}.`
          throw new CapstanError('NOT_SUPPORTED', message, { hint: 'Use another quote asset or exchange.' })
        }
        const fits = ({ change }: Mover): boolean => (by === 'gainers' ? change.gt(0) : by !== 'losers' || change.lt(0))
        const ranked = all.filter((mover) => fits(mover) && mover.volume.gte(least)).sort(RANKINGS[by])
        return {
          by,
          /** What `changePercent` covers. */
          period: client.venue.sinceMidnight ? ('since 00:00 UTC' as const) : ('24h' as const),
          markets: ranked.slice(0, limit).map(({ market, price, change, volume }) => ({
            symbol: inertText(market.symbol, 60),
            price: price.toString(),
            changePercent: change.toDecimalPlaces(2).toString(),
            quoteVolume24h: volume.toDecimalPlaces(2).toString(),
          })),
          scanned: all.length,
        }
      })
    },
  })

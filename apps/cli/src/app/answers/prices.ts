import { decimal } from '@capstan/core'
import { figure, moment, movement, percent, rounded } from '../../render/figures.ts'
import { CURRENCIES, DOLLARS } from '../reading/names.ts'
import type { Pair } from '../reading/reading.ts'
import { type Answers, assetsOf, type Desk, each, type Result, symbolOf, titled, unless } from './desk.ts'

type Price = Result<'cex_get_price'>
type Rate = Pick<Price, 'symbol' | 'price' | 'exchange' | 'time' | 'changePercent24h' | 'changePercentToday'> & {
  /** How it was worked out, where no market trades the pair. */
  through?: string
}

/** A pair's rate by way of each asset's price in dollars. */
async function crossRate(pair: Required<Pair>, exchange: string | undefined, { call }: Desk): Promise<Rate> {
  const read = (symbol: string): Promise<Price> => call('cex_get_price', { symbol, exchange })
  const [base, quote] = await Promise.all([read(pair.base), read(pair.quote)])
  const price = decimal(base.price).div(quote.price).toSignificantDigits(8).toString()
  const through = `${base.symbol} and ${quote.symbol}`
  return { symbol: symbolOf(pair), price, exchange: base.exchange, time: base.time, through }
}

/** The price in a pair's own market, if it has one. */
async function rateOf({ base, quote }: Pair, exchange: string | undefined, desk: Desk): Promise<Rate> {
  const direct = desk.call('cex_get_price', { symbol: symbolOf({ base, quote }), exchange })
  if (!quote || DOLLARS.includes(quote)) return direct
  return (await direct.catch(unless('UNKNOWN_SYMBOL'))) ?? crossRate({ base, quote }, exchange, desk)
}

function sentence({ symbol, price, exchange, time, through, changePercent24h, changePercentToday }: Rate): string {
  const daily = changePercent24h && `, ${movement(changePercent24h)} in 24 hours`
  const today = changePercentToday && `, ${movement(changePercentToday)} today`
  const source = through ? `, by way of ${through}` : ''
  return `${symbol} is ${figure(price)} on ${exchange}${daily ?? today ?? source} (${moment(time)}).`
}

function priceTable(rates: Rate[]): string {
  const rows = rates.map(({ symbol, price, exchange, changePercent24h: change }) => [
    symbol,
    figure(price),
    change ? percent(change) : '',
    exchange,
  ])
  return titled(`Prices at ${moment(rates[0]?.time as string)}:`, ['Market', 'Price', '24 hours', 'Exchange'], rows)
}

/** The lower, the more likely that an asset is the one in which a market quotes the other. */
function rank(asset: string): number {
  const at = CURRENCIES.indexOf(asset)
  return at < 0 ? Number.POSITIVE_INFINITY : at
}

export const prices: Answers<'price' | 'compare' | 'convert' | 'volume' | 'oracle'> = {
  async price({ pairs, exchange, level }, desk) {
    const rates = await Promise.all(pairs.map((pair) => rateOf(pair, exchange, desk)))
    if (rates.length > 1) return priceTable(rates)
    const rate = rates[0] as Rate
    if (!level) return sentence(rate)
    return `${sentence(rate)} That is ${['below', 'exactly', 'above'][decimal(rate.price).cmp(level) + 1]} ${figure(level)}.`
  },

  compare: ({ pairs }, { call }) =>
    each(pairs, async (pair) => {
      const { prices, spreadPercent, failures } = await call('cex_compare_prices', { symbol: symbolOf(pair) })
      const spread = spreadPercent ? [`The spread is ${spreadPercent}%.`] : []
      const missing = failures.map(({ exchange, message }) => `No price from ${exchange}: ${message}`)
      return [priceTable(prices), ...spread, ...missing].join('\n')
    }),

  async convert({ amount, from, to, exchange }, desk) {
    const isInverse = rank(from) < rank(to)
    const pair = isInverse ? { base: to, quote: from } : { base: from, quote: to }
    const rate = await (CURRENCIES.includes(pair.quote) ? rateOf : crossRate)(pair, exchange, desk)
    const [base, quote] = assetsOf(rate.symbol)
    const sum = isInverse
      ? `${figure(amount)} ${quote} is worth ${rounded(decimal(amount).div(rate.price))} ${base}`
      : `${figure(amount)} ${base} is worth ${rounded(decimal(amount).times(rate.price))} ${quote}`
    return `${sum}, at ${figure(rate.price)} ${quote} for 1 ${base} on ${rate.exchange}, before fees.`
  },

  volume: ({ pairs, exchange }, { call }) =>
    each(pairs, async (pair) => {
      const { symbol, volume24h, price, ...from } = await call('cex_get_price', { symbol: symbolOf(pair), exchange })
      if (!volume24h) return `${from.exchange} gives no volume for ${symbol}.`
      const [base, quote] = assetsOf(symbol)
      const value = figure(decimal(volume24h).times(price).toSignificantDigits(3))
      return `${figure(volume24h)} ${base} (about ${value} ${quote}) traded in ${symbol} on ${from.exchange} in 24 hours.`
    }),

  oracle: ({ assets, chain }, { call }) =>
    each(assets, async (asset) => {
      const feed = await call('evm_read_oracle', { asset, chain })
      return `Chainlink's feed on ${feed.chain} puts ${feed.asset} at ${figure(feed.price)} USD (${moment(feed.updatedAt)}).`
    }),
}

import { CapstanError } from '@capstan/core'
import { DOLLARS } from '@capstan/toolkit-cex/feed'
import { at } from '../candles/sheet.ts'
import type { Period } from '../market/period.ts'
import { countUpTo, firstFrom, type Series } from '../market/series.ts'

/** The value of one unit of an asset at a time. */
export type Rate = (time: number) => number

/** How a backtest's assets are valued. */
export interface Valuation {
  currency: string
  rateOf(asset: string): Rate
}

/** The last close. Until the period's first candle has closed it is that candle's open, the first price to be had. */
function priceIn(series: Series, start: number): Rate {
  const first = firstFrom(series, start)
  return (time) => {
    const last = countUpTo(series.end, time) - 1
    return last >= first ? at(series.close, last) : at(series.open, first)
  }
}

/** Values each asset in dollars, through other markets if need be. With no dollar market, it uses the first one's quote. */
export function valuationOf({ markets, start }: Period, balances: Record<string, string>): Valuation {
  const pairs = markets.map((series) => ({
    assets: series.symbol.split('/') as [string, string],
    price: priceIn(series, start),
  }))
  const assets = pairs.flatMap((pair) => pair.assets)
  const hasDollars = assets.some((asset) => DOLLARS.includes(asset))
  const currency = hasDollars ? 'USD' : (assets[1] as string)
  const rates = new Map<string, Rate>((hasDollars ? DOLLARS : [currency]).map((asset) => [asset, () => 1]))
  for (const _ of pairs) {
    for (const {
      assets: [base, quote],
      price,
    } of pairs) {
      const [ofBase, ofQuote] = [rates.get(base), rates.get(quote)]
      if (ofQuote && !ofBase) rates.set(base, (time) => price(time) * ofQuote(time))
      if (ofBase && !ofQuote) rates.set(quote, (time) => ofBase(time) / price(time))
    }
  }
  const unpriced = [...assets, ...Object.keys(balances)].find((asset) => !rates.has(asset))
  if (!unpriced) return { currency, rateOf: (asset) => rates.get(asset) as Rate }
  throw new CapstanError('NO_PRICE', `No candles give ${unpriced} a value in ${currency}.`, {
    hint: `Add candles of ${unpriced}/${currency}, or leave it out.`,
  })
}

import { inertText } from '@capstan/core'
import { BadCell } from './spelling.ts'

/** Where each figure is in a row. */
export interface Columns {
  /** Columns that each tell the time, best first. Two in one list are a date and its hour. */
  times: number[][]
  open: number
  high: number
  low: number
  close: number
  volume: number | undefined
  /** Whether the volume counts the quote asset. */
  isQuoteVolume?: boolean
}

/** Binance, Kraken and Freqtrade write no header, and agree on this order. */
export const UNNAMED: Columns = { times: [[0]], open: 1, high: 2, low: 3, close: 4, volume: 5 }

const PRICES = ['open', 'high', 'low', 'close'] as const
// yfinance heads its dates with "Price". CoinMarketCap's "timestamp" is the close, so its "timeOpen" comes first.
const TIMES = [
  /^(timeopen|opentime|start|starttime)/,
  /^(unix|timestamp|epoch|ts$|t$)/,
  /^(date|day$)/,
  /^(gmt)?time(utc)?$/,
  /^price$/,
]
const QUOTE_VOLUME = /^(volume(usd|eur|gbp|jpy|krw|quote|to$)|quote(asset)?volume)/
const BASE_VOLUME = /^(volume(?!ma$|sma$|ema$)[a-z0-9]{2,6}|basevolume)$/
// Yahoo and CoinMarketCap count volume in dollars.
const IN_DOLLARS = ['adjclose', 'marketcap']

const nameOf = (cell: unknown): string =>
  String(cell)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')

const isPrice = (name: string, price: string): boolean =>
  [price, price[0], `${price}price`, `price${price}`, `${price}usd`].includes(name)

function volumeOf(names: string[]): Pick<Columns, 'volume' | 'isQuoteVolume'> {
  const base = names.findIndex((name) => BASE_VOLUME.test(name) && !QUOTE_VOLUME.test(name))
  if (base >= 0) return { volume: base }
  const bare = names.findIndex((name) => ['volume', 'vol', 'v'].includes(name))
  const inDollars = names[0] === 'price' || names.some((name) => IN_DOLLARS.includes(name))
  if (bare >= 0) return { volume: bare, isQuoteVolume: inDollars }
  const quote = names.findIndex((name) => QUOTE_VOLUME.test(name))
  return quote >= 0 ? { volume: quote, isQuoteVolume: true } : { volume: undefined }
}

function timesOf(names: string[]): number[][] {
  const found = TIMES.map((pattern) => names.findIndex((name) => pattern.test(name)))
  const times = found.filter((at) => at >= 0).map((at) => [at])
  const [date, hour] = [names.indexOf('date'), names.indexOf('time')]
  if (date >= 0 && hour >= 0) times.unshift([date, hour])
  // pandas leaves its index unnamed.
  return times.length === 0 && names[0] === '' ? [[0]] : times
}

/** The columns that a header names. Undefined if the row is no header. */
export function columnsOf(row: readonly unknown[]): Columns | undefined {
  const names = row.map(nameOf)
  const found = PRICES.map((price) => names.findIndex((name) => isPrice(name, price)))
  if (found.filter((at) => at >= 0).length < 2) return undefined
  const times = timesOf(names)
  const missing = times.length === 0 ? 'time' : PRICES[found.indexOf(-1)]
  if (missing) {
    const hint = `Its columns are: ${inertText(row.join(', '), 200)}.`
    throw new BadCell(`the header has no "${missing}" column`, { hint })
  }
  const [open, high, low, close] = found as [number, number, number, number]
  return { times, open, high, low, close, ...volumeOf(names) }
}

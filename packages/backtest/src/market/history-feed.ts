import { CapstanError } from '@capstan/core'
import type { Candle, Price } from '@capstan/toolkit-cex'
import { type Book, type CandleRange, Decimal, type Feed, spotMarket } from '@capstan/toolkit-cex/feed'
import { iso, plain, toCandle } from '../candles/candle.ts'
import { at, barAt } from '../candles/sheet.ts'
import { lastClose, type Period } from './period.ts'
import { build, canBuild, countUpTo, firstFrom, type Series } from './series.ts'
import { DAY, TIMEFRAMES } from './timeframe.ts'

/** A request for more past candles than there were. */
export interface Shortfall {
  series: Series
  wanted: number
  at: number
}

/** History as a market. It shows only candles that have closed. */
export interface HistoryFeed extends Feed {
  /** The last time that something asked for more of the past than there is. */
  shortfall(): Shortfall | undefined
}

interface Options {
  name: string
  /** The share of its price that an order loses by trading at once. */
  slippage: string
  /** Resolves when the simulated time has come. */
  until(time: number): Promise<void>
}

type Reader<Item> = (from: number, to: number) => Item[]

const DEPTH = new Decimal('1e30')

/** Makes each recent item of a series once, however often it is asked for. */
function readerOf<Item>(make: (index: number) => Item): Reader<Item> {
  let kept: Item[] = []
  let first = 0
  let longest = 0
  return (asked, to) => {
    const from = Math.max(asked, 0)
    if (from >= to) return []
    if (from < first || from > first + kept.length) [first, kept] = [from, []]
    while (first + kept.length < to) kept.push(make(first + kept.length))
    const items = kept.slice(from - first, to - first)
    longest = Math.max(longest, items.length)
    if (kept.length > 2 * longest) first += kept.splice(0, kept.length - longest).length
    return items
  }
}

const viewOf = (series: Series) => ({
  series,
  read: readerOf((index): Candle => Object.assign(toCandle(barAt(series, index)), { closed: true })),
  readBars: readerOf((index) => barAt(series, index)),
})

const bookAt = (bid: Decimal, ask: Decimal, time: number): Book => ({
  bids: [{ price: bid, amount: DEPTH }],
  asks: [{ price: ask, amount: DEPTH }],
  time,
})

/** The last close, and what the 24 hours up to it came to. */
function priceOf(series: Series, last: number): Price {
  const [price, closes] = [plain(at(series.close, last)), at(series.end, last)]
  const quote = { symbol: series.symbol, price, source: 'last', bid: price, ask: price, time: iso(closes) } as const
  const first = firstFrom(series, closes - DAY)
  if (first > last || at(series.time, 0) > closes - DAY) return quote
  let [high, low, volume] = [0, Infinity, 0]
  for (let index = first; index <= last; index++) {
    high = Math.max(high, at(series.high, index))
    low = Math.min(low, at(series.low, index))
    volume += at(series.volume, index)
  }
  const change = (at(series.close, last) / at(series.open, first) - 1) * 100
  return {
    ...quote,
    changePercent24h: plain(Number(change.toFixed(2))),
    high24h: plain(high),
    low24h: plain(low),
    volume24h: Number.isNaN(volume) ? undefined : plain(Number(volume.toPrecision(12))),
  }
}

export function historyFeed({ markets, end }: Period, { name, slippage, until }: Options): HistoryFeed {
  const finest = new Map(markets.map((series) => [series.symbol, viewOf(series)]))
  const longer = new Map<string, ReturnType<typeof viewOf>>()
  const named = [...new Set([...TIMEFRAMES, ...markets.map(({ timeframe }) => timeframe)])]
  // A step finer than any price keeps coins that cost a millionth of a dollar exact.
  const listed = markets.map(({ symbol, low }) => spotMarket({ symbol, tick: at(low, 0) < 0.01 ? '1e-14' : '1e-8' }))
  let shortfall: Shortfall | undefined

  function view(symbol: string, timeframe?: string): ReturnType<typeof viewOf> {
    const own = finest.get(symbol) as ReturnType<typeof viewOf>
    if (timeframe === undefined || timeframe === own.series.timeframe) return own
    const key = `${symbol} ${timeframe}`
    const built =
      longer.get(key) ?? (canBuild(own.series, timeframe) ? viewOf(build(own.series, timeframe)) : undefined)
    if (built) return longer.set(key, built) && built
    const message = `The ${own.series.timeframe} candles of ${symbol} do not add up to ${timeframe} ones.`
    throw new CapstanError('UNKNOWN_TIMEFRAME', message, { hint: `Give ${timeframe} candles, or shorter ones.` })
  }

  function lastClosed(series: Series, now: number): number {
    const count = countUpTo(series.end, now)
    if (count > 0) return count - 1
    shortfall = { series, wanted: 1, at: now }
    throw new CapstanError('NOT_ENOUGH_CANDLES', `${series.symbol} has no price until its first candle has closed.`)
  }

  function within<Item>(series: Series, range: CandleRange, read: Reader<Item>): Item[] {
    const { since, limit, needed = 0, now } = range
    const closed = countUpTo(series.end, now)
    if (closed < needed) shortfall = { series, wanted: needed, at: now }
    const first = since === undefined ? closed - limit : firstFrom(series, since)
    return read(first, Math.min(closed, first + limit))
  }

  return {
    name,
    simulated: true,
    timeframes: named.filter((timeframe) => markets.some((series) => canBuild(series, timeframe))),
    settleMs: 0,
    slippage,
    shortfall: () => shortfall,
    markets: async () => listed,
    async price({ symbol }, now) {
      const { series } = view(symbol)
      return priceOf(series, lastClosed(series, now))
    },
    async book({ symbol }, now) {
      const { series } = view(symbol)
      const price = new Decimal(at(series.close, lastClosed(series, now)))
      return bookAt(price, price, now)
    },
    async bookOnArrival({ symbol }, now) {
      const { series } = view(symbol)
      const next = firstFrom(series, now)
      const opens = series.time[next] ?? (lastClose(series) === end ? end : now)
      if (opens > now) await until(opens)
      if (next === series.time.length) throw new CapstanError('NO_PRICE', `${symbol} has no candle after ${iso(now)}.`)
      const open = new Decimal(at(series.open, next))
      return bookAt(open.minus(open.times(slippage)), open.plus(open.times(slippage)), opens)
    },
    async candles({ symbol }, range) {
      const { series, read } = view(symbol, range.timeframe)
      return within(series, range, read)
    },
    closedBars({ symbol }, range) {
      const { series, readBars } = view(symbol, range.timeframe)
      return within(series, range, readBars)
    },
    async candlesSince({ symbol }, since, now) {
      const { series, read } = view(symbol)
      return read(firstFrom(series, since), countUpTo(series.end, now))
    },
    nextLook(symbol, now) {
      const closes = view(symbol).series.end
      return closes[countUpTo(closes, now)] ?? Math.max(end, now) + 1
    },
  }
}

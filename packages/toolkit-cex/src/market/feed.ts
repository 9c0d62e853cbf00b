import type { Market } from '../exchange/load-markets.ts'
import type { Bar } from '../indicators/indicators.ts'
import type { Book } from './book.ts'
import type { Candle, CandleRange } from './candles.ts'
import type { Price } from './price.ts'

type Named = Pick<Market, 'symbol'>

/** All that the tools know of an exchange's markets. ccxt is behind it, or history. Times are epoch milliseconds. */
export interface Feed {
  readonly name: string
  readonly simulated: boolean
  /** The lengths of candle on offer, such as `1h`. */
  readonly timeframes: readonly string[]
  /** Derivatives may be left out until they are asked for. `missed` says that the last list lacked something. */
  markets(options?: { derivatives?: boolean; missed?: boolean }): Promise<readonly Market[]>
  price(market: Market, now: number): Promise<Price>
  book(market: Named, now: number): Promise<Book>
  /** The first `limit` candles from `since`, or else the latest, oldest first. */
  candles(market: Named, range: CandleRange): Promise<Candle[]>
  /** The latest closed candles as numbers, from a feed that keeps them so. */
  closedBars?(market: Named, range: CandleRange): Bar[]
  /** The finest candles to be had that opened at `since` or later, up to `now`. Resting paper orders meet these. */
  candlesSince(market: Named, since: number, now: number): Promise<Candle[]>
  /** When a wait should look at a market again. Waits that are given the same time share one request. */
  nextLook(symbol: string, now: number): number
  /** How long after its close a candle's figures are final. */
  readonly settleMs: number
  /** The book that a paper order meets, where that is not the one it was sized against. It may take time. */
  bookOnArrival?(market: Named, now: number): Promise<Book>
  /** The share of its price that a paper stop loses when a candle triggers it, such as `'0.0005'`. */
  readonly slippage?: string
}

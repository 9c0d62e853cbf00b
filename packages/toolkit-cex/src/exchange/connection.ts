import type { Exchange } from 'ccxt'
import type { Venue } from '../venues/venue.ts'

/** What reading a market through ccxt takes. */
export interface Connection {
  readonly name: string
  readonly timeframes: readonly string[]
  readonly exchange: Exchange
  readonly venue: Venue
  /** Callers with one key share a request while it is in flight. Nothing is kept afterwards. */
  shared<Result>(key: string, work: (exchange: Exchange) => Promise<Result>): Promise<Result>
}

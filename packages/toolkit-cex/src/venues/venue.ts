import type { Exchange, Order, Trade } from 'ccxt'
import type { Finder } from './find-order.ts'
import type { OrderRules } from './order-rules.ts'

/** A ccxt order with its figures put right. `budget` is the sum that a buy by cost asked to spend. */
export type Mended = Order & { budget?: string }

/** How a list of orders is paged. */
export interface Paging {
  /** A shorter page is the last. Missing where only the lack of a cursor says so. */
  size?: number
  /** The parameters of a page, counted from 1, or undefined if there is none. `trigger` marks the list of stops. */
  params(page: number, previous: Order[], exchange: Exchange, list: { trigger?: true }): object | undefined
}

/** How fills are listed by an exchange that gives the newest of a span of time first. */
export interface FillPaging {
  size: number
  /** The longest span of one request. */
  windowMs?: number
  /** How far back they are kept. */
  keptMs?: number
  /** Replaces ccxt's `fetchMyTrades`. */
  read?(exchange: Exchange, symbol: string | undefined, from: number, until: number | undefined): Promise<Trade[]>
}

/** What became of a stop: the order that it placed, or how it stands without one. */
export type StopFate = { orderId: string } | { status: 'open' | 'cancelled' | 'expired' }

/** A sell stop with a target, and the client id of each. */
export interface Pair {
  symbol: string
  amount: string
  stopPrice: string
  targetPrice: string
  ids: { stop: string; target: string }
}

/** What an exchange tells about an API key. What it does not tell is missing. */
export interface KeyFacts {
  mayTrade?: boolean
  mayWithdraw?: boolean
  /** The kind of account, in the exchange's words. */
  kind?: string
  /** What that kind cannot do, and the remedy. */
  trouble?: { status: 'warning' | 'failed'; message: string; remedy: string }
}

/** All that differs between exchanges. */
export interface Venue extends Omit<OrderRules, 'feeRate' | 'pairsStops'> {
  /** Other ccxt ids that speak the same protocol for accounts of another region. */
  regions?: string[]
  /** Settings for a ccxt instance that we make. */
  tuning?(hasKey: boolean): { options?: object; rateLimiterAlgorithm?: string }
  /** Corrects a ccxt instance, whoever made it. */
  adapt?(exchange: Exchange): void
  /** Its signatures hold a counter that must never fall, so a clock's drift is not taken off it. */
  nonceOnlyRises?: boolean

  /** The depth to ask a book for. Some take only certain depths, and the default of others is one level. */
  bookDepth?: number
  /** The figures of a ticker that run from 00:00 UTC, and not over 24 hours. */
  sinceMidnight?: ('change' | 'range')[]
  /** It has only this many of the latest candles. */
  candlesKept?: number
  /** The funding interval of a perpetual that it names none for. */
  usualFundingInterval?: string

  balanceParams?: object
  /** The asset behind a name in the balances, and where it is held if it cannot be traded from there. */
  holding?(name: string, isListed: (asset: string) => boolean): { asset: string; place?: string } | undefined
  /** Whether deposits may land in a funding account, apart from the one that trades. */
  hasFunding?(exchange: Exchange): boolean
  inspectKey?(exchange: Exchange): Promise<KeyFacts>

  /** The client id for an action's key of 32 hex digits. */
  clientId(key: string): string
  /** The parameter that carries it. */
  idParam: string
  orderParams?: object
  /** Added to an order by amount, where an option of ccxt could have it read as money. */
  amountParams?: object
  /** Has the exchange refuse the order if it arrives more than `leftMs` after `now`, which is by its own clock. */
  deadline?(leftMs: number, now: number): { params?: object; headers?: object }
  /** The deadline is a time of day, so the exchange's clock is read before it is set. */
  deadlineIsAbsolute?: boolean
  /** It is not known that every request which writes has a method other than GET. */
  mayWriteByGet: boolean

  /** The code and text of a reply in the exchange's own form for an error. */
  errorOf?(body: Order['info']): { code: unknown; text: unknown }
  /** The codes that prove a request had no effect. */
  refusals?: RegExp
  /** Errors about the key that ccxt files as something else. */
  badKey?: RegExp

  /** Reads an order by the exchange's id, where ccxt's `fetchOrder` is not enough. */
  read?(exchange: Exchange, id: string, symbol: string): Promise<Order | undefined>
  /** The fields that ccxt's parser gets wrong or drops, from the exchange's own record. */
  mend?(info: Order['info'], exchange: Exchange): Partial<Record<keyof Mended, unknown>> | undefined
  /** Finds an order by its client id. Missing where we have no look-up. */
  find?: Finder
  /** Whether a reply that shows no order is the exchange's own. Missing where it says "no such order" only by an error. */
  isAnswer?(reply: unknown): boolean
  /** How long after its deadline an order must still be absent to count as not placed. */
  lagMs: number
  /** How long the look-up is trusted to remember an order. After that, absence proves nothing. */
  memoryMs: number
  /** Missing where open orders come in one reply. */
  openPages?: Paging
  /** Missing where one request gives the fills from any start, or the latest. */
  fillPages?: FillPaging

  /** The parameters that make an order a stop. */
  stopParams(stopPrice: string): object
  /** Places a sell stop and its target as one-cancels-other, and gives the stop. Only where that is reliable. */
  placePair?(exchange: Exchange, pair: Pair): Promise<Order & { pairedId?: string }>
  /** For an exchange on which only some accounts have stops. */
  hasStops?(exchange: Exchange): Promise<boolean>
  /** For one on which only some accounts show what a stop traded. The others are refused new stops. */
  followsStops?(exchange: Exchange): Promise<boolean>
  /** Stops wait in a list of their own. */
  stopsApart?: boolean
  /** What the reply to the cancel of such a stop means, if it is no error. Missing where it always means `done`. */
  stopCancel?(info: Order['info']): 'done' | 'queued' | 'refused'
  /** Follows a stop that has left that list. Missing where it becomes an ordinary order under the same id. */
  stopFate?(exchange: Exchange, id: string, symbol: string): Promise<StopFate | undefined>
}

import type { KnownTools, Tool } from '@capstan/core'
import type { OrderArgs } from '@capstan/toolkit-cex'

type ArgsOf<Name extends keyof KnownTools> = KnownTools[Name] extends Tool<infer Input> ? Input : never

export type IndicatorName = ArgsOf<'cex_get_indicator'>['indicator']

/** A length of time, such as 7 days. */
export interface Span {
  count: number
  unit: 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year'
}

/** The time from a span ago, or from a day (`2025-01-31`), or from the start of this year, until now. */
export type Period = Span | { since: string } | 'this year'

/** An asset's code, and the one that it is priced in. Without that, it is priced in dollars. */
export interface Pair {
  base: string
  quote?: string
}

/** Where a question is to be answered, if it says. */
export interface Where {
  exchange?: string
  chain?: string
}

interface Swap {
  amount: string
  tokenIn: string
  tokenOut: string
}

interface Readings {
  help: object
  price: { pairs: Pair[]; level?: string }
  compare: { pairs: Pair[] }
  convert: { amount: string; from: string; to: string }
  change: { pairs: Pair[]; period: Period }
  range: { pairs: Pair[]; period: Period }
  past: { pairs: Pair[]; period: Period }
  volume: { pairs: Pair[] }
  chart: { pairs: Pair[]; period?: Period; timeframe?: string }
  indicator: { pairs: Pair[]; indicators: IndicatorName[]; timeframe: string; length?: number }
  book: { pairs: Pair[]; limit?: number }
  trades: { pairs: Pair[]; limit?: number }
  funding: { pairs: Pair[] }
  movers: { by: 'gainers' | 'losers' | 'movers' | 'volume'; limit?: number }
  oracle: { assets: string[] }
  gas: object
  block: { number?: string }
  rates: { assets: string[] }
  loans: object
  /** With no `owner`, the user's own. */
  holdings: { owner?: string; assets: string[]; only?: 'exchanges' | 'wallets' }
  profit: { assets: string[] }
  wallet: object
  name: { owner: string }
  token: { token: string }
  transaction: { hash: string }
  orders: { pair?: Pair }
  fills: { pair?: Pair; limit?: number }
  quote: Swap
  order: { order: OrderArgs }
  transfer: { to: string; amount: string; token: string }
  swap: Swap
}

/** The kinds of question that need no model. */
export type Kind = keyof Readings

/** What a question asks for. */
export type Reading<Of extends Kind = Kind> = { [Each in Of]: { kind: Each } & Readings[Each] & Where }[Of]

const HOUR = 3_600_000
const DAY = 24 * HOUR
const LENGTHS = { minute: 60_000, hour: HOUR, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY }

/** In milliseconds. */
export const lengthOf = ({ count, unit }: Span): number => count * LENGTHS[unit]

/** Whether a text has the form of a Solana address or signature. */
export const isBase58 = (text: string): boolean => /^[1-9A-HJ-NP-Za-km-z]{32,88}$/.test(text)

import { CapstanError, checkOptions, isPlainDecimal } from '@capstan/core'
import type { StrategyMarket } from './market-view.ts'

/** What a strategy bought and has not sold. */
export interface StrategyPosition {
  amount: string
  entryPrice: number
  /** The open of the candle whose close led to the entry, in epoch milliseconds. */
  signalTime: number
  /** The id of the bracket that protects it. */
  bracket?: string
}

/** Options of `defineStrategy`. A run's input may replace any of its `params`, its markets, its size and its exits. */
export interface StrategyOptions<Params> {
  name: string
  version?: number | string
  /** Each holds one position at most. */
  symbols: readonly string[]
  timeframe: string
  /** What each entry spends, in the quote asset. */
  stake?: string
  /** In place of `stake`: what each entry buys, in the base asset. */
  amount?: string
  /** A distance from the entry, such as `'3%'`. The stop rests at the exchange. */
  stopLoss?: string
  takeProfit?: string
  trailingPercent?: string
  exchange?: string
  params?: Params
  /** Whether to buy, at each close with no position. It must depend on its arguments alone. */
  enter(market: StrategyMarket, params: Readonly<Params>): boolean
  /** Whether to sell, at each close with one. Without it, only the stop and the target do. */
  exit?(market: StrategyMarket, params: Readonly<Params>, position: Readonly<StrategyPosition>): boolean
}

export const SETTINGS = [
  'symbols',
  'timeframe',
  'stake',
  'amount',
  'stopLoss',
  'takeProfit',
  'trailingPercent',
  'exchange',
] as const
export type Settings = Pick<StrategyOptions<unknown>, (typeof SETTINGS)[number]>

const OWN_STATE = ['held', 'acted', 'signals']
const DISTANCE = /^\d{1,4}(\.\d{1,8})?%$/

function invalid(name: string, problem: string): CapstanError {
  return new CapstanError('INVALID_GRAPH', `The strategy "${name}" ${problem}.`)
}

/** Checked when a strategy is defined, and again with a run's input. */
export function checkSettings(name: string, settings: Settings): void {
  const { symbols, timeframe, stake, amount, stopLoss, takeProfit, trailingPercent } = settings
  const isList = Array.isArray(symbols) && symbols.length > 0 && symbols.every((symbol) => typeof symbol === 'string')
  if (!isList || new Set(symbols).size < symbols.length)
    throw invalid(name, "needs symbols, each once, such as ['BTC/USDT']")
  if (typeof timeframe !== 'string') throw invalid(name, "needs a timeframe, such as '4h'")
  if ((stake === undefined) === (amount === undefined)) throw invalid(name, 'needs either a stake or an amount')
  if (!isPlainDecimal(stake ?? amount) || Number(stake ?? amount) === 0)
    throw invalid(name, "needs its size as text, such as '200'")
  if ([stopLoss, takeProfit].some((distance) => distance !== undefined && !DISTANCE.test(distance))) {
    throw invalid(name, "needs stopLoss and takeProfit as distances from the entry, such as '3%'")
  }
  if (stopLoss === undefined && (takeProfit ?? trailingPercent))
    throw invalid(name, 'needs a stopLoss beside its other exits')
}

export function checkStrategy<Params>(options: StrategyOptions<Params>): void {
  const { name, params, enter, exit, stopLoss } = options
  const known = [...SETTINGS, 'name', 'version', 'params', 'enter', 'exit']
  checkOptions(options, known, { of: `the strategy "${name}"`, code: 'INVALID_GRAPH' })
  checkSettings(name, options)
  if (typeof enter !== 'function') throw invalid(name, 'needs a function "enter"')
  if (exit === undefined ? stopLoss === undefined : typeof exit !== 'function') {
    throw invalid(name, 'needs a way out: a function "exit", a stopLoss, or both')
  }
  const taken = Object.keys(params ?? {}).find((key) => [...SETTINGS, ...OWN_STATE].includes(key))
  if (taken) throw invalid(name, `cannot have a parameter "${taken}", as it uses that name itself`)
}

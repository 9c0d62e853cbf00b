import type { ReadCandlesOptions } from '@capstan/backtest'
import { CapstanError, inertText } from '@capstan/core'
import type { Flags } from '../program/flags.ts'

/** The arguments and flags of `capstan backtest`. */
export interface BacktestFlags extends Flags, ReadCandlesOptions {
  file: string
  input?: string
  graph?: string
  candles?: string[]
  symbol?: string
  from?: string
  to?: string
  balance?: string[]
  feeRate?: string
  slippageBps?: number
  report?: string
  fills?: string
  sweep?: string[]
  walkForward?: number
}

export const usage = (message: string, hint?: string): CapstanError => new CapstanError('USAGE', message, { hint })

/** The values of a repeated flag of the form NAME=VALUE. */
export function pairsOf(texts: readonly string[], flag: string, example: string): [string, string][] {
  const pairs = texts.map((text): [string, string] => {
    const [, name, value] = /^\s*([^=\s]+)\s*=\s*(\S.*)$/.exec(text) ?? []
    if (name && value) return [name, value.trim()]
    throw usage(`${flag} cannot read "${inertText(text, 60)}".`, `Write it as ${flag} ${example}.`)
  })
  if (new Set(pairs.map(([name]) => name.toLowerCase())).size < pairs.length)
    throw usage(`${flag} names something twice.`)
  return pairs
}

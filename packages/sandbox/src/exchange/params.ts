import { isPlainDecimal } from '@capstan/core'
import { Decimal } from './decimal.ts'
import { findMarket, type Market } from './markets.ts'
import { Refusal } from './refusal.ts'

/** A request's query and form fields. */
export type Params = Record<string, string | undefined>

/** Binance's refusal of one parameter. */
export const malformed = (name: string): Refusal =>
  new Refusal(-1102, `Mandatory parameter '${name}' was not sent, was empty/null, or malformed.`)

/** The market that `symbol` names. */
export function marketOf({ symbol }: Params): Market {
  if (!symbol) throw malformed('symbol')
  const market = findMarket(symbol)
  if (!market) throw new Refusal(-1121, 'Invalid symbol.')
  return market
}

/** A required decimal above zero. */
export function positive(params: Params, name: string): Decimal {
  const text = params[name]
  if (!isPlainDecimal(text) || new Decimal(text).isZero()) throw malformed(name)
  return new Decimal(text)
}

/** An optional whole number. */
export function integer(params: Params, name: string): number | undefined {
  const text = params[name]
  if (text === undefined) return undefined
  if (!/^\d{1,15}$/.test(text)) throw malformed(name)
  return Number(text)
}

/** The page size asked for, within Binance's bounds. */
export const limitOf = (params: Params): number => Math.min(Math.max(integer(params, 'limit') ?? 500, 1), 1000)

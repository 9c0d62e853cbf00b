import { CapstanError, decimal, inertText, isPlainDecimal } from '@capstan/core'

interface Unit {
  /** What it is called in results and limits. */
  asset: string
  decimals: number
}

const MAX_UNITS = 2n ** 64n - 1n

/** A plain positive decimal string in a token's smallest units. It never rounds. */
export function parseAmount(text: string, { asset, decimals }: Unit): bigint {
  const refuse = (problem: string, hint: string): CapstanError =>
    new CapstanError('INVALID_AMOUNT', `The amount "${inertText(text, 40)}" ${problem}.`, { hint })
  if (!isPlainDecimal(text.trim()))
    throw refuse('is not a plain decimal', 'Write it like "1.5", with no sign or exponent.')
  const scaled = decimal(text.trim()).times(`1e${decimals}`)
  if (!scaled.isInteger()) throw refuse('has too many decimals', `${asset} has ${decimals}.`)
  const units = BigInt(scaled.toString())
  if (units === 0n) throw refuse('is zero', 'Give a positive amount.')
  if (units > MAX_UNITS) throw refuse('is too large', 'Give it in whole units.')
  return units
}

export const isAll = (text: string): boolean => text.trim().toLowerCase() === 'all'

export const formatAmount = (units: bigint, { decimals }: Pick<Unit, 'decimals'>): string =>
  decimal(units).times(`1e-${decimals}`).toString()

export const describeAmount = (units: bigint, unit: Unit): string => `${formatAmount(units, unit)} ${unit.asset}`

/** The USD value of an amount, rounded up to a millionth. */
export const toUsd = (amount: string, price: string): string =>
  decimal(amount).times(price).times(1e6).ceil().times('1e-6').toString()

export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b)
export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b)
export const total = (amounts: readonly bigint[]): bigint => amounts.reduce((sum, each) => sum + each, 0n)

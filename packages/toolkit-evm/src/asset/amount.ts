import { CapstanError, inertText, isPlainDecimal } from '@capstan/core'
import { formatUnits, maxUint256 } from 'viem'

/**
 * A plain positive decimal string in a token's smallest units. It never rounds.
 *
 * @example
 * parseAmount('2.01', { symbol: 'USDC', decimals: 6 }) // 2010000n
 */
export function parseAmount(text: string, { symbol, decimals }: { symbol: string; decimals: number }): bigint {
  const refuse = (problem: string, hint: string): CapstanError =>
    new CapstanError('INVALID_AMOUNT', `The amount "${inertText(text, 40)}" ${problem}.`, { hint })
  const plain = text.trim()
  if (!isPlainDecimal(plain)) throw refuse('is not a plain decimal', 'Write it like "1.5", with no sign or exponent.')
  const [whole = '', digits = ''] = plain.split('.')
  const fraction = digits.replace(/0+$/, '')
  if (fraction.length > decimals) throw refuse('has too many decimals', `${symbol} has ${decimals}.`)
  const units = BigInt(whole + fraction.padEnd(decimals, '0'))
  if (units === 0n) throw refuse('is zero', 'Give a positive amount.')
  if (units >= maxUint256) throw refuse('is too large', 'Give it in whole units.')
  return units
}

/** Whether an amount is the word "all". */
export const isAll = (text: string): boolean => text.trim().toLowerCase() === 'all'

/** The USD value of an amount at a decimal price, rounded up to a millionth. */
export function toUsd(units: bigint, decimals: number, price: string): string {
  const [whole, fraction = ''] = price.split('.')
  const scale = 10n ** BigInt(decimals + fraction.length)
  return formatUnits((units * BigInt(whole + fraction) * 1_000_000n + scale - 1n) / scale, 6)
}

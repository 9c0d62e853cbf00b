import { decimal } from '@capstan/core'
import type { LiteSVM } from 'litesvm'
import { feeds, tokens, WRAPPED_SOL } from './accounts.ts'
import { decimalsOf, put } from './bank.ts'

/** USD prices by mint. */
export type Prices = Map<string, string>

const PYTH_RECEIVER = 'rec5EKMGg6MxZYaMdyBfgwp4d5rB9T1VQH5pJv5LtFJ'
const DEPTH_USD = 5_000_000
const AFTER_FEE = '0.999'
const FED = { SOL: WRAPPED_SOL, USDC: tokens.USDC, USDT: tokens.USDT, JUP: tokens.JUP }

export const startingPrices = (): Prices =>
  new Map([
    [WRAPPED_SOL, '150'],
    [tokens.USDC, '1'],
    [tokens.USDT, '1'],
    [tokens.JUP, '0.5'],
    [tokens.MEME, '0.01'],
    [tokens.TAXED, '2'],
  ])

/** What the pool pays for an input, after its fee and the price impact. Zero for a mint that it does not trade. */
export function payout(svm: LiteSVM, prices: Prices, swap: { from: string; to: string; units: bigint }): bigint {
  const priceIn = prices.get(swap.from)
  const priceOut = prices.get(swap.to)
  if (!priceIn || !priceOut) return 0n
  const usd = decimal(swap.units)
    .times(priceIn)
    .div(10 ** decimalsOf(svm, swap.from))
  const paidUsd = usd.times(AFTER_FEE).times(DEPTH_USD).div(usd.plus(DEPTH_USD))
  const units = paidUsd.times(10 ** decimalsOf(svm, swap.to)).div(priceOut)
  return BigInt(units.floor().toString())
}

/** Writes each feed as a fully verified Pyth update. */
export function publishFeeds(svm: LiteSVM, prices: Prices, time: number): void {
  for (const [symbol, mint] of Object.entries(FED)) {
    const price = decimal(prices.get(mint) ?? 0).times(1e8)
    const data = Buffer.alloc(134)
    data.write('22f123639d7ef4cd', 'hex')
    data.writeUInt8(1, 40)
    data.writeBigInt64LE(BigInt(price.toFixed(0)), 73)
    data.writeInt32LE(-8, 89)
    data.writeBigInt64LE(BigInt(time), 93)
    put(svm, feeds[symbol as keyof typeof FED], PYTH_RECEIVER, data)
  }
}

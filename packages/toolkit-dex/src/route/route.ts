import { concat, type Hex, numberToHex } from 'viem'
import type { Pool } from './pool.ts'

/** One or two pools of one version, in the order in which a swap passes them. */
export type Route = readonly [Pool, ...Pool[]]

/** A route with what it pays. */
export interface Offer {
  route: Route
  amountOut: bigint
  /** The gas that its pools use. */
  gas: bigint
}

const MILLION = 1_000_000n

/** What constant-product pools pay. Exact for v2; for v3 an estimate that ignores the ticks crossed. */
export function constantProductOut(route: readonly Pool[], amountIn: bigint): bigint {
  return route.reduce((amount, { fee, reserveIn, reserveOut }) => {
    const afterFee = amount * (MILLION - BigInt(fee))
    return (afterFee * reserveOut) / (reserveIn * MILLION + afterFee)
  }, amountIn)
}

/** How far a swap falls short of the mid price, pool fees aside, in millionths. */
export function priceImpact(route: Route, amountIn: bigint, amountOut: bigint): bigint {
  let [ideal, scale] = [amountIn, 1n]
  for (const { mid, fee } of route) {
    ideal *= mid.out * (MILLION - BigInt(fee))
    scale *= mid.in * MILLION
  }
  const shortfall = ideal - amountOut * scale
  return shortfall > 0n ? (shortfall * MILLION) / ideal : 0n
}

/** The least output that a slippage allows, rounded up so that it never allows more. */
export function minimumOut(amountOut: bigint, slippageBps: number): bigint {
  return (amountOut * BigInt(10_000 - slippageBps) + 9_999n) / 10_000n
}

/** A route as v3's contracts take it: token, fee, token and so on. */
export function encodePath(route: Route): Hex {
  const hops = route.flatMap(({ fee, tokenOut }) => [numberToHex(fee, { size: 3 }), tokenOut])
  return concat([route[0].tokenIn, ...hops]).toLowerCase() as Hex
}

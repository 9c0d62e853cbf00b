import { sameAddress } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import { type Address, formatUnits } from 'viem'
import type { Route } from './route.ts'

const SIGNIFICANT_DIGITS = 10

/** A positive fraction of smallest units as a price in whole units, to ten significant digits. */
export function formatPrice(ratio: { out: bigint; in: bigint }, decimals: { out: number; in: number }): string {
  const top = ratio.out * 10n ** BigInt(decimals.in)
  const bottom = ratio.in * 10n ** BigInt(decimals.out)
  const places = Math.max(0, SIGNIFICANT_DIGITS + String(bottom).length - String(top).length)
  const scaled = (top * 10n ** BigInt(places + 1)) / bottom
  const spare = Math.min(places + 1, Math.max(1, String(scaled).length - SIGNIFICANT_DIGITS))
  const unit = 10n ** BigInt(spare)
  return formatUnits((scaled + unit / 2n) / unit, places + 1 - spare)
}

/** Millionths as a percentage. */
export function formatPercent(millionths: bigint | number): string {
  return formatUnits(BigInt(millionths), 4)
}

/** Such as "Uniswap v3: USDC -(0.05%)-> WETH". */
export function describeRoute({ network }: Connection, route: Route): string {
  const name = (address: Address): string =>
    [...network.tokens.values()].find((token) => sameAddress(token.address, address))?.symbol ?? address
  const hops = route.map(({ fee, tokenOut }) => ` -(${formatPercent(fee)}%)-> ${name(tokenOut)}`)
  return `Uniswap ${route[0].version}: ${name(route[0].tokenIn)}${hops.join('')}`
}

import type { Spend } from '@capstan/core'
import { formatUnits } from 'viem'
import { toUsd } from '../asset/amount.ts'
import { toAsset } from '../asset/to-asset.ts'
import type { Token } from '../asset/token.ts'
import type { Valued } from './plan.ts'

/** An amount as a policy names it. */
export function valued(token: Token, units: bigint, usdPrice?: string): Valued {
  const { asset } = toAsset(token)
  return { asset, decimals: token.decimals, units: String(units), ...(usdPrice && { usdPrice }) }
}

/**
 * The planned amount of one asset, corrected to what really moved.
 *
 * @internal
 */
export function corrected(planned: readonly Valued[] | undefined, units: bigint): Valued[] {
  return (planned ?? []).slice(0, 1).map((amount) => ({ ...amount, units: String(units) }))
}

/** Amounts as the ledger takes them: one entry an asset, in whole units. */
export function toSpend(amounts: readonly Valued[]): Spend[] {
  return [...Map.groupBy(amounts, ({ asset }) => asset)].flatMap(([asset, parts]) => {
    const units = parts.reduce((sum, part) => sum + BigInt(part.units), 0n)
    const { decimals, usdPrice } = parts[0] as Valued
    if (units === 0n) return []
    return { asset, amount: formatUnits(units, decimals), ...(usdPrice && { usd: toUsd(units, decimals, usdPrice) }) }
  })
}

import type { Decimal } from 'decimal.js'
import type { Spend } from './action.ts'
import { isPlainDecimal, sum } from './decimal.ts'
import type { Ledger } from './policy.ts'
import type { SpendLimits } from './spend-limits.ts'

const HOUR_MS = 3_600_000
const DAY_MS = 24 * HOUR_MS

/** One limit on an amount: in USD, or in `asset`. */
export interface Cap {
  name: string
  limit: string
  asset?: string
}

/** The USD limit and the per-asset limits of one kind. */
export function capsOf(limits: SpendLimits, kind: 'askAbove' | 'maxPerAction' | 'maxPerDay'): Cap[] {
  const usd = limits[`${kind}Usd`]
  const byAsset = Object.entries(limits[kind] ?? {}).map(([asset, limit]) => ({ name: kind, limit, asset }))
  return usd === undefined ? byAsset : [{ name: `${kind}Usd`, limit: usd }, ...byAsset]
}

/** How much of a cap's unit the spends come to, and the first of them that cannot be counted in it. */
export function tally(spends: readonly Spend[], { asset }: Cap): { total: Decimal; unpriced?: Spend } {
  const counted = spends.filter((spend) => asset === undefined || spend.asset.toUpperCase() === asset.toUpperCase())
  const figure = (spend: Spend) => (asset === undefined ? spend.usd : spend.amount)
  return {
    total: sum(counted.map(figure).filter(isPlainDecimal)),
    unpriced: counted.find((spend) => !isPlainDecimal(figure(spend)) && !/^[0.]+$/.test(spend.amount)),
  }
}

/** What counts against a daily cap: all that is reserved, and all that was settled in the last 24 hours. */
export function spentToday({ now, entries }: Ledger): Spend[] {
  return entries.flatMap(({ status, at, spend }) => {
    const agedOut = (status === 'done' || status === 'failed') && at <= now - DAY_MS
    return agedOut || status === 'not-done' ? [] : spend
  })
}

/** How many actions were started in the last hour. */
export function actionsThisHour({ now, entries }: Ledger): number {
  return entries.filter(({ startedAt }) => startedAt > now - HOUR_MS).length
}

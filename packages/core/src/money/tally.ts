import type { Spend } from './action.ts'
import { type Decimal, decimal, isPlainDecimal, sum } from './decimal.ts'
import type { Ledger, LedgerEntry } from './policy.ts'
import type { Purpose } from './position.ts'
import type { SpendLimits } from './spend-limits.ts'

export const HOUR_MS = 3_600_000
export const DAY_MS = 24 * HOUR_MS

/** Where the runtime puts a ledger's running totals. A copy of the ledger loses them, and is added up instead. */
export const TOTALS: unique symbol = Symbol.for('capstan.totals')

export type Aliases = Readonly<Record<string, readonly string[]>>

/** What counts against the daily and hourly caps. */
export interface Totals {
  /** All that is reserved, and all that was settled in the last 24 hours. */
  spent: Spend[]
  /** How many actions were started in the last hour. */
  actions: number
  aliases: Aliases
}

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

export const sameName = (a: string, b: string): boolean => a === b || a.toUpperCase() === b.toUpperCase()

/** Whether a limit's name for an asset means this one. */
export function means(name: string, asset: string, aliases: Aliases = {}): boolean {
  const others = Object.hasOwn(aliases, asset) ? aliases[asset] : undefined
  return sameName(name, asset) || (others?.some((other) => sameName(name, other)) ?? false)
}

export const isNothing = ({ amount }: Spend): boolean => /^[0.]+$/.test(amount)

/** How much of a cap's unit the spends come to, and the first of them that cannot be counted in it. */
export function tally(
  spends: readonly Spend[],
  { asset }: Pick<Cap, 'asset'>,
  aliases?: Aliases,
): { total: Decimal; unpriced?: Spend } {
  const counted = spends.filter((spend) => asset === undefined || means(asset, spend.asset, aliases))
  const figure = (spend: Spend) => (asset === undefined ? spend.usd : spend.amount)
  return {
    total: sum(counted.map(figure).filter(isPlainDecimal)),
    unpriced: counted.find((spend) => !isPlainDecimal(figure(spend)) && !isNothing(spend)),
  }
}

/** What is spent beyond the amount that is traded: fees and gas. */
export function feesOf(spends: readonly Spend[], purpose: Purpose | undefined): Spend[] {
  if (!purpose || !('gives' in purpose)) return []
  let traded = decimal(purpose.gives.amount)
  return spends.flatMap((spend) => {
    if (!sameName(spend.asset, purpose.gives.asset)) return spend
    const rest = decimal(spend.amount).minus(traded)
    traded = rest.negated().clamp(0, Infinity)
    if (rest.lte(0)) return []
    const usd = spend.usd && rest.times(spend.usd).div(spend.amount).toDecimalPlaces(8).toString()
    return { asset: spend.asset, amount: rest.toString(), ...(usd && { usd }) }
  })
}

/** Whether an action counts against the hourly cap. */
export const isCounted = ({ exit }: LedgerEntry): boolean => !exit

export function totalsOf(ledger: Ledger & { [TOTALS]?: Totals }): Totals {
  return ledger[TOTALS] ?? addUp(ledger)
}

export function addUp({ now, entries }: Pick<Ledger, 'now' | 'entries'>): Totals {
  const charged = entries.filter(({ status, at }) => {
    const agedOut = (status === 'done' || status === 'failed') && at <= now - DAY_MS
    return !agedOut && status !== 'not-done'
  })
  return {
    spent: charged.flatMap(({ spend }) => spend),
    actions: entries.filter((entry) => entry.startedAt > now - HOUR_MS && isCounted(entry)).length,
    aliases: Object.fromEntries(charged.flatMap(({ aliases = {} }) => Object.entries(aliases))),
  }
}

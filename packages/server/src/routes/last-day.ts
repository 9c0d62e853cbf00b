import { decimal, type LedgerEntry } from '@capstan/core'

const DAY_MS = 86_400_000

const isReserved = ({ status }: LedgerEntry): boolean => ['sending', 'unknown', 'open'].includes(status)

/** What was spent in the last 24 hours and what is reserved now, whatever limits the policy has. */
export function lastDayOf(entries: readonly LedgerEntry[]): {
  spentUsd: string
  reservedUsd: string
  unpriced: boolean
} {
  const since = Date.now() - DAY_MS
  const reserved = entries.filter(isReserved).flatMap(({ spend }) => spend)
  const spent = entries.filter((entry) => !isReserved(entry) && entry.at > since).flatMap(({ spend }) => spend)
  const total = (parts: typeof spent): string => `${parts.reduce((sum, { usd = '0' }) => sum.plus(usd), decimal(0))}`
  const unpriced = [...spent, ...reserved].some(({ usd }) => usd === undefined)
  return { spentUsd: total(spent), reservedUsd: total(reserved), unpriced }
}

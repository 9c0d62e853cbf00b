import { type Decimal, decimal, sum } from '../money/decimal.ts'
import type { Holding, Position } from '../money/position.ts'
import { sameName } from '../money/tally.ts'
import type { StoredEntry } from './entry.ts'
import type { Accounts } from './ledger.ts'
import { accountKey, type Held, type Positions, positionKey } from './positions.ts'

const AVERAGE_DIGITS = 20
const ADOPT = 'Check the account, and adopt what it holds.'

/** What a live action has yet to give of an asset. One that spends none of it, as when it only sets a watch, has none. */
export function yetToGive({ purpose, spent = [], opens }: StoredEntry): Decimal {
  if (!purpose || !('gives' in purpose) || (opens && purpose.kind !== 'trade')) return decimal(0)
  const { asset, amount } = purpose.gives
  const given = sum(spent.filter((part) => sameName(part.asset, asset)).map((part) => part.amount))
  return decimal(amount).minus(given).clamp(0, Infinity)
}

/** The key of the position that an action takes from, or adds to. */
export function sideOf({ scope, purpose }: Pick<StoredEntry, 'scope' | 'purpose'>, side: 'gives' | 'gets') {
  const asset =
    purpose && 'gives' in purpose ? (side === 'gives' ? purpose.gives : 'gets' in purpose && purpose.gets) : false
  return asset && !asset.dollar ? positionKey(scope, asset) : undefined
}

/** The actions that may yet move a position: those that are live, and those that a person called done with no figures. */
export function underWay({ window, positions }: Accounts): StoredEntry[] {
  return [...window.live.values()].filter(({ key }) => !positions.applied.get(key)?.isAdopted)
}

/** The exits of a position, among actions that are under way. */
export function exitsOf(key: string, entries: readonly StoredEntry[]): StoredEntry[] {
  return entries.filter((entry) => entry.exit && sideOf(entry, 'gives') === key)
}

export function toPosition({ gaps }: Positions, held: Held): Position {
  const { venue, account, asset, address, amount, costUsd, realisedUsd, doubts } = held
  const average = amount === '0' ? 0 : decimal(costUsd).div(amount).toSignificantDigits(AVERAGE_DIGITS)
  const gap = gaps.get(accountKey(held))
  const partial =
    doubts.length > 0 ? `A trade did not say what it moved or cost. ${ADOPT}` : gap && describeGap(gap.count)
  return {
    venue,
    account,
    asset,
    ...(address && { address }),
    amount,
    averageCostUsd: `${average}`,
    realisedUsd,
    ...(partial && { partial }),
  }
}

export const describeGap = (count: number): string =>
  `Too little was kept of ${count === 1 ? 'an earlier trade' : `${count} earlier trades`} to count here. ${ADOPT}`

/** A row for each account whose only trace is trades that could not be restated. */
export function unknownPositions({ gaps, held }: Positions): Position[] {
  const listed = new Set([...held.values()].map(accountKey))
  const nothing = { asset: 'unknown', amount: '0', averageCostUsd: '0', realisedUsd: '0' }
  return [...gaps]
    .filter(([key]) => !listed.has(key))
    .map(([, { venue, account, count }]) => ({ venue, account, ...nothing, partial: describeGap(count) }))
}

export function toHolding(accounts: Accounts, held: Held): Holding {
  const resting = exitsOf(positionKey(held, held), underWay(accounts)).filter((entry) => yetToGive(entry).gt(0))
  const exits = resting.map((entry) => ({
    key: entry.key,
    ...(entry.ref && { ref: entry.ref }),
    kind: entry.purpose?.kind === 'stop' ? ('stop' as const) : ('exit' as const),
    amount: `${yetToGive(entry)}`,
    ...(entry.leg && { bracket: entry.leg }),
  }))
  const free = decimal(held.amount).minus(sum(exits.map(({ amount }) => amount)))
  return {
    ...toPosition(accounts.positions, held),
    free: `${free.clamp(0, Infinity)}`,
    exits,
    brackets: structuredClone(held.brackets),
  }
}

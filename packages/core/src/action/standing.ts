import type { ActionState } from '../journal/state.ts'
import { isLive, isNamed, type StoredEntry, sameScope } from '../ledger/entry.ts'
import { exitsOf, sideOf, underWay, yetToGive } from '../ledger/holdings.ts'
import type { Accounts } from '../ledger/ledger.ts'
import type { Prepared } from '../money/action.ts'
import { type Decimal, decimal, sum } from '../money/decimal.ts'
import type { Decision } from '../money/policy.ts'
import { sameName } from '../money/tally.ts'

/** How an action stands to the positions of its account. */
export type Standing =
  /** An `exit` sells a free part of a position, or repays. A `leg` is within a bracket that was judged as a whole. */
  { kind: 'plain' | 'exit' | 'leg' } | { kind: 'refused'; denial: Extract<Decision, { verdict: 'deny' }> }

export const legOf = ({ bracket }: Prepared): string | undefined =>
  bracket && 'leg' in bracket ? bracket.leg : undefined

export const isSale = ({ purpose }: Pick<Prepared, 'purpose'>): boolean =>
  purpose?.kind === 'exit' || purpose?.kind === 'stop'

/** The live actions on its account that it cancels, with the legs of any bracket that it ends. */
export function replacedBy({ scope, replaces = [], bracket }: Prepared, live: Iterable<StoredEntry>): StoredEntry[] {
  const ended = [...replaces, ...(bracket && 'sells' in bracket ? bracket.sells : [])]
  if (ended.length === 0) return []
  const isReplaced = (entry: StoredEntry): boolean => isNamed(entry, replaces) || ended.includes(entry.leg ?? '')
  return [...live].filter((entry) => sameScope(entry.scope, scope) && isReplaced(entry))
}

const refused = (code: string, reason: string): Standing => ({
  kind: 'refused',
  denial: { verdict: 'deny', code, reason },
})

/** `earlier` are the actions before it in its batch, with the entries that they would have. */
export function standingOf(
  prepared: Prepared,
  accounts: Accounts,
  earlier: readonly { action: ActionState; entry: StoredEntry }[] = [],
): Standing {
  const { purpose, scope, bracket } = prepared
  const leg = legOf(prepared)
  if (leg !== undefined && purpose?.kind === 'cancel') return cancelOfLeg(prepared, leg, accounts)
  if (leg === undefined && purpose?.kind === 'repay') return { kind: 'exit' }
  // A bracket sells into the market that it was judged in, whatever that market's quote is.
  const mayExit = purpose && 'gets' in purpose && (leg !== undefined || (isSale(prepared) && purpose.gets.dollar))
  if (!mayExit) {
    return leg === undefined ? { kind: 'plain' } : refused('OVER_BRACKET', 'A leg of a bracket only sells or cancels.')
  }

  const { amount, asset } = purpose.gives
  const key = sideOf(prepared, 'gives') ?? ''
  const held = accounts.positions.held.get(key)
  const exits = exitsOf(key, [...underWay(accounts), ...earlier.map(({ entry }) => entry)])
  // Ending a bracket takes back only what rests. A sale of its own that is under way may have filled.
  const replaced = replacedBy(prepared, exits).filter(
    (entry) => entry.status === 'open' || isNamed(entry, prepared.replaces ?? []),
  )
  const standing = exits.filter((entry) => !replaced.includes(entry))
  const less = (total: string | Decimal, others: StoredEntry[]): Decimal =>
    decimal(total)
      .minus(sum(others.map(yetToGive)))
      .clamp(0, Infinity)

  if (leg !== undefined) {
    const own = standing.filter((entry) => entry.leg === leg)
    const left = less(held?.brackets.find((each) => each.key === leg)?.left ?? '0', own)
    if (left.gte(amount)) return { kind: 'leg' }
    return refused('OVER_BRACKET', `This leg sells ${amount} ${asset}, and its bracket has ${left} left to sell.`)
  }
  const arriving = earlier
    .filter(({ entry }) => sideOf(entry, 'gets') === key)
    .flatMap(({ action }) => action.prepared.receive?.filter((each) => sameName(each.asset, asset)) ?? [])
  const free = less(sum([held?.amount ?? '0', ...arriving.map((each) => each.amount)]), standing)
  if (free.gte(amount) && decimal(amount).gt(0)) return { kind: 'exit' }
  if (!bracket || 'sells' in bracket) return { kind: 'plain' }
  const position = `${free} ${asset} is a free position on ${scope.venue ?? 'this account'}`
  return refused('NO_POSITION', `This protects ${amount} ${asset}, and ${position}. Protect less, or adopt the rest.`)
}

/** A bracket cancels its own orders, and those that it has taken over. Any other cancel is judged. */
function cancelOfLeg(prepared: Prepared, leg: string, accounts: Accounts): Standing {
  const isOwn = (entry: StoredEntry): boolean =>
    entry.key === leg || entry.leg === leg || (entry.leg !== undefined && !bracketOf(entry, accounts))
  return { kind: replacedBy(prepared, accounts.window.live.values()).every(isOwn) ? 'leg' : 'plain' }
}

function bracketOf(entry: StoredEntry, { positions }: Accounts): { approved: boolean } | undefined {
  return positions.held.get(sideOf(entry, 'gives') ?? '')?.brackets.find(({ key }) => key === entry.leg)
}

/** Whether a cancel takes away a stop that a person approved. */
export function removesApprovedStop(prepared: Prepared, accounts: Accounts): boolean {
  if (prepared.purpose?.kind !== 'cancel') return false
  const brackets = [...accounts.positions.held.values()].flatMap((held) => held.brackets)
  if (brackets.some(({ key, approved }) => approved && prepared.replaces?.includes(key))) return true
  return replacedBy(prepared, accounts.window.live.values()).some(
    (entry) => entry.purpose?.kind === 'stop' && bracketOf(entry, accounts)?.approved,
  )
}

/** Whether it rests, and would add risk or spend if it went through. A freeze cancels these, and never a stop. */
export const isRestingEntry = (entry: StoredEntry): boolean =>
  entry.status === 'open' && !entry.exit && entry.purpose?.kind !== 'cancel' && entry.purpose?.kind !== 'stop'

/** Whether an unknown outcome has to be cleared before this is sent. A leg waits only for its own position. */
export function isInTheWay(entry: StoredEntry, prepared: Prepared): boolean {
  if (!isLive(entry) || entry.status === 'open') return false
  // A new key for the same account looks like another account.
  const { venue, account } = prepared.scope
  if (entry.scope.venue !== venue || (venue === undefined && entry.scope.account !== account)) return false
  const leg = legOf(prepared)
  if (leg === undefined || entry.identity === undefined) return true
  const own = sideOf(prepared, 'gives')
  const isOnPosition = own !== undefined && (sideOf(entry, 'gives') === own || sideOf(entry, 'gets') === own)
  return isOnPosition || entry.leg === leg
}

import type { ActionState } from '../journal/state.ts'
import { type StoredEntry, sameScope } from '../ledger/entry.ts'
import { sideOf } from '../ledger/holdings.ts'
import type { Accounts, Book } from '../ledger/ledger.ts'
import type { Task } from '../task/task.ts'
import type { Action } from '../tool/tool.ts'
import { refresh } from './holdings.ts'
import { review } from './measure.ts'
import { restate } from './restate.ts'
import { isSale, legOf, replacedBy, standingOf } from './standing.ts'
import { TRACK_EVERY_MS } from './track.ts'

/** How many resting orders of each kind are looked at afresh, so that a wide grid's cost stays flat. */
const NEWEST = 5

interface Underway {
  task: Task
  tool: Action
  action: ActionState
}

const bookOf = ({ task, action }: Underway): Book =>
  task.drive.services.ledgers(task.drive.state.header.user, action.prepared.scope.mode)

/** Which resting orders are looked up afresh: the few most likely to change the verdict, every stop too, or all. */
export type Depth = 'likely' | 'stops' | 'all'

/** Brings the ledger up to date for judging an action. */
export async function updateBefore(underway: Underway, depth: Depth): Promise<void> {
  const thorough = depth === 'all'
  const { task, tool: inHand, action } = underway
  const { services } = task.drive
  const { prepared } = action
  const book = bookOf(underway)
  const look = (maxAgeMs: number, only?: (entry: StoredEntry) => boolean): Promise<void> =>
    refresh(services, book, { maxAgeMs, only, inHand, isBlocking: thorough })

  const accounts = await book.read(await services.now())
  if (accounts.positions.unstated.size > 0) await restate(services, book)
  if (accounts.window.live.size === 0) return
  const leg = legOf(prepared)
  const { kind } = standingOf(prepared, accounts)
  // Getting out waits for no look-up that it does not need.
  if (!thorough && (kind === 'exit' || prepared.purpose?.kind === 'cancel')) return
  if (leg !== undefined) return look(0, (entry) => entry.key === leg || entry.leg === leg)
  const likely = thorough ? undefined : mayHaveFilled(prepared, [...accounts.window.live.values()])
  if (depth === 'stops') await look(0, isStop)
  else if (likely?.size) await look(0, (entry) => likely.has(entry.key))
  await look(thorough ? 0 : TRACK_EVERY_MS)
}

/**
 * The resting orders whose fill would change the verdict. A sale may be of what a purchase has just bought, and a
 * purchase may follow a stop, on any asset, whose loss the present price no longer shows.
 */
function mayHaveFilled(prepared: ActionState['prepared'], live: StoredEntry[]): Set<string> {
  const sells = isSale(prepared)
  const position = sideOf(prepared, sells ? 'gives' : 'gets')
  if (position === undefined) return new Set()
  const stops = live.filter(isStop)
  const ownStops = stops.filter((entry) => sideOf(entry, 'gives') === position)
  const others = sells ? live.filter((entry) => sideOf(entry, 'gets') === position) : stops
  return new Set([...ownStops.slice(-NEWEST), ...others.slice(-NEWEST)].map((entry) => entry.key))
}

/** Whether a look at the likely orders leaves out a stop, whose fill may hide a loss. */
export function skipsStop(prepared: ActionState['prepared'], { window }: Accounts): boolean {
  const live = [...window.live.values()]
  const likely = mayHaveFilled(prepared, live)
  return live.some((entry) => isStop(entry) && !likely.has(entry.key))
}

const isStop = ({ purpose }: StoredEntry): boolean => purpose?.kind === 'stop'

/** Looks up what an action that was sent has cancelled or repaired, and measures the profit after a sale. */
export async function updateAfter(underway: Underway): Promise<void> {
  const { task, tool: inHand, action } = underway
  const { services } = task.drive
  const { prepared, ending } = action
  const book = bookOf(underway)
  if (prepared.replaces || (prepared.remedy && action.status === 'done')) {
    const only = (entry: StoredEntry): boolean =>
      prepared.replaces ? replacedBy(prepared, [entry]).length > 0 : sameScope(entry.scope, prepared.scope)
    await refresh(services, book, { maxAgeMs: 0, only, inHand })
  }
  const hasSold = sideOf(prepared, 'gives') !== undefined && ending?.status === 'done' && ending.spent?.length !== 0
  if (hasSold) await review(services, book).catch(services.onError)
}

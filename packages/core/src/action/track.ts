import { amendRun, loadRun } from '../journal/journal.ts'
import { type ActionState, isOpen, type RunState } from '../journal/state.ts'
import { settling } from '../ledger/accounting.ts'
import type { StoredEntry } from '../ledger/entry.ts'
import type { Book } from '../ledger/ledger.ts'
import { strand, unstrand } from '../ledger/stranded.ts'
import type { Outcome } from '../money/action.ts'
import { decimal } from '../money/decimal.ts'
import { DAY_MS, HOUR_MS } from '../money/tally.ts'
import type { Services } from '../task/services.ts'
import type { Action } from '../tool/tool.ts'
import { lookUp } from './look-up.ts'

/** How stale an open action may be where it only informs, and decides nothing. */
export const TRACK_EVERY_MS = 60_000

const LOOK_UPS_AT_ONCE = 8
/** With more orders resting than this, a page that polls would flood the venue, so their fills may be a minute old. */
const FEW_ORDERS = 20

interface Tracking {
  maxAgeMs: number
  only?(entry: StoredEntry): boolean
  /** A tool that the runtime may not know by name. */
  inHand?: Action
  /** An action is about to be denied, perhaps for the budget that these hold. */
  isBlocking?: boolean
}

/**
 * Looks up a ledger's open actions that were last looked up over `maxAgeMs` ago, and records their fills and their
 * ends. Resolves to whether there was any news.
 */
export async function trackOpen(
  services: Services,
  book: Book,
  { maxAgeMs, only, inHand, isBlocking = false }: Tracking,
): Promise<boolean> {
  const { store } = services
  const now = await services.now()
  const { window } = await book.read(now)
  const due = [...window.live.values()].filter((entry) => {
    const isStale = Math.abs(now - (book.checked.get(entry.key) ?? entry.at)) >= maxAgeMs
    return (entry.status === 'open' || entry.unconfirmed) && isStale && (only?.(entry) ?? true)
  })
  for (const { key } of due) book.checked.set(key, now)
  let hasNews = false

  /** A short outage is nothing to settle, and another project's order is for its own workers to follow. */
  function needsPerson({ header }: RunState, { key, at, unconfirmed }: StoredEntry): boolean {
    const since = book.failing.get(key) ?? now
    book.failing.set(key, since)
    const isOurs = (header.project ?? services.project) === services.project
    return isOurs && !unconfirmed && now - at >= DAY_MS && (isBlocking || now - since >= HOUR_MS)
  }

  async function record(state: RunState, entry: StoredEntry, outcome: Outcome): Promise<void> {
    // It was seen once, so "not found" now is the look-up's fault unless it is final. The reservation stays.
    if (outcome.status === 'unknown' || (outcome.status === 'not-done' && (!outcome.final || entry.unconfirmed))) {
      if (needsPerson(state, entry)) await strand(store, state, entry.key, { cause: outcome.reason, now })
      return
    }
    book.failing.delete(entry.key)
    await unstrand(store, state, entry.key, now)
    const wrote = await amendRun(store, state, async () => {
      const latest = state.actions.get(entry.key)
      return latest && isNews(latest, outcome) ? settling(state, latest, outcome, await services.now()) : undefined
    })
    if (!('open' in outcome)) book.checked.delete(entry.key)
    hasNews ||= wrote
  }

  /** A run is loaded once for all its orders, and its commits are made one after another. */
  async function trackRun(run: string, entries: StoredEntry[]): Promise<void> {
    const toolOf = ({ tool }: StoredEntry) =>
      tool === inHand?.name ? inHand : services.findTool(tool, book.user, book.mode)
    const known = entries.filter((entry) => toolOf(entry)?.kind === 'action')
    const state = known.length > 0 ? await loadRun(store, run) : undefined
    if (!state) return
    let recorded: Promise<unknown> = Promise.resolve()
    await inLanes(known, async (entry) => {
      const action = state.actions.get(entry.key)
      if (!action) return
      const outcome = await lookUp(services, book.user, toolOf(entry) as Action, action)
      recorded = recorded.then(() => record(state, entry, outcome)).catch(services.onError)
    })
    await recorded
  }

  const byRun = [...Map.groupBy(due, ({ run }) => run)]
  await inLanes(byRun, ([run, entries]) => trackRun(run, entries).catch(services.onError))
  return hasNews
}

/** Brings open actions up to date for a person who is looking. */
export async function trackToShow(services: Services, book: Book, maxAgeMs: number): Promise<void> {
  const { live } = (await book.read(await services.now())).window
  await trackOpen(services, book, { maxAgeMs: live.size > FEW_ORDERS ? TRACK_EVERY_MS : maxAgeMs })
}

function isNews(action: ActionState, outcome: Outcome): boolean {
  const { ending } = action
  if (ending?.status !== 'done') return false
  if (ending.unconfirmed) return true
  if (!isOpen(action)) return false
  if (outcome.status !== 'done' || !outcome.open) return true
  // Another look-up may have overtaken this one, and fills are never undone.
  const hasMore = outcome.spent?.some(({ asset, amount }) => {
    const before = ending.spent?.find((each) => each.asset === asset)
    return decimal(amount).gt(before?.amount ?? 0)
  })
  return hasMore ?? false
}

async function inLanes<Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  const queue = items.values()
  const lane = async (): Promise<void> => {
    for (const item of queue) await work(item)
  }
  await Promise.all(items.slice(0, LOOK_UPS_AT_ONCE).map(lane))
}

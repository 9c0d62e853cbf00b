import { restate } from '../action/restate.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import type { TimedEntry } from '../journal/event.ts'
import { loadRun } from '../journal/journal.ts'
import { checkName, messageKey, overdueKey, requestKey, usedKey } from '../journal/names.ts'
import { type ActionState, hasEnded, isOpen, isUnconfirmed, type RunState } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import { listLedgers } from '../ledger/ledger.ts'
import { KEPT_MS } from '../ledger/window.ts'
import { giveWay } from '../store/give-way.ts'
import type { RunRow, Store } from '../store/store.ts'
import { decode } from '../value/codec.ts'
import { isAbandoned } from './cancel.ts'
import type { Host } from './host.ts'
import { pruneNotices } from './notices/prune-notices.ts'
import type { PruneOptions } from './runtime.ts'
import { outliving } from './schedule/record.ts'

const PAGE = 5000

export async function prune(
  host: Host,
  { olderThanMs, keepLast = 0, user }: PruneOptions,
): Promise<{ runs: number; events: number }> {
  if (!(olderThanMs >= 0) || !(keepLast >= 0)) {
    throw new CapstanError('INVALID_OPTION', 'prune needs olderThanMs, and it and keepLast must be zero or more.')
  }
  checkName('user', user)
  const cutoff = host.services.clock.now() - olderThanMs
  // What earlier releases traded is read from their runs, so that is done while those exist.
  for (const each of await listLedgers(host.services.store, user)) {
    const book = host.services.ledgers(each.user, each.mode)
    await restate(host.services, book)
    await book.prune(await host.services.now(), cutoff)
  }
  const rows = await host.services.store.listRuns({ user })
  const isOver = ({ status, wakeAt }: RunRow): boolean =>
    status !== 'running' && status !== 'waiting' && wakeAt === undefined
  const pruned = { runs: 0, events: 0 }
  for (const row of rows.filter(isOver).slice(keepLast)) {
    const events = row.updatedAt <= cutoff ? await removeRun(host, row, isAbandoned) : 0
    pruned.runs += Math.sign(events)
    pruned.events += events
  }
  for (const row of rows) if (!isOver(row) && row.from > 0) pruned.events += await trimLaps(host, row, cutoff)
  await pruneNotices(host, cutoff, user)
  return pruned
}

async function* entriesOf(store: Store, key: string): AsyncGenerator<[position: number, entry: TimedEntry]> {
  for (let from = 0, more = true; more; ) {
    const { start, entries } = await store.read(key, { from, limit: PAGE })
    for (const [index, text] of entries.entries()) yield [start + index, decode(text) as TimedEntry]
    from = start + entries.length
    more = entries.length === PAGE
    await giveWay()
  }
}

/** Deletes a run that has ended and has no order that may still rest. Resolves to how many events went. */
export async function removeRun(
  { services, ownership }: Host,
  { key, createdAt }: RunRow,
  isKept?: (state: RunState) => boolean,
): Promise<number> {
  const { store, threads } = services
  const state = await loadRun(store, key)
  // Since the row was listed, another prune may have deleted its run, and a new run may have taken the id.
  if (!state || !hasEnded(state) || state.header.at !== createdAt) return 0
  const mayRest = (action: ActionState): boolean =>
    isOpen(action) || (isUnconfirmed(action) && action.at > services.clock.now() - KEPT_MS)
  const isSpared = isKept?.(state) || !ownership.isOurs(state.header) || [...state.actions.values()].some(mayRest)
  if (isSpared) return 0
  const schedule = await outliving(store, state)
  const remove = [key, overdueKey(key), ...(await store.journals(messageKey(key, '')))]
  let events = 0
  let hasWritten = false
  for await (const [, entry] of entriesOf(store, key)) {
    events++
    hasWritten ||= entry.type === 'action.started' || entry.type === 'call.approved'
    if (entry.type === 'request.opened') remove.push(requestKey(entry.request.id))
  }
  // What its pruned laps did can no longer be read.
  const mayHaveActed = hasWritten || events < state.length
  const used = mayHaveActed ? [{ journal: usedKey(key), entries: [String(state.updatedAt)] }] : []
  const unchanged = { journal: key, at: state.length, entries: [] }
  const appends = [unchanged, ...used, ...schedule.appends, ...(await threads.keep(state))]
  return (await store.commit({ appends, trim: schedule.trim, remove })) === 'ok' ? events : 0
}

/** Throws if a run of this key acted, and was deleted. */
export async function refuseUsed(store: Store, key: string): Promise<void> {
  const [endedAt] = (await store.read(usedKey(key))).entries
  if (endedAt === undefined) return
  throw new CapstanError(
    'ID_USED',
    `This id belongs to a run that acted, ended at ${iso(Number(endedAt))} and was deleted.`,
    {
      hint: 'Nothing was run again. Use a new id for new work.',
    },
  )
}

/** Drops everything before the last checkpoint that is old enough. */
async function trimLaps(
  { services: { store }, ownership }: Host,
  { key, from }: RunRow,
  cutoff: number,
): Promise<number> {
  const state = await loadRun(store, key)
  if (!state || !ownership.isOurs(state.header)) return 0
  const requests: string[] = []
  let first: number | undefined
  let cut: { before: number; remove: string[] } | undefined
  for await (const [position, entry] of entriesOf(store, key)) {
    first ??= position
    if (position > from || entry.at > cutoff) break
    if (entry.type === 'request.opened') requests.push(requestKey(entry.request.id))
    if (entry.type === 'run.checkpointed') cut = { before: position, remove: [...requests] }
  }
  if (!cut || first === undefined || cut.before === first) return 0
  await store.commit({ appends: [], trim: { journal: key, before: cut.before }, remove: cut.remove })
  return cut.before - first
}

import { restate } from '../action/restate.ts'
import { CapstanError } from '../errors/capstan-error.ts'
import type { TimedEntry } from '../journal/event.ts'
import { loadRun } from '../journal/journal.ts'
import { checkName, messageKey, requestKey } from '../journal/names.ts'
import { hasEnded, isOpen } from '../journal/state.ts'
import { listLedgers } from '../ledger/ledger.ts'
import type { RunRow, Store } from '../store/store.ts'
import { decode } from '../value/codec.ts'
import type { Host } from './host.ts'
import type { PruneOptions } from './runtime.ts'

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
    await restate(host.services, host.services.ledgers(each.user, each.mode))
  }
  const rows = await host.services.store.listRuns({ user })
  const isOver = ({ status, wakeAt }: RunRow): boolean =>
    status !== 'running' && status !== 'waiting' && wakeAt === undefined
  const pruned = { runs: 0, events: 0 }
  for (const row of rows.filter(isOver).slice(keepLast)) {
    const events = row.updatedAt <= cutoff ? await removeRun(host, row) : 0
    pruned.runs += Math.sign(events)
    pruned.events += events
  }
  for (const row of rows)
    if (!isOver(row) && row.from > 0) pruned.events += await trimLaps(host.services.store, row, cutoff)
  return pruned
}

async function* entriesOf(store: Store, key: string): AsyncGenerator<[position: number, entry: TimedEntry]> {
  for (let from = 0, more = true; more; ) {
    const { start, entries } = await store.read(key, { from, limit: PAGE })
    for (const [index, text] of entries.entries()) yield [start + index, decode(text) as TimedEntry]
    from = start + entries.length
    more = entries.length === PAGE
  }
}

async function removeRun({ services: { store, threads } }: Host, { key, createdAt }: RunRow): Promise<number> {
  const state = await loadRun(store, key)
  // Since the row was listed, another prune may have deleted its run, and a new run may have taken the id.
  if (!state || !hasEnded(state) || state.header.at !== createdAt) return 0
  if ([...state.actions.values()].some(isOpen)) return 0
  const remove = [key, ...(await store.journals(messageKey(key, '')))]
  let events = 0
  for await (const [, entry] of entriesOf(store, key)) {
    events++
    if (entry.type === 'request.opened') remove.push(requestKey(entry.request.id))
  }
  const appends = [{ journal: key, at: state.length, entries: [] }, ...(await threads.keep(state))]
  return (await store.commit({ appends, remove })) === 'ok' ? events : 0
}

/** Drops everything before the last checkpoint that is old enough. */
async function trimLaps(store: Store, { key, from }: RunRow, cutoff: number): Promise<number> {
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

import type { Append, Commit, RunRow, Store } from '../store/store.ts'
import { decode, encode } from '../value/codec.ts'
import { type Checkpoint, fromCheckpoint } from './checkpoint.ts'
import type { TimedEntry } from './event.ts'
import { fold, freezeUpdates, isOutside, phaseAfter } from './fold.ts'
import { threadKey } from './names.ts'
import { withNotices } from './run-notices.ts'
import { hasEnded, newRunState, type RunState } from './state.ts'

/** Entries for a run's journal, with whatever must be committed together with them. */
export interface Change {
  entries: TimedEntry[]
  appends?: Append[]
  sync?: boolean
  /** Writes the run's row even with no entry. */
  reindex?: boolean
}

/** Folds a run's journal from its last checkpoint, or its first `length` entries. Undefined if there is no such run. */
export async function loadRun(store: Store, key: string, length?: number): Promise<RunState | undefined> {
  const row = length === undefined ? await store.getRun(key) : undefined
  const from = length === undefined ? row?.from : 0
  if (from === undefined) return undefined
  const page = await store.read(key, { from, limit: length })
  if (page.entries[0] === undefined) return undefined
  const opening = decode(page.entries[0]) as TimedEntry
  // A checkpoint of format 1 cannot tell a default from a written value. The events before it can, if they are there.
  const isVague = opening.type === 'run.checkpointed' && !(opening.checkpoint as Checkpoint).isSparse
  const { start, entries } = isVague ? await store.read(key, { limit: length }) : page
  const first = isVague ? (decode(entries[0] as string) as TimedEntry) : opening
  if (first.type !== 'run.started' && first.type !== 'run.checkpointed') return undefined
  const state = first.type === 'run.started' ? newRunState(key, first) : fromCheckpoint(key, first.checkpoint, start)
  Object.assign(state, { from: start, length: start + 1, updatedAt: first.at })
  for (let index = 1; index < entries.length; index++) foldStored(state, decode(entries[index] as string) as TimedEntry)
  // A look that finds nothing new moves the time of the next one in the row alone.
  if (row?.status === 'waiting' && row.updatedAt === state.updatedAt) state.wakeAt = row.wakeAt
  return state
}

/** Applies the entry that is next in the journal. */
export function foldStored(state: RunState, entry: TimedEntry): void {
  freezeUpdates(entry)
  fold(state, entry)
  state.length++
}

/** The commit for a change, behind `queued` entries that the state already includes. It keeps the row and thread true. */
export function toCommit(state: RunState, queued: readonly string[], change: Change): Commit {
  const { key, header } = state
  const entries = change.entries.length === 0 ? queued : [...queued, ...change.entries.map(encode)]
  const appends: Append[] = [{ journal: key, at: state.length, entries }]
  if (change.appends) appends.push(...change.appends)
  if (change.entries.length === 0 && !change.reindex) return { appends }
  const run = rowAfter(state, change.entries, state.length + entries.length - 1)
  if (header.thread && !header.fork && change.entries.some(({ type }) => SHOWN_TO_THREAD.has(type))) {
    const turn = { run: key, at: header.at, length: state.length + entries.length }
    appends.push({ journal: threadKey(header.thread.name, header.user), entries: [encode(turn)] })
  }
  return { appends: withNotices(state, change.entries, appends), run, sync: change.sync }
}

const SHOWN_TO_THREAD = new Set([
  'run.waiting',
  'run.completed',
  'run.failed',
  'run.halted',
  'run.cancelled',
  'action.started',
])

function rowAfter(state: RunState, entries: readonly TimedEntry[], lastPosition: number): RunRow {
  const { id, user, thread, graph, version, at: createdAt } = state.header
  const last = entries.at(-1)
  const phase = entries.reduce(phaseAfter, state.phase)
  const ended = hasEnded({ phase })
  const waitingUntil = last?.type === 'run.waiting' ? last.wakeAt : state.wakeAt
  return {
    key: state.key,
    id,
    user,
    thread: thread?.name,
    graph,
    version: last?.type === 'run.migrated' ? last.version : version,
    status: phase === 'halted' ? 'failed' : phase,
    asking: !ended && (state.requests.size > 0 || entries.some(({ type }) => type === 'request.opened')),
    // A run that is not waiting is always due: whoever finds its lease free takes it up.
    wakeAt: ended ? undefined : phase === 'waiting' ? waitingUntil : 0,
    from: last?.type === 'run.checkpointed' ? lastPosition : state.from,
    createdAt,
    updatedAt: last?.at ?? state.updatedAt,
  }
}

/** Folds what others have appended since `state` was current. False if someone has driven or pruned the run since. */
export async function catchUp(store: Store, state: RunState): Promise<boolean> {
  const row = await store.getRun(state.key)
  if (row?.createdAt !== state.header.at) return false
  const page = await store.read(state.key, { from: state.length - 1 })
  if (page.start !== state.length - 1 || page.entries.length === 0) return false
  const entries = page.entries.slice(1).map((text) => decode(text) as TimedEntry)
  if (!entries.every(isOutside)) return false
  for (const entry of entries) foldStored(state, entry)
  if (row.status === 'waiting') state.wakeAt = row.wakeAt
  return true
}

/**
 * Appends to a run without its lease. `decide` sees the latest state, and is asked again whenever someone else wrote
 * first; it returns nothing to leave the run alone. Resolves to whether a change was written.
 */
export async function amendRun(
  store: Store,
  state: RunState,
  decide: () => Change | undefined | Promise<Change | undefined>,
): Promise<boolean> {
  for (;;) {
    const change = await decide()
    if (!change) return false
    if ((await store.commit(toCommit(state, [], change))) === 'ok') {
      for (const entry of change.entries) foldStored(state, entry)
      return true
    }
    const { start, entries } = await store.read(state.key, { from: state.length })
    if (start === state.length && entries.length > 0) {
      for (const text of entries) foldStored(state, decode(text) as TimedEntry)
      continue
    }
    const reloaded = await loadRun(store, state.key)
    if (!reloaded) return false
    Object.assign(state, reloaded)
  }
}

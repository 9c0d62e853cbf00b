import { CapstanError } from '../errors/capstan-error.ts'
import { encodeEntry } from '../journal/encode-entry.ts'
import type { TimedEntry } from '../journal/event.ts'
import { fold, isOutside } from '../journal/fold.ts'
import { type Change, foldStored, toCommit } from '../journal/journal.ts'
import type { RunState } from '../journal/state.ts'
import { instantCommits } from '../store/instant-commits.ts'
import type { Commit, Store } from '../store/store.ts'
import { decode } from '../value/codec.ts'
import type { Lease } from './lease.ts'

/** A change by the run's owner. `release` gives the lease up with it, and closes the writer. */
export type OwnChange = Change & { release?: boolean }
type Decide = () => OwnChange | undefined | Promise<OwnChange | undefined>

/** The one way in which a run's owner writes its journal. Entries made close together share a commit. */
export interface Writer {
  /** Applies an entry that holds whatever else is written. It is committed by the next tick, or sooner. */
  add(entry: TimedEntry): void
  /** Resolves when everything added so far is committed. It never resolves once the writer has closed. */
  flush(): Promise<void>
  /** As `flush`, when nothing else is running that could share the commit. Undefined if it is done already. */
  flushAlone(): Promise<void> | undefined
  /**
   * Commits a change that depends on the latest state: `decide` is asked again whenever anyone wrote first. Resolves
   * to whether it wrote, and rejects when the run is lost or the store fails.
   */
  transact(decide: Decide): Promise<boolean>
  /** Reads what others have appended. */
  refresh(): void
  isBusy(): boolean
  /** How many added entries are not yet committed. */
  uncommitted(): number
  /** Starts writing under a lease. `first` is written only if anything else is, so an idle look leaves no trace. */
  open(lease: Lease, first?: () => TimedEntry): void
  /** The journal's length once everything added so far is committed. */
  length(): number
}

interface Job {
  decide: Decide
  resolve(wrote: boolean): void
  reject(error: unknown): void
}

export interface WriterHooks {
  /** The state has changed, or the writer has gone quiet. */
  onChange(): void
  onCommit(): void
  onFailure(error: unknown): void
}

const NOTHING: Change = { entries: [] }

const leaseLost = (): CapstanError =>
  new CapstanError('LEASE_LOST', 'This process no longer drives the run.', { hint: 'Its new owner goes on with it.' })

/** A writer closes each time its run sleeps, and an error costs a stack trace, so it is made only for whoever meets it. */
const RELEASED = Symbol('released')
const reasonOf = (closed: unknown): unknown => (closed === RELEASED ? leaseLost() : closed)

export function createWriter(store: Store, state: RunState, hooks: WriterHooks): Writer {
  let held = { key: '', owner: '' }
  let first: (() => TimedEntry) | undefined
  let reindex = false
  const jobs: Job[] = []
  let queued: string[] = []
  let flushed: PromiseWithResolvers<void> | undefined
  let committing = 0
  let pumping = false
  let ticking: NodeJS.Immediate | undefined
  let stale = false
  let closed: unknown

  function start(): void {
    if (pumping || closed) return
    pumping = true
    void pump()
  }

  async function pump(): Promise<void> {
    await undefined
    let job: Job | undefined
    try {
      while (!closed && (jobs.length > 0 || flushed || stale)) {
        if (stale) await catchUp()
        job = jobs[0]
        const change = job && (await job.decide())
        if (change?.entries.length) addFirst()
        const entries = queued
        const waiting = flushed
        queued = []
        flushed = undefined
        if (entries.length > 0 || change) {
          committing = entries.length
          const result = await store.commit(commitOf(entries, change))
          committing = 0
          if (result === 'lease-lost') throw leaseLost()
          if (result === 'conflict') {
            requeue(entries, waiting)
            continue
          }
          noteCommitted(entries, change)
        }
        waiting?.resolve()
        if (job) jobs.shift()?.resolve(change !== undefined)
      }
    } catch (error) {
      closed = error
      hooks.onFailure(error)
    }
    if (closed) shut()
    pumping = false
    hooks.onChange()
  }

  function flushAlone(): Promise<void> | undefined {
    const commit = instantCommits.get(store.commit)
    const entries = queued
    // A commit that is refused has changed nothing, and `pump` finds out why.
    if (pumping || closed || commit?.(commitOf(entries, undefined)) !== 'ok') return flush()
    queued = []
    noteCommitted(entries, undefined)
    hooks.onChange()
    return undefined
  }

  function commitOf(entries: string[], change: OwnChange | undefined): Commit {
    const commit = toCommit(state, entries, reindex ? { ...NOTHING, ...change, reindex } : (change ?? NOTHING))
    commit.lease = change?.release ? { ...held, release: true } : held
    return commit
  }

  function noteCommitted(entries: string[], change: OwnChange | undefined): void {
    if (entries.length > 0) reindex = false
    state.length += entries.length
    change?.entries.forEach(foldOwn)
    if (change?.release) closed = RELEASED
    hooks.onCommit()
  }

  function shut(): void {
    // A pending tick would keep the whole run in memory for as long as the caller keeps the event loop busy.
    clearImmediate(ticking)
    for (const left of jobs.splice(0)) left.reject(reasonOf(closed))
  }

  function foldOwn(entry: TimedEntry): void {
    fold(state, entry)
    state.length++
  }

  function requeue(entries: string[], waiting: PromiseWithResolvers<void> | undefined): void {
    queued = [...entries, ...queued]
    stale = true
    if (!waiting) return
    flushed ??= Promise.withResolvers()
    void flushed.promise.then(waiting.resolve)
  }

  async function catchUp(): Promise<void> {
    stale = false
    const page = await store.read(state.key, { from: state.length })
    const entries = page.entries.map((text) => decode(text) as TimedEntry)
    if (entries.length === 0) return
    if (page.start !== state.length || !entries.every(isOutside)) throw leaseLost()
    for (const entry of entries) foldStored(state, entry)
    hooks.onChange()
  }

  function flush(): Promise<void> {
    flushed ??= Promise.withResolvers()
    const { promise } = flushed
    start()
    return promise
  }

  function tick(): void {
    ticking = undefined
    if (queued.length > 0) void flush()
  }

  function add(entry: TimedEntry): void {
    addFirst()
    queued.push(encodeEntry(entry))
    fold(state, entry)
    ticking ??= setImmediate(tick)
  }

  function addFirst(): void {
    if (!first) return
    const entry = first()
    first = undefined
    reindex = true
    add(entry)
  }

  return {
    add,
    open({ key, owner }, opening) {
      held = { key, owner }
      first = opening
      closed = ticking = undefined
    },
    uncommitted: () => committing + queued.length,
    flush,
    flushAlone,
    transact: (decide) =>
      new Promise((resolve, reject) => {
        if (closed) return reject(reasonOf(closed))
        jobs.push({ decide, resolve, reject })
        start()
      }),
    refresh() {
      stale = true
      start()
    },
    length: () => state.length + committing + queued.length,
    isBusy: () => pumping || queued.length > 0,
  }
}

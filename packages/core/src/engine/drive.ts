import { reconcileStranded } from '../action/reconcile.ts'
import { CapstanError, type ErrorInfo, toErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import type { TimedEntry } from '../journal/event.ts'
import { toNote } from '../journal/present-state.ts'
import { staleness } from '../journal/staleness.ts'
import { lastReplyOf, type RunState } from '../journal/state.ts'
import { type Drive, never, type Stream } from '../task/drive.ts'
import { type Lease, releaseLease } from '../task/lease.ts'
import type { Services } from '../task/services.ts'
import { type EntryBody, Task } from '../task/task.ts'
import { createWaiters } from '../task/waiters.ts'
import { createWriter, type OwnChange } from '../task/writer.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { systemClock } from '../value/clock.ts'
import { upgrade } from './migrate.ts'
import { createPause } from './pause.ts'
import { runFrame } from './run-frame.ts'
import { findStray, strayError } from './stray.ts'
import { createTimers } from './timers.ts'

/** How often, at most, a busy run looks for what others have appended to its journal. Its own commits find it sooner. */
const REFRESH_MS = 25
/** How long a node that seems to have strayed is given to make the call after all, as it may be awaiting a timer. */
const STRAY_GRACE_MS = 500
/** A node that has made more calls than this is kept in memory while it sleeps, as replaying them all is slow. */
const MAX_REPLAYED_CALLS = 32

const NO_GRAPH: ErrorInfo = {
  code: 'UNKNOWN_GRAPH',
  message: 'The run has an action with an unknown outcome. Settle it, or resume the run where its graph is.',
}

/** A run that this process is driving. */
export interface Driving {
  /** Resolves when the run has ended, is saved as waiting, or was let go. */
  done: Promise<Parting>
  streams: ReadonlyMap<number, Stream>
  /** Reads what was just appended from outside. */
  refresh(): void
  /** Starts nothing more, ahead of a cancellation being journaled. */
  freeze(): void
  /** Lets the run go as it is, once its actions in flight have settled. */
  suspend(): void
}

export interface Parting {
  /** Whether the state in this process is still what the journal says. */
  isCurrent: boolean
  /** Its node is still in memory. `wake` gives undefined if that has been given up since. */
  asleep?: { wake(lease: Lease): Driving | undefined; drop(): void }
}

/** `graph` may be absent for a run that only has to be marked cancelled, or be a later version than the run's `older` one. */
export interface Code {
  graph: Graph | undefined
  older?: Graph
}

/** Drives a run whose lease is held. */
export function startDrive(services: Services, state: RunState, firstLease: Lease, { graph, older }: Code): Driving {
  const { store, clock } = services
  let stage: 'driving' | 'asleep' | 'leaving' = 'driving'
  let held: { lease: Lease; done: PromiseWithResolvers<Parting>; unwatch(): void }
  let refreshing: NodeJS.Timeout | undefined
  let grace: NodeJS.Timeout | undefined
  let cancelling = false
  let saving = false
  let failure: { error: unknown } | undefined

  // Only real work can hang, so a simulation's timeouts run on real time.
  const timers = createTimers(services.simulation ? systemClock : clock)
  const writer = createWriter(store, state, {
    onChange,
    onCommit: () => services.announce(state.key, 'entries'),
    onFailure: fail,
  })
  const waiters = createWaiters(clock, { isWriting: writer.isBusy, onIdle })
  const drive: Drive = {
    services,
    state,
    writer,
    waiters,
    streams: new Map(),
    goesOn,
    after: timers.after,
    halt,
    fail,
    runChild: (parent, frame, child) => runFrame(parent, frame, child, pause),
  }
  const root = new Task(drive, undefined, state.root, '')
  const pause = createPause(root)

  function take(lease: Lease): Driving {
    held = { lease, done: Promise.withResolvers(), unwatch: store.watch(state.key, refreshSoon) }
    const resumed = (): TimedEntry => root.stamp({ type: 'run.resumed' })
    // A run that is woken only to look, or that halts again, leaves no trace unless something comes of it.
    writer.open(lease, state.phase === 'running' ? undefined : resumed)
    if (state.phase === 'running' && state.length > 1) writer.add(resumed())
    onChange()
    return {
      done: held.done.promise,
      streams: drive.streams,
      refresh: writer.refresh,
      freeze: () => root.stop(),
      suspend: () => void leave(),
    }
  }

  async function main(): Promise<void> {
    if (writer.uncommitted() > 0) await writer.flush()
    if (!graph) return root.hasUnsettled ? halt(NO_GRAPH) : undefined
    const stale = state.cancelling ? undefined : staleness(state.header.staleAt, clock.now())
    if (stale) {
      await writer.transact(() => ({ entries: [root.stamp({ type: 'run.cancelling', stale })] }))
      return onChange()
    }
    const isOutdated = graph.version !== state.header.version
    if (isOutdated && state.cancelling && !older) return root.hasUnsettled ? halt(NO_GRAPH) : undefined
    const early = isOutdated ? await upgrade(root, older, graph) : undefined
    const result = early ?? (await runFrame(root, state.root, graph, pause))
    await leave(() => lastEntry(state, result))
  }

  function refreshSoon(): void {
    refreshing ??= setTimeout(() => {
      refreshing = undefined
      writer.refresh()
    }, REFRESH_MS)
  }

  function onChange(): void {
    if (state.cancelling && !cancelling) void cancel()
    waiters.review()
  }

  async function cancel(): Promise<void> {
    cancelling = true
    await root.close()
    await leave(() => ({ type: 'run.cancelled' }))
  }

  function goesOn(): boolean {
    if (stage === 'asleep') drop()
    return stage === 'driving'
  }

  function fail(error: unknown): Promise<never> {
    failure ??= { error }
    void leave()
    return never()
  }

  function halt(error: ErrorInfo): Promise<never> {
    void leave(() => {
      if (state.cancelling && !root.hasUnsettled) return { type: 'run.cancelled' }
      const isNews = state.phase !== 'halted' || state.error?.message !== error.message
      return isNews ? { type: 'run.halted', error } : undefined
    })
    return never()
  }

  function onIdle(): void {
    if (stage !== 'driving') return
    if (findStray(root)) grace ??= setTimeout(haltIfStrayed, STRAY_GRACE_MS)
    else if (!saving) void save()
  }

  function haltIfStrayed(): void {
    grace = undefined
    const stray = waiters.isIdle() && !writer.isBusy() ? findStray(root) : undefined
    if (stray) void halt(strayError(stray))
    else waiters.review()
  }

  /** Saves the run as waiting, and frees its lease, if it is still idle when its turn to write comes. */
  async function save(): Promise<void> {
    saving = true
    const saved = await writer.transact(waiting).catch(() => false)
    saving = false
    if (!saved) return waiters.review()
    const isCurrent = writer.uncommitted() === 0
    const isWorthKeeping = state.calls.size > MAX_REPLAYED_CALLS && state.requests.size === 0
    const staysAsleep = isCurrent && isWorthKeeping && stage === 'driving' && !root.isStopped && waiters.isIdle()
    part(staysAsleep ? { isCurrent, asleep: { wake, drop } } : { isCurrent })
  }

  function waiting(): OwnChange | undefined {
    if (stage !== 'driving' || !waiters.isIdle()) return undefined
    const wakeAt = waiters.wakeAt()
    if (state.phase !== 'waiting') {
      return { entries: [resting({ type: 'run.waiting', ...(wakeAt !== undefined && { wakeAt }) })], release: true }
    }
    // It was woken only to look, and found nothing.
    state.wakeAt = wakeAt
    return { entries: [], reindex: true, release: true }
  }

  /** Stops everything but the actions in flight, waits for those, and gives the run up with a last entry if any. */
  async function leave(last?: () => EntryBody | undefined): Promise<void> {
    if (!goesOn()) return
    stage = 'leaving'
    root.stop()
    await waiters.unshielded()
    if (last && root.hasUnsettled) await reconcileStranded(root).catch((error) => void fail(error))
    const release = (): OwnChange => {
      const entry = last?.()
      return { entries: entry ? [resting(entry)] : [], release: true }
    }
    const isCurrent = await writer.transact(release).catch(() => false)
    if (!isCurrent) await releaseLease(store, held.lease)
    part({ isCurrent })
  }

  function resting(entry: EntryBody): TimedEntry {
    return root.stamp(entry.type === 'run.completed' ? entry : Object.assign(entry, toNote(state)))
  }

  function part(parting: Parting): void {
    if (parting.asleep) stage = 'asleep'
    else drop()
    waiters.turn('off')
    timers.pause()
    clearTimeout(refreshing)
    clearTimeout(grace)
    refreshing = grace = undefined
    held.unwatch()
    held.lease.forget()
    const isLost = failure?.error instanceof CapstanError && failure.error.code === 'LEASE_LOST'
    if (failure && !isLost) held.done.reject(failure.error)
    else held.done.resolve(parting)
  }

  function drop(): void {
    stage = 'leaving'
    root.stop()
  }

  function wake(lease: Lease): Driving | undefined {
    if (stage !== 'asleep') return undefined
    stage = 'driving'
    timers.resume()
    waiters.turn('on')
    return take(lease)
  }

  const driving = take(firstLease)
  main().catch((error) => halt(toErrorInfo(error)))
  return driving
}

function lastEntry(state: RunState, result: FinalResult): EntryBody {
  if (state.cancelling) return { type: 'run.cancelled' }
  if (result.status === 'error') return { type: 'run.failed', error: result.error }
  const { output } = result as { output: unknown }
  const isStoredAlready = typeof output === 'string' && output === lastReplyOf(state.root)
  return isStoredAlready ? { type: 'run.completed' } : { type: 'run.completed', output }
}

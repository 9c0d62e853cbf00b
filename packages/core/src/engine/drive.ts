import { reconcileStranded } from '../action/reconcile.ts'
import { CapstanError, type ErrorInfo, toErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import type { RunState } from '../journal/state.ts'
import { type Lease, releaseLease } from '../task/lease.ts'
import { type Drive, newScope, type Stream, stamp, stop } from '../task/scope.ts'
import type { Services } from '../task/services.ts'
import { createWriter } from '../task/writer.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { createPause } from './pause.ts'
import { createReviewer } from './review.ts'
import { close, hasUnsettled } from './run-body.ts'
import { runFrame } from './run-frame.ts'

/** How often, at most, a busy run looks for what others have appended to its journal. Its own commits find it sooner. */
const REFRESH_MS = 25

const NO_GRAPH: ErrorInfo = {
  code: 'UNKNOWN_GRAPH',
  message: 'The run has an action with an unknown outcome. Settle it, or resume the run where its graph is.',
}

/** A run that this process is driving. */
export interface Driving {
  /** Resolves when the run has ended, is saved as waiting, or was let go. False: its state here is out of date. */
  done: Promise<boolean>
  streams: ReadonlyMap<number, Stream>
  /** Reads what was just appended from outside. */
  refresh(): void
  /** Starts nothing more, ahead of a cancellation being journaled. */
  freeze(): void
  /** Lets the run go as it is, once its actions in flight have settled. */
  suspend(): void
}

type Last = Parameters<typeof stamp>[1]

/** Drives a run whose lease is held. `graph` may be absent for a run that only has to be marked cancelled. */
export function startDrive(services: Services, state: RunState, lease: Lease, graph: Graph | undefined): Driving {
  const { store, clock } = services
  const done = Promise.withResolvers<boolean>()
  const timers = new Set<() => void>()
  let refreshing: NodeJS.Timeout | undefined
  let cancelling = false
  let parking = false
  let failure: { error: unknown } | undefined

  const writer = createWriter(store, state, lease, {
    onChange() {
      if (state.cancelling && !cancelling) void cancel()
      drive.review()
    },
    onCommit: () => services.announce(state.key, 'entries'),
    onFailure: fail,
  })
  const drive: Drive = {
    services,
    state,
    writer,
    live: new Set(),
    waiters: new Set(),
    acting: new Set(),
    holds: 0,
    leaving: false,
    streams: new Map(),
    review: () => reviewer.review(),
    halt,
    fail,
    runChild: (scope, frame, child) => runFrame(scope, frame, child, pause),
    after(ms, callback) {
      const cancelTimer: () => void = clock.after(ms, () => timers.delete(cancelTimer) && callback())
      timers.add(cancelTimer)
      return () => timers.delete(cancelTimer) && cancelTimer()
    },
  }
  const root = newScope(drive, undefined, state.root, '')
  const reviewer = createReviewer(drive, () => void park(), halt)
  // An agent's messages, and a thread's turns, are read from the whole journal.
  const pause = createPause(root, graph?.kind === 'graph' && !state.header.thread)
  const unwatch = store.watch(state.key, () => {
    refreshing ??= setTimeout(() => {
      refreshing = undefined
      writer.refresh()
    }, REFRESH_MS)
  })

  function fail(error: unknown): void {
    failure ??= { error }
    void leave()
  }

  function halt(error: ErrorInfo): void {
    void leave(() =>
      state.cancelling && !hasUnsettled(root) ? { type: 'run.cancelled' } : { type: 'run.halted', error },
    )
  }

  async function cancel(): Promise<void> {
    cancelling = true
    await close(root)
    await leave(() => ({ type: 'run.cancelled' }))
  }

  async function park(): Promise<void> {
    if (parking) return
    parking = true
    const parked = await writer
      .transact(() => {
        if (!reviewer.isIdle()) return undefined
        const wakeAt = reviewer.wakeAt()
        return {
          entries: [stamp(root, { type: 'run.waiting', ...(wakeAt !== undefined && { wakeAt }) })],
          release: true,
        }
      })
      .catch(() => false)
    parking = false
    if (parked) finish(true)
    else drive.review()
  }

  /** Stops everything but the actions in flight, waits for those, and gives the run up with a last entry if any. */
  async function leave(last?: () => Last): Promise<void> {
    if (drive.leaving) return
    drive.leaving = true
    stop(root)
    while (drive.acting.size > 0) await Promise.allSettled([...drive.acting].map((item) => item.done))
    if (last && hasUnsettled(root)) await reconcileStranded(root).catch(fail)
    const released = await writer
      .transact(() => ({ entries: last ? [stamp(root, last())] : [], release: true }))
      .catch(() => false)
    if (!released) await releaseLease(store, lease)
    finish(released)
  }

  function finish(current: boolean): void {
    drive.leaving = true
    stop(root)
    reviewer.dispose()
    for (const cancelTimer of timers) cancelTimer()
    clearTimeout(refreshing)
    unwatch()
    lease.forget()
    const lost = failure?.error instanceof CapstanError && failure.error.code === 'LEASE_LOST'
    if (failure && !lost) done.reject(failure.error)
    else done.resolve(current)
  }

  function ending(result: FinalResult): Last {
    if (state.cancelling) return { type: 'run.cancelled' }
    if (result.status === 'error') return { type: 'run.failed', error: result.error }
    const { output } = result as { output: unknown }
    const isLastReply = typeof output === 'string' && output === state.root.conversation?.messages.at(-1)?.text
    return isLastReply ? { type: 'run.completed' } : { type: 'run.completed', output }
  }

  async function main(): Promise<void> {
    if (state.length > 1) await writer.transact(() => ({ entries: [stamp(root, { type: 'run.resumed' })] }))
    if (state.cancelling && !cancelling) void cancel()
    if (!graph) return hasUnsettled(root) ? halt(NO_GRAPH) : undefined
    const result = await runFrame(root, state.root, graph, pause)
    await leave(() => ending(result))
  }

  main().catch((error) => halt(toErrorInfo(error)))
  return {
    done: done.promise,
    streams: drive.streams,
    refresh: writer.refresh,
    freeze: () => stop(root),
    suspend: () => void leave(),
  }
}

import type { TimedEntry } from '../journal/event.ts'
import { amendRun } from '../journal/journal.ts'
import { hasEnded, hasLeft, isRetryable, type RunState } from '../journal/state.ts'
import { isDirectCall } from './catalog.ts'
import type { Host } from './host.ts'
import { tell } from './tell.ts'

const UNATTENDED_MS = 600_000

/** Journals that a run is to be cancelled. Whoever drives it, now or later, carries that out. */
export async function markCancelled(host: Host, key: string): Promise<RunState> {
  const { services, supervisor } = host
  const driving = supervisor.driving(key)
  driving?.freeze()
  try {
    const state = await supervisor.load(key)
    await tell(host, state, async () => {
      const type = nextToCancel(state)
      return type && { entries: [{ type, path: '', at: services.clock.now() }], sync: true }
    })
    if (!hasEnded(state)) await supervisor.handOff(state)
    return state
  } catch (error) {
    driving?.suspend()
    throw error
  }
}

/** A failed run has nothing left to stop, and is given up at once. */
function nextToCancel(state: RunState): 'run.cancelled' | 'run.cancelling' | undefined {
  if (isRetryable(state) || holdsSchedule(state)) return 'run.cancelled'
  const isUnderWay = state.cancelling && state.phase !== 'halted'
  return hasEnded(state) || isUnderWay ? undefined : 'run.cancelling'
}

/** Whether any action of a run has left, or may have. */
export function hasActed(state: RunState): boolean {
  return state.earlier?.acted === true || [...state.actions.values()].some(hasLeft)
}

/** Whether a firing failed after it had acted. The next would not know what this one bought. */
export function holdsSchedule(state: RunState): boolean {
  return state.header.schedule !== undefined && state.phase === 'failed' && !state.cancelling && hasActed(state)
}

/** Whether a run failed after it had acted, or long after its starter left. It wants a retry or a cancellation. */
export function isAbandoned(state: RunState): boolean {
  const { header, updatedAt } = state
  if (holdsSchedule(state)) return true
  if (!isRetryable(state) || header.project === undefined || isDirectCall(header)) return false
  return hasActed(state) || (!header.schedule && !header.thread && updatedAt - header.at > UNATTENDED_MS)
}

/** As `markCancelled`, but spares a run that has acted: it may stand between a buy and its stop. */
export async function cancelUnlessActed({ services, supervisor }: Host, key: string): Promise<RunState> {
  const state = await supervisor.load(key)
  const entries: TimedEntry[] = [{ type: 'run.cancelling', path: '', at: services.clock.now() }]
  const isSpared = (): boolean => hasEnded(state) || hasActed(state)
  if (await amendRun(services.store, state, () => (isSpared() ? undefined : { entries, sync: true }))) {
    supervisor.driving(key)?.refresh()
    await supervisor.handOff(state)
  }
  return state
}

/** Cancels a run when `signal` is aborted before `work` is over. */
export async function cancelOnAbort<Result>(
  host: Host,
  key: string,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
  cancel = markCancelled,
): Promise<Result> {
  if (!signal) return work()
  let marking: Promise<unknown> | undefined
  const onAbort = (): void => {
    marking = cancel(host, key).catch(host.services.onError)
  }
  if (signal.aborted) onAbort()
  else signal.addEventListener('abort', onAbort)
  try {
    await marking
    const result = await work()
    await marking
    return result
  } finally {
    signal.removeEventListener('abort', onAbort)
  }
}

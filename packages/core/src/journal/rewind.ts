import type { CallKind, Ending } from './event.ts'
import type { BranchState, Call, Frame, RunState } from './state.ts'

/** Who has a failed node tried again: its own `retry`, or `runtime.retry`. A journal of format 1 does not say. */
export type Retrier = 'node' | 'person' | undefined

/** What is worth keeping once it has succeeded, although it changed nothing. */
const COSTLY = new Set<CallKind>(['step', 'child', 'wait', 'model', 'summary'])

/** Makes ready for another attempt at a frame's node, by dropping the calls that are to be made afresh. */
export function rewind(state: RunState, frame: Frame, by: Retrier): void {
  for (const branch of frame.branches?.values() ?? []) rewindBranch(state, branch, by)
  frame.busySince = undefined
}

/** Puts a frame that failed, or was stopped, back at the start of its node. */
export function reopen(state: RunState, frame: Frame, by: Retrier): void {
  frame.node ??= frame.failedAt
  Object.assign(frame, { failedAt: undefined, error: undefined, retrying: undefined, attempt: 1, streak: 0 })
  rewind(state, frame, by)
}

/** Drops all that a frame's node has done, as it has ended. */
export function forget(state: RunState, frame: Frame): void {
  if (frame.branches) for (const { calls } of frame.branches.values()) for (const call of calls) drop(state, call)
  frame.branches = undefined
  frame.node = undefined
  frame.attempt = 1
  frame.retrying = undefined
  frame.busySince = undefined
}

export function drop(state: RunState, call: Call): void {
  state.calls.delete(call.id)
  if (call.child) forget(state, call.child)
}

/** Whatever stands is kept with all that led up to it, so that the node reaches it with the same arguments. */
function rewindBranch(state: RunState, branch: BranchState, by: Retrier): void {
  if (branch.end && 'update' in branch.end) return
  const lastStanding = branch.calls.findLast((call) => stands(call, by))?.id ?? 0
  const kept: Call[] = []
  for (const call of branch.calls) {
    const hasSucceeded = call.result?.status === 'ok'
    // Calls and results are numbered by one counter. A failure that came later cannot have led to anything.
    const wasHeard = call.result !== undefined && call.order < lastStanding
    const ledUp = wasHeard || (call.id < lastStanding && (by ? hasSucceeded : call.result !== undefined))
    const isWorthKeeping = hasSucceeded && (COSTLY.has(call.kind) || call.tookMessage)
    if (!stands(call, by) && !ledUp && !isWorthKeeping) {
      drop(state, call)
      continue
    }
    if (by && call.child && !hasSucceeded && !wasHeard && !isToldToModel(call)) {
      call.result = undefined
      reopen(state, call.child, by)
    }
    call.isKept = true
    kept.push(call)
  }
  Object.assign(branch, { calls: kept, emitted: 0, end: undefined })
}

/** Whether a call must never be made afresh. */
function stands(call: Call, by: Retrier): boolean {
  const response = call.asked?.resolution?.status
  if (response === 'answered' || response === 'rejected') return true
  if (!by) return call.sent
  if (isToldToModel(call)) return true
  if (call.actions) return !call.actions.every(({ status, ending }) => status === 'waiting' || isAfresh(ending, by))
  if (call.sent) return true
  if (call.child)
    return [...(call.child.branches?.values() ?? [])].some(({ calls }) => calls.some((c) => stands(c, by)))
  const wasRefused = call.result?.status === 'error' && !call.result.error.retryable
  return by === 'node' && (response === 'expired' || (wasRefused && (call.kind === 'action' || call.kind === 'batch')))
}

const isToldToModel = ({ frame, slot, result }: Call): boolean =>
  frame.conversation !== undefined && slot !== undefined && result !== undefined

/** Whether an action that ended so never left the process, and may be prepared again. */
function isAfresh(ending: Ending | undefined, by: Retrier): boolean {
  if (ending?.status === 'not-done') return ending.retryable === true
  if (ending?.status !== 'denied') return false
  // These two follow from another failure, which decides.
  return by === 'person' || ending.retryable === true || ending.code === 'WITHDRAWN' || ending.code === 'BATCH_STOPPED'
}

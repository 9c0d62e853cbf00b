import type { ErrorInfo } from '../errors/capstan-error.ts'
import { type Drive, isStopped, type Scope } from '../task/scope.ts'
import { hasUnsettled, strayError } from './run-body.ts'

/** How long a node that seems to have strayed is given to make the call after all, as it may be awaiting a timer. */
const STRAY_GRACE_MS = 500

export interface Reviewer {
  review(): void
  /** Whether nothing can happen until a person acts or a time comes. */
  isIdle(): boolean
  /** The earliest time for which anything is waiting. */
  wakeAt(): number | undefined
  dispose(): void
}

/** Watches a drive's waiters: wakes each when it is ready, and calls `onIdle` when nothing else is moving. */
export function createReviewer(drive: Drive, onIdle: () => void, onStray: (error: ErrorInfo) => void): Reviewer {
  const { waiters, live, services } = drive
  let timer: { at: number; cancel(): void } | undefined
  let grace: NodeJS.Timeout | undefined
  let scheduled = false
  let queued = false
  let disposed = false

  function wakeReady(): void {
    queued = false
    const now = services.clock.now()
    for (const waiter of waiters) {
      if (drive.leaving && !waiter.isReady()) continue
      if (!waiter.essential && isStopped(waiter.scope)) waiters.delete(waiter)
      else if (waiter.isReady() || (waiter.wakeAt !== undefined && waiter.wakeAt <= now)) {
        waiters.delete(waiter)
        waiter.wake()
        hold()
      }
    }
  }

  /** Whatever was woken has a tick to show that it is moving, even in a scope that is stopped. */
  function hold(): void {
    drive.holds++
    setImmediate(() => {
      drive.holds--
      review()
    })
  }

  function wakeAt(): number | undefined {
    let earliest: number | undefined
    for (const { wakeAt: at } of waiters)
      if (at !== undefined && (earliest === undefined || at < earliest)) earliest = at
    return earliest
  }

  const isMoving = (scope: Scope): boolean => !isStopped(scope) && (scope.pending === 0 || scope.working > 0)

  function isIdle(): boolean {
    wakeReady()
    if (waiters.size === 0 || drive.leaving || drive.holds > 0 || drive.acting.size > 0) return false
    for (const scope of live) if (isMoving(scope)) return false
    return true
  }

  /** A scope that is stopped owes only the calls that lead to an unsettled action. */
  const strayed = (): Scope | undefined =>
    [...live].find((scope) => scope.replay?.owed.size && (!isStopped(scope) || hasUnsettled(scope)))

  function check(): void {
    scheduled = false
    if (disposed) return
    const idle = isIdle() && !drive.writer.isBusy()
    const at = wakeAt()
    if (timer?.at !== at) {
      timer?.cancel()
      timer = at === undefined ? undefined : { at, cancel: services.clock.after(at - services.clock.now(), ring) }
    }
    if (!idle) return
    if (!strayed()) onIdle()
    else grace ??= setTimeout(judge, STRAY_GRACE_MS)
  }

  function ring(): void {
    timer = undefined
    review()
  }

  function judge(): void {
    grace = undefined
    const scope = isIdle() && !drive.writer.isBusy() ? strayed() : undefined
    if (scope) onStray(strayError(scope))
    else review()
  }

  function review(): void {
    if (waiters.size === 0 || disposed) return
    // Many changes in one turn cost one pass over the waiters.
    if (!queued) queueMicrotask(wakeReady)
    queued = true
    if (!scheduled) setImmediate(check)
    scheduled = true
  }

  return {
    review,
    isIdle,
    wakeAt,
    dispose() {
      disposed = true
      timer?.cancel()
      clearTimeout(grace)
      waiters.clear()
    },
  }
}

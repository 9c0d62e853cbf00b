import { type ActionState, isWithin } from '../journal/state.ts'
import type { End, Task } from '../task/task.ts'

/** A node that has sent an action gets at least this long to take its result. */
const LEAST_EXTENSION_MS = 1000

/** Fails an attempt that has worked for `timeoutMs`, over all its resumes. Time with an action in flight is given back. */
export function withNodeTimeout<Value>(
  task: Task,
  timeoutMs: number,
  attempt: () => Promise<End<Value>>,
): Promise<End<Value>> {
  const { state, waiters, after } = task.drive
  const ended = Promise.withResolvers<End<Value>>()
  const spentMs = state.busyMs - (task.frame.busySince ?? state.busyMs)
  let givenBackMs = 0
  let isOver = false
  let cancel = after(Math.max(0, timeoutMs - spentMs), ring)

  const sent = (): ActionState[] =>
    [...state.actions.values()].filter(
      ({ startedAt, call }) =>
        startedAt > 0 && call && state.calls.has(call.id) && isWithin(call, task.frame, undefined),
    )

  async function ring(): Promise<void> {
    const isAtRest = (): boolean => !task.hasUnsettled && !waiters.isShielded(task)
    while (!isAtRest()) await waiters.until(task, isAtRest, {})
    if (isOver) return
    const actions = sent()
    const inFlightMs = actions.reduce((sum, { at, startedAt }) => sum + Math.max(0, at - startedAt), 0)
    const dueMs = actions.length > 0 ? Math.max(inFlightMs, Math.min(timeoutMs, LEAST_EXTENSION_MS)) : 0
    if (dueMs > givenBackMs) {
      cancel = after(dueMs - givenBackMs, ring)
      givenBackMs = dueMs
      return
    }
    await task.close()
    const already = actions.map(({ status, prepared }) => ` It had sent (${status}): ${prepared.summary}`).join('')
    const message = `Node "${task.path}" took over ${timeoutMs} ms.${already}`.slice(0, 4000)
    ended.resolve({ error: { code: 'NODE_TIMEOUT', message, retryable: true } })
  }

  void attempt().then((end) => {
    isOver = true
    cancel()
    ended.resolve(end)
  })
  return ended.promise
}

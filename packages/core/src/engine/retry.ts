import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { NodeDefinition } from '../graph/program.ts'
import { backOff } from '../reliability/back-off.ts'
import { never } from '../task/drive.ts'
import type { Task } from '../task/task.ts'

const MAX_HELD_WAIT_MS = 30_000

/** How long a node waits before its next attempt. Undefined if it gets none. */
export function retryDelay({ retry }: NodeDefinition, attempts: number, error: ErrorInfo): number | undefined {
  if (!retry || attempts >= retry.attempts || retry.when?.(error) === false) return undefined
  const { delayMs = 200, maxDelayMs = 30_000 } = retry
  return backOff(attempts, delayMs, maxDelayMs)
}

export async function scheduleRetry(task: Task, node: string, error: ErrorInfo, delayMs: number): Promise<void> {
  const { services, writer } = task.drive
  const wakeAt = services.clock.now() + delayMs
  const entry = task.stamp({ type: 'node.retrying', node, attempt: task.frame.attempt + 1, error, wakeAt })
  // What a retry keeps depends on what people have answered, so this is applied in the journal's order.
  await writer.transact(() => ({ entries: [entry] })).catch(never)
}

/** A short wait is spent in this process, so that the caller sees the retry through. A long one saves the run. */
export async function awaitRetry(task: Task, wakeAt: number): Promise<void> {
  const { services, waiters, after } = task.drive
  const ms = wakeAt - services.clock.now()
  if (ms > MAX_HELD_WAIT_MS) return waiters.until(task, () => false, { wakeAt })
  if (ms <= 0 || services.skipBackOff) return
  waiters.enter(task)
  await new Promise<void>((resolve) => after(ms, resolve))
  waiters.exit(task)
}

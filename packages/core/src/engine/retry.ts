import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { NodeDefinition } from '../graph/program.ts'
import type { Call, Frame } from '../journal/state.ts'
import { never } from '../task/drive.ts'
import type { Task } from '../task/task.ts'
import { backOff } from '../tool/run/back-off.ts'
import type { FinalResult } from '../tool/tool-result.ts'

const MAX_HELD_WAIT_MS = 30_000
/** A node that may retry for ever holds its caller, and its worker, for this many attempts. */
const MAX_HELD_ATTEMPTS = 4

/** How long a node waits before its next attempt. Undefined if it gets none. */
export function retryDelay({ retry }: NodeDefinition, frame: Frame, error: ErrorInfo): number | undefined {
  const attempts = frame.attempt
  if (!retry || attempts >= retry.attempts || retry.when?.(error) === false) return undefined
  if (retry.attempts === Infinity && isReplayed(frame, error)) return undefined
  const { delayMs = 200, maxDelayMs = 30_000 } = retry
  return backOff(attempts, delayMs, maxDelayMs)
}

/** Whether an error is that of a call which every attempt gets back, so that no attempt can end otherwise. */
function isReplayed({ branches }: Frame, error: ErrorInfo): boolean {
  const calls = [...(branches?.values() ?? [])].flatMap((branch) => branch.calls)
  const cause = calls.findLast(({ result }) => result && result.status !== 'ok' && error.message.includes(why(result)))
  if (!cause?.isKept) return false
  // A child that failed again in this attempt was retried itself.
  return cause.child && cause.order > (calls.at(-1) as Call).id ? isReplayed(cause.child, error) : true
}

const why = (result: Exclude<FinalResult, { status: 'ok' }>): string =>
  result.status === 'error' ? result.error.message : result.reason

export async function scheduleRetry(task: Task, node: string, error: ErrorInfo, delayMs: number): Promise<void> {
  const { services, writer } = task.drive
  const wakeAt = services.clock.now() + delayMs
  const entry = task.stamp({ type: 'node.retrying', node, attempt: task.frame.attempt + 1, error, wakeAt, by: 'node' })
  // What a retry keeps depends on what people have answered, so this is applied in the journal's order.
  await writer.transact(() => ({ entries: [entry] })).catch(never)
}

/** A short wait is spent in this process, so that the caller sees the retry through. A long one saves the run. */
export async function awaitRetry(task: Task, { retry }: NodeDefinition, wakeAt: number): Promise<void> {
  const { services, waiters, after } = task.drive
  const ms = wakeAt - services.clock.now()
  const isEndless = retry?.attempts === Infinity && task.frame.attempt > MAX_HELD_ATTEMPTS
  if (ms > MAX_HELD_WAIT_MS || (isEndless && ms > 0)) return waiters.until(task, () => false, { wakeAt })
  if (ms <= 0 || services.skipBackOff) return
  waiters.enter(task)
  await new Promise<void>((resolve) => after(ms, resolve))
  waiters.exit(task)
}

import { CapstanError } from '../errors/capstan-error.ts'
import type { Call } from '../journal/state.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Task } from '../task/task.ts'
import { invalidArguments, toolContext } from '../task/tool-context.ts'
import type { Check, WaitTool } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { validate } from '../tool/validate.ts'
import { copyValue } from '../value/copy.ts'
import { fingerprint } from '../value/fingerprint.ts'

const LEAST_PAUSE_MS = 1
const OUTAGE_PAUSE_MS = 15_000

const onlyByTime = (): boolean => false

/** Sleeps until `due`, which is worked out from when the call first began. */
export function sleep(
  task: Task,
  name: string,
  args: number,
  due: (startedAt: number, args: number) => number,
): Promise<FinalResult> {
  if (typeof args !== 'number' || Number.isNaN(new Date(due(Date.now(), args)).getTime())) {
    throw new CapstanError('INVALID_INPUT', `ctx.${name} was not given a valid time.`)
  }
  return task.perform({ kind: 'sleep', name, args }, async (call) => {
    const wakeAt = Math.ceil(due(call.at, call.args as number))
    // An overdue sleep still yields a tick, so that an answer given before the deadline wins a race against it.
    if (wakeAt <= task.drive.services.clock.now()) await new Promise(setImmediate)
    else await task.wait(onlyByTime, { wakeAt })
    return { status: 'ok', output: null }
  })
}

/** Checks until a wait is over. Only its start and its result are journaled, and it outlasts an outage. */
export async function poll(task: Task, call: Call, tool: WaitTool): Promise<FinalResult> {
  const { services, state, writer } = task.drive
  const checked = await validate(tool.input, copyValue(call.args, 'The arguments'))
  if (!checked.ok) return invalidArguments(tool, checked.message)
  const { id: runId, at: createdAt } = state.header
  const key = fingerprint(`${state.key} ${createdAt} ${call.id}`)
  const input = { args: checked.value, wait: { startedAt: call.at, key, runId } }
  // Its key and its start must be the same after a crash.
  await writer.flush()
  for (;;) {
    const result = await asEffect(() => services.runner.run(tool.check, input, toolContext(task)))
    const isOutage = result.status === 'error' && result.error.retryable
    if (result.status !== 'ok' && !isOutage) return result
    const now = services.clock.now()
    const check =
      result.status === 'ok' ? (result.output as Check) : { done: false as const, retryAt: now + OUTAGE_PAUSE_MS }
    if (check?.done) return { status: 'ok', output: check.output }
    if (!Number.isFinite(check?.retryAt)) {
      throw new CapstanError(
        'INVALID_TOOL',
        `"${tool.name}" must give { done: true, output } or { done: false, retryAt }.`,
      )
    }
    await task.wait(onlyByTime, { wakeAt: Math.max(Math.ceil(check.retryAt), now + LEAST_PAUSE_MS) })
  }
}

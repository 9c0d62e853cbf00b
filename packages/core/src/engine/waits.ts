import { CapstanError } from '../errors/capstan-error.ts'
import type { Call } from '../journal/state.ts'
import { asEffect } from '../task/effect-zone.ts'
import type { Task } from '../task/task.ts'
import { invalidArguments, toolContext } from '../task/tool-context.ts'
import type { WaitContext } from '../tool/define-wait.ts'
import type { Check, FunctionTool, Tool, WaitTool } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { validate } from '../tool/validate.ts'
import { copyValue } from '../value/copy.ts'
import { fingerprint } from '../value/fingerprint.ts'

const LEAST_PAUSE_MS = 1
const OUTAGE_PAUSE_MS = 15_000

const onlyByTime = (): boolean => false

/** In a simulation, a wait that is all there is to its run may have the time moved on, and so spare saving the run. */
const skipTo = (task: Task, time: number): boolean =>
  Boolean(task.drive.services.simulation && task.isAlone && task.drive.services.simulation.skipTo(time))

async function waitUntil(task: Task, wakeAt: number, isFirst: boolean): Promise<void> {
  // Whatever the node started beside this call has a tick to show itself.
  if (task.drive.services.simulation && isFirst) await new Promise(setImmediate)
  if (!skipTo(task, wakeAt)) await task.wait(onlyByTime, { wakeAt })
}

/** `ctx.read` of a wait. The look that calls it has the timeout and the retries. */
function readerOf(task: Task): WaitContext['read'] {
  const { services, state } = task.drive
  const { user } = state.header
  const found = new Map<string, FunctionTool>()

  function find(name: string): FunctionTool {
    const parts = (): Tool[] => services.listTools().flatMap((tool) => tool.parts ?? [])
    const named = services.findTool(name, user) ?? parts().find((part) => part.name === name)
    const tool = named && services.resolveTool(named, user)
    if (tool?.kind === 'function' && tool.readOnly && !tool.needsApproval) return found.set(name, tool) && tool
    throw new CapstanError('UNKNOWN_TOOL', `There is no read-only tool "${name}".`, {
      hint: "Add its toolkit to the runtime's `tools`.",
    })
  }

  return async (name, args) => {
    const tool = found.get(name) ?? find(name)
    const checked = await validate(tool.input, args)
    if (checked.ok) return tool.execute(checked.value, toolContext(task))
    throw new CapstanError('INVALID_ARGUMENTS', `"${name}" was not run. ${checked.message}`)
  }
}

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
    else await waitUntil(task, wakeAt, true)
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
  const input = { args: checked.value, wait: { startedAt: call.at, key, runId, read: readerOf(task) } }
  // Its key and its start must be the same after a crash.
  await writer.flush()
  for (let isFirst = true; ; isFirst = false) {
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
    await waitUntil(task, Math.max(Math.ceil(check.retryAt), now + LEAST_PAUSE_MS), isFirst)
    if (services.simulation) Object.assign(input.wait, { skipTo: (time: number) => skipTo(task, time) })
  }
}

import { carryOut } from '../action/road.ts'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import type { Graph } from '../graph/graph.ts'
import type { Call, Frame } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import { never, sharedNow } from '../task/drive.ts'
import { asEffect } from '../task/effect-zone.ts'
import { askPerson, denialOf, EXPIRED } from '../task/requests.ts'
import type { Services } from '../task/services.ts'
import type { Task } from '../task/task.ts'
import { invalidArguments, toolContext } from '../task/tool-context.ts'
import type { FunctionTool, GraphTool, Tool, ToolContext } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { validate } from '../tool/validate.ts'
import { copyOutput, copyValue } from '../value/copy.ts'
import { poll } from './waits.ts'

const MAX_NESTING = 32
const MAX_NOTE_CHARS = 2000

export interface CallSettings {
  /** Its place in a list of calls that are made together. */
  slot?: number
  /** It is journaled at once, and carried out after this. */
  after?: Promise<unknown>
  /** The caller's own words for an approver. */
  note?: string
  /** Why an action asks a person, whatever the policy allows. */
  ask?: string
  /** What is journaled of a plain tool's result. Default: all of it. */
  keep?(result: FinalResult): FinalResult | Promise<FinalResult>
}

/** Calls any kind of tool from a node. `args` must be a copy that nobody changes. */
export function callTool(task: Task, called: Tool, args: unknown, settings: CallSettings = {}): Promise<FinalResult> {
  const tool = task.drive.services.resolveTool(called, task.drive.state.header.user)
  const { slot, after, keep, ask } = settings
  const note = toNote(settings.note)
  if (tool.kind === 'graph') return callGraph(task, tool, args, slot)
  const kind = tool.kind !== 'function' ? tool.kind : isPlainRead(tool) ? 'read' : 'write'
  return task.perform({ kind, name: tool.name, args, slot }, async (call) => {
    // An action that already has its plan does not queue: the call before it may never go on.
    if (after && !call.actions) await after
    if (tool.kind === 'action') return (await carryOut(task, call, [{ tool, args, note, ask }]))[0] as FinalResult
    const result = await (tool.kind === 'wait' ? poll(task, call, tool) : callFunction(task, call, tool, note))
    return keep ? keep(result) : storable(result, tool)
  })
}

/** A note as it is stored: with no secret, and cut to a length that a person will read. */
export function toNote(note: string | undefined): string | undefined {
  const text = note && redact(note).trim()
  if (!text) return undefined
  return text.length > MAX_NOTE_CHARS ? `${text.slice(0, MAX_NOTE_CHARS - 1).toWellFormed()}…` : text
}

export const isPlainRead = (tool: Tool): boolean => tool.kind === 'function' && tool.readOnly && !tool.needsApproval

/** A plain read inside a step is not journaled: the step is skipped on a resume, and a later call would get its result. */
export async function readInStep(task: Task, called: Tool, args: unknown): Promise<FinalResult> {
  const { services, state } = task.drive
  const tool = services.resolveTool(called, task.drive.state.header.user) as FunctionTool
  const checked = await validate(tool.input, args)
  if (!checked.ok) return invalidArguments(tool, checked.message)
  if (task.isStopped) return never()
  const where = { runId: state.header.id, path: task.path }
  return storable(await invoke(services, tool, checked.value, toolContext(task), where), tool)
}

async function callFunction(task: Task, call: Call, tool: FunctionTool, note?: string): Promise<FinalResult> {
  const { services, writer, state } = task.drive
  if (call.sent && !tool.readOnly) {
    return { status: 'unknown', reason: `"${tool.name}" was cut off while it ran, and is not run again.` }
  }
  // The tool gets arguments of its own, so that it cannot change the ones by which its call is known.
  const checked = await validate(tool.input, copyValue(call.args, 'The arguments'))
  if (!checked.ok) return invalidArguments(tool, checked.message)
  const needed = tool.needsApproval?.(checked.value)
  if ((needed || call.asked) && !call.sent) {
    const denial = await approval(task, call, typeof needed === 'string' ? needed : `Run ${tool.name}`, note)
    if (denial) return denial
  }
  if (call.kind === 'write' && !call.sent) {
    const entries = [task.stamp({ type: 'call.approved', call: call.id })]
    await writer.transact(() => (task.isStopped ? undefined : { entries, sync: true }))
  }
  if (task.isStopped) return never()
  return invoke(services, tool, checked.value, toolContext(task), { runId: state.header.id, path: task.path })
}

async function approval(task: Task, call: Call, summary: string, note?: string): Promise<FinalResult | undefined> {
  const { approvalTtlMs } = task.drive.services
  const resolution = await askPerson(task, call, async () => {
    const expiresAt = iso((await sharedNow(task.drive)) + approvalTtlMs)
    const asked = { summary, tool: call.name, args: call.args, ...(note && { note }) }
    return { kind: 'approval', ...asked, spend: [], actions: [], expiresAt }
  })
  if (resolution.status !== 'approved') return denialOf(resolution)
  const request = call.asked?.request
  return request?.kind === 'approval' && (await sharedNow(task.drive)) > Date.parse(request.expiresAt)
    ? EXPIRED
    : undefined
}

/** Runs a plain tool whose arguments are valid, with its timeout, retries, breaker and trace. */
export function invoke(
  { tracer, runner }: Services,
  tool: FunctionTool,
  args: unknown,
  ctx: ToolContext,
  where?: { runId: string; path: string },
): Promise<FinalResult> {
  const info = { kind: 'tool', name: tool.name, args, runId: where?.runId, path: where?.path } as const
  return asEffect(() => tracer.span(info, () => runner.run(tool, args, ctx)))
}

/** A result that can be journaled. A tool that changed something never looks failed for its output's sake. */
function storable(result: FinalResult, tool: Tool): FinalResult {
  if (result.status !== 'ok') return result
  try {
    return { status: 'ok', output: copyOutput(result.output, `The output of "${tool.name}"`) }
  } catch (error) {
    const info = toErrorInfo(error)
    return tool.readOnly ? { status: 'error', error: info } : { status: 'ok', output: `It ran. ${info.message}` }
  }
}

function callGraph(task: Task, tool: GraphTool, args: unknown, slot: number | undefined): Promise<FinalResult> {
  const graph = tool.graph as Graph
  const input = typeof args === 'object' && args !== null ? tool.toInput(args) : undefined
  return runChild(task, graph, input, { slot, schema: tool.input, value: args })
}

/** Runs a child graph inside its parent's journal. */
export function runChild(
  task: Task,
  graph: Graph,
  input: unknown,
  check: { slot?: number; thread?: string; schema?: Tool['input']; value: unknown },
): Promise<FinalResult> {
  const args = { version: graph.version, input, ...(check.thread && { thread: check.thread }) }
  return task.perform({ kind: 'child', name: graph.name, args, slot: check.slot }, async (call) => {
    let depth = 0
    for (let frame: Frame | undefined = task.frame; frame; frame = frame.call?.frame) depth++
    if (depth > MAX_NESTING) {
      throw new CapstanError('NESTING_LIMIT', `"${graph.name}" is nested over ${MAX_NESTING} graphs deep.`, {
        hint: 'Loop with an edge instead of recursion.',
      })
    }
    const checked = check.schema && call.child?.steps === 0 && (await validate(check.schema, check.value))
    if (checked && !checked.ok) return invalidArguments(graph, checked.message)
    const result = await task.delegate(() => task.drive.runChild(task, call.child as Frame, graph))
    return ownDenial(task, graph.name, result) ?? result
  })
}

/** A flow that fronts an action of its own name, as a bracket does, is denied when that action is. */
function ownDenial({ drive }: Task, name: string, result: FinalResult): FinalResult | undefined {
  if (result.status !== 'error') return undefined
  for (const { tool, ending } of drive.state.actions.values()) {
    if (tool === name && ending?.status === 'denied' && ending.reason === result.error.message) return { ...ending }
  }
  return undefined
}

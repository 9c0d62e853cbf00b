import { carryOut } from '../action/road.ts'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import { programOf } from '../graph/program.ts'
import type { Call, Frame } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import { asEffect } from '../task/effect-zone.ts'
import { perform } from '../task/perform.ts'
import { askPerson, denialOf, EXPIRED } from '../task/requests.ts'
import { isStopped, never, type Scope, sharedNow, stamp } from '../task/scope.ts'
import type { Services } from '../task/services.ts'
import { invalidArguments, toolContext } from '../task/tool-context.ts'
import type { FunctionTool, GraphTool, Tool, ToolContext } from '../tool/tool.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { validate } from '../tool/validate.ts'
import { copyOutput, copyValue } from '../value/copy.ts'

const MAX_NESTING = 32

/** How an agent makes a call: which of the reply's calls it is, when it may start, and what is kept of its result. */
export interface Slot {
  index: number
  ready?: Promise<void>
  trim(result: FinalResult): FinalResult | Promise<FinalResult>
}

/** Calls any kind of tool from a node. `args` must be a copy that nobody changes. */
export function callTool(scope: Scope, called: Tool, args: unknown, slot?: Slot): Promise<FinalResult> {
  const tool = scope.drive.services.resolveTool(called, scope.drive.state.header.user)
  if (tool.kind === 'graph') return callGraph(scope, tool, args, slot)
  const kind = tool.kind === 'action' ? 'action' : isPlainRead(tool) ? 'read' : 'write'
  return perform(scope, { kind, name: tool.name, args, slot: slot?.index }, async (call) => {
    // An action that already has its plan does not queue: the call before it may never go on.
    if (slot?.ready && !call.actions) await slot.ready
    if (tool.kind === 'action') return (await carryOut(scope, call, [{ tool, args }]))[0] as FinalResult
    const result = await callFunction(scope, call, tool)
    return slot ? slot.trim(result) : storable(result, tool)
  })
}

export const isPlainRead = (tool: Tool): boolean => tool.kind === 'function' && tool.readOnly && !tool.needsApproval

/** A plain read inside a step is not journaled: the step is skipped on a resume, and a later call would get its result. */
export async function readInStep(scope: Scope, called: Tool, args: unknown): Promise<FinalResult> {
  const { services, state } = scope.drive
  const tool = services.resolveTool(called, scope.drive.state.header.user) as FunctionTool
  const checked = await validate(tool.input, args)
  if (!checked.ok) return invalidArguments(tool, checked.message)
  if (isStopped(scope)) return never()
  const where = { runId: state.header.id, path: scope.path }
  return storable(await invoke(services, tool, checked.value, toolContext(scope), where), tool)
}

async function callFunction(scope: Scope, call: Call, tool: FunctionTool): Promise<FinalResult> {
  const { services, writer, state } = scope.drive
  if (call.sent && !tool.readOnly) {
    return { status: 'unknown', reason: `"${tool.name}" was cut off while it ran, and is not run again.` }
  }
  // The tool gets arguments of its own, so that it cannot change the ones by which its call is known.
  const checked = await validate(tool.input, copyValue(call.args, 'The arguments'))
  if (!checked.ok) return invalidArguments(tool, checked.message)
  const needed = tool.needsApproval?.(checked.value)
  if ((needed || call.asked) && !call.sent) {
    const denial = await approval(scope, call, typeof needed === 'string' ? needed : `Run ${tool.name}`)
    if (denial) return denial
  }
  if (call.kind === 'write' && !call.sent) {
    const entries = [stamp(scope, { type: 'call.approved', call: call.id })]
    await writer.transact(() => (isStopped(scope) ? undefined : { entries, sync: true }))
  }
  if (isStopped(scope)) return never()
  return invoke(services, tool, checked.value, toolContext(scope), { runId: state.header.id, path: scope.path })
}

async function approval(scope: Scope, call: Call, summary: string): Promise<FinalResult | undefined> {
  const { approvalTtlMs } = scope.drive.services
  const resolution = await askPerson(scope, call, async () => {
    const expiresAt = iso((await sharedNow(scope)) + approvalTtlMs)
    return { kind: 'approval', summary, tool: call.name, args: call.args, spend: [], actions: [], expiresAt }
  })
  if (resolution.status !== 'approved') return denialOf(resolution)
  const request = call.asked?.request
  return request?.kind === 'approval' && (await sharedNow(scope)) > Date.parse(request.expiresAt) ? EXPIRED : undefined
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

function callGraph(scope: Scope, tool: GraphTool, args: unknown, slot: Slot | undefined): Promise<FinalResult> {
  const graph = tool.graph as Graph
  const input = typeof args === 'object' && args !== null ? tool.toInput(args) : undefined
  return runChild(scope, graph, input, { slot: slot?.index, schema: tool.input, value: args })
}

/** Runs a child graph inside its parent's journal. */
export function runChild(
  scope: Scope,
  graph: Graph,
  input: unknown,
  check: { slot?: number; schema?: Tool['input']; value: unknown } = {
    schema: programOf(graph).validates ? graph.input : undefined,
    value: input,
  },
): Promise<FinalResult> {
  const args = { version: graph.version, input }
  return perform(scope, { kind: 'child', name: graph.name, args, slot: check.slot }, async (call) => {
    let depth = 0
    for (let frame: Frame | undefined = scope.frame; frame; frame = frame.call?.frame) depth++
    if (depth > MAX_NESTING) {
      throw new CapstanError('NESTING_LIMIT', `"${graph.name}" is nested over ${MAX_NESTING} graphs deep.`, {
        hint: 'Loop with an edge instead of recursion.',
      })
    }
    const checked = check.schema && call.child?.steps === 0 && (await validate(check.schema, check.value))
    if (checked && !checked.ok) return invalidArguments(graph, checked.message)
    // From here on the child's own scopes say whether anything is moving.
    scope.working--
    try {
      return await scope.drive.runChild(scope, call.child as Frame, graph)
    } finally {
      scope.working++
    }
  })
}

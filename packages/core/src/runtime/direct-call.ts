import { invoke } from '../engine/call-tool.ts'
import { CapstanError, toErrorInfo } from '../errors/capstan-error.ts'
import { suggest } from '../errors/nearest.ts'
import { checkName } from '../journal/names.ts'
import type { Run } from '../journal/run.ts'
import { toRun } from '../journal/view.ts'
import { isInEffect } from '../task/effect-zone.ts'
import { contextFor, invalidArguments } from '../task/tool-context.ts'
import type { Tool } from '../tool/tool.ts'
import type { ToolResult } from '../tool/tool-result.ts'
import { validate } from '../tool/validate.ts'
import { toJson } from '../value/to-json.ts'
import { isDirectCall } from './catalog.ts'
import type { Host } from './host.ts'
import { launch } from './launch.ts'
import { relay } from './relayed-call.ts'
import type { CallOptions } from './runtime.ts'

const failed = (code: string, message: string): ToolResult => ({ status: 'error', error: { code, message } })

/** Calls a tool outside any graph. A plain read leaves no trace in the store; anything else is a one-node run. */
export async function directCall(
  host: Host,
  given: Tool | string,
  args: unknown = {},
  options: CallOptions = {},
): Promise<ToolResult> {
  const { catalog, services } = host
  const { id, user, signal, relayed } = options
  const called = typeof given === 'string' ? catalog.tools.get(given) : given
  if (!called?.kind) {
    const names = catalog.tools.list().map(({ name }) => name)
    return failed('UNKNOWN_TOOL', `There is no tool "${String(given).slice(0, 200)}". ${suggest(String(given), names)}`)
  }
  const tool = services.resolveTool(called, user)
  if (tool.kind === 'action' && isInEffect()) {
    return failed('ACTION_NOT_ALLOWED', `"${tool.name}" moves money, and cannot be called inside a tool or a step.`)
  }
  checkName('user', user)
  const checked = await validate(tool.input, args)
  if (!checked.ok) return invalidArguments(tool, checked.message)
  if (tool.kind === 'function' && tool.readOnly && !tool.needsApproval && id === undefined) {
    const ctx = contextFor(services, user, signal ?? new AbortController().signal)
    return invoke(services, tool, checked.value, ctx)
  }
  catalog.remember(called, user)
  const graph = catalog.callGraph(called)
  const runsGraph = tool.kind === 'graph'

  async function begin(runId: string | undefined): Promise<ToolResult> {
    const outlivesCaller = relayed !== undefined && runsGraph
    const settings = { id: runId, user, signal, wait: true, unnamed: id === undefined, outlivesCaller }
    const run = await launch(host, graph, args, settings)
    const reason = `The runtime closed before the call ended. Resume run ${run.id}.`
    return resultOf(run) ?? { status: 'unknown', reason }
  }

  try {
    if (relayed === undefined || id !== undefined) return await begin(id)
    return await relay(host, { graph: graph.name, args, user, runsGraph, key: relayed.key }, async (standing) => {
      if ('id' in standing) return begin(standing.id)
      if ('repeats' in standing) return repeated(toRun(standing.repeats))
      const run = toRun(standing.same)
      return resultOf(run) ?? repeated(run)
    })
  } catch (error) {
    const isCallers = error instanceof CapstanError && /^(ID_|WRONG_|VALUE_|INVALID_INPUT)/.test(error.code)
    if (isCallers) return { status: 'error', error: toErrorInfo(error) }
    throw error
  }
}

function repeated(earlier: Run): ToolResult {
  const result = resultOf(earlier)
  const standing = result ? `gave ${toJson(result).slice(0, 20_000).toWellFormed()}` : 'has not ended.'
  const reason = `This repeats a call of the last ten minutes, so it was not run again. That call, ${earlier.id}, ${standing}`
  return { status: 'denied', code: 'REPEATED_CALL', reason }
}

/** A direct call's run as a tool result. Undefined while it is running. */
export function resultOf(run: Run): ToolResult | undefined {
  const unknown = run.requests.find((request) => request.kind === 'unknown-outcome')
  if (unknown) return { status: 'unknown', reason: unknown.reason, request: unknown }
  // What became of an action counts for more than what became of its run: it may have been cancelled in flight.
  const [first] = isDirectCall(run) && run.actions[0]?.tool === run.graph.slice('call:'.length) ? run.actions : []
  // The action that opens a bracket has its tool's name, and is only the first step of that tool.
  const action = first?.bracket && 'opens' in first.bracket && run.status !== 'cancelled' ? undefined : first
  if (action?.status === 'done' && action.error) return { status: 'error', error: action.error, output: action.output }
  if (action?.status === 'done') return { status: 'ok', output: action.output }
  if (action?.error && (action.status === 'failed' || action.status === 'not-done'))
    return { status: 'error', error: action.error }
  if (run.status === 'done')
    return isDirectCall(run) ? (run.output as ToolResult) : { status: 'ok', output: run.output }
  if (run.status === 'running') return undefined
  if (run.actions.some(({ status }) => status === 'sending' || status === 'unknown')) {
    return { status: 'unknown', reason: `An action of run ${run.id} has not been settled.` }
  }
  if (run.status === 'failed') return { status: 'error', error: run.error }
  if (run.status === 'cancelled') {
    if (action) return failed('CANCELLED', 'The call was cancelled before anything was sent.')
    return { status: 'unknown', reason: `The call was cancelled, and may have begun. See run ${run.id}.` }
  }
  const [request] = run.requests
  if (request) return { status: 'waiting', request }
  const blocked = run.actions.find(({ status, error }) => status === 'waiting' && error)
  const reason = blocked
    ? `It is not sent yet: run ${run.id} waits to send it. ${blocked.error?.message}`
    : `Run ${run.id} is asleep until ${run.wakeAt}.`
  return { status: 'unknown', reason }
}

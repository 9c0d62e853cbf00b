import {
  type ApprovalRequest,
  CapstanError,
  checkOptions,
  type JsonSchema,
  type Runtime,
  suggest,
  type Tool,
  type ToolResult,
  toErrorInfo,
  toJson,
} from '@capstan/core'
import { forModel, toObjectSchema, toolAliases } from '@capstan/core/provider'
import { RESULT_TOOL, resultText } from './result-text.ts'

/** Options for offering a runtime's tools to another framework. */
export interface ExportOptions {
  /** The names of the tools to offer. Default: all that the runtime has now. */
  only?: readonly string[]
  /** The user on whose behalf every call is made. */
  user?: string
  /**
   * Asks a person while the call waits. True approves and false rejects. Without it, or on undefined, the model is told
   * that the call is waiting, and the request stays open for `runtime.approve`.
   */
  onApproval?(request: ApprovalRequest): boolean | undefined | Promise<boolean | undefined>
}

/** A tool in the terms that every framework shares. */
export interface GuardedTool {
  /** Safe for any provider. */
  name: string
  description: string
  inputSchema: JsonSchema
  /** Never throws, and gives plain JSON. */
  call(args: unknown, delivery: Delivery): Promise<ToolResult>
  /** What the model reads of a result. */
  text(args: unknown, result: ToolResult): Promise<string>
}

interface Delivery {
  signal: AbortSignal | undefined
  /** The same whenever the framework replays this call, and for no other. */
  key?: string
}

/** A runtime's tools, each a call through the runtime, which guards against repeats. */
export function guardedTools(runtime: Runtime, options: ExportOptions): GuardedTool[] {
  checkOptions(options, ['only', 'user', 'onApproval'], { of: 'the adapter' })
  const { only, user, onApproval } = options
  const tools = only?.map((name) => find(runtime, name)) ?? runtime.tools.list()
  const { toAlias } = toolAliases(tools.map(({ name }) => name))

  async function resultOf(runId: string): Promise<ToolResult> {
    const result = await runtime.result(runId, { user })
    if (result) return result
    throw new CapstanError('STILL_RUNNING', 'The call has not ended.', {
      hint: `Call ${RESULT_TOOL} later, with ${toJson({ id: runId })}.`,
    })
  }

  async function report(runId: string): Promise<ToolResult> {
    const run = await runtime.get(runId, { user })
    // With no user the runtime answers as the operator, and here a model names the run.
    if (run.user !== user) {
      throw new CapstanError('RUN_NOT_FOUND', `There is no run "${runId}".`, { hint: 'Check the id.' })
    }
    return forModel(runtime.tools.get(run.graph.replace(/^call:/, '')), run.input, await resultOf(runId))
  }

  async function call(tool: Tool, args: unknown, { signal, key }: Delivery): Promise<ToolResult> {
    let result = await runtime.call(tool, args, { user, signal, relayed: { key } })
    while (onApproval && result.status === 'waiting' && result.request.kind === 'approval') {
      const { request } = result
      const approved = await onApproval(request)
      if (typeof approved !== 'boolean') break
      await runtime[approved ? 'approve' : 'reject'](request.id, { user })
      result = await resultOf(request.runId)
    }
    return result
  }

  const guarded = tools.map(
    (tool): GuardedTool => ({
      name: toAlias(tool.name),
      description: tool.description,
      inputSchema: toObjectSchema(tool.inputSchema),
      call: (args, delivery) => plain(call(tool, args, delivery)),
      text: async (args, result) => resultText(await forModel(tool, args, result)),
    }),
  )
  if (!tools.some(mayWait) || guarded.some(({ name }) => name === RESULT_TOOL)) return guarded
  return guarded.concat({
    name: RESULT_TOOL,
    description: 'Tells how a call stands that was waiting for a person or had an unknown outcome. It only reads.',
    inputSchema: {
      type: 'object',
      properties: { id: { type: 'string' } },
      required: ['id'],
      additionalProperties: false,
    },
    call: (args) => plain(report(String((args as { id?: unknown } | null)?.id))),
    text: async (_args, result) => resultText(result),
  })
}

function mayWait(tool: Tool): boolean {
  return tool.kind !== 'function' || Boolean(tool.needsApproval)
}

function find(runtime: Runtime, name: string): Tool {
  const tool = runtime.tools.get(name)
  if (tool) return tool
  const names = runtime.tools.list().map((known) => known.name)
  throw new CapstanError('UNKNOWN_TOOL', `The runtime has no tool "${name}".`, { hint: suggest(name, names) })
}

/** Frameworks pass results to `JSON.stringify`, which throws on a bigint and would make a sent order look failed. */
function plain(result: Promise<ToolResult>): Promise<ToolResult> {
  return result.then(
    (value) => JSON.parse(toJson(value)),
    (error) => ({ status: 'error', error: toErrorInfo(error) }),
  )
}

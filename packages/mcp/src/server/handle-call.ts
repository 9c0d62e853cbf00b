import { CapstanError, type Runtime, suggest, type ToolResult, toErrorInfo } from '@capstan/core'
import { forModel } from '@capstan/core/provider'
import {
  type CallToolRequestParams,
  type CallToolResult,
  type Tool as Definition,
  type InputRequiredResult,
  inputRequired,
  type ProtocolEra,
  ProtocolError,
  ProtocolErrorCode,
  type RequestStateCodec,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { type Entry, RESULT_TOOL } from './catalog.ts'
import { approvalForm, canElicit, readVerdict } from './elicit.ts'
import type { ServeMcpOptions } from './options.ts'
import { type Command, notice, toReply } from './reply.ts'

/** The approval that a client was asked for. It travels signed, so a client can answer only what it was asked. */
export interface Asked {
  requestId: string
  runId: string
}

interface Exchange {
  server: Server
  era: ProtocolEra
  ctx: ServerContext
}

type Reply = CallToolResult | InputRequiredResult

interface CallHandlerOptions extends ServeMcpOptions {
  catalog(): Map<string, Entry>
  codec: RequestStateCodec<Asked>
}

/** Makes the handler of `tools/call`. */
export function createCallHandler(
  runtime: Runtime,
  { catalog, codec, user, approveCommand = (id) => `capstan approve ${id}` }: CallHandlerOptions,
): (params: CallToolRequestParams, exchange: Exchange) => Promise<Reply> {
  const command: Command = (verb, id) => approveCommand(id).replace(/(?<= )approve(?= )/, verb)
  const unfinished = (id: string) => notice(`It has not ended. Later, call ${RESULT_TOOL.name} with {"id":"${id}"}.`)

  /** How a call stands, as a model may see it. */
  async function resultOf(runId: string): Promise<ToolResult | undefined> {
    const run = await runtime.get(runId, { user })
    // With no user the runtime answers as the operator, and here a model names the run.
    if (run.user !== user) {
      throw new CapstanError('RUN_NOT_FOUND', `There is no run "${runId}".`, { hint: 'Check the id.' })
    }
    const result = await runtime.result(runId, { user })
    return result && forModel(runtime.tools.get(run.graph.replace(/^call:/, '')), run.input, result)
  }

  async function report(runId: string): Promise<CallToolResult> {
    const result = await resultOf(runId)
    return result ? toReply(result, RESULT_TOOL, command) : unfinished(runId)
  }

  async function decide({ requestId, runId }: Asked, response: unknown): Promise<ToolResult | undefined> {
    const verdict = readVerdict(response)
    if (verdict) await runtime[verdict](requestId, { user, by: `${user ?? 'the user'}, through an MCP client` })
    return resultOf(runId)
  }

  /** Asks for each approval in turn, where the client can ask, and replies with how the call then stands. */
  async function conclude(
    result: ToolResult,
    definition: Definition,
    exchange: Exchange,
    last?: Asked,
  ): Promise<Reply> {
    const { server, era, ctx } = exchange
    const request = result.status === 'waiting' ? result.request : undefined
    if (request?.kind !== 'approval' || request.id === last?.requestId || !canElicit(server, ctx)) {
      return server.projectCallToolResult(await toReply(result, definition, command), definition.outputSchema)
    }
    const asked = { requestId: request.id, runId: request.runId }
    const form = approvalForm(request)
    if (era === 'modern') {
      const inputRequests = { approval: inputRequired.elicit(form) }
      return inputRequired({ inputRequests, requestState: await codec.mint(asked) })
    }
    const timeout = Math.min(Math.max(Date.parse(request.expiresAt) - Date.now(), 1), 2 ** 31 - 1)
    const options = { timeout, signal: ctx.mcpReq.signal }
    // A client that fails to ask leaves the request open, for the terminal.
    const response = await ctx.mcpReq.send({ method: 'elicitation/create', params: form }, options).catch(() => {})
    const next = await decide(asked, response)
    return next ? conclude(next, definition, exchange, asked) : unfinished(asked.runId)
  }

  async function handle({ tool, definition }: Entry, args: unknown, exchange: Exchange): Promise<Reply> {
    const { signal, requestState, inputResponses, _meta } = exchange.ctx.mcpReq
    const asked = requestState<Asked>()
    if (asked) {
      const next = await decide(asked, inputResponses?.approval)
      return next ? conclude(next, definition, exchange, asked) : unfinished(asked.runId)
    }
    const key = _meta?.['capstan/id']
    const id = typeof key === 'string' ? `mcp-${key}` : undefined
    refuseRounded(args)
    const result = await runtime.call(tool, args, { user, signal, id, relayed: {} })
    return conclude(await forModel(tool, args, result), definition, exchange)
  }

  return async ({ name, arguments: args = {} }, exchange) => {
    const entry = catalog().get(name)
    if (entry === undefined && name !== RESULT_TOOL.name) {
      const message = `There is no tool "${name.slice(0, 200)}". ${suggest(name, [...catalog().keys()])}`
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message)
    }
    try {
      if (entry) return await handle(entry, args, exchange)
      if (typeof args.id !== 'string') throw new CapstanError('INVALID_ARGUMENTS', '"id" must be a string.')
      return exchange.server.projectCallToolResult(await report(args.id), undefined)
    } catch (error) {
      return toReply({ status: 'error', error: toErrorInfo(error) }, RESULT_TOOL, command)
    }
  }
}

/** The SDK has parsed the arguments, so a whole number past 2^53 may no longer be the one that was sent. */
function refuseRounded(args: unknown): void {
  JSON.stringify(args, (key, value: unknown) => {
    if (!Number.isInteger(value) || Number.isSafeInteger(value)) return value
    throw new CapstanError('INVALID_ARGUMENTS', `"${key.slice(0, 100)}" has more digits than a JSON number keeps.`, {
      hint: 'Send it as a string.',
    })
  })
}

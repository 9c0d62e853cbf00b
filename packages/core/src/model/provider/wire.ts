import { randomBytes } from 'node:crypto'
import { toolAliases } from '../../tool/alias.ts'
import { toObjectSchema } from '../../tool/object-schema.ts'
import type { JsonSchema } from '../../tool/schema.ts'
import { toStrictSchema } from '../../tool/strict-schema.ts'
import type { ToolSpec } from '../../tool/tool.ts'
import type { ModelReply, ModelRequest, ToolCall } from '../model.ts'
import { digestMessage, digestPreamble, type Sealed } from './bind-opaque.ts'

/** A call as any vendor accepts it: a safe and unique id, a safe name, and arguments that are a JSON object. */
export interface WireCall extends ToolCall {
  input: Record<string, unknown>
}

/** A message as any vendor accepts it. `parts` is what this same model gave with it, if its past is unchanged. */
export type WireMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; thinking?: string; calls: WireCall[]; parts?: unknown }
  | { role: 'tool'; callId: string; name: string; text: string; isError: boolean }

/** A request made fit for any vendor, and the way back from the vendor's reply. */
export interface Wire {
  /** With the output schema spelled out, if there is one. */
  instructions: string | undefined
  messages: WireMessage[]
  /** Each under its alias, with an object at the root of its schema. `original` is the tool as it was given. */
  tools: (ToolSpec & { original: ToolSpec })[]
  /** The output schema in strict form, when that form asks for the very same values. */
  strictOutput: JsonSchema | undefined
  /** Restores tools' names, makes up missing ids, and binds `parts` to this model and this request. */
  toReply(reply: Omit<ModelReply, 'opaque'> & { parts?: unknown }): ModelReply
}

const SAFE_ID = /^[a-zA-Z0-9_-]{1,40}$/
const objectSchemas = new WeakMap<JsonSchema, JsonSchema>()

/** Adapts a request for the model `owner`. A longer history gives a longer result with the same start, so caches hit. */
export function toWire(request: ModelRequest, owner: string): Wire {
  const { toAlias, toName } = toolAliases(request.tools.map(({ name }) => name))
  const format =
    request.output && `Your final answer must be only JSON that fits this schema: ${JSON.stringify(request.output)}`
  const instructions = [request.instructions, format].filter(Boolean).join('\n\n').toWellFormed() || undefined
  const uniqueId = idIssuer()
  const messages: WireMessage[] = []
  let digest = digestPreamble(owner, instructions, request.tools)
  let unanswered: WireCall[] = []
  for (const message of request.messages) {
    const text = message.text.toWellFormed()
    if (message.role === 'user') messages.push({ role: 'user', text })
    else if (message.role === 'tool') {
      const call = unanswered.shift()
      if (call) messages.push({ role: 'tool', callId: call.id, name: call.name, text, isError: message.isError })
    } else {
      const calls = message.calls.map((call) => ({
        id: uniqueId(call.id),
        name: toAlias(call.name),
        ...asObject(call),
      }))
      const sealed = message.opaque as Sealed | undefined
      const parts = sealed?.by === owner && sealed.after === digest ? sealed.parts : undefined
      if (calls.length > 0 || /\S/.test(text)) {
        messages.push({ role: 'assistant', text, thinking: message.thinking, calls, parts })
      }
      unanswered = [...calls]
    }
    digest = digestMessage(digest, message)
  }
  return {
    instructions,
    messages,
    tools: request.tools.map((original) => {
      const inputSchema = objectSchemas.get(original.inputSchema) ?? toObjectSchema(original.inputSchema)
      objectSchemas.set(original.inputSchema, inputSchema)
      return { name: toAlias(original.name), description: original.description, inputSchema, original }
    }),
    strictOutput: request.output && exactlyStrict(request.output),
    toReply: ({ text, thinking, calls, finish, usage, parts }) => ({
      text,
      ...(thinking && { thinking }),
      calls: calls.map((call) => ({
        id: String(call.id || `call_${randomBytes(8).toString('hex')}`),
        name: toName(String(call.name ?? '')),
        arguments: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments ?? {}),
      })),
      finish: finish === 'stop' && calls.length > 0 ? 'tool-calls' : finish,
      usage,
      ...(parts !== undefined && { opaque: { by: owner, after: digest, parts } satisfies Sealed }),
    }),
  }
}

/** Keeps an id that is safe and new. Any other becomes nine letters and digits, which even Mistral accepts. */
function idIssuer(): (wanted: string) => string {
  const used = new Set<string>()
  let issued = 0
  return (wanted) => {
    let id = wanted
    while (!SAFE_ID.test(id) || used.has(id)) id = `c${(issued++).toString(36).padStart(8, '0')}`
    used.add(id)
    return id
  }
}

/** Servers refuse a history with broken arguments, so those are quoted. The call's result says what was wrong. */
function asObject({ arguments: text }: ToolCall): Pick<WireCall, 'arguments' | 'input'> {
  if (text.trim() === '') return { arguments: '{}', input: {} }
  try {
    const input = JSON.parse(text)
    if (typeof input === 'object' && input !== null && !Array.isArray(input)) return { arguments: text, input }
  } catch {
    // Quoted below.
  }
  const input = { invalid_arguments: text.toWellFormed() }
  return { arguments: JSON.stringify(input), input }
}

function exactlyStrict(schema: JsonSchema): JsonSchema | undefined {
  const strict = toStrictSchema(schema)
  const nulls = (node: JsonSchema): number => JSON.stringify(node).split('"null"').length
  return strict && nulls(strict) === nulls(schema) ? strict : undefined
}

/** A count that a server reported, or 0 if it is none. */
export function tokenCount(value: unknown): number {
  return typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : 0
}

/** Whether a server answered a request for a stream with one JSON body. Throws if it answered with a web page. */
export function isWholeReply(response: Response): boolean {
  const type = response.headers.get('content-type') ?? ''
  if (type.includes('text/html')) throw new TypeError('It is a web page')
  return type.includes('application/json')
}

import { toolAliases } from '../../tool/alias.ts'
import { toObjectSchema } from '../../tool/object-schema.ts'
import type { JsonSchema } from '../../tool/schema.ts'
import { isRecord } from '../../tool/schema-tree.ts'
import { toStrictSchema, withoutLookarounds } from '../../tool/strict-schema.ts'
import { fingerprint } from '../../value/fingerprint.ts'
import { tryJson } from '../../value/try-json.ts'
import { appendOnly } from '../append-only.ts'
import type { Message, ModelRequest, ToolCall } from '../model.ts'

/** A call as any vendor accepts it: a safe and unique id, a safe name, and arguments that are a JSON object. */
export interface WireCall extends ToolCall {
  input: Record<string, unknown>
}

/** A message as any vendor accepts it. `parts` is what this same model gave with it, if its past is unchanged. */
export type WireMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; thinking?: string; calls: WireCall[]; parts?: unknown }
  | { role: 'tool'; callId: string; name: string; text: string; isError: boolean }

/** A vendor's own parts of a reply, with who made them and a digest of all that the model had been shown. */
export interface Sealed {
  by: string
  after: string
  parts: unknown
}

/** A conversation in one model's form. It is extended as the conversation grows, so a turn costs what was added. */
export type Transcript = ReturnType<typeof createTranscript>

const SAFE_ID = /^[a-zA-Z0-9_-]{1,40}$/
const NO_ANSWER: WireMessage = { role: 'assistant', text: '(I gave no answer to this.)', calls: [] }
const objectSchemas = new WeakMap<JsonSchema, JsonSchema>()

/** Starts the transcript of a request, with none of its messages yet. */
export function createTranscript(request: ModelRequest, owner: string) {
  const { instructions: given, output } = request
  const originals = [...request.tools]
  const { toAlias, toName } = toolAliases(originals.map(({ name }) => name))
  const format = output && `Your final answer must be only JSON that fits this schema: ${JSON.stringify(output)}`
  const instructions = [given, format].filter(Boolean).join('\n\n').toWellFormed() || undefined
  const tools = originals.map((original) => {
    const { name, description, inputSchema: schema } = original
    const inputSchema = objectSchemas.get(schema) ?? toObjectSchema(withoutLookarounds(schema))
    objectSchemas.set(schema, inputSchema)
    return { name: toAlias(name), description, inputSchema, original }
  })
  const sources: Message[] = []
  const messages: WireMessage[] = []
  const digests: string[] = []
  const uniqueId = idIssuer()
  let unanswered: WireCall[] = []
  let growing: readonly Message[] | undefined
  let lent = 0

  /** The digest of all that comes before a message. Nothing is hashed for a model that signs nothing. */
  function digestBefore(index: number): string {
    const extend = (digest: string, content: unknown) => fingerprint(digest + JSON.stringify(content))
    digests[0] ??= originals.reduce(
      (digest, tool) => extend(digest, [tool.name, tool.description, tool.inputSchema]),
      extend('', [owner, instructions]),
    )
    for (let at = digests.length - 1; at < index; at++) {
      digests.push(extend(digests[at] as string, contentOf(sources[at] as Message)))
    }
    return digests[index] as string
  }

  function add(message: Message): void {
    const index = sources.push(message) - 1
    const text = message.text.toWellFormed()
    if (message.role === 'user') {
      // Mistral and many chat templates take a user's message only after an answer.
      if (messages.length > 0 && messages.at(-1)?.role !== 'assistant') messages.push(NO_ANSWER)
      messages.push({ role: 'user', text })
    } else if (message.role === 'tool') {
      const call = unanswered.shift()
      if (call) messages.push({ role: 'tool', callId: call.id, name: call.name, text, isError: message.isError })
    } else {
      const calls = message.calls.map((call) => toWireCall(call, uniqueId(call.id), toAlias(call.name)))
      unanswered = calls.slice()
      if (calls.length === 0 && !/\S/.test(text)) return
      const sealed = message.opaque as Sealed | undefined
      const parts = sealed?.by === owner && sealed.after === digestBefore(index) ? sealed.parts : undefined
      messages.push({ role: 'assistant', text, thinking: message.thinking, calls, parts })
    }
  }

  return {
    instructions,
    tools,
    /** An agent asks one thing at a time, so it is lent the list itself. Anyone else gets a copy. */
    messages: (): WireMessage[] => (growing ? messages : messages.slice()),
    strictOutput: output && exactlyStrict(output),
    toName,
    digestBefore,
    /** Whether a request is this very conversation, or a longer one. */
    leadsTo: (next: ModelRequest): boolean =>
      messages.length === lent &&
      next.instructions === given &&
      next.output === output &&
      next.tools.length === originals.length &&
      startsWith(next.tools, originals) &&
      (next.messages === growing || startsWith(next.messages, sources)),
    catchUp(all: readonly Message[]): void {
      growing = appendOnly.has(all) ? all : undefined
      while (sources.length < all.length) add(all[sources.length] as Message)
      lent = messages.length
    },
  }
}

function startsWith(list: readonly unknown[], start: readonly unknown[]): boolean {
  for (let at = start.length - 1; at >= 0; at--) if (list[at] !== start[at]) return false
  return true
}

function contentOf(message: Message): unknown {
  if (message.role === 'user') return ['user', message.text]
  if (message.role === 'tool') return ['tool', message.text, message.isError]
  return ['assistant', message.text, message.calls.map((call) => [call.id, call.name, call.arguments])]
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
function toWireCall(call: ToolCall, id: string, name: string): WireCall {
  const text = call.arguments.trim() === '' ? '{}' : call.arguments
  const input = tryJson(text)
  if (isRecord(input)) return { id, name, arguments: text, input }
  const quoted = { invalid_arguments: text.toWellFormed() }
  return { id, name, arguments: JSON.stringify(quoted), input: quoted }
}

function exactlyStrict(schema: JsonSchema): JsonSchema | undefined {
  const strict = toStrictSchema(schema)
  const nulls = (node: JsonSchema): number => JSON.stringify(node).split('"null"').length
  return strict && nulls(strict) === nulls(schema) ? strict : undefined
}

import { randomBytes } from 'node:crypto'
import type { JsonSchema } from '../../tool/schema.ts'
import type { ToolSpec } from '../../tool/tool.ts'
import { tryJson } from '../../value/try-json.ts'
import type { ModelReply, ModelRequest, ToolCall } from '../model.ts'
import { cutOff } from './model-error.ts'
import { createTranscript, type Sealed, type Transcript, type WireMessage } from './transcript.ts'

/** A request made fit for any vendor, and the way back from the vendor's reply. */
export interface Wire {
  /** With the output schema spelled out, if there is one. */
  instructions: string | undefined
  /** Valid for the length of the call: copy the list to keep it. */
  messages: WireMessage[]
  /** Each under its alias, with an object at the root of its schema. `original` is the tool as it was given. */
  tools: (ToolSpec & { original: ToolSpec })[]
  /** The output schema in strict form, when that form asks for the very same values. */
  strictOutput: JsonSchema | undefined
  /** Restores tools' names, makes up missing ids, and binds `parts` to this model and this request. */
  toReply(reply: WireReply): ModelReply
}

/** A reply in the vendor's names. Leave out `finish` when the stream ended properly, and gave no reason. */
type WireReply = Omit<ModelReply, 'opaque' | 'finish'> & { finish?: ModelReply['finish']; parts?: unknown }

/** By a conversation's first message, and then by model. */
const transcripts = new WeakMap<object, Map<string, Transcript>>()

/**
 * Adapts a request for the model `owner`. Only the messages added since its last request are converted, so change none
 * of the result's. A longer history gives a longer result with the same start, and the vendor's cache hits.
 *
 * @example
 * const { messages, tools, toReply } = toWire({ messages: [{ role: 'user', text: 'Hello.' }], tools: [] }, 'acme/acme-1')
 */
export function toWire(request: ModelRequest, owner: string): Wire {
  const transcript = transcriptOf(request, owner)
  const { length } = request.messages
  transcript.catchUp(request.messages)
  return {
    instructions: transcript.instructions,
    messages: transcript.messages(),
    tools: transcript.tools.slice(),
    strictOutput: transcript.strictOutput,
    toReply({ text, thinking, calls: given, finish, usage, parts }) {
      const calls = given.map((call) => ({
        id: String(call.id || `call_${randomBytes(8).toString('hex')}`),
        name: transcript.toName(String(call.name ?? '')),
        arguments: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments ?? {}),
      }))
      if (!finish && !calls.every((call) => isWhole(call, request))) throw cutOff()
      const reply: ModelReply = { text, calls, finish: finish ?? 'stop', usage }
      if (reply.finish === 'stop' && calls.length > 0) reply.finish = 'tool-calls'
      if (thinking) reply.thinking = thinking
      if (parts !== undefined)
        reply.opaque = { by: owner, after: transcript.digestBefore(length), parts } satisfies Sealed
      return reply
    },
  }
}

function transcriptOf(request: ModelRequest, owner: string): Transcript {
  const first = request.messages[0] ?? request
  let byOwner = transcripts.get(first)
  const known = byOwner?.get(owner)
  if (known?.leadsTo(request)) return known
  const transcript = createTranscript(request, owner)
  byOwner ??= new Map()
  transcripts.set(first, byOwner.set(owner, transcript))
  return transcript
}

/** Blank arguments may have been cut off before they began, unless the tool takes none. */
function isWhole({ name, arguments: text }: ToolCall, { tools }: ModelRequest): boolean {
  if (text.trim() !== '') return tryJson(text) !== undefined
  return Object.keys(tools.find((tool) => tool.name === name)?.inputSchema.properties ?? {}).length === 0
}

/**
 * A count that a server reported, or 0 if it is none.
 *
 * @internal
 */
export function tokenCount(value: unknown): number {
  return typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : 0
}

/**
 * Whether a server answered a request for a stream with one JSON body. Throws if it answered with a web page.
 *
 * @internal
 */
export function isWholeReply(response: Response): boolean {
  const type = response.headers.get('content-type') ?? ''
  if (type.includes('text/html')) throw new TypeError('It is a web page')
  return type.includes('application/json')
}

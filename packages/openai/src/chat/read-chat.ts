import type { GenerateOptions, ModelReply, Usage } from '@capstan/core'
import { cutOff, tokenCount, type Wire } from '@capstan/core/provider'
import { DONE } from '../read-events.ts'
import { addPiece, type CallPiece, type PartialCall } from './assemble-calls.ts'

/** What a Chat Completions server wants back with a reply. */
export interface ChatParts {
  thinkingField?: 'reasoning_content' | 'reasoning'
  extra?: unknown
  callExtras?: unknown[]
  details?: Detail[]
}

/** A piece of OpenRouter's `reasoning_details`, which carry the signatures of the vendor behind it. */
interface Detail {
  type?: string
  index?: number
  text?: string
  summary?: string
}

interface Delta {
  content?: string | { type: string; text?: string }[] | null
  refusal?: string | null
  reasoning_content?: string | null
  reasoning?: string | null
  reasoning_details?: Detail[] | null
  tool_calls?: CallPiece[] | null
  extra_content?: unknown
}

interface Chunk {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null }[]
  usage?: {
    prompt_tokens?: number
    completion_tokens?: number
    total_tokens?: number
    prompt_tokens_details?: { cached_tokens?: number } | null
  } | null
  error?: unknown
}

const FINISHES = new Map<string, ModelReply['finish']>([
  ['stop', 'stop'],
  ['eos', 'stop'],
  ['eos_token', 'stop'],
  ['end_turn', 'stop'],
  ['stop_sequence', 'stop'],
  ['tool_use', 'stop'],
  ['tool_calls', 'stop'],
  ['function_call', 'stop'],
  ['length', 'length'],
  ['model_length', 'length'],
  ['max_tokens', 'length'],
  ['content_filter', 'refusal'],
  ['safety', 'refusal'],
  ['sensitive', 'refusal'],
])

/** A reply that was not streamed, as the one chunk that would have carried it. */
export function wholeCompletion(body: unknown): Chunk[] {
  const { choices, usage, error } = body as Chunk
  if (error) throw body
  const { message, finish_reason } = choices?.[0] ?? {}
  if (!message) throw new TypeError('It holds no message')
  const tool_calls = message.tool_calls?.map((call, index) => ({ ...call, index }))
  return [{ usage, choices: [{ delta: { ...message, tool_calls }, finish_reason }] }, DONE]
}

/** Puts a reply together from its chunks, passing on text and thinking as they come. */
export async function readChat(
  chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  wire: Wire,
  { onDelta, onActivity }: GenerateOptions,
): Promise<ModelReply> {
  const said = { text: '', thinking: '' }
  const say = (type: 'text' | 'thinking', text: unknown): void => {
    if (typeof text !== 'string' || text === '') return
    said[type] += text
    onDelta?.({ type, text })
  }
  const calls: PartialCall[] = []
  const parts: ChatParts = {}
  let counts: Chunk['usage']
  let reason: string | undefined
  let refused = false
  let done = false
  for await (const chunk of chunks) {
    onActivity?.()
    done ||= chunk === DONE
    counts = chunk.usage ?? counts
    const choice = chunk.choices?.[0]
    reason = choice?.finish_reason || reason
    const delta = choice?.delta ?? {}
    const field = delta.reasoning_content ? 'reasoning_content' : 'reasoning'
    if (delta[field]) parts.thinkingField = field
    say('thinking', delta[field])
    if (Array.isArray(delta.content)) for (const part of delta.content) say('text', part.text)
    else say('text', delta.content)
    say('text', delta.refusal)
    refused ||= Boolean(delta.refusal)
    if (delta.extra_content) parts.extra = delta.extra_content
    for (const detail of delta.reasoning_details ?? []) {
      parts.details ??= []
      addDetail(parts.details, detail)
    }
    for (const piece of delta.tool_calls ?? []) addPiece(calls, piece)
  }
  if (reason === undefined && !done) throw cutOff()
  const finish = reason === undefined ? undefined : toFinish(reason)
  if (calls.some((call) => call.extra)) parts.callExtras = calls.map((call) => call.extra ?? null)
  return wire.toReply({
    ...said,
    calls,
    finish: refused ? 'refusal' : finish,
    usage: toUsage(counts),
    parts: Object.keys(parts).length > 0 ? parts : undefined,
  })
}

/** Gemini adds its own reason after a colon. */
function toFinish(reason: string): ModelReply['finish'] {
  const finish = FINISHES.get(reason.toLowerCase().replace(/:.*/, ''))
  if (finish) return finish
  const Failure = /^(error|network_error|insufficient_system_resource)$/.test(reason) ? Error : TypeError
  throw new Failure(`It ended with the finish reason "${reason}"`)
}

/** A signature is of a whole thought, so the pieces of one are joined. */
function addDetail(details: Detail[], piece: Detail): void {
  const last = details.at(-1)
  const key = piece.type === 'reasoning.text' ? 'text' : piece.type === 'reasoning.summary' ? 'summary' : undefined
  if (!key || !last || last.type !== piece.type || last.index !== piece.index) return void details.push({ ...piece })
  const given = Object.entries(piece).filter(([, value]) => value)
  Object.assign(last, Object.fromEntries(given), { [key]: (last[key] ?? '') + (piece[key] ?? '') })
}

function toUsage(counts: Chunk['usage']): Usage {
  const inputTokens = tokenCount(counts?.prompt_tokens)
  // Gemini counts thinking in the total alone, and bills it as output.
  const outputTokens = Math.max(tokenCount(counts?.completion_tokens), tokenCount(counts?.total_tokens) - inputTokens)
  return { inputTokens, outputTokens, cachedInputTokens: tokenCount(counts?.prompt_tokens_details?.cached_tokens) }
}

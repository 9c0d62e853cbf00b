import type { GenerateOptions, ModelReply, Usage } from '@capstan/core'
import { cutOff, tokenCount, type Wire } from '@capstan/core/provider'
import { addPiece, type CallPiece, type PartialCall } from './assemble-calls.ts'

/** What a Chat Completions server wants back with a reply. */
export interface ChatParts {
  thinkingField?: 'reasoning_content' | 'reasoning'
  extra?: unknown
  callExtras?: unknown[]
}

interface Delta {
  content?: string | { type: string; text?: string }[] | null
  refusal?: string | null
  reasoning_content?: string | null
  reasoning?: string | null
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
  ['end_turn', 'stop'],
  ['tool_calls', 'stop'],
  ['function_call', 'stop'],
  ['length', 'length'],
  ['model_length', 'length'],
  ['content_filter', 'refusal'],
])

/** A reply that was not streamed, as the one chunk that would have carried it. */
export function wholeCompletion(body: unknown): Chunk[] {
  const { choices, usage, error } = body as Chunk
  if (error) throw body
  const { message, finish_reason } = choices?.[0] ?? {}
  if (!message) throw new TypeError('It holds no message')
  const tool_calls = message.tool_calls?.map((call, index) => ({ ...call, index }))
  return [{ usage, choices: [{ delta: { ...message, tool_calls }, finish_reason: finish_reason ?? 'stop' }] }]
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
  for await (const chunk of chunks) {
    onActivity?.()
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
    for (const piece of delta.tool_calls ?? []) addPiece(calls, piece)
  }
  if (reason === undefined) throw cutOff()
  const finish = FINISHES.get(reason.toLowerCase())
  if (!finish) throw new TypeError(`It ended with the finish reason "${reason}"`)
  if (calls.some((call) => call.extra)) parts.callExtras = calls.map((call) => call.extra ?? null)
  return wire.toReply({
    ...said,
    calls,
    finish: refused ? 'refusal' : finish,
    usage: toUsage(counts),
    parts: Object.keys(parts).length > 0 ? parts : undefined,
  })
}

function toUsage(counts: Chunk['usage']): Usage {
  const inputTokens = tokenCount(counts?.prompt_tokens)
  // Gemini counts thinking in the total alone, and bills it as output.
  const outputTokens = Math.max(tokenCount(counts?.completion_tokens), tokenCount(counts?.total_tokens) - inputTokens)
  return { inputTokens, outputTokens, cachedInputTokens: tokenCount(counts?.prompt_tokens_details?.cached_tokens) }
}

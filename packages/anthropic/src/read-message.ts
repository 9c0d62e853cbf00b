import type { Anthropic } from '@anthropic-ai/sdk'
import type { GenerateOptions, ModelReply, ToolCall } from '@capstan/core'
import { cutOff, tokenCount, type Wire } from '@capstan/core/provider'

type Event = Anthropic.RawMessageStreamEvent
type Block = Anthropic.ContentBlock & { json?: string }
type Counts = Partial<Record<keyof Anthropic.Usage, unknown>>

/** A reply's blocks in their order. Text and calls are on the message already, so these only say where they go. */
export type MessagePart =
  | Anthropic.ThinkingBlockParam
  | Anthropic.RedactedThinkingBlockParam
  | { type: 'text'; length: number }
  | { type: 'tool_use' }

// Any other reason, `schema_enforcement_failed` among them, voids the reply and its calls.
const FINISHES = new Map<string, ModelReply['finish']>([
  ['end_turn', 'stop'],
  ['stop_sequence', 'stop'],
  ['tool_use', 'stop'],
  ['max_tokens', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['refusal', 'refusal'],
])

/** A reply that was not streamed, as the events that would have carried it. */
export function wholeMessage(body: unknown): Event[] {
  if ((body as { error?: unknown }).error) throw body
  const message = body as Anthropic.Message
  return [
    { type: 'message_start', message },
    ...message.content.map((content_block, index) => ({ type: 'content_block_start', index, content_block }) as const),
    { type: 'message_stop' },
  ]
}

/** Puts a reply together from its events, passing on text and thinking as they come. */
export async function readMessage(
  events: AsyncIterable<Event> | Iterable<Event>,
  wire: Wire,
  { onDelta, onActivity }: GenerateOptions,
): Promise<ModelReply> {
  const say = (type: 'text' | 'thinking', text: string | undefined): string => {
    if (text) onDelta?.({ type, text })
    return text ?? ''
  }
  const blocks = new Map<number, Block>()
  const counts: Counts = {}
  let reason: string | null | undefined
  let stopped = false
  for await (const event of events) {
    onActivity?.()
    if (event.type === 'message_start') {
      Object.assign(counts, event.message.usage)
      reason = event.message.stop_reason
    } else if (event.type === 'content_block_start') {
      const block = { ...event.content_block }
      if (block.type === 'text') block.text = say('text', block.text)
      if (block.type === 'thinking') block.thinking = say('thinking', block.thinking)
      blocks.set(event.index, block)
    } else if (event.type === 'content_block_delta') {
      const block = blocks.get(event.index)
      const { delta } = event
      if (!block) throw new TypeError('It continues a block that it never started')
      if (delta.type === 'input_json_delta') block.json = (block.json ?? '') + delta.partial_json
      else if (block.type === 'text' && delta.type === 'text_delta') block.text += say('text', delta.text)
      else if (block.type !== 'thinking') continue
      else if (delta.type === 'thinking_delta') block.thinking += say('thinking', delta.thinking)
      else if (delta.type === 'signature_delta') block.signature = (block.signature ?? '') + delta.signature
    } else if (event.type === 'message_delta') {
      Object.assign(counts, Object.fromEntries(Object.entries(event.usage ?? {}).filter(([, count]) => count !== null)))
      reason = event.delta.stop_reason
    } else if (event.type === 'message_stop') stopped = true
  }
  if (!stopped) throw cutOff()
  const finish = FINISHES.get(reason ?? '')
  if (reason && !finish) throw new TypeError(`It ended with the stop reason "${reason}"`)
  const cachedInputTokens = tokenCount(counts.cache_read_input_tokens)
  const cacheWriteTokens = tokenCount(counts.cache_creation_input_tokens)
  const longCacheTokens = tokenCount(
    (counts.cache_creation as Anthropic.CacheCreation | null)?.ephemeral_1h_input_tokens,
  )
  const usage = {
    inputTokens: tokenCount(counts.input_tokens) + cacheWriteTokens + cachedInputTokens,
    outputTokens: tokenCount(counts.output_tokens),
    cachedInputTokens,
    ...(cacheWriteTokens > 0 && { cacheWriteTokens, longCacheTokens }),
  }
  return wire.toReply({ ...collect(blocks.values()), finish, usage })
}

function collect(blocks: Iterable<Block>): { text: string; thinking: string; calls: ToolCall[]; parts: unknown } {
  let text = ''
  let thinking = ''
  const calls: ToolCall[] = []
  const parts: MessagePart[] = []
  for (const block of blocks) {
    if (block.type === 'text') {
      text += block.text
      parts.push({ type: 'text', length: block.text.length })
    } else if (block.type === 'thinking') {
      thinking += block.thinking
      // Thinking that was cut off has no signature, and would be refused.
      if (block.signature) parts.push({ type: 'thinking', thinking: block.thinking, signature: block.signature })
    } else if (block.type === 'redacted_thinking') {
      parts.push({ type: 'redacted_thinking', data: block.data })
    } else if (block.type === 'tool_use') {
      calls.push({ id: block.id, name: block.name, arguments: block.json || JSON.stringify(block.input ?? {}) })
      parts.push({ type: 'tool_use' })
    }
  }
  const worthKeeping = parts.some(({ type }) => type.endsWith('thinking')) && (text !== '' || calls.length > 0)
  return { text, thinking, calls, parts: worthKeeping ? parts : undefined }
}

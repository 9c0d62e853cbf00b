import type { GenerateOptions, ModelReply, ToolCall } from '@capstan/core'
import { cutOff, tokenCount, type Wire } from '@capstan/core/provider'
import type { ModelV4, ReplyPart } from './prompt.ts'

type Stream = Awaited<ReturnType<ModelV4['doStream']>>['stream']
type Written = Extract<ReplyPart, { text: string }>

const FINISH: Record<string, ModelReply['finish']> = {
  length: 'length',
  'content-filter': 'refusal',
  'tool-calls': 'tool-calls',
}

/** Reads a model's stream to its end. Arguments stay the text that the model wrote, and are never repaired. */
export async function readStream(
  stream: Stream,
  wire: Wire,
  { onDelta, onActivity }: GenerateOptions,
): Promise<ModelReply> {
  const parts: ReplyPart[] = []
  const calls: ToolCall[] = []
  const open = new Map<string, Written>()
  const joined = (type: Written['type']) => parts.map((part) => (part.type === type ? part.text : '')).join('')

  for await (const event of stream) {
    onActivity?.(event.type === 'tool-input-delta' ? event.delta.length : 0)
    switch (event.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const type = event.type.startsWith('text') ? 'text' : 'reasoning'
        const key = `${type} ${event.id}`
        const part: Written = open.get(key) ?? { type, text: '' }
        if (!open.has(key)) parts.push(part)
        open.set(key, part)
        if (event.providerMetadata) part.providerOptions = event.providerMetadata
        if (event.type.endsWith('end')) open.delete(key)
        if (!('delta' in event) || event.delta === '') break
        part.text += event.delta
        onDelta?.({ type: type === 'text' ? 'text' : 'thinking', text: event.delta })
        break
      }
      case 'tool-call': {
        const { toolCallId, toolName, input, providerExecuted, providerMetadata } = event
        if (providerExecuted) break
        calls.push({ id: toolCallId, name: toolName, arguments: input })
        parts.push({ type: 'tool-call', toolCallId, toolName, input: null, providerOptions: providerMetadata })
        break
      }
      case 'error':
        throw event.error
      case 'finish': {
        const { unified } = event.finishReason
        if (unified === 'error' || unified === 'interrupted') throw cutOff()
        const { inputTokens, outputTokens } = event.usage
        const cachedInputTokens = tokenCount(inputTokens.cacheRead)
        const signed = parts.some(({ providerOptions }) => providerOptions !== undefined)
        return wire.toReply({
          text: joined('text'),
          thinking: joined('reasoning'),
          calls,
          finish: FINISH[unified] ?? 'stop',
          usage: {
            inputTokens: tokenCount(inputTokens.total),
            outputTokens: tokenCount(outputTokens.total),
            ...(cachedInputTokens > 0 && { cachedInputTokens }),
          },
          parts: signed || joined('reasoning') ? JSON.parse(JSON.stringify(parts)) : undefined,
        })
      }
    }
  }
  throw cutOff()
}

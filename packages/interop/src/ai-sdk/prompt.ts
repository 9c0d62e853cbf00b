import type { Wire, WireMessage } from '@capstan/core/provider'
import type { LanguageModel } from 'ai'

/** The newest language-model contract. The one before it differs in nothing that is used here. */
export type ModelV4 = Extract<LanguageModel, { specificationVersion: 'v4' }>

/** What such a model is asked. */
export type CallSettings = Parameters<ModelV4['doStream']>[0]

type Turn = CallSettings['prompt'][number]

/** A piece of an assistant's message. Its `providerOptions` hold what the vendor wants back, such as a signature. */
export type ReplyPart = Extract<
  Extract<Turn, { role: 'assistant' }>['content'][number],
  { type: 'text' | 'reasoning' | 'tool-call' }
>

/** A request's instructions and messages as an AI SDK prompt. */
export function toPrompt({ instructions, messages }: Wire): Turn[] {
  const turns: Turn[] = instructions === undefined ? [] : [{ role: 'system', content: instructions }]
  for (const message of messages) {
    if (message.role === 'user') turns.push({ role: 'user', content: [{ type: 'text', text: message.text }] })
    else if (message.role === 'assistant') turns.push({ role: 'assistant', content: replyParts(message) })
    else {
      const output = { type: message.isError ? 'error-text' : 'text', value: message.text } as const
      const result = { type: 'tool-result', toolCallId: message.callId, toolName: message.name, output } as const
      const last = turns.at(-1)
      if (last?.role === 'tool') last.content.push(result)
      else turns.push({ role: 'tool', content: [result] })
    }
  }
  return turns
}

function replyParts({ text, calls, parts }: Extract<WireMessage, { role: 'assistant' }>): ReplyPart[] {
  const safe = calls.map(
    ({ id, name, input }) => ({ type: 'tool-call', toolCallId: id, toolName: name, input }) as const,
  )
  const own = parts as ReplyPart[] | undefined
  if (own?.filter(({ type }) => type === 'tool-call').length !== safe.length) {
    return [...(text === '' ? [] : [{ type: 'text', text } as const]), ...safe]
  }
  return own.map((part) => (part.type === 'tool-call' ? { ...part, ...safe.shift() } : part))
}

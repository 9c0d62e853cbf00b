import type { GenerateOptions, ModelReply, ToolCall } from '@capstan/core'
import { cutOff, tokenCount, type Wire } from '@capstan/core/provider'
import type { ChatResponse } from 'ollama/browser'

/** Puts a reply together from its chunks, passing on text and thinking as they come. */
export async function readChat(
  chunks: AsyncIterable<ChatResponse>,
  wire: Wire,
  { onDelta, onActivity }: GenerateOptions,
): Promise<ModelReply> {
  let text = ''
  let thinking = ''
  const calls: ToolCall[] = []
  for await (const { message, done, done_reason, prompt_eval_count, eval_count } of chunks) {
    onActivity?.()
    if (message?.thinking) onDelta?.({ type: 'thinking', text: message.thinking })
    if (message?.content) onDelta?.({ type: 'text', text: message.content })
    thinking += message?.thinking ?? ''
    text += message?.content ?? ''
    for (const call of message?.tool_calls ?? []) {
      const args: unknown = call.function.arguments ?? {}
      const id = (call as { id?: string }).id ?? ''
      calls.push({ id, name: call.function.name, arguments: typeof args === 'string' ? args : JSON.stringify(args) })
    }
    if (!done) continue
    if (done_reason && done_reason !== 'stop' && done_reason !== 'length') {
      throw new TypeError(`It ended with the reason "${done_reason}"`)
    }
    return wire.toReply({
      text,
      thinking,
      calls,
      finish: (done_reason || undefined) as 'stop' | 'length' | undefined,
      usage: { inputTokens: tokenCount(prompt_eval_count), outputTokens: tokenCount(eval_count) },
      // Only marks the thinking as this model's own, so that it is sent back.
      parts: thinking ? true : undefined,
    })
  }
  throw cutOff()
}

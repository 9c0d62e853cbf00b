import type { Anthropic } from '@anthropic-ai/sdk'
import type { ModelRequest } from '@capstan/core'
import type { Wire, WireMessage } from '@capstan/core/provider'
import type { MessagePart } from './read-message.ts'

/** How the model is asked to work. */
export interface MessageSettings {
  thinking?: boolean | { budgetTokens: number }
  effort?: 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  cache?: '5m' | '1h' | false
}

type Block =
  | Anthropic.TextBlockParam
  | Anthropic.ToolUseBlockParam
  | Anthropic.ToolResultBlockParam
  | Anthropic.ThinkingBlockParam
  | Anthropic.RedactedThinkingBlockParam

const DEFAULT_MAX_TOKENS = 16_000
const UNENFORCEABLE = /"(\$ref|pattern|multipleOf|(min|max)(imum|Items)|exclusiveM(in|ax)imum)":/

/** The body of a Messages request. */
export function messagesRequest(
  request: ModelRequest,
  wire: Wire,
  settings: MessageSettings & { model: string; enforcesOutput: boolean },
): Anthropic.MessageCreateParamsStreaming {
  const { model, thinking, effort, cache = '5m' } = settings
  const messages: { role: 'user' | 'assistant'; content: Block[] }[] = []
  for (const message of wire.messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user'
    const content = toBlocks(message)
    const last = messages.at(-1)
    if (last?.role === role) last.content.push(...content)
    else if (content.length > 0) messages.push({ role, content })
  }
  const system = wire.instructions ? textBlocks(wire.instructions) : []
  const tools: Anthropic.Tool[] = wire.tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: { ...inputSchema, type: 'object' },
  }))
  if (cache) {
    // One breakpoint serves every thread of the agent, and one this thread's next request. The one where the last
    // request ended is kept, as the API looks back only 20 blocks for it.
    const ends = [messages.at(-3), messages.at(-1)].map((message) => message?.content.at(-1))
    for (const block of [system.at(-1) ?? tools.at(-1), ...ends]) {
      if (block) Object.assign(block, { cache_control: { type: 'ephemeral', ...(cache === '1h' && { ttl: cache }) } })
    }
  }
  const budget = typeof thinking === 'object' ? thinking.budgetTokens : 0
  const limit = request.maxOutputTokens ?? DEFAULT_MAX_TOKENS
  const schema = settings.enforcesOutput ? wire.strictOutput : undefined
  const format =
    schema && !UNENFORCEABLE.test(JSON.stringify(schema)) ? ({ type: 'json_schema', schema } as const) : undefined
  return {
    model,
    max_tokens: limit > budget ? limit : limit + budget,
    system: system.length > 0 ? system : undefined,
    messages,
    tools: tools.length > 0 ? tools : undefined,
    thinking: toThinking(thinking),
    output_config: effort || format ? { effort, format } : undefined,
    stream: true,
  }
}

function toThinking(thinking: MessageSettings['thinking']): Anthropic.ThinkingConfigParam | undefined {
  if (typeof thinking === 'object') return { type: 'enabled', budget_tokens: thinking.budgetTokens }
  if (thinking === undefined) return undefined
  return thinking ? { type: 'adaptive', display: 'summarized' } : { type: 'disabled' }
}

function toBlocks(message: WireMessage): Block[] {
  if (message.role === 'user') return textBlocks(message.text)
  if (message.role === 'tool') {
    return [{ type: 'tool_result', tool_use_id: message.callId, content: message.text, is_error: message.isError }]
  }
  const calls = message.calls.map(({ id, name, input }): Block => ({ type: 'tool_use', id, name, input }))
  if (!message.parts) return [...textBlocks(message.text), ...calls]
  let offset = 0
  return (message.parts as MessagePart[]).flatMap((part) => {
    if (part.type === 'tool_use') return calls.splice(0, 1)
    if (part.type !== 'text') return [{ ...part }]
    offset += part.length
    return textBlocks(message.text.slice(offset - part.length, offset))
  })
}

/** The API refuses a block of blank text. */
function textBlocks(text: string): Anthropic.TextBlockParam[] {
  return /\S/.test(text) ? [{ type: 'text', text }] : []
}

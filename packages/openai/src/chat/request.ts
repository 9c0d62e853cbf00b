import type { ModelRequest } from '@capstan/core'
import { reduceSchema, type Wire, type WireMessage } from '@capstan/core/provider'
import type { OpenAI } from 'openai'
import { jsonBody, jsonOnce } from '../json-body.ts'
import type { ChatParts } from './read-chat.ts'

/** What tells one Chat Completions server from another. */
export interface ChatSettings {
  provider: string
  model: string
  baseURL?: string
  body?: Record<string, unknown>
}

/** Gemini refuses a call with no signature. This is Google's stand-in, for a call that it did not make or sign. */
const UNSIGNED = { google: { thought_signature: 'skip_thought_signature_validator' } }

/** llama.cpp turns a length into a grammar's repeats, and drops the whole grammar if they are too many. */
const LONGEST_IN_GRAMMAR = 255

/** A schema without its long length limits, which are still enforced when the arguments are validated. */
function forGrammar(schema: object): object {
  const isLong = (key: string, value: unknown): boolean =>
    key === 'maxLength' && typeof value === 'number' && value > LONGEST_IN_GRAMMAR
  return JSON.parse(JSON.stringify(schema, (key, value) => (isLong(key, value) ? undefined : value)))
}

const messageJson = jsonOnce((...given: Parameters<typeof toMessage>) => [toMessage(...given)])
const toolJson = jsonOnce(({ name, description, inputSchema }: Wire['tools'][number], isGemini: boolean) => {
  const parameters = isGemini ? reduceSchema(inputSchema, { keepsBounds: true }) : forGrammar(inputSchema)
  return [{ type: 'function', function: { name, description, parameters } }]
})

/** The body of a Chat Completions request. */
export function chatRequest(
  request: ModelRequest,
  wire: Wire,
  { provider, model, baseURL = '', body }: ChatSettings,
): string {
  const isGemini = provider === 'gemini'
  // OpenAI's own reasoning models refuse `max_tokens`, and most other servers know nothing else.
  const limit = /^https:\/\/[^/]*\bopenai\.(azure\.)?com\//.test(baseURL) ? 'max_completion_tokens' : 'max_tokens'
  const isDeepSeek = /deepseek/i.test(model)
  const messages = wire.messages.map((message) => messageJson(message, isGemini, isDeepSeek))
  if (wire.instructions) messages.unshift(JSON.stringify({ role: 'system', content: wire.instructions }))
  const fields = {
    stream_options: { include_usage: true },
    [limit]: request.maxOutputTokens,
    // Claude caches a prompt only when it is asked to.
    ...(baseURL.startsWith('https://openrouter.ai/') &&
      model.startsWith('anthropic/') && { cache_control: { type: 'ephemeral' } }),
    ...body,
    model,
    messages: undefined,
    tools: undefined,
    stream: true,
  }
  return jsonBody(fields, { messages, tools: wire.tools.map((tool) => toolJson(tool, isGemini)) })
}

function toMessage(message: WireMessage, isGemini: boolean, isDeepSeek: boolean): OpenAI.ChatCompletionMessageParam {
  if (message.role === 'user') return { role: 'user', content: message.text }
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text }
  const parts = (message.parts ?? {}) as ChatParts
  const calls = message.calls.map(({ id, name, arguments: args }, index) => ({
    id,
    type: 'function' as const,
    function: { name, arguments: args },
    extra_content: parts.callExtras?.[index] ?? (isGemini && index === 0 ? (parts.extra ?? UNSIGNED) : undefined),
  }))
  // DeepSeek refuses a turn with calls that lacks the field, even when another model made it.
  const field = parts.thinkingField ?? (isDeepSeek && calls.length > 0 ? 'reasoning_content' : undefined)
  return {
    role: 'assistant',
    content: message.text || (calls.length > 0 ? null : ''),
    tool_calls: calls.length > 0 ? calls : undefined,
    ...(field && { [field]: parts.thinkingField ? (message.thinking ?? '') : '' }),
    ...(parts.details && { reasoning_details: parts.details }),
    ...(parts.extra !== undefined && calls.length === 0 && { extra_content: parts.extra }),
  }
}

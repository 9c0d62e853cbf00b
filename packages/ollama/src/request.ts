import type { ModelRequest } from '@capstan/core'
import { reduceSchema, type Wire, type WireMessage, withoutLookarounds } from '@capstan/core/provider'
import type { ChatRequest, Message, Tool } from 'ollama/browser'

/** How the model is asked to work. */
export interface ChatSettings {
  /** Whether, or how hard, a model that can think does so. */
  think?: boolean | 'low' | 'medium' | 'high'
  temperature?: number
  seed?: number
  /** How long the model stays loaded after a request, such as `'30m'`. */
  keepAlive?: string | number
}

/** The body of a request to `/api/chat`. */
export function chatRequest(
  request: ModelRequest,
  wire: Wire,
  {
    model,
    contextTokens,
    think,
    temperature,
    seed,
    keepAlive,
  }: ChatSettings & { model: string; contextTokens: number },
): ChatRequest & { stream: true; truncate: false; shift: false } {
  const messages = wire.messages.map(toMessage)
  const tools = wire.tools.map(
    ({ name, description, inputSchema }): Tool => ({
      type: 'function',
      // Ollama drops references, constants, patterns and bounds before its model sees a schema.
      function: { name, description, parameters: reduceSchema(inputSchema, { keepsBounds: false }) },
    }),
  )
  return {
    model,
    messages: wire.instructions ? [{ role: 'system', content: wire.instructions }, ...messages] : messages,
    tools: tools.length > 0 ? tools : undefined,
    // A format is a grammar for the whole reply, which would rule out calls.
    format: tools.length > 0 ? undefined : request.output && withoutLookarounds(request.output),
    think,
    keep_alive: keepAlive,
    options: { num_ctx: contextTokens, num_predict: request.maxOutputTokens, temperature, seed },
    truncate: false,
    shift: false,
    stream: true,
  }
}

function toMessage(message: WireMessage): Message {
  if (message.role === 'user') return { role: 'user', content: message.text }
  if (message.role === 'tool') return { role: 'tool', tool_name: message.name, content: message.text }
  const calls = message.calls.map(({ name, input }) => ({ function: { name, arguments: input } }))
  return {
    role: 'assistant',
    content: message.text,
    thinking: message.parts ? message.thinking : undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  }
}

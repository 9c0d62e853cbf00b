import { createHash } from 'node:crypto'
import { type ModelRequest, type ToolSpec, toOpenAITool } from '@capstan/core'
import { type Wire, type WireMessage, withoutLookarounds } from '@capstan/core/provider'
import type { OpenAI } from 'openai'
import { PARAGRAPH, type ResponsePart } from './read-response.ts'

type Item = OpenAI.Responses.ResponseInputItem

const converted = new WeakMap<ToolSpec, OpenAI.Responses.FunctionTool>()

/** The body of a Responses request. Tools are strict wherever their schema can be said that way. */
export function responsesRequest(
  request: ModelRequest,
  wire: Wire,
  { model, effort }: { model: string; effort?: OpenAI.ReasoningEffort },
): OpenAI.Responses.ResponseCreateParamsStreaming {
  const { output, cacheKey, maxOutputTokens } = request
  const schema = wire.strictOutput ?? (output?.type === 'object' ? withoutLookarounds(output) : undefined)
  const tools = wire.tools.map(({ name, original }) => ({ ...convert(original), name }))
  return {
    model,
    instructions: wire.instructions,
    input: wire.messages.flatMap(toItems),
    tools: tools.length > 0 ? tools : undefined,
    text: schema && { format: { type: 'json_schema', name: 'answer', schema, strict: schema === wire.strictOutput } },
    reasoning: effort ? { effort, summary: effort === 'none' ? undefined : 'auto' } : undefined,
    // The API takes no limit under 16, and no key over 64 characters. A key may also hold a user's name.
    max_output_tokens: maxOutputTokens && Math.max(16, maxOutputTokens),
    prompt_cache_key: cacheKey && createHash('sha256').update(cacheKey).digest('base64url'),
    store: false,
    stream: true,
  }
}

function convert(tool: ToolSpec): OpenAI.Responses.FunctionTool {
  const known = converted.get(tool) ?? toOpenAITool(tool, { strict: true })
  converted.set(tool, known)
  return known
}

function toItems(message: WireMessage): Item[] {
  if (message.role === 'user') return [{ role: 'user', content: message.text }]
  if (message.role === 'tool') return [{ type: 'function_call_output', call_id: message.callId, output: message.text }]
  const calls = message.calls.map(
    ({ id, name, arguments: args }): Item => ({ type: 'function_call', call_id: id, name, arguments: args }),
  )
  if (!message.parts) return message.text ? [{ role: 'assistant', content: message.text }, ...calls] : calls
  let offset = 0
  return (message.parts as ResponsePart[]).flatMap((part): Item[] => {
    if (part.type === 'function_call') return calls.splice(0, 1)
    if (part.type === 'reasoning') return [part]
    const content = message.text.slice(offset, offset + part.length)
    offset += part.length + PARAGRAPH.length
    return [{ role: 'assistant', content, phase: part.phase }]
  })
}

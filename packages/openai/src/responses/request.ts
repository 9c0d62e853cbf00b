import { hash } from 'node:crypto'
import { type ModelRequest, toOpenAITool } from '@capstan/core'
import { type Wire, type WireMessage, withoutLookarounds } from '@capstan/core/provider'
import type { OpenAI } from 'openai'
import { jsonBody, jsonOnce } from '../json-body.ts'
import { PARAGRAPH, type ResponsePart } from './read-response.ts'

type Item = OpenAI.Responses.ResponseInputItem

const messageJson = jsonOnce(toItems)
const toolJson = jsonOnce(({ name, original }: Wire['tools'][number]) => [
  toOpenAITool(original, { name, strict: true }),
])

let hashed = { key: '', hash: '' }

/** Every turn of a conversation has the same key. */
function hashOf(key: string): string {
  if (key !== hashed.key) hashed = { key, hash: hash('sha256', key, 'base64url') }
  return hashed.hash
}

/** The body of a Responses request. Tools are strict wherever their schema can be said that way. */
export function responsesRequest(
  request: ModelRequest,
  wire: Wire,
  { model, effort }: { model: string; effort?: OpenAI.ReasoningEffort },
): string {
  const { output, cacheKey, maxOutputTokens } = request
  const schema = wire.strictOutput ?? (output?.type === 'object' ? withoutLookarounds(output) : undefined)
  const fields: OpenAI.Responses.ResponseCreateParamsStreaming = {
    model,
    instructions: wire.instructions,
    text: schema && { format: { type: 'json_schema', name: 'answer', schema, strict: schema === wire.strictOutput } },
    reasoning: effort ? { effort, summary: effort === 'none' ? undefined : 'auto' } : undefined,
    // The API takes no limit under 16, and no key over 64 characters. A key may also hold a user's name.
    max_output_tokens: maxOutputTokens && Math.max(16, maxOutputTokens),
    prompt_cache_key: cacheKey && hashOf(cacheKey),
    store: false,
    stream: true,
  }
  const input = wire.messages.map((message) => messageJson(message))
  return jsonBody(fields, { input, tools: wire.tools.map((tool) => toolJson(tool)) })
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

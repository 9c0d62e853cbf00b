import type { ToolSpec } from '../tool/tool.ts'
import type { Message, ModelRequest } from './model.ts'

// Prose runs to about four bytes a token, and JSON full of digits to under three.
const BYTES_PER_TOKEN = 3.5
const FRAMING_TOKENS = 4

/** A rough count of the tokens in a text, made without a tokenizer. */
export function textTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
}

/** A higher count of the tokens in a text, for the many local models that spend one on every digit. */
export function textTokensByDigit(text: string): number {
  const rest = text.replace(/\d/g, '')
  return text.length - rest.length + textTokens(rest)
}

/** A rough count of the tokens in a message. */
export function messageTokens(message: Message): number {
  let tokens = FRAMING_TOKENS + textTokens(message.text)
  if (message.role !== 'assistant') return tokens
  for (const call of message.calls) tokens += FRAMING_TOKENS + textTokens(call.name) + textTokens(call.arguments)
  return tokens
}

const toolCounts = new WeakMap<ToolSpec, number>()

/** A rough count of the tokens that a tool's name, description and schema take. */
export function toolTokens(tool: ToolSpec): number {
  const tokens = toolCounts.get(tool) ?? textTokens(JSON.stringify([tool.name, tool.description, tool.inputSchema]))
  toolCounts.set(tool, tokens)
  return tokens
}

/**
 * A rough count of a request's input tokens, made without a tokenizer.
 *
 * @internal
 */
export function estimateTokens({ instructions = '', tools, messages }: ModelRequest): number {
  let tokens = textTokens(instructions)
  for (const tool of tools) tokens += toolTokens(tool)
  for (const message of messages) tokens += messageTokens(message)
  return tokens
}

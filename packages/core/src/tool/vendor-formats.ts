import { toolAliases } from './alias.ts'
import { type ObjectSchema, toObjectSchema } from './object-schema.ts'
import type { JsonSchema } from './schema.ts'
import { toStrictSchema, withoutLookarounds } from './strict-schema.ts'
import type { ToolSpec } from './tool.ts'

/** A function tool of OpenAI's Responses API. Chat Completions takes all but `type` under `function`. */
export interface OpenAITool {
  type: 'function'
  name: string
  description: string
  parameters: JsonSchema
  strict: boolean
}

/** A tool of Anthropic's Messages API. */
export interface AnthropicTool {
  name: string
  description: string
  input_schema: ObjectSchema
}

/**
 * A tool in OpenAI's format, under `name` or else its safe alias. With `strict` it is in strict mode where its schema
 * allows; when the result says so, pass the model's arguments through `dropNulls`.
 *
 * @example
 * const tools = runtime.tools.list().map((tool) => toOpenAITool(tool, { strict: true }))
 */
export function toOpenAITool(tool: ToolSpec, options: { name?: string; strict?: boolean } = {}): OpenAITool {
  const plain = toObjectSchema(withoutLookarounds(tool.inputSchema))
  const strict = options.strict && toStrictSchema(tool.inputSchema)
  return { type: 'function', ...heading(tool, options), parameters: strict || plain, strict: Boolean(strict) }
}

/**
 * A tool in Anthropic's format, under `name` or else its safe alias.
 *
 * @example
 * const tools = runtime.tools.list().map((tool) => toAnthropicTool(tool))
 */
export function toAnthropicTool(tool: ToolSpec, options: { name?: string } = {}): AnthropicTool {
  return { ...heading(tool, options), input_schema: toObjectSchema(tool.inputSchema) }
}

function heading({ name, description }: ToolSpec, options: { name?: string }) {
  return { name: options.name ?? toolAliases([name]).toAlias(name), description }
}

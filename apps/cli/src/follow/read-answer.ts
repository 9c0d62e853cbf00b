import { CapstanError, type JsonSchema, parseJson } from '@capstan/core'

/** What a typed answer means. It is JSON if it parses, unless the schema asks for text. No digit is ever lost. */
export function readAnswer(text: string, schema: JsonSchema | undefined): unknown {
  const type = (schema as { type?: unknown } | undefined)?.type
  if (type === 'boolean' && /^(y|yes|n|no)$/i.test(text.trim())) return /^y/i.test(text.trim())
  const isNumber = /^-?\d/.test(text.trim())
  if (schema === undefined && isNumber && String(Number(text)) !== text) return text
  try {
    const value = parseJson(text)
    return type === 'string' && typeof value !== 'string' ? text : value
  } catch (cause) {
    if (type === 'string' || !(cause instanceof CapstanError)) return text
    throw new CapstanError('INVALID_ANSWER', cause.message, { cause })
  }
}

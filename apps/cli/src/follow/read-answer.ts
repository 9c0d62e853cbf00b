import type { JsonSchema } from '@capstan/core'

/** What a typed answer means. It is JSON if it parses, unless the schema asks for text or a number would lose digits. */
export function readAnswer(text: string, schema: JsonSchema | undefined): unknown {
  const type = (schema as { type?: unknown } | undefined)?.type
  if (type === 'boolean' && /^(y|yes|n|no)$/i.test(text.trim())) return /^y/i.test(text.trim())
  try {
    const value: unknown = JSON.parse(text)
    if (type === 'string') return typeof value === 'string' ? value : text
    return schema === undefined && typeof value === 'number' && String(value) !== text ? text : value
  } catch {
    return text
  }
}

import { parseJson } from '@capstan/core'

/** JSON in which a number too long for a double is a string. Undefined for text that is not JSON. */
export function parseExactly(text: string): unknown {
  try {
    return parseJson(text, { longNumbers: 'text' })
  } catch {
    return undefined
  }
}

/**
 * A message with the long numbers of a tool's result in quotes, before the SDK's `JSON.parse` rounds an order's id.
 * Other messages stay as they are: a schema's `maximum` must remain a number.
 */
export function quoteLongNumbers(text: string): string {
  if (!text.includes('"structuredContent"') || !/[\d.]{16}/.test(text)) return text
  const message = parseExactly(text) as { result?: { structuredContent?: unknown } } | null | undefined
  return message?.result?.structuredContent === undefined ? text : JSON.stringify(message)
}

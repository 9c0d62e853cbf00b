import { CapstanError, toJson } from '@capstan/core'
import type { CallToolResult } from '@modelcontextprotocol/client'
import { BAD_OUTPUT } from './call-failure.ts'
import { parseExactly } from './exact-numbers.ts'

const MAX_ERROR_TEXT_CHARS = 2000

type Block = CallToolResult['content'][number]

/** A call's output: the structured content, with whatever else the server said under `_content`, or else the text. */
export function readResult({ content = [], structuredContent, isError }: CallToolResult, readOnly: boolean): unknown {
  const texts = content.flatMap((block) => (block.type === 'text' ? [block.text] : []))
  const text = texts.join('\n')
  if (isError) {
    const message = text.slice(0, MAX_ERROR_TEXT_CHARS) || 'The tool failed.'
    const details = structuredContent === undefined ? '' : `\nDetails: ${toJson(structuredContent)}`
    const hasRun = !readOnly && BAD_OUTPUT.test(message)
    throw new CapstanError(hasRun ? 'OUTCOME_UNKNOWN' : 'MCP_TOOL_ERROR', message + details)
  }
  const isText = texts.length === content.length
  if (structuredContent === undefined) return isText ? text : { content }
  if (onlyRepeats(content, structuredContent)) return structuredContent
  const isObject = typeof structuredContent === 'object' && structuredContent && !Array.isArray(structuredContent)
  return { ...(isObject ? structuredContent : { result: structuredContent }), _content: isText ? text : content }
}

/** Servers are told to repeat their structured content as text, and do so whole or an item a block. */
function onlyRepeats(content: Block[], structured: unknown): boolean {
  const whole = JSON.stringify(structured)
  let from = 0
  return content.every((block) => {
    const found = spellings(block).find((spelling) => whole.includes(spelling, from))
    if (found === undefined) return false
    from = whole.indexOf(found, from) + found.length
    return true
  })
}

function spellings(block: Block): string[] {
  if (block.type !== 'text') return [JSON.stringify('data' in block ? block.data : block)]
  const parsed = parseExactly(block.text)
  return (parsed === undefined ? [block.text] : [parsed, block.text]).map((value) => JSON.stringify(value))
}

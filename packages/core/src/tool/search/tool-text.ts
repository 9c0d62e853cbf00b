import { fieldsOf, partsOf, type SchemaNode, subschemas } from '../schema-tree.ts'
import type { ToolSpec } from '../tool.ts'

/** What search knows of a tool. */
export interface ToolText {
  name: string
  description: string
  /** The names of its arguments. */
  fields: string
  /** Their descriptions and allowed values. */
  details: string
}

const MAX_DEPTH = 3
const MAX_CHARS = 8000

/** `getGasPrice` and `get_gas.price` as separate words. */
export function splitIdentifier(text: string): string {
  return text.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|[_.]/gu, ' ')
}

/** The searchable text of a tool. */
export function toolText(tool: ToolSpec): ToolText {
  const fields: string[] = []
  const details: unknown[] = []
  function read(nodes: SchemaNode[], depth: number): void {
    if (depth > MAX_DEPTH || nodes.length === 0) return
    const parts = partsOf(nodes, tool.inputSchema)
    for (const part of parts) details.push(part.description, part.const, part.enum)
    for (const [name, schemas] of fieldsOf(parts)) {
      fields.push(splitIdentifier(name))
      read(schemas, depth + 1)
    }
    read(
      parts.flatMap((part) => subschemas(part, ['items'])),
      depth + 1,
    )
  }
  read([tool.inputSchema], 0)
  return {
    name: splitIdentifier(tool.name),
    description: tool.description.slice(0, MAX_CHARS),
    fields: fields.join(', ').slice(0, MAX_CHARS),
    details: details
      .flat()
      .filter((text) => typeof text === 'string')
      .join(' ')
      .slice(0, MAX_CHARS),
  }
}

import { parseJson } from '../value/parse-json.ts'
import { tryJson } from '../value/try-json.ts'
import type { JsonSchema } from './schema.ts'
import {
  fieldsOf,
  hasType,
  isRecord,
  partsOf,
  propertiesOf,
  requiredOf,
  type SchemaNode,
  subschemas,
} from './schema-tree.ts'

const NOTHING = /^(null|none|undefined|n\/a|)$/i

/**
 * A model's value without the slips that have only one reading: a stand-in for "absent" in an optional field that
 * cannot take it, and JSON in quotes where no text is allowed. A number never becomes text, so no amount is made up.
 */
export const mendValue = (value: unknown, schema: JsonSchema): unknown => mend(value, schema, true)

/**
 * Undoes strict mode: a copy of `value` without the nulls that stand for optional fields of the original `schema`.
 *
 * @example
 * dropNulls({ limit: null }, toJsonSchema(z.object({ limit: z.number().optional() }))) // {}
 */
export const dropNulls = (value: unknown, schema: JsonSchema): unknown => mend(value, schema, false)

function mend(value: unknown, schema: JsonSchema, textsToo: boolean): unknown {
  function restore(given: unknown, nodes: SchemaNode[]): unknown {
    const parts = partsOf(nodes, schema)
    const item = textsToo && typeof given === 'string' ? unquote(given, parts) : given
    if (nodes.length === 0) return item
    if (Array.isArray(item)) {
      const items = parts.flatMap((part) => subschemas(part, ['items']))
      return item.map((element) => restore(element, items))
    }
    if (!isRecord(item)) return item
    const objects = parts.filter((part) => 'properties' in part)
    const exact = objects.filter((part) => isFormOf(item, part))
    const forms = exact.length > 0 ? exact : objects
    const fields = fieldsOf(forms)
    function isAbsent(name: string, field: unknown): boolean {
      const standsIn = field === null || (textsToo && typeof field === 'string' && NOTHING.test(field))
      if (!standsIn || !fields.has(name) || forms.every((form) => requiredOf(form).includes(name))) return false
      const typed = partsOf(fields.get(name) ?? [], schema).filter(saysWhat)
      return typed.length > 0 && !typed.some((part) => takes(part, field as string | null))
    }
    const entries = Object.entries(item).filter(([name, field]) => !isAbsent(name, field))
    return Object.fromEntries(entries.map(([name, field]) => [name, restore(field, fields.get(name) ?? [])]))
  }
  return restore(value, [schema])
}

const saysWhat = (node: SchemaNode) => 'type' in node || 'enum' in node || 'const' in node

function takes(node: SchemaNode, word: string | null): boolean {
  if ('const' in node) return node.const === word
  if (Array.isArray(node.enum)) return node.enum.includes(word)
  if (word === null) return hasType(node, 'null')
  if (!hasType(node, 'string') || word.length < Number(node.minLength ?? 0)) return false
  return typeof node.pattern !== 'string' || tryJson(node.pattern, (source) => new RegExp(source).test(word)) !== false
}

function unquote(text: string, parts: SchemaNode[]): unknown {
  if (parts.some((part) => hasType(part, 'string'))) return text
  const value = tryJson(text, parseJson)
  // "1.000" is a thousand in some countries, so a number must be spelled just as JSON would.
  if (typeof value === 'number' && String(value) !== text) return text
  const type = Array.isArray(value) ? 'array' : typeof value
  const fits = (part: SchemaNode) => hasType(part, type) || (Number.isInteger(value) && hasType(part, 'integer'))
  return value !== null && parts.some(fits) ? value : text
}

function isFormOf(value: SchemaNode, form: SchemaNode): boolean {
  const fields = Object.entries(propertiesOf(form))
  const fits = ([name, field]: [string, unknown]) =>
    Object.hasOwn(value, name) && (!isRecord(field) || !('const' in field) || [field.const, null].includes(value[name]))
  return fields.length === Object.keys(value).length && fields.every(fits)
}

import type { JsonSchema } from './schema.ts'
import { hasType, isRecord, partsOf, propertiesOf, requiredOf, type SchemaNode } from './schema-tree.ts'

const UNIONS = ['anyOf', 'oneOf']
const KEPT = /^(type|title|description|enum|const|pattern|multipleOf|(min|max)(imum|Items)|exclusiveM(in|ax)imum)$/
const INEXPRESSIBLE =
  /^(allOf|not|if|patternProperties|propertyNames|prefixItems|contains|(min|max)Properties|dependen.*|unevaluated.*|\$dynamicRef)$/
const FORMATS = /^(date-time|time|date|duration|email|hostname|ipv4|ipv6|uuid)$/
const LOOKS_AROUND = /\(\?<?[=!]|\\[1-9kpP]/
const MAX_DEPTH = 10

/**
 * A closed schema in the subset of OpenAI's strict mode, or undefined when it cannot be said there (an open map, a tuple,
 * a union at the root). Optional fields become required and nullable: pass what the model writes through `dropNulls`.
 */
export function toStrictSchema(schema: JsonSchema): JsonSchema | undefined {
  if (schema.type !== 'object' || UNIONS.some((keyword) => keyword in schema)) return undefined
  let expressible = true
  function convert(node: unknown, depth: number): SchemaNode {
    if (!isRecord(node) || depth > MAX_DEPTH || !canSay(node, schema)) {
      expressible = false
      return {}
    }
    if (node.$ref) return { $ref: node.$ref }
    const each = (map: SchemaNode, change: (value: unknown, name: string) => unknown) =>
      Object.fromEntries(Object.entries(map).map(([name, value]) => [name, change(value, name)]))
    const strict = Object.fromEntries(Object.entries(node).filter(([keyword]) => KEPT.test(keyword)))
    if (FORMATS.test(String(node.format))) strict.format = node.format
    if ('default' in node)
      strict.description = `${node.description ?? ''} Default: ${JSON.stringify(node.default)}.`.trim()
    if (hasType(node, 'array')) strict.items = convert(node.items, depth + 1)
    const union = node.anyOf ?? node.oneOf
    if (Array.isArray(union)) strict.anyOf = union.map((branch) => convert(branch, depth))
    for (const key of ['$defs', 'definitions']) {
      if (isRecord(node[key])) strict[key] = each(node[key], (definition) => convert(definition, 1))
    }
    if (!hasType(node, 'object')) return strict
    const properties = each(propertiesOf(node), (field, name) => {
      const converted = convert(field, depth + 1)
      if (!expressible || requiredOf(node).includes(name)) return converted
      // Null would have to mean both "null" and "absent".
      if (takesNull(field as SchemaNode, schema)) expressible = false
      const { description, ...rest } = converted
      return { ...(description !== undefined && { description }), anyOf: [rest, { type: 'null' }] }
    })
    return { ...strict, properties, required: Object.keys(properties), additionalProperties: false }
  }
  const strict = convert(schema, 1)
  return expressible ? withoutLookarounds(strict) : undefined
}

/**
 * A schema without the patterns that vendors refuse a whole request for. Arguments are still checked against them.
 *
 * @internal
 */
export function withoutLookarounds(schema: JsonSchema): JsonSchema {
  const isRefused = (key: string, value: unknown) =>
    key === 'pattern' && typeof value === 'string' && LOOKS_AROUND.test(value)
  return JSON.parse(JSON.stringify(schema, (key, value) => (isRefused(key, value) ? undefined : value)))
}

function canSay(node: SchemaNode, root: SchemaNode): boolean {
  if (Object.keys(node).some((keyword) => INEXPRESSIBLE.test(keyword))) return false
  if (node.$ref) return node !== root && /^#(\/(\$defs|definitions)\/[^/]+)?$/.test(String(node.$ref))
  if (node.anyOf || node.oneOf) return !(node.anyOf && node.oneOf) && !('type' in node || 'properties' in node)
  return hasType(node, 'object') ? node.additionalProperties === false : 'type' in node
}

const takesNull = (node: SchemaNode, root: SchemaNode) => partsOf([node], root).some((part) => hasType(part, 'null'))

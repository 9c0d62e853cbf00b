import type { JsonSchema } from './schema.ts'
import { fieldsOf, isRecord, partsOf, propertiesOf, requiredOf, type SchemaNode, subschemas } from './schema-tree.ts'

const UNIONS = ['anyOf', 'oneOf']
const KEPT = /^(type|title|description|enum|const|pattern|multipleOf|(min|max)(imum|Items)|exclusiveM(in|ax)imum)$/
const INEXPRESSIBLE =
  /^(allOf|not|if|patternProperties|propertyNames|prefixItems|contains|(min|max)Properties|dependen.*|unevaluated.*|\$dynamicRef)$/
const FORMATS = /^(date-time|time|date|duration|email|hostname|ipv4|ipv6|uuid)$/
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
  return expressible ? strict : undefined
}

/** Undoes strict mode: a copy of `value` without the nulls that stand for optional fields of the original `schema`. */
export function dropNulls(value: unknown, schema: JsonSchema): unknown {
  function restore(item: unknown, nodes: SchemaNode[]): unknown {
    if (typeof item !== 'object' || item === null || nodes.length === 0) return item
    const parts = partsOf(nodes, schema)
    if (Array.isArray(item)) {
      const items = parts.flatMap((part) => subschemas(part, ['items']))
      return item.map((element) => restore(element, items))
    }
    const objects = parts.filter((part) => 'properties' in part)
    const exact = objects.filter((part) => isFormOf(item as SchemaNode, part))
    const forms = exact.length > 0 ? exact : objects
    const fields = fieldsOf(forms)
    const absent = (name: string) =>
      fields.get(name)?.every((field) => !takesNull(field, schema)) &&
      forms.some((form) => !requiredOf(form).includes(name))
    const entries = Object.entries(item).filter(([name, field]) => field !== null || !absent(name))
    return Object.fromEntries(entries.map(([name, field]) => [name, restore(field, fields.get(name) ?? [])]))
  }
  return restore(value, [schema])
}

function canSay(node: SchemaNode, root: SchemaNode): boolean {
  if (Object.keys(node).some((keyword) => INEXPRESSIBLE.test(keyword))) return false
  if (node.$ref) return node !== root && /^#(\/(\$defs|definitions)\/[^/]+)?$/.test(String(node.$ref))
  if (node.anyOf || node.oneOf) return !(node.anyOf && node.oneOf) && !('type' in node || 'properties' in node)
  return hasType(node, 'object') ? node.additionalProperties === false : 'type' in node
}

function isFormOf(value: SchemaNode, form: SchemaNode): boolean {
  const fields = Object.entries(propertiesOf(form))
  const fits = ([name, field]: [string, unknown]) =>
    Object.hasOwn(value, name) && (!isRecord(field) || !('const' in field) || [field.const, null].includes(value[name]))
  return fields.length === Object.keys(value).length && fields.every(fits)
}

const hasType = (node: SchemaNode, type: string) => [node.type].flat().includes(type)
const takesNull = (node: SchemaNode, root: SchemaNode) => partsOf([node], root).some((part) => hasType(part, 'null'))

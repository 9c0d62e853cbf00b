import type { JsonSchema } from './schema.ts'
import { fieldsOf, IN_PLACE, partsOf, requiredOf, type SchemaNode, subschemas } from './schema-tree.ts'

/** A JSON Schema with a plain object at its root. */
export type ObjectSchema = JsonSchema & { type: 'object'; properties: Record<string, unknown> }

const NOT_AT_ROOT = new Set([...IN_PLACE, '$schema', '$ref', 'if', 'not', 'enum', 'const', 'unevaluatedProperties'])

/**
 * A schema with a plain object at its root, as vendors demand. A union or intersection there becomes one object with
 * the fields of all its parts. That may accept more than the original, against which arguments are still validated.
 *
 * @example
 * toObjectSchema(toJsonSchema(z.union([z.object({ cost: z.string() }), z.object({ amount: z.string() })])))
 */
export function toObjectSchema(schema: JsonSchema): ObjectSchema {
  const kept = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !NOT_AT_ROOT.has(keyword)))
  const parts = partsOf([schema], schema)
  if (parts.length === 1) return { properties: {}, ...kept, type: 'object' }
  const always = partsOf([schema], schema, ['allOf'])
  const required = new Set(always.flatMap(requiredOf))
  const notes: string[] = []
  for (const union of always.flatMap((part) => [subschemas(part, ['anyOf']), subschemas(part, ['oneOf'])])) {
    const forms = union.map((branch) => partsOf([branch], schema, ['allOf']))
    const needs = forms.map((form) => form.flatMap(requiredOf))
    for (const name of needs[0] ?? []) if (needs.every((names) => names.includes(name))) required.add(name)
    if (forms.length > 1) notes.push(`Give the fields of one form: ${forms.map(describeForm).join(' or ')}.`)
  }
  const properties = [...fieldsOf(parts)].map(([name, schemas]) => {
    const distinct = [...new Map(schemas.map((field) => [JSON.stringify(field), field])).values()]
    return [name, distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? {})]
  })
  const open = parts.some((part) => part.additionalProperties || part.unevaluatedProperties || part.patternProperties)
  return {
    ...kept,
    type: 'object',
    ...(notes.length > 0 && { description: [schema.description ?? [], notes].flat().join(' ') }),
    properties: Object.fromEntries(properties),
    required: [...required],
    additionalProperties: open,
  }
}

function describeForm(parts: SchemaNode[]): string {
  const required = parts.flatMap(requiredOf)
  const fields = fieldsOf(parts)
  const names = [...new Set([...fields.keys(), ...required])].map((name) => {
    const tag = fields.get(name)?.find((field) => 'const' in field)
    return tag ? `${name}: ${JSON.stringify(tag.const)}` : required.includes(name) ? name : `${name}?`
  })
  return `{ ${names.join(', ')} }`
}

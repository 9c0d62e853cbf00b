import { prose } from './markdown.ts'

/** The parts of a JSON Schema that the manual shows. */
export interface Schema {
  type?: string | string[]
  description?: string
  default?: unknown
  const?: unknown
  enum?: unknown[]
  anyOf?: Schema[]
  oneOf?: Schema[]
  items?: Schema
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  required?: string[]
  minimum?: number
  exclusiveMinimum?: number
  maximum?: number
  maxLength?: number
  maxItems?: number
}

const code = (value: unknown): string => `\`${typeof value === 'string' && value ? value : JSON.stringify(value)}\``

/** A row for each field, nested ones too: its path, its type, whether it is required, and its meaning. */
export function schemaRows({ properties = {}, required = [] }: Schema, prefix = ''): string[][] {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const absent = schema.default === undefined ? 'no' : `no, default ${code(schema.default)}`
    return [
      [code(prefix + key), typeOf(schema), required.includes(key) ? 'yes' : absent, prose(schema.description)],
      ...nestedRows(schema, prefix + key),
    ]
  })
}

function nestedRows(schema: Schema, path: string): string[][] {
  const { items, additionalProperties: named, anyOf = [] } = schema
  return [
    ...schemaRows(schema, `${path}.`),
    ...(items ? nestedRows(items, `${path}[]`) : []),
    ...(typeof named === 'object' ? nestedRows(named, `${path}.NAME`) : []),
    ...anyOf.flatMap((choice) => nestedRows(choice, path)),
  ]
}

function typeOf(schema: Schema): string {
  if (schema.const !== undefined) return code(schema.const)
  if (schema.enum) return schema.enum.map(code).join(', ')
  const choices = schema.anyOf ?? schema.oneOf
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ')
  const { additionalProperties: named } = schema
  if (typeof named === 'object' && named.type && named.type !== 'object') return `${typeOf(named)}, by name`
  const type = schema.items ? `list of (${typeOf(schema.items)})` : [schema.type ?? 'any'].flat().join(' or ')
  const bounds: [number | undefined, string][] = [
    [schema.minimum, 'from #'],
    [schema.exclusiveMinimum, 'over #'],
    [schema.maximum, 'up to #'],
    [schema.maxLength, 'up to # characters'],
    [schema.maxItems, 'up to # items'],
  ]
  // Zod bounds every integer by the safe range, which tells a reader nothing.
  const told = bounds.filter(([bound]) => bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER)
  return [type, ...told.map(([bound, words]) => words.replace('#', String(bound)))].join(', ')
}

import type { JsonSchema } from '@capstan/core'

/** One control of a form. `json` takes whatever the other kinds cannot express. Of `any`, the person says which kind. */
export interface Field {
  name: string
  kind: 'text' | 'number' | 'choice' | 'json' | 'any'
  required: boolean
  description?: string
  /** What is used when it is left empty. */
  fallback?: unknown
  options: readonly unknown[]
}

/** The fields of an object schema, or undefined when the schema has to be filled in as one value. */
export function toFields(schema: JsonSchema, defaults: Record<string, unknown> = {}): Field[] | undefined {
  if (schema.type !== 'object' || !isObject(schema.properties)) return undefined
  const required = Array.isArray(schema.required) ? schema.required : []
  return Object.entries(schema.properties).map(([name, property]) => {
    const described = { default: defaults[name], ...(isObject(property) && property) }
    return toField(name, described, required.includes(name))
  })
}

/** The control for one schema. */
export function toField(name: string, given: unknown, required: boolean): Field {
  const schema = isObject(given) ? given : {}
  const union = schema.anyOf ?? schema.oneOf
  const variants = (Array.isArray(union) ? union : [schema]).filter(isObject).filter(({ type }) => type !== 'null')
  // A field with no schema of its own takes values of its default's kind.
  const named = variants.flatMap(({ type = typeof schema.default }) => type)
  const types = new Set(named.filter((type) => type !== 'null'))
  const lists = variants.map(optionsOf)
  const options = lists.every((list) => list !== undefined) ? lists.flat() : []
  const only = (...allowed: unknown[]) => types.size > 0 && [...types].every((type) => allowed.includes(type))

  let kind: Field['kind'] = 'json'
  if (options.length > 0) kind = 'choice'
  else if (only('undefined') || (schema.type === undefined && !union && schema.default === null)) kind = 'any'
  else if (only('number', 'integer')) kind = 'number'
  else if (only('string', 'number', 'integer')) kind = 'text'
  const description = typeof schema.description === 'string' ? schema.description : undefined
  return { name, kind, required, description, fallback: schema.default, options }
}

/**
 * What a control's text stands for; undefined when it is empty. Text stays exactly as typed, so no float touches an
 * amount. A choice's text is the position of its option.
 */
export function readField(field: Field, text: string): unknown {
  if (text === '') return undefined
  if (field.kind === 'text') return text
  if (field.kind === 'choice') return field.options[Number(text)]
  if (field.kind === 'number') {
    if (/^-?\d+(\.\d+)?$/.test(text.trim()) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER) return Number(text)
    throw new Error(`${field.name} must be a plain number, such as 12 or 0.5.`)
  }
  return readJson(field.name, text)
}

/** The text that stands for a value in a control. */
export function writeField(field: Field, value: unknown): string {
  if (value === undefined) return ''
  if (field.kind === 'choice') return field.options.includes(value) ? `${field.options.indexOf(value)}` : ''
  return field.kind === 'json' || typeof value === 'object' ? JSON.stringify(value) : `${value ?? ''}`
}

/** JSON as typed. A whole number too long to keep its digits is refused. */
function readJson(name: string, text: string): unknown {
  let isRounded = false
  let value: unknown
  try {
    value = JSON.parse(text, (_, part) => {
      isRounded ||= typeof part === 'number' && Math.abs(part) > Number.MAX_SAFE_INTEGER
      return part
    })
  } catch {
    throw new Error(`${name} must be JSON, such as "text", ["a", "b"] or {"key": "value"}.`)
  }
  if (isRounded) throw new Error(`${name} has a number that would lose digits. Put it in double quotes.`)
  return value
}

function optionsOf(schema: JsonSchema): unknown[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum
  if ('const' in schema) return [schema.const]
  return (schema.type ?? typeof schema.default) === 'boolean' ? [true, false] : undefined
}

function isObject(value: unknown): value is JsonSchema {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

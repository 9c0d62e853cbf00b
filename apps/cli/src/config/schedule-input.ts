import { type JsonSchema, parseJson } from '@capstan/core'
import { PLAIN, type PlainScalar } from './plain-scalar.ts'

interface Shape {
  type?: string | string[]
  anyOf?: Shape[]
  properties?: Record<string, Shape>
  additionalProperties?: Shape | boolean
  items?: Shape
}

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/
const WORDS: Record<string, unknown> = { true: true, false: false, null: null, '~': null, '': null }

/** A schedule's input as its graph takes it. Where the graph wants text, `cost: 25.10` keeps its digits. */
export function typedInput(value: unknown, schema: JsonSchema = {}): unknown {
  const { anyOf = [schema as Shape] } = schema as Shape
  if (typeof value !== 'object' || value === null) return value
  if (PLAIN in value) return typedScalar((value as PlainScalar)[PLAIN], anyOf)
  if (Array.isArray(value)) {
    const items = anyOf.find((shape) => shape.items)?.items
    return value.map((item) => typedInput(item, items as JsonSchema))
  }
  const { properties = {}, additionalProperties } = anyOf.find(({ type }) => type === 'object') ?? {}
  const shapeOf = (key: string) => (Object.hasOwn(properties, key) ? properties[key] : additionalProperties || {})
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, typedInput(item, shapeOf(key) as JsonSchema)]),
  )
}

function typedScalar(text: string, shapes: Shape[]): unknown {
  const word = text.toLowerCase()
  if (Object.hasOwn(WORDS, word) && WORDS[word] === null) return null
  if (shapes.flatMap(({ type }) => type).includes('string')) return text
  if (Object.hasOwn(WORDS, word)) return WORDS[word]
  return NUMBER.test(text) ? parseJson(text) : text
}

import { encode } from '../value/codec.ts'
import { copyOutput } from '../value/copy.ts'
import { append, type Fields } from './field.ts'
import type { Values } from './values.ts'

/** The most of one default, or of one reducer's result, that a journal repeats for readers who lack the code. */
const MAX_NOTED_SIZE = 16 * 1024

/** A graph's fields as data. With it, a run's state can be read, and migrated, where its code is not. */
export interface Shape {
  defaults?: Values
  reducers?: Record<string, 'append' | 'code'>
  /** The fields whose defaults are too large to be here. */
  large?: string[]
}

const shapes = new WeakMap<Fields, { shape: Shape; text: string }>()

/** The shape of some fields, unless it is the one that is `known`. */
export function changedShape(fields: Fields, known: Shape | undefined): Shape | undefined {
  let cached = shapes.get(fields)
  if (!cached) {
    const shape = shapeOf(fields)
    cached = { shape, text: encode(shape) }
    shapes.set(fields, cached)
  }
  return known && (known === cached.shape || encode(known) === cached.text) ? undefined : cached.shape
}

function shapeOf(fields: Fields): Shape {
  const shape: Shape = {}
  const all = Object.entries(fields)
  const optional = all.filter(([, { required }]) => !required)
  const defaults = smallOnes(Object.fromEntries(optional.map(([key, { initial }]) => [key, initial])))
  const large = optional.map(([key]) => key).filter((key) => !Object.hasOwn(defaults, key))
  const reduced = all.filter(([, { reduce }]) => reduce)
  if (optional.length > 0) shape.defaults = defaults
  if (large.length > 0) shape.large = large
  if (reduced.length > 0) {
    shape.reducers = Object.fromEntries(
      reduced.map(([key, { reduce }]) => [key, reduce === append ? 'append' : 'code']),
    )
  }
  return shape
}

/** Copies of those values that are small enough to be noted in a journal. */
export function smallOnes(values: Values): Values {
  const pairs = Object.entries(values).flatMap(([key, value]) => {
    try {
      return [[key, copyOutput(value, key, MAX_NOTED_SIZE)]]
    } catch {
      return []
    }
  })
  return Object.fromEntries(pairs)
}

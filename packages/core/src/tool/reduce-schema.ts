import type { JsonSchema } from './schema.ts'
import { followRef, isRecord } from './schema-tree.ts'

const BOUNDS = ['minimum', 'maximum', 'minItems', 'maxItems', 'minLength', 'maxLength', 'pattern']
const RARE = ['exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'format', 'default']
const MAX_DEPTH = 16

/**
 * A schema in the few keywords that any server takes. References are written out, a recursive one once. A rule that has
 * to go is told in the description, and still enforced when the arguments are validated.
 *
 * @internal
 */
export function reduceSchema(root: JsonSchema, { keepsBounds }: { keepsBounds: boolean }): JsonSchema {
  const [keptKeys, toldKeys] = keepsBounds ? [BOUNDS, RARE] : [[], [...BOUNDS, ...RARE]]
  function reduce(node: unknown, trail: readonly unknown[]): JsonSchema {
    if (!isRecord(node) || trail.length > MAX_DEPTH) return {}
    if (trail.includes(node)) return { type: 'object' }
    const inner = (child: unknown): JsonSchema => reduce(child, [...trail, node])
    const merged = [followRef(node, root), node.allOf].flat()
    const out: Record<string, unknown> = {}
    for (const part of merged.filter(isRecord).map(inner)) merge(out, part)
    for (const keyword of ['description', ...keptKeys]) if (node[keyword] !== undefined) out[keyword] = node[keyword]

    const types = [node.type].flat().filter((type) => typeof type === 'string' && type !== 'null')
    if (types.length === 1) out.type = types[0]
    if (types.length > 1) out.anyOf = types.map((type) => (type === 'array' ? { type, items: {} } : { type }))
    const options = node.anyOf ?? node.oneOf
    if (Array.isArray(options)) {
      const kept = options.filter((option) => option?.type !== 'null').map(inner)
      if (kept.length === 1) merge(out, { ...kept[0], ...out })
      else if (kept.length > 1) out.anyOf = kept
    }
    if (isRecord(node.properties)) {
      const properties = Object.fromEntries(Object.entries(node.properties).map(([key, child]) => [key, inner(child)]))
      merge(out, { properties })
    }
    const required = [node.required].flat().filter((key) => Object.hasOwn(out.properties ?? {}, `${key}`))
    if (required.length > 0) merge(out, { required })
    if (out.type === 'array') out.items ??= inner(node.items)

    const notes = toldKeys.filter((key) => node[key] !== undefined).map((key) => `${key}: ${JSON.stringify(node[key])}`)
    const values = 'const' in node ? [node.const] : node.enum
    if (Array.isArray(values)) {
      if (values.every((value) => typeof value === 'string')) Object.assign(out, { type: 'string', enum: values })
      else notes.push(`one of: ${JSON.stringify(values)}`)
    }
    if (notes.length > 0) out.description = `${out.description ?? ''} (${notes.join('; ')})`.trim()
    return out
  }
  return reduce(root, [])
}

function merge(into: Record<string, unknown>, part: JsonSchema): void {
  const properties = into.properties && part.properties && { ...into.properties, ...part.properties }
  const required = into.required && part.required && [...new Set([into.required, part.required].flat())]
  Object.assign(into, part, properties && { properties }, required && { required })
}

/** One object of a JSON Schema document. */
export type SchemaNode = Record<string, unknown>

/** Whether a value is an object and not a list. */
export const isRecord = (value: unknown): value is SchemaNode =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const NAMED = new Set(['properties', 'patternProperties', 'dependentSchemas', 'dependencies', '$defs', 'definitions'])

/** Keywords whose schemas add to the description of the same value. */
export const IN_PLACE = ['allOf', 'anyOf', 'oneOf', 'then', 'else', 'dependentSchemas', 'dependencies']

/** The schemas directly under the given keywords. Boolean schemas are left out. */
export function subschemas(node: SchemaNode, keywords: readonly string[]): SchemaNode[] {
  return keywords.flatMap((keyword) => {
    const value = node[keyword]
    return (NAMED.has(keyword) && isRecord(value) ? Object.values(value) : [value].flat()).filter(isRecord)
  })
}

/** A node's `properties`, or none. */
export const propertiesOf = (node: SchemaNode): SchemaNode => (isRecord(node.properties) ? node.properties : {})

/** A node's `required`, or none. */
export const requiredOf = (node: SchemaNode): string[] => (Array.isArray(node.required) ? node.required : [])

/** Whether a node's `type` is this one, or lists it. */
export const hasType = (node: SchemaNode, type: string): boolean => [node.type].flat().includes(type)

/** The target of a node's `$ref`, where that is a JSON pointer into the same document. */
export function followRef(node: SchemaNode, root: SchemaNode): SchemaNode | undefined {
  if (typeof node.$ref !== 'string' || !/^#(\/|$)/.test(node.$ref)) return undefined
  let target: unknown = root
  for (const step of decodeURIComponent(node.$ref).split('/').slice(1)) {
    const key = step.replaceAll('~1', '/').replaceAll('~0', '~')
    if (typeof target !== 'object' || target === null || !Object.hasOwn(target, key)) return undefined
    target = (target as SchemaNode)[key]
  }
  return isRecord(target) ? target : undefined
}

/** The schemas one step away that describe the same value as `node`. */
export function branchesOf(node: SchemaNode, root: SchemaNode, keywords = IN_PLACE): SchemaNode[] {
  const target = followRef(node, root)
  return [...subschemas(node, keywords), ...(target ? [target] : [])]
}

/** The nodes, and all that describe the same value through `$ref` and the given keywords. */
export function partsOf(nodes: readonly SchemaNode[], root: SchemaNode, keywords = IN_PLACE): SchemaNode[] {
  const parts = new Set(nodes)
  for (const part of parts) for (const branch of branchesOf(part, root, keywords)) parts.add(branch)
  return [...parts]
}

/** Each field that the parts declare, with every schema given for it. */
export function fieldsOf(parts: readonly SchemaNode[]): Map<string, SchemaNode[]> {
  const fields = new Map<string, SchemaNode[]>()
  for (const [name, field] of parts.flatMap((part) => Object.entries(propertiesOf(part)))) {
    fields.set(name, [...(fields.get(name) ?? []), ...(isRecord(field) ? [field] : [])])
  }
  return fields
}

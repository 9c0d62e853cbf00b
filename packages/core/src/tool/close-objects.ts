import {
  branchesOf,
  fieldsOf,
  IN_PLACE,
  partsOf,
  propertiesOf,
  requiredOf,
  type SchemaNode,
  subschemas,
} from './schema-tree.ts'

const ITEMS = ['items', 'prefixItems', 'additionalItems', 'unevaluatedItems']
const MEMBERS = ['properties', 'patternProperties', 'additionalProperties', 'unevaluatedProperties', ...ITEMS]
const DESCRIBING = [...MEMBERS, ...IN_PLACE, '$defs', 'definitions']
// These ask a question about a value. Closing an object under them would change the answer.
const TESTING = ['not', 'if', 'contains']
const MAX_SHARED_DEPTH = 8

/**
 * Closes, in place, every object that lists its fields and is silent on others. An object described in pieces (`allOf`,
 * `$ref` with siblings, `if`) is closed once, as a whole. A nested object that lists no field is a free-form map.
 */
export function closeObjects(root: SchemaNode): void {
  const nodes = reachable([root], (node) => subschemas(node, DESCRIBING))
  const pieces = reachable(
    [...nodes].flatMap((node) => subschemas(node, TESTING)),
    (node) => branchesOf(node, root, [...DESCRIBING, ...TESTING]),
  )
  const guards = new Map<SchemaNode, SchemaNode>()
  for (const node of nodes) {
    const branches = branchesOf(node, root)
    if (branches.length === 0 || onlyDelegates(node)) continue
    for (const part of partsOf(branches, root)) pieces.add(part)
    const guard = guardShared(partsOf([node], root), root, pieces, 0)
    if (Object.keys(guard).length > 0) guards.set(node, guard)
  }
  for (const node of nodes) if (!pieces.has(node)) close(node, root, pieces)
  for (const [node, guard] of guards) node.allOf = [...[node.allOf ?? []].flat(), guard]
}

function close(node: SchemaNode, root: SchemaNode, pieces: Set<SchemaNode>): void {
  if (speaksOfExtras(node)) return
  const branches = branchesOf(node, root)
  if (onlyDelegates(node) && !branches.some((branch) => pieces.has(branch))) return
  const parts = partsOf([node], root)
  if (!parts.some(listsFields) && !(node === root && node.type === 'object' && branches.length === 0)) return
  const declared = fieldsOf(parts)
  const tested = fieldsOf(parts.flatMap((part) => subschemas(part, ['if'])))
  const implied = [...parts.flatMap(requiredOf), ...tested.keys()].filter((name) => !declared.has(name))
  if (implied.length > 0) node.properties = { ...anything(implied), ...propertiesOf(node) }
  node[branches.length > 0 || '$ref' in node ? 'unevaluatedProperties' : 'additionalProperties'] = false
}

/** Where several parts describe one member, none of them may close it. Returns a schema that closes it for all. */
function guardShared(parts: SchemaNode[], root: SchemaNode, pieces: Set<SchemaNode>, depth: number): SchemaNode {
  const guardOf = (schemas: SchemaNode[]): SchemaNode | undefined => {
    if (schemas.length < 2 || depth > MAX_SHARED_DEPTH) return undefined
    const inner = partsOf(schemas, root)
    for (const part of inner) pieces.add(part)
    const guard = guardShared(inner, root, pieces, depth + 1)
    if (inner.some(listsFields) && !inner.some((part) => speaksOfExtras(part) || 'patternProperties' in part)) {
      guard.properties = {
        ...anything([...fieldsOf(inner).keys(), ...inner.flatMap(requiredOf)]),
        ...propertiesOf(guard),
      }
      guard.additionalProperties = false
    }
    return Object.keys(guard).length > 0 ? guard : undefined
  }
  const fields = [...fieldsOf(parts)].map(([name, schemas]) => [name, guardOf(schemas)]).filter(([, guard]) => guard)
  const tuple = parts.some((part) => Array.isArray(part.items) || 'prefixItems' in part)
  const items = tuple ? undefined : guardOf(parts.flatMap((part) => subschemas(part, ['items'])))
  return { ...(fields.length > 0 && { properties: Object.fromEntries(fields) }), ...(items && { items }) }
}

/** A bare union or reference: each branch describes the whole value, so each is closed by itself. */
function onlyDelegates(node: SchemaNode): boolean {
  const [keyword, ...others] = ['$ref', ...IN_PLACE].filter((name) => name in node)
  if (others.length > 0 || [...MEMBERS, 'required'].some((name) => name in node)) return false
  return ['$ref', 'anyOf', 'oneOf'].includes(keyword ?? '') || (Array.isArray(node.allOf) && node.allOf.length === 1)
}

const listsFields = (node: SchemaNode) => 'properties' in node || 'patternProperties' in node
const speaksOfExtras = (node: SchemaNode) => 'additionalProperties' in node || 'unevaluatedProperties' in node
const anything = (names: string[]) => Object.fromEntries(names.map((name) => [name, {}]))

function reachable(start: SchemaNode[], next: (node: SchemaNode) => SchemaNode[]): Set<SchemaNode> {
  const found = new Set(start)
  for (const node of found) for (const child of next(node)) found.add(child)
  return found
}

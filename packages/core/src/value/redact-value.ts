import { hasSecrets, redact } from '../errors/secrets.ts'
import { setField } from './copy.ts'

const isContainer = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)

/**
 * A value with every registered secret hidden in its strings. What holds none is returned as it is, not copied. Each
 * object is visited once, however many others refer to it.
 */
export function redactValue<Value>(value: Value): Value {
  if (typeof value === 'string') return redact(value) as Value
  if (!isContainer(value) || !hasSecrets()) return value
  const copies = new Map([...holdersOfSecrets(value)].map((holder) => [holder, emptyLike(holder)]))
  const hide = (member: unknown): unknown =>
    typeof member === 'string' ? redact(member) : (copies.get(member as object) ?? member)
  for (const [holder, copy] of copies) {
    if (copy instanceof Map) for (const [key, member] of holder as typeof copy) copy.set(hide(key), hide(member))
    else if (copy instanceof Set) for (const member of holder as typeof copy) copy.add(hide(member))
    else for (const [key, member] of Object.entries(holder)) setField(copy as never, redact(key), hide(member))
  }
  return hide(value) as Value
}

/** The objects from which a secret can be reached. */
function holdersOfSecrets(root: object): Set<object> {
  const parents = new Map<object, object[]>([[root, []]])
  const holders = new Set<object>()
  for (const parent of parents.keys()) {
    for (const member of membersOf(parent)) {
      if (typeof member === 'string' && redact(member) !== member) holders.add(parent)
      if (isContainer(member) && !parents.get(member)?.push(parent)) parents.set(member, [parent])
    }
  }
  for (const holder of holders) for (const parent of parents.get(holder) ?? []) holders.add(parent)
  return holders
}

function membersOf(value: object): Iterable<unknown> {
  if (Array.isArray(value) || value instanceof Set) return value
  if (value instanceof Map) return [...value.keys(), ...value.values()]
  return [...Object.keys(value), ...Object.values(value)]
}

function emptyLike(value: object): object {
  if (Array.isArray(value)) return []
  return value instanceof Map ? new Map() : value instanceof Set ? new Set() : {}
}

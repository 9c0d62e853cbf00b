import { redact } from '../errors/secrets.ts'

const MAX_DEPTH = 200

/** A value with every registered secret hidden in its strings. What holds none is returned as it is, not copied. */
export function redactValue<Value>(value: Value): Value {
  return visit(value, []) as Value
}

function visit(value: unknown, ancestors: object[]): unknown {
  if (typeof value === 'string') return redact(value)
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value
  if (ancestors.length > MAX_DEPTH || ancestors.includes(value)) return value
  ancestors.push(value)
  const result = visitMembers(value, ancestors)
  ancestors.pop()
  return result
}

function visitMembers(value: object, ancestors: object[]): unknown {
  if (value instanceof Map || value instanceof Set) {
    const members = [...value]
    const hidden = visit(members, ancestors) as [unknown, unknown][]
    return hidden === members ? value : value instanceof Map ? new Map(hidden) : new Set(hidden)
  }
  if (Array.isArray(value)) {
    let copy: unknown[] | undefined
    for (let at = 0; at < value.length; at++) {
      const hidden = visit(value[at], ancestors)
      if (Object.is(hidden, value[at])) continue
      copy ??= [...value]
      copy[at] = hidden
    }
    return copy ?? value
  }
  let changed = false
  const entries = Object.entries(value)
  for (const entry of entries) {
    const [key, member] = entry
    entry[0] = redact(key)
    entry[1] = visit(member, ancestors)
    changed ||= entry[0] !== key || !Object.is(entry[1], member)
  }
  return changed ? Object.fromEntries(entries) : value
}

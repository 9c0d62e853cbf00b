import { CapstanError } from '../errors/capstan-error.ts'
import { redact } from '../errors/secrets.ts'
import { freeze } from './freeze.ts'

/** The most that one stored value may hold: its characters and bytes, plus 8 for each item. */
const MAX_VALUE_SIZE = 16 * 1024 * 1024
const MAX_VALUE_DEPTH = 100

interface Walk {
  label: string
  freeze: boolean
  lenient: boolean
  size: number
  path: (string | number)[]
}

/** A deep copy of a value that the codec gives back exactly. Anything else is refused with the field's name. */
export function copyValue<Value>(value: Value, label: string, options?: { freeze: boolean }): Value {
  return visit(value, { label, freeze: options?.freeze ?? false, lenient: false, size: 0, path: [] }) as Value
}

/**
 * A storable copy of what a tool gave back, with secrets hidden. The tool has already run, so nothing is refused for
 * its type: a class instance becomes its `toJSON` or its fields, and a function is dropped. Size is still limited.
 */
export function copyOutput(value: unknown, label: string, maxSize = MAX_VALUE_SIZE): unknown {
  return visit(value, { label, freeze: false, lenient: true, size: MAX_VALUE_SIZE - maxSize, path: [] })
}

function visit(value: unknown, walk: Walk): unknown {
  walk.size += typeof value === 'string' ? value.length + 8 : value instanceof Uint8Array ? value.length + 8 : 8
  if (walk.size > MAX_VALUE_SIZE) {
    throw new CapstanError('VALUE_TOO_LARGE', `${where(walk)} takes the value past the limit of 16 MiB.`, {
      hint: 'Keep large data elsewhere and store a reference to it.',
    })
  }
  if (typeof value === 'string') return walk.lenient ? redact(value) : value
  if (typeof value === 'function' || typeof value === 'symbol') return refuse(`a ${typeof value}`, walk)
  if (typeof value !== 'object' || value === null) return value
  if (walk.path.length > MAX_VALUE_DEPTH) return refuse(`circular or nested over ${MAX_VALUE_DEPTH} deep`, walk)

  const prototype = Object.getPrototypeOf(value)
  if (prototype === Object.prototype) return seal(fields(value, {}, walk), walk)
  if (prototype === Array.prototype) return seal(items(value as unknown[], walk), walk)
  if (prototype === null) return seal(fields(value, Object.create(null), walk), walk)
  if (prototype === Date.prototype) return lock(new Date((value as Date).getTime()), walk)
  if (prototype === Set.prototype) return lock(new Set(items([...(value as Set<unknown>)], walk)), walk)
  if (prototype === Map.prototype) {
    return lock(new Map(items([...(value as Map<unknown, unknown>)], walk) as [unknown, unknown][]), walk)
  }
  if (prototype === Uint8Array.prototype) return lock(new Uint8Array(value as Uint8Array), walk)
  if (prototype === Buffer.prototype) return lock(Buffer.from(value as Buffer), walk)
  if (!walk.lenient) return refuse(`an instance of ${prototype.constructor?.name ?? 'a class'}`, walk)
  if (Array.isArray(value)) return items(value, walk)
  if ('toJSON' in value && typeof value.toJSON === 'function') return child(value.toJSON(), 'toJSON', walk)
  return fields(value instanceof Error ? { name: value.name, message: value.message } : value, {}, walk)
}

function child(value: unknown, key: string | number, walk: Walk): unknown {
  // Nothing can be wrong with a number that fits, so it needs no path.
  if (typeof value === 'number' && walk.size + 8 <= MAX_VALUE_SIZE) {
    walk.size += 8
    return value
  }
  walk.path.push(key)
  const copy = visit(value, walk)
  walk.path.pop()
  return copy
}

function items(list: readonly unknown[], walk: Walk): unknown[] {
  const copy: unknown[] = []
  for (let index = 0; index < list.length; index++) copy.push(child(list[index], index, walk))
  return copy
}

function fields(source: object, copy: Record<string, unknown>, walk: Walk): object {
  for (const key of Object.keys(source)) {
    walk.size += key.length
    setField(copy, key, child((source as Record<string, unknown>)[key], key, walk))
  }
  return copy
}

/** Sets an own property, even one named `__proto__`. */
export function setField(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true })
}

const seal = (copy: object, walk: Walk): object => (walk.freeze ? Object.freeze(copy) : copy)
const lock = (copy: object, walk: Walk): object => (walk.freeze ? freeze(copy) : copy)

function refuse(what: string, walk: Walk): undefined {
  if (walk.lenient) return undefined
  throw new CapstanError('VALUE_NOT_STORABLE', `${where(walk)} is ${what}, which cannot be stored.`, {
    hint: 'Use plain objects, arrays, strings, numbers, booleans, bigint, Date, Map, Set or Uint8Array.',
  })
}

function where({ label, path }: Walk): string {
  const steps = path.slice(0, 8).map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
  return path.length === 0 ? label : `${label}: "${steps.join('').replace(/^\./, '')}${path.length > 8 ? '…' : ''}"`
}

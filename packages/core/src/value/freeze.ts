const refuse = (): never => {
  throw new TypeError('This value is frozen')
}

const locks = (methods: string[]): PropertyDescriptorMap =>
  Object.fromEntries(methods.map((method) => [method, { value: refuse }]))

// `Object.freeze` does not reach what these hold, so their own changing methods are hidden.
const LOCKS = new Map<unknown, PropertyDescriptorMap>([
  [Set.prototype, locks(['add', 'delete', 'clear'])],
  [Map.prototype, locks(['set', 'delete', 'clear', 'getOrInsert', 'getOrInsertComputed'])],
  [Date.prototype, locks(Object.getOwnPropertyNames(Date.prototype).filter((name) => name.startsWith('set')))],
])

/** Bytes cannot be frozen at all. What each array held is remembered, so that a change can be found. */
const originals = new WeakMap<Uint8Array, Uint8Array>()
let hasSeenBytes = false

/** Makes a change to one object throw, whether it is plain, a list, a Set, a Map or a Date. */
export function freeze<Value extends object>(value: Value): Value {
  if (value instanceof Uint8Array) {
    hasSeenBytes = true
    if (!originals.has(value)) originals.set(value, new Uint8Array(value))
    return value
  }
  const own = LOCKS.get(Object.getPrototypeOf(value))
  return Object.freeze(own ? Object.defineProperties(value, own) : value)
}

/** Freezes a value in place, with all that it holds. It does not look into what is frozen already. */
export function freezeDeep<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (ArrayBuffer.isView(value)) return value instanceof Uint8Array ? freeze(value) : value
  if (Object.isFrozen(value)) return value
  freeze(value)
  for (const part of partsOf(value)) freezeDeep(part)
  return value
}

/** Undoes changes to the bytes in a frozen value, and says whether there were any. */
export function restoreBytes(value: unknown): boolean {
  if (!hasSeenBytes || typeof value !== 'object' || value === null) return false
  if (!(value instanceof Uint8Array)) return partsOf(value).map(restoreBytes).includes(true)
  const original = originals.get(value) ?? value
  if (Buffer.compare(original, value) === 0) return false
  value.set(original)
  return true
}

function partsOf(value: object): unknown[] {
  if (value instanceof Map) return [...value.keys(), ...value.values()]
  return value instanceof Set ? [...value] : Object.values(value)
}

import { CapstanError } from '../errors/capstan-error.ts'
import { setField } from './copy.ts'

// The stored form is JSON. What JSON cannot hold is written as {"$": kind, "v": content}, and an object that has a
// "$" key of its own is written that way too, so that no data can pass for a tag.
type Fields = Record<string, unknown>

/** The exact text form of a value that `copyValue` accepts. */
export function encode(value: unknown): string {
  const tagged = tag(value, false)
  return typeof tagged === 'number' ? `${tagged}` : JSON.stringify(tagged)
}

/** Whether a value is an object that is written as its fields, with no tag around them. */
export const isPlainObject = (value: unknown): value is Fields =>
  typeof value === 'object' &&
  value !== null &&
  Object.getPrototypeOf(value) === Object.prototype &&
  !Object.hasOwn(value, '$')

/** As `encode`, but equal for values that differ only in the order of their keys or in undefined fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(tag(value, true))
}

/** The value that `encode` was given. Only the codec's own few types are ever built. */
export function decode(text: string): unknown {
  const parsed: unknown = JSON.parse(text)
  return text.includes('{"$":') ? revive(parsed) : parsed
}

/** The value as JSON can hold it. Unless it is to be sorted, a part that needs no tag is shared and not copied. */
function tag(value: unknown, sorted: boolean): unknown {
  if (typeof value === 'object') return value && tagObject(value, sorted)
  if (typeof value === 'number') {
    if (Object.is(value, -0)) return { $: 'number', v: '-0' }
    return Number.isFinite(value) ? value : { $: 'number', v: String(value) }
  }
  if (value === undefined) return { $: 'undefined' }
  return typeof value === 'bigint' ? { $: 'bigint', v: value.toString() } : value
}

function tagObject(value: object, sorted: boolean): unknown {
  if (Array.isArray(value)) return tagItems(value, sorted)
  if (!sorted && isPlainObject(value)) return tagFields(value)
  if (value instanceof Date) return { $: 'date', v: tag(value.getTime(), sorted) }
  if (value instanceof Map) return { $: 'map', v: tag([...value], sorted) }
  if (value instanceof Set) return { $: 'set', v: tag([...value], sorted) }
  if (value instanceof Uint8Array) {
    return { $: Buffer.isBuffer(value) ? 'buffer' : 'bytes', v: Buffer.from(value).toString('base64') }
  }
  let pairs = Object.entries(value)
  if (sorted) pairs = pairs.filter((pair) => pair[1] !== undefined).sort((a, b) => (a[0] < b[0] ? -1 : 1))
  for (const pair of pairs) pair[1] = tag(pair[1], sorted)
  if (!sorted && Object.getPrototypeOf(value) === null) return { $: 'bare', v: pairs }
  return Object.hasOwn(value, '$') ? { $: 'object', v: pairs } : Object.fromEntries(pairs)
}

function tagItems(items: readonly unknown[], sorted: boolean): readonly unknown[] {
  let copy: unknown[] | undefined
  for (let index = 0; index < items.length; index++) {
    const tagged = tag(items[index], sorted)
    if (tagged === items[index]) continue
    copy ??= [...items]
    copy[index] = tagged
  }
  return copy ?? items
}

function tagFields(fields: Fields): Fields {
  let copy: Fields | undefined
  for (const key in fields) {
    const tagged = tag(fields[key], false)
    if (tagged === fields[key]) continue
    copy ??= { ...fields }
    setField(copy, key, tagged)
  }
  return copy ?? fields
}

function revive(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(revive)
  const fields = value as Fields
  if (!Object.hasOwn(fields, '$')) {
    for (const key of Object.keys(fields)) setField(fields, key, revive(fields[key]))
    return fields
  }
  const content = revive(fields.v)
  switch (fields.$) {
    case 'undefined':
      return undefined
    case 'bigint':
      return BigInt(content as string)
    case 'number':
      return Number(content)
    case 'date':
      return new Date(content as number)
    case 'map':
      return new Map(content as [unknown, unknown][])
    case 'set':
      return new Set(content as unknown[])
    case 'buffer':
      return Buffer.from(content as string, 'base64')
    case 'bytes':
      return new Uint8Array(Buffer.from(content as string, 'base64'))
    case 'object':
      return Object.fromEntries(content as [string, unknown][])
    case 'bare':
      return Object.setPrototypeOf(Object.fromEntries(content as [string, unknown][]), null)
    default:
      throw new CapstanError('STORE_CORRUPT', `The store holds a value of unknown kind "${String(fields.$)}".`, {
        hint: 'Open it with the version of Capstan that wrote it.',
      })
  }
}

import { CapstanError } from '../errors/capstan-error.ts'
import { setField } from './copy.ts'

// The stored form is JSON. What JSON cannot hold is written as {"$": kind, "v": content}, and an object that has a
// "$" key of its own is written that way too, so that no data can pass for a tag.
type Fields = Record<string, unknown>

/** The exact text form of a value that `copyValue` accepts. */
export function encode(value: unknown): string {
  return JSON.stringify(isJson(value) ? value : tag(value, false))
}

/** As `encode`, but equal for values that differ only in the order of their keys or in undefined fields. */
export function canonical(value: unknown): string {
  return JSON.stringify(tag(value, true))
}

/** The value that `encode` was given. Only the codec's own few types are ever built. */
export function decode(text: string): unknown {
  const parsed: unknown = JSON.parse(text)
  return text.includes('{"$":') ? revive(parsed) : parsed
}

function isJson(value: unknown): boolean {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return true
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0)
  if (typeof value !== 'object') return false
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) if (!isJson(value[index])) return false
    return true
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return false
  for (const key in value) if (key === '$' || !isJson((value as Fields)[key])) return false
  return true
}

function tag(value: unknown, sorted: boolean): unknown {
  if (value === undefined) return { $: 'undefined' }
  if (typeof value === 'bigint') return { $: 'bigint', v: value.toString() }
  if (typeof value === 'number' && !isJson(value)) return { $: 'number', v: value === 0 ? '-0' : String(value) }
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => tag(item, sorted))
  if (value instanceof Date) return { $: 'date', v: tag(value.getTime(), sorted) }
  if (value instanceof Map) return { $: 'map', v: tag([...value], sorted) }
  if (value instanceof Set) return { $: 'set', v: tag([...value], sorted) }
  if (value instanceof Uint8Array) {
    return { $: Buffer.isBuffer(value) ? 'buffer' : 'bytes', v: Buffer.from(value).toString('base64') }
  }
  if (!sorted && Object.getPrototypeOf(value) !== null && !Object.hasOwn(value, '$')) return tagFields(value as Fields)
  let pairs = Object.entries(value)
  if (sorted) pairs = pairs.filter(([, item]) => item !== undefined).sort(([a], [b]) => (a < b ? -1 : 1))
  const tagged = pairs.map(([key, item]) => [key, tag(item, sorted)])
  if (!sorted && Object.getPrototypeOf(value) === null) return { $: 'bare', v: tagged }
  return Object.hasOwn(value, '$') ? { $: 'object', v: tagged } : Object.fromEntries(tagged)
}

function tagFields(fields: Fields): Fields {
  const tagged: Fields = {}
  for (const key of Object.keys(fields)) setField(tagged, key, tag(fields[key], false))
  return tagged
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

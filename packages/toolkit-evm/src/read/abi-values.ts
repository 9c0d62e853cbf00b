import { CapstanError, inertText } from '@capstan/core'
import { type Abi, type AbiParameter, encodeAbiParameters, isHex, parseAbiItem } from 'viem'
import { parseAddress } from '../asset/address.ts'

const MAX_ITEMS = 100
const MAX_HEX_CHARS = 2050

/** Parses a human-readable function or event. Its keyword may be left out. */
export function parseSignature<Kind extends 'function' | 'event'>(
  kind: Kind,
  signature: string,
): Extract<Abi[number], { type: Kind }> {
  const text = signature.trim().replace(/;$/, '').replace(/\s+/g, ' ')
  try {
    return parseAbiItem(text.startsWith(`${kind} `) ? text : `${kind} ${text}`) as Extract<Abi[number], { type: Kind }>
  } catch {
    const example = kind === 'event' ? 'Paused(address indexed by)' : 'balanceOf(address) view returns (uint256)'
    throw new CapstanError('INVALID_ABI', `"${inertText(signature, 80)}" is not a valid ${kind} signature.`, {
      hint: `Write it like "${kind} ${example}".`,
    })
  }
}

/** A JSON argument as the value that its ABI type needs. Nothing is rounded or guessed. */
export function toAbiValue(parameter: AbiParameter, given: unknown): unknown {
  try {
    const value = convert(parameter, given)
    encodeAbiParameters([parameter], [value])
    return value
  } catch (error) {
    if (error instanceof CapstanError) throw error
    throw new CapstanError('INVALID_ABI', `An argument does not fit the type ${parameter.type}.`, {
      hint: 'Give integers as decimal strings, bytes as 0x hex, and arrays and tuples as JSON lists.',
    })
  }
}

function convert(parameter: AbiParameter, given: unknown): unknown {
  const { type } = parameter
  if (type.endsWith(']') || type === 'tuple') {
    const items: unknown[] = typeof given === 'string' ? JSON.parse(given) : given
    if (type !== 'tuple') return items.map((item) => convert({ ...parameter, type: type.replace(/\[\d*]$/, '') }, item))
    const { components } = parameter as { components: readonly AbiParameter[] }
    if (items.length === components.length)
      return items.map((item, at) => convert(components[at] as AbiParameter, item))
  }
  const text = String(given)
  const exact = typeof given === 'string' || Number.isSafeInteger(given)
  if (/^u?int/.test(type) && exact && /^(-?\d+|0x[0-9a-f]+)$/i.test(text)) return BigInt(text)
  if (type === 'bool' && (text === 'true' || text === 'false')) return text === 'true'
  if (type === 'address') return parseAddress(text)
  if (type === 'string' && exact) return text
  if (type.startsWith('bytes') && isHex(given) && text.length % 2 === 0) return given
  throw new TypeError(type)
}

/** A decoded value as bounded, inert JSON. Integers of any size become decimal strings. */
export function fromAbiValue(value: unknown): unknown {
  if (typeof value === 'bigint' || typeof value === 'number') return String(value)
  if (typeof value === 'string') return inertText(value, isHex(value) ? MAX_HEX_CHARS : 300)
  if (Array.isArray(value)) {
    const more = value.length > MAX_ITEMS ? [`… and ${value.length - MAX_ITEMS} more`] : []
    return [...value.slice(0, MAX_ITEMS).map(fromAbiValue), ...more]
  }
  if (typeof value !== 'object' || value === null) return value ?? null
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fromAbiValue(item)]))
}

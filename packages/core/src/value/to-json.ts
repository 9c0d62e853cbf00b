/**
 * `JSON.stringify` for results and events: a bigint becomes a decimal string, a Map a list of pairs, a Set a list and
 * bytes 0x-prefixed hex. For display and the wire; stores use an exact codec instead.
 *
 * @example
 * toJson({ wei: 10n ** 18n }) // '{"wei":"1000000000000000000"}'
 */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, replace, indent) ?? 'null'
}

function replace(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString()
  if (typeof value !== 'object') return value
  if (value instanceof Map || value instanceof Set) return [...value]
  return value instanceof Uint8Array ? `0x${Buffer.from(value).toString('hex')}` : value
}

/** `low` means that GoPlus checked what matters and flagged nothing. It is no guarantee. */
export type Risk = 'danger' | 'caution' | 'unknown' | 'low'

/** A GoPlus flag as true, false or undefined. An absent flag was not checked, which is not the same as clear. */
export function readFlag(value: unknown): boolean | undefined {
  if (value === '1' || value === 1) return true
  return value === '0' || value === 0 ? false : undefined
}

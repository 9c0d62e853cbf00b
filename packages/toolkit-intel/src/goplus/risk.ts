/**
 * `low` means that GoPlus checked what matters and flagged nothing. It is no guarantee. `danger` is any flag on an
 * address, or a token that is a honeypot, a fake or an airdrop scam, cannot be bought or sold in full, or has a tax of
 * 50% or more. `unknown` is no danger, but an incomplete report. `caution` is a warning: minting, a proxy, pausing, a
 * blacklist or any tax.
 */
export type Risk = 'danger' | 'caution' | 'unknown' | 'low'

/** A GoPlus flag as true, false or undefined. An absent flag was not checked, which is not the same as clear. */
export function readFlag(value: unknown): boolean | undefined {
  if (value === '1' || value === 1) return true
  return value === '0' || value === 0 ? false : undefined
}

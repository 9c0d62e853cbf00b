import { CapstanError, inertText } from '@capstan/core'
import { type Address, getAddress } from 'viem'

/** An address in its checksummed form. Mixed case must be a right checksum; a single case carries none. */
export function parseAddress(text: string): Address {
  if (!/^0x[0-9a-fA-F]{40}$/.test(text)) {
    // It is not echoed, as what people paste here by mistake is a private key.
    throw new CapstanError('INVALID_ADDRESS', `That is not an address: it has ${text.length} characters.`, {
      hint: 'An address is 0x and 40 hex digits.',
    })
  }
  const address = getAddress(text.toLowerCase())
  const digits = text.slice(2)
  if (text === address || digits === digits.toLowerCase() || digits === digits.toUpperCase()) return address
  throw new CapstanError('INVALID_ADDRESS', `The checksum of ${inertText(text)} is wrong, so it probably has a typo.`, {
    hint: 'Copy the address again from its source.',
  })
}

/**
 * Whether two addresses are the same, whatever their case.
 *
 * @example
 * sameAddress('0x70997970C51812dc3A010C7d01b50e0d17dc79C8', '0x70997970c51812dc3a010c7d01b50e0d17dc79c8') // true
 */
export function sameAddress(a: string | null | undefined, b: string | null | undefined): boolean {
  return typeof a === 'string' && a.toLowerCase() === b?.toLowerCase()
}

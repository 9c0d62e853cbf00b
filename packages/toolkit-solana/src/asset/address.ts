import { CapstanError, inertText, suggest } from '@capstan/core'
import { type Address, isAddress } from '@solana/kit'
import type { Settings } from '../options.ts'

const KEY_LIKE = /^([1-9A-HJ-NP-Za-km-z]{60,}|\[[\d\s,]+\]?)$/

/** The entry of a table whose name matches in any case. */
export function findNamed(
  table: Readonly<Record<string, string>> | undefined,
  name: string,
): [string, Address] | undefined {
  const entries = Object.entries(table ?? {}) as [string, Address][]
  return entries.find(([listed]) => listed.toLowerCase() === name.toLowerCase())
}

/** Refuses what is meant as an address and is none. It never quotes what may be a key. */
export function refuseBadAddress(text: string): void {
  const refuse = (message: string, hint: string): never => {
    throw new CapstanError('INVALID_ADDRESS', message, { hint })
  }
  if (/^0x[0-9a-f]{40}$/i.test(text))
    refuse(`${text} is an EVM address, not a Solana one.`, 'Use the evm_ tools for it.')
  if (KEY_LIKE.test(text) || /^0x[0-9a-f]{41,}$/i.test(text)) {
    refuse('That is a signature or a secret key, not an address.', 'An address has 32 to 44 characters.')
  }
  if (/\.(sol|eth)$/i.test(text))
    refuse(`Names such as "${inertText(text, 60)}" are not resolved.`, 'Give the address.')
  if (text.length >= 26) refuse(`"${inertText(text, 60)}" is not a Solana address.`, 'Copy it again from its source.')
}

/** An address, given as itself or as a contact. */
export function resolveAddress({ contacts = {} }: Settings, given: string): Address {
  const text = given.trim()
  // An address is never read as a name, so no contact can stand in for one.
  if (isAddress(text)) return text
  const [name, address] = findNamed(contacts, text) ?? []
  if (address && isAddress(address)) return address
  if (name) throw new CapstanError('INVALID_OPTION', `"${name}" in contacts is not a Solana address.`)
  refuseBadAddress(text)
  throw new CapstanError('INVALID_ADDRESS', `"${inertText(text)}" is neither a Solana address nor a contact.`, {
    hint: suggest(text, Object.keys(contacts)),
  })
}

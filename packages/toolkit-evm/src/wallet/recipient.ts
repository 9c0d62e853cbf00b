import { CapstanError } from '@capstan/core'
import type { Address } from 'viem'
import { getCode } from 'viem/actions'
import { resolveAccount } from '../asset/account.ts'
import { sameAddress } from '../asset/address.ts'
import type { Connection } from '../network/context.ts'

/** Someone who may be paid or given an allowance. */
export interface Recipient {
  address: Address
  /** The address, with its name if it has one. */
  label: string
  /** Why a person should look at it. */
  ask?: string
}

// The zero address and the precompiles. Nobody has their keys.
const LAST_RESERVED = 0x1ffn
// An account that delegates under EIP-7702 has code, and still has a key.
const DELEGATION = /^0xef0100[0-9a-f]{40}$/i

/** Resolves a recipient, and refuses those with whom money is usually lost. */
export async function resolveRecipient(
  connection: Connection,
  text: string,
  { token, trusted = [] }: { token: Address | undefined; trusted?: (Address | undefined)[] },
): Promise<Recipient> {
  const { networks, network } = connection
  const { address, name, source } = await resolveAccount(connection, text)
  const refuse = (problem: string, hint?: string): CapstanError =>
    new CapstanError('UNSAFE_RECIPIENT', `${address} ${problem}.`, { hint })
  if (BigInt(address) <= LAST_RESERVED) throw refuse('is the zero address or a reserved one: what goes there is lost')
  if (sameAddress(address, token)) throw refuse("is the token's own contract: what goes there is lost")
  const contact = [...networks.contacts.values()].find((listed) => sameAddress(listed.address, address))
  const label = (name ?? contact) ? `${name ?? contact?.name} (${address})` : address
  if (contact || trusted.some((known) => sameAddress(address, known))) return { address, label }

  const hint = 'If it is meant to receive funds, list it in the `contacts` option.'
  if (await isContract(connection, address)) throw refuse(`is a contract on ${network.name}, and not a contact`, hint)
  if (source === 'ens' && !network.ensResolver) {
    const { onEnsChain } = await import('../asset/ens.ts')
    const elsewhere = await onEnsChain(connection, (home) => isContract(home, address))
    if (elsewhere) throw refuse(`is a contract on Ethereum that does not exist on ${network.name}`, hint)
  }
  const unchecked = source === 'address' && text !== address
  return {
    address,
    label,
    ...(unchecked && { ask: 'The address was given without a checksum, so a typo would not show.' }),
  }
}

async function isContract({ client }: Connection, address: Address): Promise<boolean> {
  const code = await getCode(client, { address })
  return code !== undefined && !DELEGATION.test(code)
}

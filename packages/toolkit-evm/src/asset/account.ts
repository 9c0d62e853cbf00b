import { CapstanError, inertText, suggest } from '@capstan/core'
import type { Address } from 'viem'
import type { Connection } from '../network/context.ts'
import { parseAddress } from './address.ts'

/** An account, and how it was named. */
export interface NamedAccount {
  address: Address
  name?: string
  source: 'address' | 'contact' | 'ens'
}

/** The entries of `contracts` that are on a connection's chain. */
export function listedContracts({ networks, network }: Connection): { name: string; address: Address }[] {
  return Object.entries(networks.options.contracts ?? {})
    .filter(([, { chain }]) => networks.get(chain) === network)
    .map(([name, { address }]) => ({ name, address: parseAddress(address) }))
}

/** Resolves an address, a contact, a listed contract or an ENS name. */
export async function resolveAccount(connection: Connection, text: string): Promise<NamedAccount> {
  const { contacts } = connection.networks
  const contact = contacts.get(text.toLowerCase())
  if (contact) return { address: parseAddress(contact.address), name: contact.name, source: 'contact' }
  const contract = listedContracts(connection).find(({ name }) => name.toLowerCase() === text.toLowerCase())
  if (contract) return { ...contract, source: 'contact' }
  if (text.includes('.')) {
    const { resolveName } = await import('./ens.ts')
    return { ...(await resolveName(connection, text)), source: 'ens' }
  }
  if (/^0x|^[0-9a-f]{32,}$/i.test(text)) return { address: parseAddress(text), source: 'address' }
  const names = [...contacts.values()].map(({ name }) => name)
  throw new CapstanError('INVALID_ADDRESS', `"${inertText(text, 24)}" is not an address, ENS name or contact.`, {
    hint:
      names.length > 0
        ? suggest(text, names)
        : 'An address is 0x and 40 hex digits. Never make one up: ask for it, or use a tool that needs none.',
  })
}

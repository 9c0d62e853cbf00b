import { CapstanError, inertText } from '@capstan/core'
import type { Address, Client } from 'viem'
import { getEnsAddress, getEnsName, normalize } from 'viem/ens'
import type { Connection } from '../network/context.ts'

/** Runs work on the chain that holds ENS. Simulated names never stand for real accounts, nor the reverse. */
export function onEnsChain<Result>(from: Connection, work: (home: Connection) => Promise<Result>): Promise<Result> {
  if (from.network.ensResolver) return work(from)
  const home = from.networks.all.find((other) => other.ensResolver && other.simulated === from.network.simulated)
  if (home) return from.networks.use(home.name, from.signal, work)
  throw new CapstanError('ENS_UNAVAILABLE', 'ENS names need Ethereum, which is not configured.', {
    hint: 'Add `ethereum` to the chains, or give an address.',
  })
}

function ensClient({ client, networks }: Connection): Client {
  return networks.options.offchainNames ? { ...client, ccipRead: undefined } : client
}

function normalised(name: string): string | undefined {
  try {
    return normalize(name)
  } catch {
    return undefined
  }
}

/** The address of an ENS name, with the name in its normal form. */
export async function resolveName(connection: Connection, text: string): Promise<{ name: string; address: Address }> {
  const name = normalised(text)
  if (!name) throw new CapstanError('INVALID_ENS_NAME', `"${inertText(text, 60)}" is not a valid ENS name.`)
  const address = await onEnsChain(connection, (home) =>
    getEnsAddress(ensClient(home), { name, universalResolverAddress: home.network.ensResolver }).catch(
      (error: unknown) => {
        if (/OffchainLookup|0x556f1830/.test(String(error))) return null
        throw error
      },
    ),
  )
  if (address) return { name: inertText(name, 100), address }
  throw new CapstanError('ENS_NOT_FOUND', `The ENS name "${inertText(name, 60)}" has no address.`, {
    hint: 'Check its spelling. A name kept off chain needs the option offchainNames.',
  })
}

/** The primary name of an address, if it is in normal form and resolves back to that address. */
export function lookupName(connection: Connection, address: Address): Promise<string | undefined> {
  return onEnsChain(connection, async (home) => {
    const universalResolverAddress = home.network.ensResolver
    const name = await getEnsName(ensClient(home), { address, universalResolverAddress })
    if (!name || name !== normalised(name)) return undefined
    const back = await getEnsAddress(ensClient(home), { name, universalResolverAddress })
    return back === address ? inertText(name, 100) : undefined
  })
}

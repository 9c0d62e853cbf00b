import type { Address } from 'viem'
import { resolveAccount } from '../asset/account.ts'
import type { ChainLabel, Connection } from '../network/context.ts'

/** ENS, from name to address. */
export async function resolveName(
  connection: Connection,
  { name }: { name: string },
): Promise<ChainLabel & { name: string; address: Address }> {
  const ens = await import('../asset/ens.ts')
  return ens.onEnsChain(connection, async (home) => ({ ...(await ens.resolveName(home, name)), ...home.label }))
}

/** ENS, from address to name. */
export async function lookupAddress(
  connection: Connection,
  args: { address: string },
): Promise<ChainLabel & { address: Address; name: string | null }> {
  const { lookupName, onEnsChain } = await import('../asset/ens.ts')
  const { address } = await resolveAccount(connection, args.address)
  return onEnsChain(connection, async (home) => ({
    address,
    name: (await lookupName(home, address)) ?? null,
    ...home.label,
  }))
}

import { CapstanError } from '@capstan/core'
import { type Client, createClient } from 'viem'
import { batchCalls } from './batch-calls.ts'
import type { Connection, Networks } from './context.ts'
import type { Network } from './network.ts'
import { chainError, safeTransport } from './transport.ts'

/** Runs work on a chain. The RPC's chain id is checked on first use. */
export async function withConnection<Result>(
  networks: Networks,
  { network, signal }: { network: Network; signal: AbortSignal },
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const { name, learnt, simulated } = network
  try {
    const url = await network.url()
    const client = createClient({ transport: safeTransport(name, url, signal), ccipRead: false, cacheTime: 0 })
    // Concurrent calls share this check, so it must not end with the first caller's signal.
    learnt.checked ??= checkChainId(
      network,
      createClient({ transport: safeTransport(name, url, new AbortController().signal) }),
    )
    const chainId = await learnt.checked.catch((error: unknown) => {
      learnt.checked = undefined
      throw error
    })
    const label = { chain: name, ...(simulated && { simulated }) }
    return await work({ networks, network, chainId, client, signal, label, call: batchCalls(client, network) })
  } catch (error) {
    throw chainError(name, error)
  }
}

/** Asks the RPC which chain it serves, and refuses one that differs from the configured chain. */
export async function checkChainId(network: Network, client: Client): Promise<number> {
  const served = Number(await client.request({ method: 'eth_chainId' }))
  if (Number.isSafeInteger(served)) network.id ??= served
  if (served === network.id) return served
  throw new CapstanError('CHAIN_MISMATCH', `"${network.name}" is chain ${network.id}, but its RPC serves ${served}.`, {
    hint: 'Correct its rpcUrl, or pass the viem chain that the RPC serves as `chain`.',
  })
}

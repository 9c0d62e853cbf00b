import { getBlock } from 'viem/actions'
import type { Connection } from './context.ts'

const DEVELOPMENT_CHAINS = [1337, 31337]

/** Names a chain in a journal. A development chain starts again under the same id, so each of its lives has a name. */
export async function chainKey({ client, chainId, network }: Connection): Promise<string> {
  if (!network.simulated && !DEVELOPMENT_CHAINS.includes(chainId)) return String(chainId)
  const { hash } = await getBlock(client, { blockNumber: 0n })
  return `${chainId}-${hash.slice(2, 18)}`
}

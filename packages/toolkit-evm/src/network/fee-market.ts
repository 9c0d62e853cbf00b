import { getBlock, getGasPrice } from 'viem/actions'
import type { Connection } from './context.ts'
import { ifRefused } from './transport.ts'

/** What gas costs now, in wei. `baseFee` is absent on a chain without EIP-1559. */
export interface FeeMarket {
  gasPrice: bigint
  baseFee: bigint | undefined
  tip: bigint
  block: bigint
}

/** Reads the latest base fee and the going tip, which is never under the least that the chain's nodes take. */
export async function readFeeMarket({ client, network }: Connection): Promise<FeeMarket> {
  const [block, gasPrice, suggested] = await Promise.all([
    getBlock(client),
    getGasPrice(client),
    client.request({ method: 'eth_maxPriorityFeePerGas' }).then(BigInt, ifRefused),
  ])
  const baseFee = block.baseFeePerGas ?? undefined
  const going = suggested ?? gasPrice - (baseFee ?? gasPrice)
  // biome-ignore lint/complexity/useMathMinMax: these are bigints.
  return { gasPrice, baseFee, tip: going > network.minTip ? going : network.minTip, block: block.number }
}

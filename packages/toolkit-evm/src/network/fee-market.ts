import { getBlock, getGasPrice } from 'viem/actions'
import type { Connection } from './context.ts'

/** What gas costs now, in wei. `baseFee` is absent on a chain without EIP-1559. */
export interface FeeMarket {
  gasPrice: bigint
  baseFee: bigint | undefined
  tip: bigint
  block: bigint
}

/** Reads the latest base fee and the node's suggested price, whose difference is the going tip. */
export async function readFeeMarket({ client }: Connection): Promise<FeeMarket> {
  const [block, gasPrice] = await Promise.all([getBlock(client), getGasPrice(client)])
  const baseFee = block.baseFeePerGas ?? undefined
  const tip = baseFee !== undefined && gasPrice > baseFee ? gasPrice - baseFee : 0n
  return { gasPrice, baseFee, tip, block: block.number }
}

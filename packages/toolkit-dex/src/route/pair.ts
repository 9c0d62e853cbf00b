import { CapstanError } from '@capstan/core'
import type { UniswapAddresses } from '@capstan/toolkit-evm'
import { readToken, sameAddress, type Token, tokenAddress } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import type { Address } from 'viem'

/** Two different assets on a chain that has Uniswap. */
export interface Pair {
  uniswap: UniswapAddresses
  /** As pools know them: the native coin by its wrapped form. */
  addresses: readonly [Address, Address]
  /** Reads both. Call it in the same tick as other reads to share their request. */
  tokens(): Promise<[Token, Token]>
}

/** Resolves two symbols or addresses without asking the chain. */
export function resolvePair(connection: Connection, first: string, second: string): Pair {
  const { network } = connection
  const { uniswap, wrapped } = network
  if (!uniswap || !wrapped) {
    throw new CapstanError('NOT_SUPPORTED', `Uniswap is not configured on ${network.name}.`, {
      hint: "Set the chain's `uniswap` and `wrapped` options.",
    })
  }
  const [a, b] = [tokenAddress(network, first), tokenAddress(network, second)]
  if (sameAddress(a ?? wrapped, b ?? wrapped)) {
    throw new CapstanError('SAME_TOKEN', 'Both sides are the same asset.', {
      hint: 'To change between the native coin and its wrapped form, use evm_wrap_native or evm_unwrap_native.',
    })
  }
  return {
    uniswap,
    addresses: [a ?? wrapped, b ?? wrapped],
    tokens: () => Promise.all([readToken(connection, a), readToken(connection, b)]),
  }
}

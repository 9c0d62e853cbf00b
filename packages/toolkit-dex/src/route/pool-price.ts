import { CapstanError, decimal } from '@capstan/core'
import { type Token, usdPriceIfFresh } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import { formatUnits } from 'viem'
import { bestRoute } from './best-route.ts'
import { resolvePair } from './pair.ts'

/** The USD price at which the pools would buy a whole holding. For a token with no feed, that is what it is worth. */
export async function poolPriceUsd(connection: Connection, token: Token, held: bigint): Promise<string | undefined> {
  if (!token.address || held === 0n) return undefined
  const amount = formatUnits(held, token.decimals)
  try {
    const pair = resolvePair(connection, token.address, connection.network.native.symbol)
    const [best, coinPrice] = await Promise.all([
      bestRoute(connection, pair, amount),
      usdPriceIfFresh(connection, undefined),
    ])
    const coins = decimal(formatUnits(best.amountOut, best.tokenOut.decimals))
    return coinPrice && coins.times(coinPrice).div(amount).toString()
  } catch (error) {
    if (error instanceof CapstanError && !error.code.startsWith('RPC_')) return undefined
    throw error
  }
}

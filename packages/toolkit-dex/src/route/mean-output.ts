import { type Decimal, decimal } from '@capstan/core'
import { read } from '@capstan/toolkit-evm/chain'
import type { Connection } from '@capstan/toolkit-evm/define'
import { parseAbi } from 'viem'
import type { Pool } from './pool.ts'
import type { Route } from './route.ts'

const abi = parseAbi(['function observe(uint32[] secondsAgo) view returns (int56[] tickSums, uint160[])'])
const WINDOW_SECONDS = 1800
const TICK = 1.0001

/**
 * What an input is worth at a route's mean prices over the last half hour, in smallest units. No trade in this block
 * can move it. Undefined for v2, and for a v3 pool that keeps too little history.
 */
export async function meanOutput(connection: Connection, route: Route, amountIn: bigint): Promise<Decimal | undefined> {
  if (route[0].version !== 'v3') return undefined
  const rates = await Promise.all(route.map((pool) => meanRate(connection, pool)))
  if (!rates.every((rate) => rate !== undefined)) return undefined
  return rates.reduce((amount, rate) => amount.times(rate), decimal(String(amountIn)))
}

async function meanRate(connection: Connection, { address, tokenIn, tokenOut }: Pool): Promise<number | undefined> {
  const observed = await read(connection, { address, abi, functionName: 'observe', args: [[WINDOW_SECONDS, 0]] })
  const [earlier, now] = observed?.[0] ?? []
  if (earlier === undefined || now === undefined) return undefined
  const tick = Number(now - earlier) / WINDOW_SECONDS
  return TICK ** (BigInt(tokenIn) < BigInt(tokenOut) ? tick : -tick)
}

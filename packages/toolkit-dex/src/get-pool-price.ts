import { CapstanError } from '@capstan/core'
import type { ChainLabel, Connection } from '@capstan/toolkit-evm/define'
import type { Address } from 'viem'
import { sides } from './get-quote.ts'
import { formatPercent, formatPrice } from './route/format.ts'
import { resolvePair } from './route/pair.ts'
import { readPools } from './route/pool.ts'

/** The mid price of a pair in its deepest pool, and in each of the others. */
export interface PoolPrice extends ChainLabel {
  /** Units of `quote` for one `base`. */
  price: string
  base: string
  quote: string
  /** Deepest first. */
  pools: { version: 'v2' | 'v3'; feePercent: string; address: Address; price: string }[]
}

/** Reads the pools of one pair, in one request. */
export async function getPoolPrice(connection: Connection, args: { base: string; quote: string }): Promise<PoolPrice> {
  const pair = resolvePair(connection, args.base, args.quote)
  const [[base, quote], found] = await Promise.all([pair.tokens(), readPools(connection, pair.uniswap, pair.addresses)])
  const pools = found.map(({ version, fee, address, mid }) => ({
    version,
    feePercent: formatPercent(fee),
    address,
    price: formatPrice(mid, { in: base.decimals, out: quote.decimals }),
  }))
  if (!pools[0]) {
    throw new CapstanError('NO_ROUTE', `That pair has no Uniswap pool with liquidity on ${connection.network.name}.`, {
      hint: 'dex_get_quote also tries routes through a third token.',
    })
  }
  const { tokenIn, tokenOut } = sides(base, quote)
  return { price: pools[0].price, base: tokenIn, quote: tokenOut, pools, ...connection.label }
}

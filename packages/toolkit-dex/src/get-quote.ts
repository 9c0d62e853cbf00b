import type { Token } from '@capstan/toolkit-evm/chain'
import type { ChainLabel, Connection } from '@capstan/toolkit-evm/define'
import { formatUnits } from 'viem'
import { bestRoute } from './route/best-route.ts'
import { describeRoute, formatPercent, formatPrice } from './route/format.ts'
import { resolvePair } from './route/pair.ts'

/** The two assets: a listed one by its symbol, any other by its address. */
export interface Sides {
  tokenIn: string
  tokenOut: string
}

/** What a swap would pay now. */
export interface Quote extends Sides, ChainLabel {
  amountIn: string
  amountOut: string
  /** Units of `tokenOut` for one `tokenIn`, fees included. */
  price: string
  /** The shortfall against the mid price, pool fees aside. */
  priceImpactPercent: string
  route: string
  routesCompared: number
}

/** Names two tokens in a way that a contract cannot choose, and that can be passed back as an argument. */
export function sides(tokenIn: Token, tokenOut: Token): Sides {
  const name = ({ listed, symbol, address }: Token): string => (listed ? symbol : (address as string))
  return { tokenIn: name(tokenIn), tokenOut: name(tokenOut) }
}

/** Quotes an exact input over the best route. */
export async function getQuote(connection: Connection, args: Sides & { amount: string }): Promise<Quote> {
  const best = await bestRoute(connection, resolvePair(connection, args.tokenIn, args.tokenOut), args.amount)
  const { tokenIn, tokenOut, amountIn, amountOut } = best
  return {
    ...sides(tokenIn, tokenOut),
    amountIn: formatUnits(amountIn, tokenIn.decimals),
    amountOut: formatUnits(amountOut, tokenOut.decimals),
    price: formatPrice({ in: amountIn, out: amountOut }, { in: tokenIn.decimals, out: tokenOut.decimals }),
    priceImpactPercent: formatPercent(best.impact),
    route: describeRoute(connection, best.route),
    routesCompared: best.compared,
    ...connection.label,
  }
}

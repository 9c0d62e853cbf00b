import { type Decimal, decimal } from '@capstan/core'
import type { Address } from '@solana/kit'
import { formatAmount, parseAmount } from '../asset/amount.ts'
import { type Prices, readPrices } from '../asset/price.ts'
import { readToken } from '../asset/token.ts'
import { labelOf } from '../label.ts'
import type { Connection } from '../node/connect.ts'
import type { Quote, QuoteArgs } from '../results.ts'
import type { Amount } from '../wallet/plan.ts'
import { fetchBuild } from './build.ts'

// A quote needs a taker, and need not show Jupiter the wallet. This is Solana's incinerator.
const NOBODY = '1nc1nerator11111111111111111111111111111111' as Address

/** How far what a swap gets is worth less than what it gives, in hundredths of a percent. It needs both prices. */
export function shortfallBps(gives: Amount, gets: Amount, prices: Prices): Decimal | undefined {
  const [given, got] = [gives, gets].map(({ token, units }) => {
    const price = prices.get(token.mint)
    return price && decimal(formatAmount(units, token)).times(price.usd)
  })
  if (!given || !got) return undefined
  return got.gte(given) ? decimal(0) : given.minus(got).times(10_000).div(given)
}

export const toPercent = (bps: Decimal | number): string => decimal(bps).div(100).toDecimalPlaces(2).toString()

export async function getQuote(connection: Connection, args: QuoteArgs): Promise<Quote> {
  const [{ token: tokenIn }, { token: tokenOut }] = await Promise.all([
    readToken(connection, args.tokenIn),
    readToken(connection, args.tokenOut),
  ])
  const gives = { token: tokenIn, units: parseAmount(args.amount, tokenIn) }
  const [{ quoted, route }, prices] = await Promise.all([
    fetchBuild(connection, { taker: NOBODY, gives, tokenOut, slippageBps: 0 }),
    readPrices(connection, [tokenIn.mint, tokenOut.mint]),
  ])
  const amountIn = formatAmount(gives.units, tokenIn)
  const amountOut = formatAmount(quoted, tokenOut)
  const shortfall = shortfallBps(gives, { token: tokenOut, units: quoted }, prices)
  return {
    tokenIn: tokenIn.asset,
    tokenOut: tokenOut.asset,
    amountIn,
    amountOut,
    price: decimal(amountOut).div(amountIn).toSignificantDigits(8).toString(),
    ...(shortfall && { priceImpactPercent: toPercent(shortfall) }),
    route,
    ...labelOf(connection.settings),
  }
}

import { decimal, type Purpose } from '@capstan/core'
import { usdPriceIfFresh } from '@capstan/toolkit-evm/chain'
import { type Connection, toAsset } from '@capstan/toolkit-evm/define'
import { formatUnits } from 'viem'
import type { Best } from '../route/best-route.ts'

/** A swap is an exit only into a listed dollar token, and only if its quote is within the band of the feed's price. */
export async function purposeOf(connection: Connection, best: Best, bandBps: number): Promise<Purpose> {
  const { tokenIn, tokenOut } = best
  const gives = { ...toAsset(tokenIn), amount: formatUnits(best.amountIn, tokenIn.decimals) }
  const gets = toAsset(tokenOut)
  const trade = { kind: 'trade', gives, gets } as const
  if (gives.dollar || !gets.dollar) return trade
  const [priceIn, priceOut = '1'] = await Promise.all([
    usdPriceIfFresh(connection, tokenIn.address),
    usdPriceIfFresh(connection, tokenOut.address),
  ])
  if (priceIn === undefined) return trade
  const fair = decimal(gives.amount).times(priceIn)
  const quoted = decimal(formatUnits(best.amountOut, tokenOut.decimals)).times(priceOut)
  return quoted.times(10_000).gte(fair.times(10_000 - bandBps)) ? { ...trade, kind: 'exit' } : trade
}

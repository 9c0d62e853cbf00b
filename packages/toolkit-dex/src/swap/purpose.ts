import { type Decimal, decimal } from '@capstan/core'
import { hasFeed, usdPriceIfFresh } from '@capstan/toolkit-evm/chain'
import { type Draft, type DraftContext, toAsset } from '@capstan/toolkit-evm/define'
import { formatUnits } from 'viem'
import type { Best } from '../route/best-route.ts'
import { meanOutput } from '../route/mean-output.ts'
import type { SwapLimits } from './limits.ts'

type Judged = Pick<Draft<unknown>, 'purpose' | 'ask' | 'askAsExit' | 'quotedUsdPrice'>

const shortfallBps = (got: Decimal, fair: Decimal): Decimal => fair.minus(got).times(10_000).div(fair)

/**
 * Holds a quote against independent prices. A swap is an exit only into a listed dollar token, within the band of such
 * a price. Where there is none, a person takes its place.
 */
export async function purposeOf(context: DraftContext, best: Best, limits: SwapLimits): Promise<Judged> {
  const { tokenIn, tokenOut } = best
  const gives = { ...toAsset(tokenIn), amount: formatUnits(best.amountIn, tokenIn.decimals) }
  const gets = toAsset(tokenOut)
  const trade = { kind: 'trade', gives, gets } as const
  const exit = { ...trade, kind: 'exit' } as const
  const isSale = !gives.dollar && gets.dollar
  const [priceIn, priceOut = gets.dollar ? '1' : undefined] = await Promise.all([
    usdPriceIfFresh(context.connection, tokenIn.address),
    usdPriceIfFresh(context.connection, tokenOut.address),
  ])
  if (priceOut === undefined) return { purpose: trade }

  const quotedUsd = decimal(formatUnits(best.amountOut, tokenOut.decimals)).times(priceOut)
  if (priceIn === undefined) {
    if (!isSale) return { purpose: trade }
    const quoted = quotedUsd.div(gives.amount)
    const ask = await doubtWithoutFeed(context, best, { quoted, bandBps: limits.maxSlippageBps })
    if (!hasFeed(context.connection.network, tokenIn.address)) return { purpose: exit, askAsExit: ask }
    return { purpose: exit, quotedUsdPrice: quoted.toString(), ask }
  }
  const shortfall = shortfallBps(quotedUsd, decimal(gives.amount).times(priceIn))
  if (isSale && shortfall.lte(limits.maxSlippageBps)) return { purpose: exit }
  const limitBps = Math.max(limits.maxPriceImpactBps, limits.maxSlippageBps)
  if (shortfall.lte(limitBps)) return { purpose: trade }
  // Price impact is measured from the pool's own price, so it misses a pool that is far from the market.
  const ask = `At the feeds' prices this gets ${shortfall.div(100).toFixed(2)}% less than it gives.`
  return { purpose: trade, ask }
}

/** Why a person must see a sale with no fresh feed. None if the feed's last answer and the pools' mean bear it out. */
async function doubtWithoutFeed(
  { connection, lastUsdPrice }: DraftContext,
  best: Best,
  { quoted, bandBps }: { quoted: Decimal; bandBps: number },
): Promise<string | undefined> {
  const [last, mean] = await Promise.all([
    lastUsdPrice(best.tokenIn),
    meanOutput(connection, best.route, best.amountIn),
  ])
  const isNearLast = last !== undefined && shortfallBps(quoted, decimal(last)).lte(bandBps)
  const isNearMean = mean !== undefined && shortfallBps(decimal(String(best.amountOut)), mean).lte(bandBps)
  if (isNearLast && isNearMean) return undefined
  const feed =
    last === undefined ? 'No feed answers for it.' : `Its feed is stale, and its last answer was ${last} USD.`
  return `No independent price bears out this sale at ${quoted.toSignificantDigits(6)} USD a unit. ${feed}`
}

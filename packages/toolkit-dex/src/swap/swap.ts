import { CapstanError, type ErrorInfo } from '@capstan/core'
import { allowIfNeeded, cannotSimulate, corrected, describeAmount, parseAmount } from '@capstan/toolkit-evm/chain'
import type { Draft, DraftContext, TransactionKind } from '@capstan/toolkit-evm/define'
import { type Address, formatUnits } from 'viem'
import { getBlock } from 'viem/actions'
import { type Sides, sides } from '../get-quote.ts'
import { bestRoute } from '../route/best-route.ts'
import { describeRoute, formatPercent } from '../route/format.ts'
import { resolvePair } from '../route/pair.ts'
import { minimumOut } from '../route/route.ts'
import type { SwapLimits } from './limits.ts'
import { type Legs, moved } from './moved.ts'
import { purposeOf } from './purpose.ts'
import { routerCall } from './router-call.ts'

/** The arguments of a swap. */
export interface SwapArgs extends Sides {
  amount: string
  /** How far under the quote the output may fall, in hundredths of a percent. */
  slippageBps?: number
  /** A stricter minimum, as to hold a swap to an earlier quote. */
  minAmountOut?: string
}

/** What a swap adds to its result. Once it is confirmed, `amountIn` and `amountOut` are read from its logs. */
export interface Swapped extends Sides {
  amountIn: string
  amountOut?: string
  quotedAmountOut: string
  minAmountOut: string
  route: string
}

interface Detail extends Legs {
  shown: Swapped
  minimum: string
}

const DEFAULT_SLIPPAGE_BPS = 50

/** Swaps an exact input through Uniswap's router, with an exact allowance before it if one is needed. */
export function swap(limits: SwapLimits): TransactionKind<SwapArgs, Detail, Swapped> {
  return {
    draft: (args, context) => draftSwap(args, context, limits),
    describe({ from, detail }, logs) {
      if (!logs) return detail.shown
      const { paid, received } = moved(logs, from, detail)
      const amountIn = formatUnits(paid, detail.tokenIn.decimals)
      return { ...detail.shown, amountIn, amountOut: formatUnits(received, detail.tokenOut.decimals) }
    },
    // The v3 router checks what the pool sent, not what arrived.
    checkLogs({ from, detail }, logs) {
      const { received } = moved(logs, from, detail)
      if (received >= BigInt(detail.minimum)) return
      const message = `In a simulation only ${describeAmount(detail.tokenOut, received)} arrives, under the minimum of ${detail.shown.minAmountOut}.`
      throw new CapstanError('SLIPPAGE_EXCEEDED', message, { hint: 'The token probably takes a fee on each transfer.' })
    },
    withoutLogs({ detail: { tokenOut } }) {
      if (!tokenOut.listed)
        throw cannotSimulate(`it cannot show what would arrive of the unlisted token ${tokenOut.address}`)
    },
    moved: ({ from, detail, inflow }, logs) => ({ inflow: corrected(inflow, moved(logs, from, detail).received) }),
    explainRevert,
  }
}

async function draftSwap(args: SwapArgs, context: DraftContext, limits: SwapLimits): Promise<Draft<Detail>> {
  const { connection, from } = context
  const pair = resolvePair(connection, args.tokenIn, args.tokenOut)
  const [sold] = await pair.tokens()
  const amount = formatUnits(await context.amount(args.amount, sold), sold.decimals)
  const [best, block] = await Promise.all([bestRoute(connection, pair, amount), getBlock(connection.client)])
  const { tokenIn, tokenOut, amountIn, amountOut, router } = best
  const impact = `${formatPercent(best.impact)}%`
  if (best.impact > limits.maxPriceImpactBps * 100) {
    const message = `This swap would move the price by ${impact}; the limit is ${formatPercent(limits.maxPriceImpactBps * 100)}%.`
    throw new CapstanError('PRICE_IMPACT_TOO_HIGH', message, { hint: 'Swap a smaller amount.' })
  }
  const bySlippage = minimumOut(amountOut, args.slippageBps ?? Math.min(DEFAULT_SLIPPAGE_BPS, limits.maxSlippageBps))
  const asked = args.minAmountOut === undefined ? 0n : parseAmount(args.minAmountOut, tokenOut)
  if (asked > amountOut) {
    const message = `The best route pays ${describeAmount(tokenOut, amountOut)}, under the minimum of ${args.minAmountOut}.`
    throw new CapstanError('SLIPPAGE_EXCEEDED', message, { hint: 'Get a new quote.' })
  }
  const minimum = asked > bySlippage ? asked : bySlippage
  const deadline = Math.max(Math.floor(Date.now() / 1000), Number(block.timestamp)) + limits.deadlineSeconds

  const token = tokenIn.address
  const [approvals, judged] = await Promise.all([
    token ? allowIfNeeded(context, { token, spender: router, units: amountIn }) : [],
    purposeOf(context, best, limits),
  ])
  const route = describeRoute(connection, best.route)
  const shown: Swapped = {
    ...sides(tokenIn, tokenOut),
    amountIn: formatUnits(amountIn, tokenIn.decimals),
    quotedAmountOut: formatUnits(amountOut, tokenOut.decimals),
    minAmountOut: formatUnits(minimum, tokenOut.decimals),
    route,
  }
  const gives = describeAmount(tokenIn, amountIn)
  const terms = `quoted ${shown.quotedAmountOut}; price impact ${impact}; ${route}; void after ${new Date(deadline * 1000).toISOString()}`
  const allows = approvals.length > 0 ? ` First allow the router ${router} to take exactly ${gives}.` : ''
  return {
    summary: `Swap ${gives} for at least ${describeAmount(tokenOut, minimum)} (${terms}).${allows}`,
    steps: [...approvals, routerCall(best, pair.uniswap, { recipient: from, minimum, deadline: BigInt(deadline) })],
    spend: { token: tokenIn, units: amountIn },
    receive: { token: tokenOut, units: minimum },
    ...judged,
    ...(!tokenOut.listed && {
      unchecked: `${tokenOut.address} is not a listed token and was not checked, so it may be a honeypot that cannot be sold.`,
    }),
    ...(token && { allowance: { token: { ...tokenIn, address: token }, spender: router } }),
    fingerprint: `swap ${shown.amountIn} ${shown.tokenIn} ${shown.tokenOut}`,
    detail: {
      shown,
      minimum: String(minimum),
      tokenIn,
      tokenOut,
      router,
      wrapped: connection.network.wrapped as Address,
    },
  }
}

function explainRevert(reason: string): ErrorInfo | undefined {
  if (reason === 'Too little received' || reason.endsWith('INSUFFICIENT_OUTPUT_AMOUNT')) {
    const message = 'The price moved past the slippage limit, or the token takes a fee on transfer.'
    return { code: 'SLIPPAGE_EXCEEDED', message }
  }
  if (reason === 'Transaction too old' || reason.endsWith('EXPIRED'))
    return { code: 'DEADLINE_PASSED', message: "The swap's deadline passed." }
  if (reason === 'IIA')
    return { code: 'NOT_SUPPORTED', message: 'A v3 pool cannot take a token with a fee on transfer.' }
  return undefined
}

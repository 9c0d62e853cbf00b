import { CapstanError } from '@capstan/core'
import type { Address } from '@solana/kit'
import { isWritableRole } from '@solana/kit'
import { describeAmount, formatAmount, max, parseAmount, total } from '../asset/amount.ts'
import { dangersOf, hookOf, isScaled } from '../asset/extensions.ts'
import { readPrices } from '../asset/price.ts'
import { isListed, readToken, SOL } from '../asset/token.ts'
import { associatedSize } from '../asset/token-account.ts'
import { readAccounts, rentFor } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import type { SwapArgs, Swapped } from '../results.ts'
import { priorityFeeFor, unitsOf } from '../wallet/funds.ts'
import { type Draft, type Drafting, pricesOf } from '../wallet/plan.ts'
import { fetchBuild } from './build.ts'
import { checkSteps } from './check-steps.ts'
import { purposeOf } from './purpose.ts'
import { shortfallBps, toPercent } from './quote.ts'
import { boundRoute, minimumOut } from './route.ts'

const DEFAULT_SLIPPAGE_BPS = 50
const USUAL_COMPUTE_UNITS = 400_000
const MAX_COMPUTE_UNITS = 1_400_000
// What swapping "all" SOL leaves for rent and fees, those of selling again included.
const KEPT_LAMPORTS = 10_000_000n

/** Swaps an exact input by Jupiter's route. */
export async function draftSwap(drafting: Drafting, args: SwapArgs): Promise<Draft<Swapped>> {
  const { connection, from } = drafting
  const { maxSlippageBps, maxPriceImpactBps } = connection.settings
  const [sold, bought] = await Promise.all([readToken(connection, args.tokenIn), readToken(connection, args.tokenOut)])
  const tokenOut = bought.token
  const hook = hookOf(sold.state) ?? hookOf(bought.state)
  if (hook) throw new CapstanError('UNSAFE_TRANSACTION', `One of these tokens runs the unlisted program ${hook}.`)
  const units = await unitsOf(drafting, args.amount, { token: sold.token, keep: KEPT_LAMPORTS })
  const gives = { token: sold.token, units }
  const asked = args.minAmountOut === undefined ? 1n : parseAmount(args.minAmountOut, tokenOut)
  const order = {
    taker: from,
    gives,
    tokenOut,
    slippageBps: args.slippageBps ?? Math.min(DEFAULT_SLIPPAGE_BPS, maxSlippageBps),
  }
  const [build, prices] = await Promise.all([
    fetchBuild(connection, order),
    readPrices(connection, [SOL.mint, sold.token.mint, tokenOut.mint]),
  ])

  const quote = { token: tokenOut, units: build.quoted }
  if (asked > quote.units) {
    const message = `The best route pays ${describeAmount(quote.units, tokenOut)}, under the minimum of ${args.minAmountOut}.`
    throw new CapstanError('SLIPPAGE_EXCEEDED', message, { hint: 'Get a new quote.' })
  }
  const shortfall = shortfallBps(gives, quote, prices)
  if (shortfall?.gt(maxPriceImpactBps)) {
    const message = `This swap is quoted ${toPercent(shortfall)}% under the market price; the limit is ${toPercent(maxPriceImpactBps)}%.`
    throw new CapstanError('PRICE_IMPACT_TOO_HIGH', message, { hint: 'Swap a smaller amount.' })
  }
  const slippageBps = Math.min(order.slippageBps, Number(((quote.units - asked) * 10_000n) / quote.units))
  const gets = { token: tokenOut, units: minimumOut(quote.units, slippageBps) }
  const opened = await checkSteps(build, order)
  const route = await boundRoute(build, { ...order, slippageBps })
  const writes = new Set(route.accounts.filter(({ role }) => isWritableRole(role)).map(({ address }) => address))
  const [rent, priorityFee] = await Promise.all([
    rentOf(connection, opened),
    priorityFeeFor(connection, [...writes], USUAL_COMPUTE_UNITS),
  ])

  const shown: Swapped = {
    tokenIn: sold.token.asset,
    tokenOut: tokenOut.asset,
    amountIn: formatAmount(units, sold.token),
    amountOut: formatAmount(quote.units, tokenOut),
    quotedAmountOut: formatAmount(quote.units, tokenOut),
    minAmountOut: formatAmount(gets.units, tokenOut),
    route: build.route,
  }
  const impact = shortfall ? `${toPercent(shortfall)}%` : 'unknown'
  const terms = `quoted ${shown.quotedAmountOut}; price impact ${impact}; ${build.route}`
  const doubts = [
    !shortfall && 'One side has no market price, so the quote could not be checked.',
    isScaled(sold.state) && 'Wallets show a multiple of this amount, so more may leave than is meant.',
    ...(isListed(tokenOut) ? [] : dangersOf(bought.state).map(({ detail }) => detail)),
  ].filter(Boolean)
  return {
    summary: `Swap ${describeAmount(units, sold.token)} for at least ${describeAmount(gets.units, tokenOut)} (${terms}).`,
    ...purposeOf(gives, quote, { prices, bandBps: maxSlippageBps }),
    ...(doubts.length > 0 && { ask: doubts.join(' ') }),
    ...(!isListed(tokenOut) && {
      unchecked: `${tokenOut.mint} is not a listed token and was not checked, so it may be one that cannot be sold.`,
    }),
    plan: {
      steps: [...build.setup, route, ...build.cleanup],
      lookupTables: build.lookupTables,
      computeUnits: MAX_COMPUTE_UNITS,
      priorityFee,
      ...rent,
      gives,
      gets,
      prices: pricesOf(prices),
      shown,
    },
  }
}

/** Which of these token accounts do not exist yet, and what they cost. */
async function rentOf(
  connection: Connection,
  mints: Map<Address, Address>,
): Promise<{ opens: Address[]; rent: bigint }> {
  const missing = (await readAccounts(connection, [...mints.keys()])).filter(({ data }) => data.length === 0)
  const rents = missing.map(async ({ address, lamports }) => {
    const { token, state } = await readToken(connection, mints.get(address))
    return max((await rentFor(connection, associatedSize(token.program, state))) - lamports, 0n)
  })
  return { opens: missing.map(({ address }) => address), rent: total(await Promise.all(rents)) }
}

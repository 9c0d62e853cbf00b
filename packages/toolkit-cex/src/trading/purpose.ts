import type { Asset, Purpose, Spend } from '@capstan/core'
import { DOLLARS } from '../market/assets.ts'
import { Decimal } from '../value/decimal.ts'
import { type OrderPlan, toSpend } from './order.ts'

/** An asset as the runtime knows it. */
export const assetOf = (asset: string): Asset => ({ asset, ...(DOLLARS.includes(asset) && { dollar: true }) })

/** The least favourable price that the plan names. */
const boundOf = ({ price, worstPrice, stopPrice }: OrderPlan): string => price ?? worstPrice ?? stopPrice ?? '0'

/** The most that a plan trades away, before fees. */
function givenBy(plan: OrderPlan): Decimal {
  const amount = new Decimal(plan.amount ?? 0)
  if (plan.side === 'sell') return amount
  return plan.cost ? new Decimal(plan.cost) : amount.times(boundOf(plan))
}

/** What a plan gets for each unit that it gives, if it rests at a limit. A stop does only when paired with a target. */
function rateOf({ type, side, price, targetPrice }: OrderPlan): string | undefined {
  const limit = type === 'limit' ? price : targetPrice
  return limit && side === 'buy' ? new Decimal(1).div(limit).toSignificantDigits(30).toString() : limit
}

/** What a plan is for. Every order is held to the slippage band, so one that raises dollars may be an exit. */
export function purposeOf(plan: OrderPlan): Purpose {
  const [base, quote] = [assetOf(plan.base), assetOf(plan.quote)]
  const [given, gets] = plan.side === 'buy' ? [quote, base] : [base, quote]
  const gives = { ...given, amount: givenBy(plan).toString() }
  const rate = rateOf(plan)
  const terms = { gives, gets, ...(rate && { rate }) }
  // A stop under coins protects them, whatever it sells them for.
  if (plan.type === 'stop' && plan.side === 'sell' && !given.dollar) return { kind: 'stop', ...terms }
  if (given.dollar || !gets.dollar) return { kind: 'trade', ...terms }
  return { kind: plan.type === 'stop' ? 'stop' : 'exit', ...terms }
}

/** The most that a plan takes from the account, with the market at `reference`. */
export function worstSpend(plan: OrderPlan, reference: Decimal): Spend {
  const given = givenBy(plan)
  // A sale is valued at the higher of its own price and the market's, so that a low limit cannot shrink it.
  if (plan.side === 'sell') return toSpend(plan, plan.base, given, given.times(Decimal.max(reference, boundOf(plan))))
  const total = given.plus(given.times(plan.feeRate))
  return toSpend(plan, plan.quote, total, total)
}

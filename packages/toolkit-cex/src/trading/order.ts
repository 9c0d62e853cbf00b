import type { Outcome, Spend } from '@capstan/core'
import { Decimal } from '../value/decimal.ts'

/** An order as the exchange reports it. A figure that the exchange did not give is missing, never zero. */
export interface Order {
  id: string
  symbol: string
  side?: 'buy' | 'sell'
  type?: 'market' | 'limit' | 'stop'
  /**
   * `open` may still fill. `partial` ended with only part filled. `accepted` was taken, but its fill is not known yet.
   * `ended` is a stop that no longer waits, on an exchange that does not say whether it traded.
   */
  status: 'open' | 'filled' | 'partial' | 'cancelled' | 'expired' | 'rejected' | 'accepted' | 'ended'
  amount?: string
  price?: string
  stopPrice?: string
  /** In the base asset, before any fee. */
  filled?: string
  /** What the fills came to in the quote asset, before any fee. */
  cost?: string
  average?: string
  fee?: { asset: string; amount: string }
  clientOrderId?: string
  time?: string
}

/** Exactly what will be sent, already rounded. It has `amount` or, for a market buy, `cost`. */
export interface OrderPlan {
  exchange: string
  symbol: string
  base: string
  quote: string
  side: 'buy' | 'sell'
  type: 'market' | 'limit' | 'stop'
  amount?: string
  cost?: string
  price?: string
  stopPrice?: string
  /** A market order is not sent if the book would by then fill it beyond this price. */
  worstPrice?: string
  step: string
  feeRate: string
  /** The value of one unit of the quote asset when the order was prepared. */
  quoteUsd?: string
}

/** Whether an order may still fill. */
export const isLive = ({ status }: Order): boolean => status === 'open' || status === 'accepted'

/** An amount of an asset, valued through the plan's quote asset. */
export function toSpend(plan: OrderPlan, asset: string, amount: Decimal, inQuote: Decimal): Spend {
  const usd = plan.quoteUsd && inQuote.times(plan.quoteUsd).toDecimalPlaces(8, Decimal.ROUND_UP).toString()
  return { asset, amount: amount.toString(), ...(usd && { usd }) }
}

/** What an order that has ended took from the account. Undefined, which charges the worst case, if that is not known. */
function spentOn(plan: OrderPlan, { filled, cost, fee }: Order): Spend[] | undefined {
  if (filled === '0') return []
  if (filled === undefined || cost === undefined) return undefined
  const [asset, paid] = plan.side === 'buy' ? [plan.quote, new Decimal(cost)] : [plan.base, new Decimal(filled)]
  const known = fee?.asset === plan.base || fee?.asset === plan.quote
  // A buy's fee that is not reported, or is paid in the exchange's own token, counts at the market's rate.
  const estimate = known || plan.side === 'sell' ? 0 : paid.times(plan.feeRate)
  const total = paid.plus(fee?.asset === asset ? fee.amount : estimate)
  return [toSpend(plan, asset, total, plan.side === 'buy' ? total : new Decimal(cost))]
}

/** The outcome of a plan whose order exists. */
export function outcomeOf(plan: OrderPlan, order: Order): Outcome<Order> {
  if (order.status === 'rejected') {
    const reason = `${plan.exchange} rejected order ${order.id}.`
    return { status: 'not-done', code: 'ORDER_REJECTED', reason, final: true }
  }
  if (isLive(order)) return { status: 'done', output: order, open: true }
  return { status: 'done', output: order, spent: spentOn(plan, order) }
}

import type { Spend } from '@capstan/core'
import { Decimal } from '../value/decimal.ts'

/** What an exchange charged in one asset. A rebate is below zero. */
export interface Fee {
  asset: string
  amount: string
}

/** An order as the exchange reports it. A figure that the exchange did not give is missing, never zero. */
export interface Order {
  id: string
  symbol: string
  side?: 'buy' | 'sell'
  type?: 'market' | 'limit' | 'stop'
  /**
   * `open` may still fill. `partial` ended with only part filled. `accepted` was taken, but its fill is not known yet.
   * `ended` is over, and the exchange does not say what it traded.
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
  /** What arrived after fees: the base asset for a buy, the quote asset for a sale. It can be the size of an order. */
  received?: string
  /** Each asset in which a fee was charged. */
  fees?: Fee[]
  /** The same, where there is only one. */
  fee?: Fee
  clientOrderId?: string
  /** The id of the order that a stop placed when it triggered. The figures are that order's. */
  triggeredId?: string
  /** The id of the target that is paired with a stop, so that each cancels the other. */
  pairedId?: string
  time?: string
  /** On paper, the time of its last fill. */
  filledAt?: string
}

/** An order that has ended with a fill, whose figures are therefore known. */
export interface FilledOrder extends Order {
  status: 'filled' | 'partial'
  filled: string
  cost: string
  average: string
  received: string
}

/** An order as the tools return it. Check its `status`, and the figures of a fill are no longer optional. */
export type OrderResult = FilledOrder | (Order & { status: Exclude<Order['status'], FilledOrder['status']> })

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
  /** Makes a stop one-cancels-other, with a limit at this price. */
  targetPrice?: string
  /** On paper, the stop meets the market from this earlier time: that of the fill which it protects. */
  armedAt?: number
  /** The limit that a market order by amount is sent with. One by cost is not sent if the book is beyond it by then. */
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

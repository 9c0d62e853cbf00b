import { brief, Decimal } from '../value/decimal.ts'
import type { OrderPlan } from './order.ts'
import type { OrderRequest } from './read-request.ts'
import type { Sized } from './size-order.ts'

function termsOf({ side, type, base, quote, cost, price, stopPrice }: OrderPlan, sized: Sized): string {
  const { expected, worst, reference } = sized
  if (type === 'market') {
    const average = expected.cost.div(expected.amount).toSignificantDigits(8)
    const fill = `about ${expected.amount} ${base} for ${brief(expected.cost)} ${quote} at ${average}`
    const bound = cost
      ? `It spends no more than that cost; if the price jumps as it arrives, it buys less.`
      : `Worst price ${worst.price} ${quote}; what cannot fill within it is cancelled.`
    return `Expected: ${fill}. ${bound}`
  }
  const trigger = stopPrice ? `Triggers when the price ${side === 'buy' ? 'rises' : 'falls'} to ${stopPrice}. ` : ''
  const bound = price
    ? `Worst price ${price} ${quote}, or ${worst.cost} ${quote} in all${stopPrice ? '; beyond it, it does not fill' : ''}.`
    : 'It then sells at the market, with no worst price: after a gap it can raise much less.'
  return `${trigger}${bound} The market is at ${brief(reference)}.`
}

/** What the approver reads: venue, mode, exact amounts, worst price, and whatever rounding changed. */
export function describeOrder(plan: OrderPlan, place: string, request: OrderRequest, sized: Sized): string {
  const { side, type, base, quote } = plan
  const size = plan.cost ? `${plan.cost} ${quote} of ${base}` : `${plan.amount} ${base}`
  const notes = (['amount', 'cost', 'price', 'stopPrice'] as const).flatMap((field) => {
    const [asked, sent] = [request[field], plan[field]]
    return asked && sent && !asked.eq(sent) ? `The ${field} was rounded from ${asked}.` : []
  })
  return [
    `${side === 'buy' ? 'Buy' : 'Sell'} ${size} by ${type} order in ${plan.symbol} on ${place}.`,
    termsOf(plan, sized),
    `Fee about ${new Decimal(plan.feeRate).times(100)}%.`,
    ...notes,
  ].join(' ')
}

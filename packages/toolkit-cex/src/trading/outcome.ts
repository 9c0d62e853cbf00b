import type { Outcome, Spend } from '@capstan/core'
import { Decimal } from '../value/decimal.ts'
import { notSent } from './not-sent.ts'
import { type Fee, isLive, type Order, type OrderPlan, toSpend } from './order.ts'

const feesOf = ({ fees, fee }: Order): Fee[] | undefined => fees ?? (fee && [fee])
const sumIn = (asset: string, fees: Fee[]): Decimal =>
  Decimal.sum(0, ...fees.flatMap((fee) => (fee.asset === asset ? fee.amount : [])))

/** What an order's fills brought in. A fee that is not reported is taken off at `feeRate`, if there is one. */
function proceedsOf(order: Order, feeRate: string | undefined): Decimal | undefined {
  const [base = '', quote = ''] = order.symbol.split('/')
  const [asset, gross] = order.side === 'buy' ? [base, order.filled] : [quote, order.cost]
  const fees = feesOf(order)
  if (order.filled === '0') return new Decimal(0)
  if (!order.side || gross === undefined) return undefined
  if (fees) return new Decimal(gross).minus(sumIn(asset, fees))
  return feeRate === undefined ? undefined : new Decimal(1).minus(feeRate).times(gross)
}

/** An order with what it received and all its fees. `received` is cut to the decimals that any order may have. */
export function withProceeds(order: Order, feeRate?: string): Order {
  const received = proceedsOf(order, feeRate)?.toDecimalPlaces(8, Decimal.ROUND_DOWN).toString()
  return { ...order, received, fees: feesOf(order) }
}

/** What an order's fills took from the account. Undefined, which charges the worst case, if that is not known. */
function spentOn(plan: OrderPlan, order: Order): Spend[] | undefined {
  const { filled, cost } = order
  if (filled === '0') return []
  if (filled === undefined || cost === undefined) return undefined
  const fees = feesOf(order)
  if (plan.side === 'sell')
    return [toSpend(plan, plan.base, sumIn(plan.base, fees ?? []).plus(filled), new Decimal(cost))]
  // A fee that is not reported, or is paid in the exchange's own token, counts at the market's rate.
  const known = fees?.every(({ asset }) => asset === plan.base || asset === plan.quote)
  const reported = sumIn(plan.quote, fees ?? [])
  const total = (known ? reported : Decimal.max(reported, new Decimal(cost).times(plan.feeRate))).plus(cost)
  return [toSpend(plan, plan.quote, total, total)]
}

/** The outcome of a plan whose order exists. */
export function outcomeOf(plan: OrderPlan, order: Order): Outcome<Order> {
  const { exchange, symbol, quote, worstPrice } = plan
  if (order.status === 'rejected') return notSent('ORDER_REJECTED', `${exchange} rejected order ${order.id}.`)
  const output = withProceeds(order, plan.feeRate)
  if (isLive(order)) return { status: 'done', output, open: true }
  if (plan.type === 'market' && order.filled === '0') {
    const reason = `Nothing filled: ${symbol} moved beyond the worst price of ${worstPrice} ${quote} as the order arrived.`
    return notSent('PRICE_MOVED', `${reason} Place it again at the new price if it is still wanted.`)
  }
  return { status: 'done', output, spent: spentOn(plan, order) }
}

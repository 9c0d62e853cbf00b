import type { ErrorInfo, Outcome, Spend } from '@capstan/core'
import { Decimal } from '../value/decimal.ts'
import { notSent } from './not-sent.ts'
import { type Fee, isLive, type Order, type OrderPlan, type OrderResult, toSpend } from './order.ts'

const feesOf = ({ fees, fee }: Order): Fee[] | undefined => fees ?? (fee && [fee])
const sumIn = (asset: string, fees: Fee[] = []): Decimal =>
  Decimal.sum(0, ...fees.flatMap((fee) => (fee.asset === asset ? fee.amount : [])))

/** What an order's fills brought in. A fee that is not reported is taken off at `feeRate`. */
function proceedsOf(order: Order, feeRate: string): Decimal | undefined {
  const [base = '', quote = ''] = order.symbol.split('/')
  const [asset, gross] = order.side === 'buy' ? [base, order.filled] : [quote, order.cost]
  const fees = feesOf(order)
  if (order.filled === '0') return new Decimal(0)
  if (!order.side || gross === undefined) return undefined
  return fees ? new Decimal(gross).minus(sumIn(asset, fees)) : new Decimal(1).minus(feeRate).times(gross)
}

/** An order as a caller gets it. `received` is cut to the decimals that any order may have. */
export function withProceeds(order: Order, feeRate = '0'): OrderResult {
  const received = proceedsOf(order, feeRate)?.toDecimalPlaces(8, Decimal.ROUND_DOWN).toString()
  const result = { ...order, received, fees: feesOf(order) }
  const { status, filled, cost, average } = order
  if (status !== 'filled' && status !== 'partial') return { ...result, status }
  if (filled && cost && average && received) return { ...result, status, filled, cost, average, received }
  return { ...result, status: 'ended' }
}

/** Fees paid in a third asset, such as the exchange's own token. Together they are valued at the market's fee rate. */
function otherFees(plan: OrderPlan, cost: Decimal, fees: Fee[] = []): Spend[] {
  const others = fees.filter(({ asset, amount }) => ![plan.base, plan.quote].includes(asset) && +amount > 0)
  const value = cost.times(plan.feeRate).div(others.length)
  return others.map(({ asset, amount }) => toSpend(plan, asset, new Decimal(amount), value))
}

/** What an order's fills did to the account. Without `spent`, the worst case is charged. */
export function effectsOf(plan: OrderPlan, order: Order): { spent?: Spend[]; received?: Spend[] } {
  if (order.filled === '0') return { spent: [], received: [] }
  const proceeds = proceedsOf({ ...order, side: plan.side }, plan.feeRate)
  if (order.filled === undefined || order.cost === undefined || !proceeds) return {}
  const [filled, cost, fees] = [new Decimal(order.filled), new Decimal(order.cost), feesOf(order)]
  const inBase = (amount: Decimal): Spend => toSpend(plan, plan.base, amount, amount.times(cost).div(filled))
  const inQuote = (amount: Decimal): Spend => toSpend(plan, plan.quote, amount, amount)
  const others = otherFees(plan, cost, fees)
  if (plan.side === 'sell') {
    return { spent: [inBase(filled.plus(sumIn(plan.base, fees))), ...others], received: [inQuote(proceeds)] }
  }
  const fee = fees ? sumIn(plan.quote, fees) : cost.times(plan.feeRate)
  return { spent: [inQuote(cost.plus(fee)), ...others], received: [inBase(proceeds)] }
}

function shortfallOf(plan: OrderPlan, { id, filled, cost, received }: Order): ErrorInfo {
  const { base, quote } = plan
  const part = plan.cost ? `${cost} of ${plan.cost} ${quote}` : `${filled} of ${plan.amount} ${base}`
  const got = `${received} ${plan.side === 'buy' ? base : quote}`
  const message = `Order ${id} filled only ${part}, which brought ${got}. The rest was cancelled.`
  return { code: 'PARTIAL_FILL', message: `${message} Order only the rest, if it is still wanted.` }
}

/** The outcome of a plan whose order exists. */
export function outcomeOf(plan: OrderPlan, order: Order): Outcome<OrderResult> {
  const { exchange, symbol, quote, worstPrice } = plan
  if (order.status === 'rejected') return notSent('ORDER_REJECTED', `${exchange} rejected order ${order.id}.`)
  const output = withProceeds(order, plan.feeRate)
  const done = { status: 'done', output, ref: order.id, ...effectsOf(plan, order) } as const
  if (isLive(order)) return { ...done, open: true }
  if (plan.type !== 'market') return done
  if (order.filled === '0') {
    const reason = `Nothing filled: ${symbol} moved beyond the worst price of ${worstPrice} ${quote} as the order arrived.`
    return notSent('PRICE_MOVED', `${reason} Place it again at the new price if it is still wanted.`)
  }
  return output.status === 'partial' ? { ...done, shortfall: shortfallOf(plan, output) } : done
}

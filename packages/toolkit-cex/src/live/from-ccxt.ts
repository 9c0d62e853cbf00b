import { inertText } from '@capstan/core'
import type { Order as CcxtOrder, Trade } from 'ccxt'
import type { Fill } from '../trading/account.ts'
import type { Order, OrderPlan } from '../trading/order.ts'
import { brief, Decimal, toDecimal, toPositive, toText } from '../value/decimal.ts'
import { toIso } from '../value/time.ts'

type Charged = { fee?: { currency?: string; cost?: unknown }; fees?: Charged['fee'][] }

const clean = (text: string | undefined): string | undefined => (text ? inertText(String(text), 100) : undefined)
const sideOf = (side: unknown): Order['side'] => (side === 'buy' || side === 'sell' ? side : undefined)

/** The fees of an order or of its trades, added up. Undefined if none is given, or if they are in several assets. */
export function feeOf(items: readonly Charged[]): Order['fee'] {
  const fees = items.flatMap(({ fee, fees }) => (fees?.length ? fees : [fee])).filter((fee) => toDecimal(fee?.cost))
  const assets = new Set(fees.map((fee) => clean(fee?.currency)))
  const [asset] = assets
  if (!asset || assets.size > 1) return undefined
  return { asset, amount: Decimal.sum(...fees.map((fee) => toDecimal(fee?.cost) ?? 0)).toString() }
}

function statusOf(order: CcxtOrder, plan: OrderPlan | undefined): Order['status'] {
  const filled = toDecimal(order.filled)
  const status = order.status?.toLowerCase()
  if (status === 'open') return 'open'
  if (!status || !['closed', 'canceled', 'cancelled', 'expired', 'rejected'].includes(status)) return 'accepted'
  if (status === 'closed' && !filled?.isZero()) return plan?.amount && filled?.lt(plan.amount) ? 'partial' : 'filled'
  if (!filled?.gt(0)) return status === 'expired' || status === 'rejected' ? status : 'cancelled'
  // Upbit ends a buy by cost as cancelled when only dust is left.
  return plan?.cost && toDecimal(order.cost)?.div(plan.cost).gte('0.999') ? 'filled' : 'partial'
}

/** A ccxt order as ours. With a plan, what was sent fills in what the exchange leaves out. */
export function toOrder(order: CcxtOrder, plan?: OrderPlan): Order {
  const status = statusOf(order, plan)
  // ccxt reports a bare acknowledgement as filled for zero.
  const [filled, cost] = status === 'accepted' ? [] : [toDecimal(order.filled), toDecimal(order.cost)]
  const stopPrice = plan ? plan.stopPrice : toPositive(order.triggerPrice ?? order.stopLossPrice)?.toString()
  const market = order.type === 'market'
  return {
    id: clean(order.id) ?? '',
    symbol: plan?.symbol ?? clean(order.symbol) ?? '',
    side: plan?.side ?? sideOf(order.side),
    type: plan?.type ?? (stopPrice ? 'stop' : market ? 'market' : 'limit'),
    status,
    amount: plan ? plan.amount : toPositive(order.amount)?.toString(),
    price: plan || market ? plan?.price : toPositive(order.price)?.toString(),
    stopPrice,
    filled: filled?.toString(),
    cost: cost?.toString(),
    average: cost && filled?.gt(0) ? brief(cost.div(filled)) : undefined,
    fee: feeOf([order]),
    clientOrderId: clean(order.clientOrderId),
    time: toIso(order.timestamp),
  }
}

/** A ccxt trade as ours. */
export const toFill = (trade: Trade): Fill => ({
  orderId: clean(trade.order),
  symbol: clean(trade.symbol),
  side: sideOf(trade.side),
  price: toText(trade.price),
  amount: toText(trade.amount),
  cost: toText(trade.cost),
  fee: feeOf([trade]),
  time: toIso(trade.timestamp),
})

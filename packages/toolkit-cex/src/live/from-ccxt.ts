import { inertText } from '@capstan/core'
import type { Order as CcxtOrder, Trade } from 'ccxt'
import type { Client } from '../exchange/client.ts'
import type { Fill } from '../trading/account.ts'
import type { Fee, Order, OrderPlan } from '../trading/order.ts'
import { brief, Decimal, toDecimal, toPositive, toText } from '../value/decimal.ts'
import { toIso } from '../value/time.ts'
import type { Mended } from '../venues/venue.ts'

type Charged = { fee?: { currency?: string; cost?: unknown }; fees?: Charged['fee'][] }

const ENDED = ['closed', 'canceled', 'cancelled', 'expired', 'rejected']
const clean = (text: string | undefined): string | undefined => (text ? inertText(String(text), 100) : undefined)
const sideOf = (side: unknown): Order['side'] => (side === 'buy' || side === 'sell' ? side : undefined)

/** The fees of an order or of its trades, added up by asset. Empty if none is given. */
export function feesOf(items: readonly Charged[]): Pick<Order, 'fee' | 'fees'> {
  const totals = new Map<string, Decimal>()
  for (const charge of items.flatMap(({ fee, fees }) => (fees?.length ? fees : [fee]))) {
    const [asset, cost] = [clean(charge?.currency), toDecimal(charge?.cost)]
    if (asset && cost) totals.set(asset, cost.plus(totals.get(asset) ?? 0))
  }
  const all = [...totals].map(([asset, amount]): Fee => ({ asset, amount: amount.toString() }))
  const charged = all.filter(({ amount }) => Number(amount) !== 0)
  const fees = charged.length > 0 ? charged : all.slice(0, 1)
  return fees.length > 0 ? { fees, fee: fees.length === 1 ? fees[0] : undefined } : {}
}

/** Whether a buy by cost left too little to buy one more step. Some exchanges end such an order as cancelled. */
function leftOnlyDust({ symbol, cost, filled, fees }: Order, budget: Decimal, step: Decimal | string): boolean {
  if (!cost || !filled) return false
  const oneStep = new Decimal(cost).div(filled).times(step)
  const paidFee = fees?.find(({ asset }) => symbol.endsWith(`/${asset}`))?.amount ?? 0
  return budget.minus(cost).lte(oneStep.plus(budget.div(1000)).plus(paidFee))
}

function statusOf(
  order: Order,
  reported: string,
  budget: Decimal | undefined,
  step: Decimal | string,
): Order['status'] {
  const filled = toDecimal(order.filled)
  if (reported === 'closed' && !filled) return 'ended'
  if (!filled?.gt(0)) return reported === 'expired' || reported === 'rejected' ? reported : 'cancelled'
  if (order.amount) return filled.lt(order.amount) ? 'partial' : 'filled'
  return reported === 'closed' || (budget && leftOnlyDust(order, budget, step)) ? 'filled' : 'partial'
}

/** A ccxt order as ours. With a plan, what was sent fills in what the exchange leaves out. */
export function toOrder({ exchange, venue }: Client, parsed: CcxtOrder, plan?: OrderPlan): Order {
  const found = { ...parsed, ...venue.mend?.(parsed.info ?? {}, exchange) } as Mended
  const reported = found.status?.toLowerCase() ?? ''
  // ccxt reports a bare acknowledgement as filled for zero.
  const known = reported === 'open' || ENDED.includes(reported)
  const [filled, cost] = known ? [toDecimal(found.filled), toDecimal(found.cost)] : []
  const budget = toPositive(plan ? plan.cost : found.budget)
  const stopPrice = plan ? plan.stopPrice : toPositive(found.triggerPrice ?? found.stopLossPrice)?.toString()
  const market = found.type === 'market'
  const order: Order = {
    id: clean(found.id) ?? '',
    symbol: plan?.symbol ?? clean(found.symbol) ?? '',
    side: plan?.side ?? sideOf(found.side),
    type: plan?.type ?? (stopPrice ? 'stop' : market ? 'market' : 'limit'),
    status: known ? 'open' : 'accepted',
    amount: plan || budget ? plan?.amount : toPositive(found.amount)?.toString(),
    price: plan || market ? plan?.price : toPositive(found.price)?.toString(),
    stopPrice,
    filled: filled?.toString(),
    cost: cost?.toString(),
    average: cost && filled?.gt(0) ? brief(cost.div(filled)) : undefined,
    ...feesOf([found]),
    clientOrderId: clean(found.clientOrderId),
    time: toIso(found.timestamp),
  }
  if (!ENDED.includes(reported)) return order
  const step = plan?.step ?? toPositive(exchange.markets?.[order.symbol]?.precision.amount) ?? '0'
  return { ...order, status: statusOf(order, reported, budget, step) }
}

/** A ccxt trade as ours. */
export const toFill = (trade: Trade): Fill => ({
  orderId: clean(trade.order),
  symbol: clean(trade.symbol),
  side: sideOf(trade.side),
  price: toText(trade.price),
  amount: toText(trade.amount),
  cost: toText(trade.cost),
  fee: undefined,
  ...feesOf([trade]),
  time: toIso(trade.timestamp),
})

import { isLive, type Order } from '../trading/order.ts'
import { effectsOf } from '../trading/outcome.ts'
import { Decimal } from '../value/decimal.ts'
import type { Bracket, Closing, Sent } from './bracket.ts'

/** An order that the exchange has. */
export type Placed = Sent & { order: Order }

/** What a bracket's orders come to. Amounts are in the base asset, and money in the quote asset. */
export interface Tally {
  entry?: Placed
  /** Orders that may or may not have been placed. */
  unsettled: Sent[]
  /** The stops that may still fill. */
  stops: Placed[]
  /** What it bought, after fees, and has not sold. */
  left: Decimal
  /** The average price of its entry, before fees. */
  basis?: Decimal
  /** On what was sold, after all fees. */
  profit: Decimal
  /** What made its last sale. */
  soldBy?: Closing['by']
  /** Its stop has begun to sell, so the rest goes too, wherever the price is now. */
  stopped: boolean
}

const ZERO = new Decimal(0)
const tallies = new WeakMap<Bracket, { revision: number; tally: Tally }>()

/** What an order gave of one asset and got of the other. A fee in a third is counted as money. */
function tradeOf({ plan, order }: Placed): { amount: Decimal; money: Decimal } {
  const { spent: [given, ...fees] = [], received: [got] = [] } = effectsOf(plan, order)
  if (!given || !got) return { amount: ZERO, money: ZERO }
  const fee = Decimal.sum(0, ...fees.map(({ usd = 0 }) => usd)).div(plan.quoteUsd ?? 1)
  if (plan.side === 'buy') return { amount: new Decimal(got.amount), money: fee.plus(given.amount) }
  return { amount: new Decimal(given.amount), money: fee.neg().plus(got.amount) }
}

function causeOf({ role, order }: Placed): Closing['by'] {
  if (role === 'sale') return 'sale'
  return role === 'target-sale' || order.type === 'limit' ? 'target' : 'stop'
}

function count({ orders, held, lost = '0' }: Bracket): Tally {
  const all = [...orders.values()]
  const placed = all.filter((sent): sent is Placed => sent.order !== undefined)
  const entry = placed.find(({ role }) => role === 'entry')
  const amount = new Decimal(held?.amount ?? 0)
  const bought = entry ? tradeOf(entry) : { amount, money: amount.times(held?.price ?? 0) }
  const basis = entry?.order.average ?? held?.price
  const tally: Tally = {
    entry,
    unsettled: all.filter(({ order, role }) => !order || (role !== 'entry' && role !== 'stop' && isLive(order))),
    stops: placed.filter(({ role, order }) => role === 'stop' && isLive(order)),
    left: bought.amount.minus(lost),
    basis: basis ? new Decimal(basis) : undefined,
    profit: ZERO,
    stopped: false,
  }
  for (const sale of placed.filter((sent) => sent !== entry)) {
    const { amount, money } = tradeOf(sale)
    const ours = sale.share ? amount.minus(sale.share.skip).clamp(0, sale.share.amount) : amount
    if (ours.isZero()) continue
    tally.left = tally.left.minus(ours)
    tally.profit = tally.profit.plus(money.div(amount).minus(bought.money.div(bought.amount)).times(ours))
    tally.soldBy = causeOf(sale)
    tally.stopped ||= tally.soldBy === 'stop'
  }
  return tally
}

/** Adds up a bracket's orders. Pure. */
export function tallyOf(bracket: Bracket): Tally {
  const known = tallies.get(bracket)
  if (known?.revision === bracket.revision) return known.tally
  const tally = count(bracket)
  tallies.set(bracket, { revision: bracket.revision, tally })
  return tally
}

/** What a bracket's stops have yet to sell. */
export const coveredBy = (stops: readonly Placed[]): Decimal =>
  Decimal.sum(0, ...stops.map(({ plan, order }) => new Decimal(plan.amount ?? 0).minus(order.filled ?? 0)))

/** The orders of a bracket that may still fill. */
export const restingOf = ({ entry, stops }: Tally): Placed[] =>
  entry && isLive(entry.order) ? [entry, ...stops] : stops

import type { Journal } from '@capstan/core'
import type { Fill } from '../trading/account.ts'
import type { Order, OrderPlan } from '../trading/order.ts'
import { brief, Decimal } from '../value/decimal.ts'

/** One event of a paper account. Its journal is a list of these. */
export type PaperEvent =
  | { type: 'opened'; balances: Record<string, string> }
  | { type: 'placed'; id: string; plan: OrderPlan; time: number }
  | { type: 'triggered'; id: string; time: number }
  | { type: 'filled'; id: string; amount: string; cost: string; time: number }
  | { type: 'ended'; id: string; status: 'cancelled' | 'expired' }

/** An order on paper. */
export interface PaperOrder {
  order: Order & { filled: string; cost: string }
  plan: OrderPlan
  /** A stop whose price has not been reached. */
  dormant: boolean
  /** Since when it has waited as it does now. */
  since: number
  /** Candles before this have not reached it. Only this process knows. */
  seenTo?: number
}

/** A paper account, as the fold of the first `length` events of its journal. */
export interface PaperState {
  length: number
  totals: Map<string, Decimal>
  orders: Map<string, PaperOrder>
  /** Those that may still fill. */
  open: Set<PaperOrder>
  fills: Fill[]
}

/** An account with no history. */
export const emptyState = (): PaperState => ({
  length: 0,
  totals: new Map(),
  orders: new Map(),
  open: new Set(),
  fills: [],
})

function applyFill(state: PaperState, held: PaperOrder, event: Extract<PaperEvent, { type: 'filled' }>): void {
  const { side, base, quote, symbol, feeRate } = held.plan
  const [amount, cost] = [new Decimal(event.amount), new Decimal(event.cost)]
  const [paidAsset, paid, asset, got] = side === 'buy' ? [quote, cost, base, amount] : [base, amount, quote, cost]
  const fee = got.times(feeRate).toSignificantDigits(12)
  state.totals.set(paidAsset, paid.neg().plus(state.totals.get(paidAsset) ?? 0))
  state.totals.set(asset, got.minus(fee).plus(state.totals.get(asset) ?? 0))
  const [filled, total] = [amount.plus(held.order.filled), cost.plus(held.order.cost)]
  held.order = {
    ...held.order,
    ...(held.dormant && { type: 'limit', price: held.plan.targetPrice }),
    status: filled.gte(held.plan.amount ?? 0) ? 'filled' : 'open',
    filled: `${filled}`,
    cost: `${total}`,
    average: brief(total.div(filled)),
    filledAt: new Date(event.time).toISOString(),
    fee: { asset, amount: `${fee.plus(held.order.fee?.amount ?? 0)}` },
  }
  state.fills.push({
    orderId: event.id,
    symbol,
    side,
    price: brief(cost.div(amount)),
    amount: event.amount,
    cost: event.cost,
    fee: { asset, amount: `${fee}` },
    time: new Date(event.time).toISOString(),
  })
}

/** Folds one event into the state. The fee comes out of what is received. */
export function apply(state: PaperState, event: PaperEvent): void {
  state.length++
  if (event.type === 'opened') {
    for (const [asset, amount] of Object.entries(event.balances)) state.totals.set(asset, new Decimal(amount))
    return
  }
  if (event.type === 'placed') {
    const { id, plan, time } = event
    const { symbol, side, type, amount, price, stopPrice } = plan
    const facts = { id, symbol, side, type, amount, price, stopPrice, time: new Date(time).toISOString() }
    const order = { ...facts, status: 'open', filled: '0', cost: '0' } as const
    const held = { order, plan, dormant: type === 'stop', since: plan.armedAt ?? time }
    state.orders.set(id, held)
    state.open.add(held)
    return
  }
  const held = state.orders.get(event.id)
  if (!held) return
  if (event.type === 'filled') applyFill(state, held, event)
  else if (event.type === 'triggered') Object.assign(held, { dormant: false, since: event.time, seenTo: undefined })
  else held.order = { ...held.order, status: held.order.filled === '0' ? event.status : 'partial' }
  if (held.order.status !== 'open') state.open.delete(held)
}

/** The orders that may still fill. */
export const resting = (state: PaperState): PaperOrder[] => [...state.open]

/** What is left of an order to fill. */
export const restOf = ({ plan, order }: PaperOrder): Decimal => new Decimal(plan.amount ?? 0).minus(order.filled)

/** How much of an asset the open orders do not hold. */
export function freeOf(state: PaperState, asset: string): Decimal {
  return resting(state).reduce((free, held) => {
    const { side, base, quote, price = 0 } = held.plan
    if (asset !== (side === 'buy' ? quote : base)) return free
    return free.minus(side === 'buy' ? restOf(held).times(price) : restOf(held))
  }, state.totals.get(asset) ?? new Decimal(0))
}

const folded = new WeakMap<Journal<PaperEvent>, PaperState>()

/** The account as its journal has it now. Only new events are read, into an object that all callers share. */
export async function readState(journal: Journal<PaperEvent>): Promise<PaperState> {
  const state = folded.get(journal) ?? emptyState()
  folded.set(journal, state)
  const from = state.length
  const { entries } = await journal.read({ from })
  // Another caller may have folded some of these while we waited.
  for (const event of entries.slice(state.length - from)) apply(state, event)
  return state
}

import type { Order, OrderPlan } from '../trading/order.ts'
import { isLive } from '../trading/order.ts'

/** Where a bracket gets out. A level is a price, or a distance from the entry's fill such as `3%`. */
export interface Exits {
  stopLoss: string
  takeProfit?: string
  trailingPercent?: string
}

/** An order that bears on a bracket. It is noted before it is sent, and has no `order` until its fate is known. */
export interface Sent {
  /** The key of its action, with that action's times. */
  key: string
  startedAt: number
  sendBy: number
  /** A `stop` rests. `stop-sale` and `target-sale` are the bracket's sales at the market, and `sale` is the user's. */
  role: 'entry' | 'stop' | 'stop-sale' | 'target-sale' | 'sale'
  plan: OrderPlan
  /** Of a user's sale, the part that is this bracket's: `amount`, after the first `skip`. */
  share?: { skip: string; amount: string }
  /** A stop of the bracket that this one replaced. */
  inherited?: boolean
  order?: Order
}

/** How a bracket ended. `cancel` covers an entry that never filled. After `trouble`, nothing guards what is left. */
export interface Closing {
  by: 'stop' | 'target' | 'sale' | 'cancel' | 'replaced' | 'trouble'
  replacedBy?: string
  note?: string
}

interface Opening {
  id: string
  /** The key of the action whose approval covers its exits. */
  key: string
  symbol: string
  exits: Exits
  /** For a position that was already held: how much, its cost per unit, and the price when it was protected. */
  held?: { amount: string; price: string; mark: string }
}

/** A position with its exits. */
export interface Bracket extends Opening {
  /** Counts its events, so that a step decided on an earlier state is not taken. */
  revision: number
  /** By key. Those that ended with no fill are dropped, but for the entry. */
  orders: Map<string, Sent>
  /** The ids of the last stops that were dropped. */
  dropped: string[]
  /** The highest price that has moved a trailing stop. */
  peak?: string
  /** What was found to have left the account by other means. */
  lost?: string
  dismissed?: boolean
  closed?: Closing
}

/** One entry of a book of brackets. */
export type BracketEvent = { id: string } & (
  | ({ type: 'opened' } & Opening)
  | { type: 'sending'; sent: Sent }
  /** With no `order`, it was never placed. */
  | { type: 'seen'; key: string; order: Order | undefined }
  | { type: 'changed'; change: Pick<Bracket, 'peak' | 'lost' | 'dismissed' | 'closed'> }
)

const DROPPED_KEPT = 16

/** The id of the bracket that an action opens. It is also the id of the run that manages it. */
export const bracketId = (key: string): string => `bracket-${key.slice(0, 16)}`

/** Whether an id is a bracket's, and not an order's. */
export const isBracketId = (id: string): boolean => id.startsWith('bracket-')

/** Folds one event into its bracket. */
export function apply(known: Bracket | undefined, event: BracketEvent): Bracket {
  if (event.type === 'opened') return { ...event, revision: 0, orders: new Map(), dropped: [] }
  const bracket = known as Bracket
  bracket.revision++
  if (event.type === 'changed') return Object.assign(bracket, event.change)
  if (event.type === 'sending') bracket.orders.set(event.sent.key, event.sent)
  else see(bracket, bracket.orders.get(event.key) as Sent, event.order)
  return bracket
}

function see(bracket: Bracket, sent: Sent, order: Order | undefined): void {
  const cameToNothing = !order || (sent.role !== 'entry' && !isLive(order) && order.filled === '0')
  if (!cameToNothing) bracket.orders.set(sent.key, { ...sent, order })
  else bracket.orders.delete(sent.key)
  if (cameToNothing && order) bracket.dropped = [...bracket.dropped, order.id].slice(-DROPPED_KEPT)
}

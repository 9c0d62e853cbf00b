import type { ExecuteContext, Outcome, ReconcileContext, Scope } from '@capstan/core'
import type { Market } from '../exchange/client.ts'
import type { Feed } from '../market/feed.ts'
import type { OrderRules } from '../venues/order-rules.ts'
import type { Order, OrderPlan, OrderResult } from './order.ts'

/** What an account holds of one asset. `total` includes what open orders hold. */
export interface Balance {
  asset: string
  free: string | undefined
  total: string | undefined
}

/** One of the user's own trades. */
export interface Fill {
  orderId: string | undefined
  symbol: string | undefined
  side: 'buy' | 'sell' | undefined
  price: string | undefined
  amount: string | undefined
  cost: string | undefined
  fee: Order['fee']
  fees?: Order['fees']
  time: string | undefined
}

/** Fills, oldest first. `note` names any time that was not searched. */
export interface FillList {
  fills: Fill[]
  note?: string
}

/** What a user has on an exchange and cannot trade until it is moved. `note` says what could not be read. */
export interface Elsewhere {
  holdings: { asset: string; total: string; place: string }[]
  note?: string
}

/** What `execute` commits: the exchange's id for the order, or else why its answer left doubt. */
export interface Receipt {
  id?: string
  doubt?: string
}

/** One user's account on one exchange, real or on paper. */
export interface Account {
  readonly client: Feed
  readonly scope: Scope
  /** Throws if orders may not be placed here. */
  rules(): Promise<OrderRules>
  balances(): Promise<Balance[]>
  /** To be asked after `balances`. */
  elsewhere?(): Promise<Elsewhere>
  order(id: string, market: Market): Promise<Order | undefined>
  openOrders(market: Market | undefined): Promise<Order[]>
  fills(market: Market | undefined, range: { since: number | undefined; limit: number }): Promise<FillList>
  /** Sends the order, at most once. */
  place(plan: OrderPlan, ctx: ExecuteContext<Receipt>): Promise<Outcome<OrderResult>>
  /** Finds what became of it, and sends nothing. */
  trace(plan: OrderPlan, ctx: ReconcileContext<Receipt>): Promise<Outcome<OrderResult>>
  /** Asks for what remains of an order to be cancelled. Earlier fills stand. */
  cancel(order: Order, ctx: ExecuteContext): Promise<Outcome<Order>>
  /** How long after its deadline a request may still show its effect. */
  readonly lagMs: number
}

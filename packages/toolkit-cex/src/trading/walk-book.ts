import type { Book } from '../market/book.ts'
import { Decimal, floorTo } from '../value/decimal.ts'

/** An order that takes from the book: up to `amount` or up to `cost`, at `limit` or better. */
export interface Taker {
  side: 'buy' | 'sell'
  amount?: Decimal | string
  cost?: Decimal | string
  limit?: Decimal | string
  step: Decimal | string
}

/** Whether a price is worse than a bound for one side. */
export const isBeyond = (side: 'buy' | 'sell', price: Decimal, bound: Decimal | string): boolean =>
  side === 'buy' ? price.gt(bound) : price.lt(bound)

/** What the book would give a taker now. `whole` is false when it, or its part within the limit, runs out first. */
export function walkBook(book: Book, taker: Taker): { amount: Decimal; cost: Decimal; whole: boolean } {
  let [amount, cost] = [new Decimal(0), new Decimal(0)]
  for (const level of taker.side === 'buy' ? book.asks : book.bids) {
    if (taker.limit && isBeyond(taker.side, level.price, taker.limit)) break
    const affordable = (): Decimal => amount.plus(new Decimal(taker.cost ?? 0).minus(cost).div(level.price))
    const wanted = Decimal.max(new Decimal(taker.amount ?? floorTo(affordable(), taker.step)).minus(amount), 0)
    const size = Decimal.min(wanted, level.amount)
    amount = amount.plus(size)
    cost = cost.plus(size.times(level.price))
    if (size.eq(wanted)) return { amount, cost, whole: true }
  }
  return { amount, cost, whole: false }
}

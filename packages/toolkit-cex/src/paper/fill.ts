import type { Book } from '../market/book.ts'
import type { Candle } from '../market/candles.ts'
import type { OrderPlan } from '../trading/order.ts'
import { isBeyond, walkBook } from '../trading/walk-book.ts'
import { Decimal } from '../value/decimal.ts'
import { type PaperEvent, type PaperOrder, restOf } from './paper-state.ts'

/** What happens when an order meets the book: it takes what is within its limit, and without one it does not rest. */
export function takeFromBook(id: string, plan: OrderPlan, book: Book, time: number): PaperEvent[] {
  const { amount, cost, whole } = walkBook(book, { ...plan, limit: plan.price })
  const fills: PaperEvent[] = amount.gt(0) ? [{ type: 'filled', id, amount: `${amount}`, cost: `${cost}`, time }] : []
  const ends = !plan.price && (!whole || amount.isZero())
  return ends ? [...fills, { type: 'ended', id, status: 'expired' }] : fills
}

/**
 * What the market has done to a resting order. `candles` began after it came to rest, and show a price that was reached
 * and left again while nobody looked. A limit fills whole, at its own price.
 */
export function matchResting(held: PaperOrder, market: { book: Book; candles: Candle[]; now: number }): PaperEvent[] {
  const { book, candles, now } = market
  const { id } = held.order
  const { side, price, stopPrice = '0' } = held.plan
  const best = (side === 'buy' ? book.asks : book.bids)[0]?.price
  const fillAt = (at: Decimal | string, time: number): PaperEvent => {
    return { type: 'filled', id, amount: `${restOf(held)}`, cost: `${restOf(held).times(at)}`, time }
  }

  if (!held.dormant) {
    if (!price) return []
    const reaches = (at: Decimal | string): boolean => !isBeyond(side, new Decimal(at), price)
    const candle = candles.find(({ low, high }) => reaches(side === 'buy' ? low : high))
    if (candle) return [fillAt(price, Date.parse(candle.time))]
    return best && reaches(best) ? [fillAt(price, now)] : []
  }

  const triggers = (at: Decimal | string): boolean => !isBeyond(side, new Decimal(stopPrice), at)
  const candle = candles.find(({ low, high, closed }) => closed && triggers(side === 'buy' ? high : low))
  if (candle) {
    const time = Date.parse(candle.time)
    // A market that opened beyond the stop never traded at it.
    const at = new Decimal(triggers(candle.open) ? candle.open : stopPrice)
    return [{ type: 'triggered', id, time }, ...(price && isBeyond(side, at, price) ? [] : [fillAt(at, time)])]
  }
  return best && triggers(best) ? [{ type: 'triggered', id, time: now }, ...takeFromBook(id, held.plan, book, now)] : []
}

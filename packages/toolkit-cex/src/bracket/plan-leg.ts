import { CapstanError } from '@capstan/core'
import type { Book } from '../market/book.ts'
import { roundPrice, type Terms } from '../trading/market-terms.ts'
import type { OrderPlan } from '../trading/order.ts'
import { walkBook } from '../trading/walk-book.ts'
import { ceilTo, Decimal, floorTo } from '../value/decimal.ts'
import { shifted } from './levels.ts'
import { isSellable, type Leg } from './next-step.ts'

type Sizing = Pick<OrderPlan, 'type' | 'amount' | 'price' | 'stopPrice' | 'targetPrice' | 'armedAt' | 'worstPrice'>

/** The lower edge of the slippage band under a price. */
export const edgeUnder = (terms: Terms, price: Decimal, slippagePercent: string): Decimal =>
  roundPrice(terms, 'sell', shifted(price, `-${slippagePercent}`))

/** A bracket's stop. It has a limit only where the exchange demands one. */
export function sizeStop(leg: Extract<Leg, { kind: 'stop' }>, terms: Terms, slippagePercent: string): Sizing {
  const { amount, stopPrice, targetPrice, armedAt } = leg
  const price = terms.stops === 'limit' ? `${edgeUnder(terms, new Decimal(stopPrice), slippagePercent)}` : undefined
  return { type: 'stop', amount, price, stopPrice, targetPrice, armedAt }
}

/** As much of a sale as the book takes within the band, leaving a rest that can still be sold. */
export function sizeSlice(
  leg: Extract<Leg, { kind: 'sale' }>,
  { terms, book, slippagePercent }: { terms: Terms; book: Book; slippagePercent: string },
): Sizing {
  const { step, minAmount = step, minCost } = terms
  const wanted = new Decimal(leg.amount)
  const level = leg.floor === undefined ? undefined : new Decimal(leg.floor)
  const floor = level && leg.role === 'target-sale' ? edgeUnder(terms, level, slippagePercent) : level
  const edge = edgeUnder(terms, book.bids[0]?.price ?? terms.tick, slippagePercent)
  const furthest = leg.hurried && floor ? floor : Decimal.max(edge, floor ?? 0)
  // The exchange checks its minimum at the limit.
  const limit = Decimal.max(furthest, roundPrice(terms, 'sell', minCost?.div(wanted) ?? terms.tick))
  const fill = walkBook(book, { side: 'sell', amount: wanted, limit, step })
  const least = ceilTo(Decimal.max(minAmount, minCost?.div(limit) ?? 0), step)
  const fits = fill.whole ? wanted : Decimal.min(fill.amount, wanted.minus(least))
  const amount = floorTo(Decimal.min(fits, terms.maxAmount ?? fits), step)
  if (isSellable(terms, amount, limit)) return { type: 'market', amount: `${amount}`, worstPrice: `${limit}` }
  const message = `The ${terms.symbol} book holds only ${fill.amount} ${terms.base} at ${limit} or better.`
  throw new CapstanError('SLIPPAGE_TOO_HIGH', message)
}

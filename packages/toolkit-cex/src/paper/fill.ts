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

/** What a resting order meets. `candles` began after it came to rest, and show prices that came and went unseen. */
interface Sight {
  book: Book
  candles: Candle[]
  now: number
  slippage?: string
}

function fillAt(held: PaperOrder, price: Decimal | string, time: number): PaperEvent {
  const amount = restOf(held)
  return { type: 'filled', id: held.order.id, amount: `${amount}`, cost: `${amount.times(price)}`, time }
}

/** The price at which a candle fills a limit, if it touches it: the limit, or a better open. */
function limitIn(candle: Candle, side: 'buy' | 'sell', limit: string): string | undefined {
  const reaches = (price: string): boolean => !isBeyond(side, new Decimal(price), limit)
  if (!reaches(side === 'buy' ? candle.low : candle.high)) return undefined
  return reaches(candle.open) ? candle.open : limit
}

function matchLimit(held: PaperOrder, limit: string, { book, candles, now }: Sight): PaperEvent[] {
  const { side } = held.plan
  for (const candle of candles) {
    const price = limitIn(candle, side, limit)
    if (price) return [fillAt(held, price, Date.parse(candle.time))]
  }
  const [best] = side === 'buy' ? book.asks : book.bids
  return best && !isBeyond(side, best.price, limit) ? [fillAt(held, limit, now)] : []
}

function matchStop(held: PaperOrder, sight: Sight): PaperEvent[] {
  const { book, candles, now, slippage = '0' } = sight
  const { id, time: placed = '' } = held.order
  const { side, price: limit, stopPrice = '0', targetPrice } = held.plan
  const triggers = (price: Decimal | string): boolean => !isBeyond(side, new Decimal(stopPrice), price)

  for (const candle of candles.filter(({ closed }) => closed)) {
    const time = Date.parse(candle.time)
    // In the candle of its entry, the high may have come first, so only the stop counts.
    const target = targetPrice && time >= Date.parse(placed) ? limitIn(candle, side, targetPrice) : undefined
    const stopped = triggers(side === 'buy' ? candle.high : candle.low)
    // A candle that touches both is taken to have met the stop first, unless it opened at the target.
    if (target && (!stopped || target === candle.open)) return [fillAt(held, target, time)]
    if (!stopped) continue
    const first = new Decimal(triggers(candle.open) ? candle.open : stopPrice)
    const triggered: PaperEvent = { type: 'triggered', id, time }
    // What that candle did afterwards is not known, so a limit that it opened beyond waits for the next.
    if (limit && isBeyond(side, first, limit)) return [{ ...triggered, time: time + 1 }]
    const slipped = first.plus(first.times(slippage).times(side === 'buy' ? 1 : -1))
    return [triggered, fillAt(held, limit && isBeyond(side, slipped, limit) ? limit : slipped, time)]
  }
  const [best] = side === 'buy' ? book.asks : book.bids
  if (best && triggers(best.price))
    return [{ type: 'triggered', id, time: now }, ...takeFromBook(id, held.plan, book, now)]
  return targetPrice ? matchLimit(held, targetPrice, { ...sight, candles: [] }) : []
}

/** What the market has done to a resting order. Paper trading and backtests both fill by these rules. Pure. */
export function matchResting(held: PaperOrder, sight: Sight): PaperEvent[] {
  if (held.dormant) return matchStop(held, sight)
  return held.plan.price ? matchLimit(held, held.plan.price, sight) : []
}

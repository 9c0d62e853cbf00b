import { type Outcome, toErrorInfo } from '@capstan/core'
import type { Book } from '../market/book.ts'
import type { OrderPlan } from './order.ts'
import { walkBook } from './walk-book.ts'

/** The outcome of a request that certainly had no effect, and never will. */
export const notSent = (code: string, reason: string): Outcome<never> => ({
  status: 'not-done',
  code,
  reason,
  final: true,
})

/** The same, for a failure on the way to sending it. */
export function failedBeforeSending(error: unknown): Outcome<never> {
  const { code, message } = toErrorInfo(error)
  return notSent(code, `Nothing was sent. ${message}`)
}

/** An approval can be minutes old. Refuses a market order that the book would now fill beyond its worst price. */
export function priceMoved(plan: OrderPlan, book: Book): Outcome<never> | undefined {
  if (plan.type !== 'market' || walkBook(book, { ...plan, limit: plan.worstPrice }).whole) return undefined
  const reason = `Nothing was sent: ${plan.symbol} moved beyond the worst price of ${plan.worstPrice} ${plan.quote}.`
  return notSent('PRICE_MOVED', `${reason} Place the order again at the new price if it is still wanted.`)
}

import { CapstanError, type Outcome, toErrorInfo } from '@capstan/core'
import { type Book, middleOf } from '../market/book.ts'
import { Decimal } from '../value/decimal.ts'
import type { OrderPlan } from './order.ts'
import { isBeyond, walkBook } from './walk-book.ts'

/** The outcome of a request that certainly had no effect, and never will. */
export const notSent = (code: string, reason: string): Outcome<never> => ({
  status: 'not-done',
  code,
  reason,
  final: true,
})

/** The same, where a passing fault kept it in this process, so that a retry may prepare it afresh. */
export const heldBack = (code: string, reason: string): Outcome<never> => ({
  status: 'not-done',
  code,
  reason,
  final: true,
  retryable: true,
})

/** The outcome of a failure on the way to sending a request. */
export function failedBeforeSending(error: unknown): Outcome<never> {
  const { code, message } = toErrorInfo(error)
  const isPassing = error instanceof CapstanError && error.retryable
  return (isPassing ? heldBack : notSent)(code, `Nothing was sent. ${message}`)
}

/**
 * An approval can be minutes old. Refuses a market order that the book would now fill beyond its worst price, and a stop
 * that the market has passed: it would trade at once, or wait for a move the other way.
 */
export function priceMoved(plan: OrderPlan, book: Book): Outcome<never> | undefined {
  const passed = pricePassed(plan, book)
  if (!passed) return undefined
  const reason = `Nothing was sent: ${plan.symbol} moved beyond the ${passed} ${plan.quote}.`
  return notSent('PRICE_MOVED', `${reason} Place the order again at the new price if it is still wanted.`)
}

function pricePassed(plan: OrderPlan, book: Book): string | undefined {
  const { type, side, worstPrice, stopPrice } = plan
  if (type === 'market' && !walkBook(book, { ...plan, limit: worstPrice }).whole) return `worst price of ${worstPrice}`
  const middle = middleOf(book)
  if (stopPrice && middle && !plan.armedAt && !isBeyond(side, new Decimal(stopPrice), middle))
    return `stop price of ${stopPrice}`
  return undefined
}

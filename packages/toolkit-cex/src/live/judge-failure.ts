import type { Outcome } from '@capstan/core'
import { detailOf, isKind } from '../exchange/explain-failure.ts'
import { notSent } from '../trading/not-sent.ts'

// ccxt files some time-outs and duplicates under the same classes as plain refusals.
const DOUBT = /time[d ]*-?out|duplicat|already|repeat|exists|unknown|internal|system|busy|try again|\b5\d\d [A-Z]/i

/** Whether a failure proves that the exchange turned the order down. `ExchangeError` alone does not. */
export function isRejection(error: unknown): boolean {
  if (!(error instanceof Error) || DOUBT.test(error.message) || isKind(error, 'DuplicateOrderId')) return false
  return isKind(error, 'InsufficientFunds', 'BadSymbol', 'InvalidOrder', 'AuthenticationError', 'MarketClosed')
}

/** The outcome of an attempt that failed: not done where that is certain, and unknown everywhere else. */
export function judgeFailure(name: string, attempt: { error: unknown; sent: boolean; late: boolean }): Outcome<never> {
  const { error, sent, late } = attempt
  const detail = detailOf(error)
  if (!sent) return notSent(late ? 'SEND_TOO_LATE' : 'NOT_SENT', `Nothing was sent to ${name}: ${detail}`)
  if (!isRejection(error)) return { status: 'unknown', reason: `${name} gave no clear answer: ${detail}` }
  const code = isKind(error, 'InsufficientFunds') ? 'INSUFFICIENT_FUNDS' : 'ORDER_REJECTED'
  return notSent(code, `${name} refused it: ${detail}`)
}

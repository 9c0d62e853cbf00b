import { inertText, type Outcome, redact } from '@capstan/core'
import type { Client } from '../exchange/client.ts'
import { withoutCredentials } from '../exchange/credentials.ts'
import { detailOf, isKind, remedyFor } from '../exchange/explain-failure.ts'
import { heldBack, notSent } from '../trading/not-sent.ts'
import type { Failure } from './send-once.ts'

// Exchanges file some time-outs and duplicates among their plain refusals.
const DOUBT = /time[d ]*-?out|duplicat|already|repeat|exists|status unknown|internal|system|busy/i
const VAGUE = /unknown|try again|\b5\d\d [A-Z]/i
const REFUSALS = ['InsufficientFunds', 'BadSymbol', 'InvalidOrder', 'AuthenticationError', 'MarketClosed']

/** The exchange's reason, if a failure proves that it turned the request down. */
function refusalOf({ venue, exchange }: Client, { error, answer }: Failure): string | undefined {
  if (!answer || answer.status >= 500 || answer.status === 408) return undefined
  const { code, text } = venue.errorOf?.(Object(answer.body)) ?? {}
  if (code !== undefined && venue.refusals?.test(String(code))) {
    const reason = [code, text].filter(Boolean).join(' ')
    return DOUBT.test(reason) ? undefined : inertText(redact(withoutCredentials(exchange, reason)), 300)
  }
  // For a code that the table does not list, ccxt's narrower classes still count.
  const { message } = error as Error
  if (DOUBT.test(message) || VAGUE.test(message) || isKind(error, 'DuplicateOrderId')) return undefined
  return isKind(error, ...REFUSALS) ? detailOf(error, exchange) : undefined
}

/** The outcome of an attempt that failed: not done where that is certain, and unknown everywhere else. */
export function judgeFailure(client: Client, failure: Failure): Outcome<never> {
  const { name, exchange } = client
  const { error, sent, late } = failure
  if (!sent)
    return heldBack(late ? 'SEND_TOO_LATE' : 'NOT_SENT', `Nothing was sent to ${name}: ${detailOf(error, exchange)}`)
  const reason = refusalOf(client, failure)
  if (!reason) return { status: 'unknown', reason: `${name} gave no clear answer: ${detailOf(error, exchange)}` }
  const lacksFunds = /insufficient|not.enough/i.test(reason) && /fund|balance/i.test(reason)
  const code = lacksFunds || isKind(error, 'InsufficientFunds') ? 'INSUFFICIENT_FUNDS' : 'ORDER_REJECTED'
  return notSent(code, [`${name} refused it: ${reason}`, remedyFor(error, client.venue)].filter(Boolean).join(' '))
}

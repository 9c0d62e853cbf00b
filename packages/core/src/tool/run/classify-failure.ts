import { CapstanError, type ErrorInfo, toErrorInfo } from '../../errors/capstan-error.ts'

/**
 * - `refused`: the tool works and said no (bad input, an unknown symbol).
 * - `unavailable`: it may work later, and the request was not carried out.
 * - `cut-off`: it may work later, and nobody knows how far the request got.
 * - `unexpected`: anything else.
 */
export type FailureKind = 'refused' | 'unavailable' | 'cut-off' | 'unexpected'

const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT)$/
const DROPPED = /^(ECONNRESET|ECONNABORTED|EPIPE|ETIMEDOUT|UND_ERR_(SOCKET|HEADERS_TIMEOUT|BODY_TIMEOUT))$/
const MAX_CAUSES = 5

/** Anything thrown as plain data, marked `retryable` if it is a passing fault. */
export function toFault(error: unknown, code?: string): ErrorInfo {
  const info = toErrorInfo(error, code)
  const kind = classifyFailure(error)
  const passes = kind === 'unavailable' || (kind === 'cut-off' && info.code !== 'OUTCOME_UNKNOWN')
  return passes ? { ...info, retryable: true } : info
}

/** What kind of failure a thrown value is. */
export function classifyFailure(error: unknown): FailureKind {
  if (error instanceof CapstanError) {
    if (error.code === 'OUTCOME_UNKNOWN' || error.code === 'TOOL_TIMEOUT') return 'cut-off'
    if (!error.retryable) return 'refused'
    return classifyFailure(error.cause) === 'cut-off' ? 'cut-off' : 'unavailable'
  }
  let cause = error
  for (let depth = 0; depth < MAX_CAUSES && cause instanceof Error; depth++, cause = cause.cause) {
    const code = String((cause as { code?: unknown }).code)
    if (NEVER_SENT.test(code)) return 'unavailable'
    if (DROPPED.test(code) || cause.name === 'TimeoutError') return 'cut-off'
  }
  return error instanceof TypeError && error.message === 'fetch failed' ? 'cut-off' : 'unexpected'
}

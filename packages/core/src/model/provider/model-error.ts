import { CapstanError } from '../../errors/capstan-error.ts'
import { redact } from '../../errors/secrets.ts'
import { retryAfterMs } from '../../tool/run/back-off.ts'
import type { Endpoint } from './endpoint.ts'

/** What the SDKs' errors have in common. An error within a stream has no status. */
interface Failure {
  status?: number
  headers?: { get?(name: string): string | null }
  message?: string
  code?: unknown
  type?: unknown
  error?: unknown
  cause?: unknown
}

const OVERFLOW =
  /context[ _](length|window|size|limit)|(prompt|input) is too long|maximum (prompt|model) length|input token count.*exceeds|exceeded model token limit|range of input length|reduce the length of the messages|`inputs` tokens \+/i
// One request that is over a whole minute's quota comes as a rate limit, though no wait would help.
const TOO_LARGE = /request[ _]too[ _]large/i
const BAD_CALL = /tool_use_failed|malformed_function_call|(parsing|parse) tool call|tool call validation failed/i
const BAD_KEY = /authentication_error|permission_error|invalid_api_key|api[ _]key[ _](not valid|invalid)|valid api key/i
const NO_CREDIT = /insufficient_quota|billing_error|credit balance|insufficient balance/i

/**
 * Turns what an SDK threw into the error that a `Model` promises. `name` is the model, as `provider/id`.
 *
 * @internal
 */
export function toModelError(thrown: unknown, name: string, endpoint: Endpoint): CapstanError {
  if (thrown instanceof CapstanError) return thrown
  const failure: Failure = typeof thrown === 'object' && thrown !== null ? thrown : { message: String(thrown) }
  const status = failure.status ?? statusIn(failure.error)
  const detail = tidy(messageIn(failure.error) ?? rootCause(failure))
  const signs = `${failure.code} ${failure.type} ${JSON.stringify(failure.error)?.slice(0, 2000)} ${failure.message} ${detail}`
  const fail = (code: string, what: string, hint: string, retryable = false): CapstanError =>
    // The SDK's error is not kept as the cause: servers echo keys, and a logged cause would show them.
    new CapstanError(code, `${name} ${what}${status ? ` (HTTP ${status})` : ''}: ${detail}`, {
      hint,
      retryable,
      retryAfterMs: retryAfter(failure, signs),
    })

  if (status === 402 || NO_CREDIT.test(signs))
    return fail('MODEL_AUTH', 'is out of credit', "Check the account's billing.")
  const overflow = () =>
    fail('MODEL_CONTEXT_OVERFLOW', 'cannot fit the request', 'Send less, or use a model with a larger context.')
  if (TOO_LARGE.test(signs)) return overflow()
  if (BAD_CALL.test(signs)) return fail('MODEL_BAD_REPLY', 'wrote a malformed call', 'Try another model.', true)
  if (status === 429 || /rate_limit/.test(signs)) {
    return fail('MODEL_RATE_LIMITED', 'is rate limited', 'Try again later, or add a fallback model.', true)
  }
  if (status === 401 || status === 403 || BAD_KEY.test(signs))
    return fail('MODEL_AUTH', 'refused the key', endpoint.keyHint)
  if (status === 413 || OVERFLOW.test(signs)) return overflow()
  if (status === 408 || /timed out|timeout/i.test(status ? '' : detail)) {
    return fail('MODEL_TIMEOUT', 'timed out', 'Try again.', true)
  }
  if (status ? status < 500 && status !== 409 : /invalid_request|invalid_prompt|not_found_error/.test(signs)) {
    const wrongPlace = status === 404 || (status !== undefined && status < 400)
    return fail(
      'MODEL_BAD_REQUEST',
      'refused the request',
      `Check the model's name and ${wrongPlace ? 'baseURL' : 'options'}.`,
    )
  }
  if (thrown instanceof SyntaxError || (thrown instanceof TypeError && !thrown.cause)) {
    return fail(
      'MODEL_BAD_REPLY',
      'sent a reply that cannot be read',
      'Check that baseURL names a server of this kind.',
    )
  }
  const hint = `Check the network and ${new URL(endpoint.baseURL).origin}, or add a fallback model.`
  return fail('MODEL_UNAVAILABLE', 'is unavailable', hint, true)
}

/**
 * The error for a stream that ended before the server said that the reply was whole.
 *
 * @internal
 */
export function cutOff(): Error {
  return new Error('The reply was cut off before its end.')
}

function messageIn(body: unknown, depth = 0): string | undefined {
  if (typeof body === 'string') return body || undefined
  if (typeof body !== 'object' || body === null || depth > 4) return undefined
  const { error, message, detail, metadata, 0: first } = body as Record<string, unknown>
  // OpenRouter passes on its vendor's own reason as `raw`.
  const raw = (metadata as { raw?: unknown } | undefined)?.raw
  return messageIn(raw ?? error ?? message ?? detail ?? first, depth + 1)
}

/** A gateway that has already answered 200 gives the status as the error's code. */
function statusIn(error: unknown): number | undefined {
  const code = Number((error as Failure | undefined)?.code)
  return code >= 400 && code < 600 ? code : undefined
}

function rootCause(failure: Failure, depth = 0): string {
  const { cause, message, code } = failure
  return cause instanceof Error && depth < 4
    ? rootCause(cause, depth + 1)
    : String(message || code || 'No reason given')
}

function tidy(detail: string): string {
  const line = redact(detail)
    .slice(0, 500)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  return /[.!?]$/.test(line) ? line : `${line}.`
}

/** Gemini and Groq give the wait in the body. */
function retryAfter({ headers }: Failure, signs: string): number | undefined {
  const [, seconds] = /(?:retry in |try again in |retryDelay\W+)([\d.]+)s/i.exec(signs) ?? []
  return Number(headers?.get?.('retry-after-ms')) || retryAfterMs(headers?.get?.('retry-after') ?? seconds)
}

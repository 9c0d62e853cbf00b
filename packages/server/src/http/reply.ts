import { CapstanError, toErrorInfo, toJson } from '@capstan/core'

/** Headers of every reply of the API: never cached, and never taken for a page. */
export const API_HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }

/** A JSON reply. A bigint becomes a decimal string. */
export function json(value: unknown, status = 200, headers?: Record<string, string>): Response {
  return new Response(toJson(value), {
    status,
    headers: { 'content-type': 'application/json; charset=utf-8', ...API_HEADERS, ...headers },
  })
}

const STATUSES: [code: RegExp, status: number][] = [
  [/^UNAUTHENTICATED$/, 401],
  [/^FOREIGN_|^(DIRECT_CALLS_OFF|OPERATOR_ONLY|FROZEN)$/, 403],
  [/^(RUN|REQUEST|GRAPH|TOOL)_NOT_FOUND$/, 404],
  [/^(BODY|VALUE)_TOO_LARGE$/, 413],
  [/^NOT_JSON$/, 415],
  [/^TOO_MANY_|^INBOX_FULL$/, 429],
  [/^STORE_|^SHUTTING_DOWN$|^RUNTIME_CLOSED$/, 503],
  [/^INVALID_|^VALUE_/, 400],
  [/^(ID_CONFLICT|REQUEST_CLOSED|WRONG_\w+|AMBIGUOUS_RUN|ACTION_SETTLED|UNKNOWN_(GRAPH|TOOL))$/, 409],
  [/^(ID_USED|NOT_RETRYABLE|RUN_ENDED|RUN_HELD|NEEDS_ATTENTION)$/, 409],
]

/** The reply to anything thrown. What went wrong inside the server goes to `onError`, and not to the client. */
export function errorReply(thrown: unknown, onError: (error: unknown) => void): Response {
  const known = thrown instanceof CapstanError ? thrown : undefined
  const status = STATUSES.find(([code]) => code.test(known?.code ?? ''))?.[1] ?? 500
  if (known === undefined || status === 500 || known.code.startsWith('STORE_')) {
    onError(thrown)
    const code = status === 500 ? 'INTERNAL' : known?.code
    return json({ error: { code, message: 'The server could not complete this request. Its log says why.' } }, status)
  }
  const headers: Record<string, string> = {}
  if (status === 401) headers['www-authenticate'] = 'Bearer'
  if (known.retryAfterMs !== undefined) headers['retry-after'] = `${Math.ceil(known.retryAfterMs / 1000)}`
  return json({ error: toErrorInfo(known) }, status, headers)
}

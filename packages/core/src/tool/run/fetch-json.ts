import type { StandardSchemaV1 } from '@standard-schema/spec'
import { CapstanError, toErrorInfo } from '../../errors/capstan-error.ts'
import { redact } from '../../errors/secrets.ts'
import { inertText } from '../../value/inert-text.ts'
import { tryJson } from '../../value/try-json.ts'
import { fieldName } from '../explain-errors.ts'
import { retryAfterMs } from './back-off.ts'

/** Options of {@link fetchJson}. */
export interface FetchJsonOptions<Reply> {
  /** Names the service in errors, which never hold the URL. */
  service: string
  /** What the reply must look like. Without it, the body of a good reply is not read. */
  reply?: StandardSchemaV1<unknown, Reply>
  headers?: Record<string, string>
  /** Sent as JSON, by POST. */
  body?: unknown
  signal?: AbortSignal
}

const MAX_REPLY_BYTES = 8 * 1024 * 1024

/**
 * One HTTP request for a tool, with failures sorted the way retries and breakers need. It follows no redirect, which
 * would carry a key to another host, and reads at most 8 MB. Its errors leave the URL out.
 *
 * @example
 * const reply = z.object({ price: z.string() })
 * const { price } = await fetchJson('https://api.example.com/price', { service: 'Acme', reply, signal })
 */
export async function fetchJson<Reply = undefined>(
  url: string | URL,
  options: FetchJsonOptions<Reply>,
): Promise<Reply> {
  const { service, reply, headers, body, signal } = options
  const sent = body === undefined ? undefined : JSON.stringify(body)
  function unreachable(cause: unknown): never {
    signal?.throwIfAborted()
    const { message } = toErrorInfo((cause as Error).cause ?? cause)
    const hint = 'Check the network, or try again later.'
    throw new CapstanError('SERVICE_UNREACHABLE', `${service} gave no reply (${message}).`, {
      hint,
      cause,
      retryable: true,
    })
  }
  const response = await fetch(url, {
    method: sent ? 'POST' : 'GET',
    headers: { accept: 'application/json', ...(sent && { 'content-type': 'application/json' }), ...headers },
    body: sent,
    redirect: 'manual',
    signal,
  }).catch(unreachable)
  if (!response.ok) throw statusError(service, response, (await readText(response).catch(() => '')) ?? '')
  if (reply === undefined) {
    await response.body?.cancel().catch(() => {})
    return undefined as Reply
  }
  const json = tryJson((await readText(response).catch(unreachable)) ?? '')
  const result = json === undefined ? undefined : await reply['~standard'].validate(json)
  if (result && !result.issues) return result.value
  const path = result?.issues[0]?.path?.map((step) => (typeof step === 'object' ? step.key : step))
  const fault = result
    ? `an unexpected shape${path?.length ? ` at ${fieldName(path)}` : ''}`
    : 'a body that is not JSON, or is over 8 MB'
  throw new CapstanError('SERVICE_BAD_REPLY', `${service} sent a reply with ${fault}.`, { retryable: !result })
}

async function readText(response: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    size += chunk.length
    if (size > MAX_REPLY_BYTES) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

function statusError(service: string, { status, headers }: Response, body: string): CapstanError {
  const detail = body.trimStart().startsWith('<') ? '' : inertText(redact(body))
  const message = `${service} answered HTTP ${status}${detail && ` (${detail})`}.`
  if (status === 401 || status === 402 || status === 403) {
    return new CapstanError('SERVICE_AUTH', message, { hint: 'Check the key and its plan.' })
  }
  if (status !== 429 && status !== 408 && status < 500) return new CapstanError('SERVICE_REFUSED', message)
  return new CapstanError(status === 429 ? 'RATE_LIMITED' : 'SERVICE_ERROR', message, {
    hint: 'Try again later.',
    retryable: true,
    retryAfterMs: retryAfterMs(headers.get('retry-after')),
  })
}

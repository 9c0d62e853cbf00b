import { CapstanError, inertText } from '@capstan/core'
import { BaseError, custom, ResponseBodyTooLargeError, RpcRequestError, TimeoutError, type Transport } from 'viem'
import { getHttpRpcClient } from 'viem/utils'
import { withoutUrl } from './secret-url.ts'

const TIMEOUT_MS = 15_000
const RATE_LIMITED = /rate.?limit|too many requests|capacity/i
// Behind one URL stand many nodes, and the next may not have the block that the last one named.
const LAGGING = /header not found|unknown block|block not found|beyond current head|block is out of range/i
const METHOD_NOT_FOUND = -32601

interface Reply {
  result?: unknown
  error?: { code: number; message?: string; data?: unknown }
}

/** A JSON-RPC error, in the shape that viem reads. */
export class NodeError extends Error {
  readonly code: number
  readonly data: unknown

  constructor(message: string, { code, data }: { code: number; data?: unknown }) {
    super(message)
    this.code = code
    this.data = typeof data === 'string' && /^0x[0-9a-f]*$/i.test(data) ? data : undefined
  }
}

/** HTTP without retries. viem's own errors print the URL, so none of them gets past this point. */
export function safeTransport(chain: string, url: string, signal: AbortSignal): Transport {
  const http = getHttpRpcClient(url, { timeout: TIMEOUT_MS })

  async function request(body: { method: string; params?: unknown }): Promise<unknown> {
    let status = 200
    const onResponse = (response: Response): void => {
      status = response.status
    }
    const reply = await http.request({ body, onResponse, fetchOptions: { signal } }).catch((error: unknown): Reply => {
      // Gateways send a JSON-RPC error with an HTTP error status as often as with 200.
      if (error instanceof RpcRequestError) return { error: error.cause as Reply['error'] }
      if (error instanceof ResponseBodyTooLargeError) throw new NodeError('the reply is too large', { code: -32600 })
      if (status >= 400) return {}
      throw unavailable(chain, error instanceof TimeoutError ? 'did not answer in time' : 'could not be reached')
    })
    if (reply?.error) throw refusal(reply.error, status)
    if (status === 400 || status === 413) throw new NodeError(`HTTP ${status}`, { code: -32600 })
    if (status === 401) throw badKey(chain, 'HTTP 401')
    if (status >= 400) throw unavailable(chain, `answered HTTP ${status}`, status >= 500 || [408, 429].includes(status))
    if (reply?.result === undefined) throw unavailable(chain, 'did not answer in JSON-RPC', false)
    return reply.result
  }

  function refusal(error: NonNullable<Reply['error']>, status: number): Error {
    const message = inertText(withoutUrl(String(error.message ?? error), url), 300)
    if (error.code === METHOD_NOT_FOUND || /revert/i.test(message)) return new NodeError(message, error)
    if (status === 401) return badKey(chain, message)
    if (status === 429 || RATE_LIMITED.test(message)) return unavailable(chain, 'is limiting requests')
    if (LAGGING.test(message)) return unavailable(chain, `is behind the chain (${message})`)
    if (status >= 500) return unavailable(chain, `answered HTTP ${status} (${message})`)
    return new NodeError(message, error)
  }

  return custom({ request }, { retryCount: 0 })
}

function badKey(chain: string, said: string): CapstanError {
  return new CapstanError('RPC_UNAVAILABLE', `The RPC of ${chain} refused the key (${said}).`, {
    hint: `Check the key in the rpcUrl of ${chain}.`,
  })
}

function unavailable(chain: string, what: string, retryable = true): CapstanError {
  return new CapstanError('RPC_UNAVAILABLE', `The RPC of ${chain} ${what}.`, {
    hint: `Try again later, or set another rpcUrl for ${chain}.`,
    retryable,
  })
}

function* causes(error: unknown): Generator<Error> {
  for (let link = error; link instanceof Error; link = link.cause) yield link
}

/** What the node said, if it was the node that refused. */
export function nodeError(error: unknown): NodeError | undefined {
  return [...causes(error)].find((cause) => cause instanceof NodeError)
}

/** For `.catch`: a node's refusal becomes undefined. A node that gave no answer is still an error. */
export function ifRefused(error: unknown): undefined {
  // Gateways refuse a method that they lack with a bare HTTP status too.
  const ours = [...causes(error)].find((cause) => cause instanceof CapstanError)
  if (nodeError(error) || (ours?.code === 'RPC_UNAVAILABLE' && !ours.retryable)) return undefined
  throw error
}

/** Anything thrown while using a chain, as one of our errors. viem's are not kept: they quote signed bytes. */
export function chainError(chain: string, error: unknown): unknown {
  const ours = [...causes(error)].find((cause) => cause instanceof CapstanError)
  if (ours) return ours
  const said = nodeError(error)?.message ?? (error instanceof BaseError ? error.shortMessage : undefined)
  if (said === undefined) return error
  return new CapstanError('RPC_ERROR', `A request to ${chain} failed: ${inertText(said, 300)}`)
}

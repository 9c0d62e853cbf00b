import { CapstanError, inertText } from '@capstan/core'
import { BaseError, custom, HttpRequestError, TimeoutError, type Transport } from 'viem'
import { getHttpRpcClient } from 'viem/utils'
import { withoutUrl } from './secret-url.ts'

const TIMEOUT_MS = 15_000
const RATE_LIMITED = /rate.?limit|too many requests|capacity/i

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
    const reply = await http.request({ body, fetchOptions: { signal } }).catch((error: unknown) => {
      const status = error instanceof HttpRequestError ? error.status : undefined
      if (status === 400 || status === 413) throw new NodeError(`HTTP ${status}`, { code: -32600 })
      if (status) throw unavailable(chain, `answered HTTP ${status}`, status >= 500 || [408, 429].includes(status))
      throw unavailable(chain, error instanceof TimeoutError ? 'did not answer in time' : 'could not be reached')
    })
    if (reply?.error) {
      const message = inertText(withoutUrl(String(reply.error.message ?? reply.error), url), 300)
      if (RATE_LIMITED.test(message) && !/revert/i.test(message)) throw unavailable(chain, 'is limiting requests')
      throw new NodeError(message, reply.error)
    }
    if (reply?.result === undefined) throw unavailable(chain, 'did not answer in JSON-RPC', false)
    return reply.result
  }
  return custom({ request }, { retryCount: 0 })
}

function unavailable(chain: string, what: string, retryable = true): CapstanError {
  return new CapstanError('RPC_UNAVAILABLE', `The RPC of ${chain} ${what}.`, {
    hint: `Check the network, or set another rpcUrl for ${chain}.`,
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

/** Anything thrown while using a chain, as one of our errors. viem's are not kept: they quote signed bytes. */
export function chainError(chain: string, error: unknown): unknown {
  const ours = [...causes(error)].find((cause) => cause instanceof CapstanError)
  if (ours) return ours
  const said = nodeError(error)?.message ?? (error instanceof BaseError ? error.shortMessage : undefined)
  if (said === undefined) return error
  return new CapstanError('RPC_ERROR', `A request to ${chain} failed: ${inertText(said, 300)}`)
}

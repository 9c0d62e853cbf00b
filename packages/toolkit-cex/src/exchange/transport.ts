import { once } from 'node:events'
import type { Agent, IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { promisify } from 'node:util'

interface Init {
  method: string
  headers: Record<string, string>
  body?: string
  signal: AbortSignal
}

/** The part of a `Response` that ccxt reads. */
interface Reply extends Pick<Response, 'status' | 'statusText' | 'text'> {
  headers: IncomingMessage['headers']
}

const IDLE_MS = 30_000

/**
 * A `fetch` for ccxt on Node's own HTTP client. Starting undici, which both ccxt and the global `fetch` use, costs as
 * much as loading the exchange. This one also counts the body in the time-out. It never retries or follows a redirect.
 */
export function createTransport(): (url: string, init: Init) => Promise<Reply> {
  const agents: Record<string, Agent> = {}
  return async (url, { method, headers, body, signal }) => {
    const { protocol } = new URL(url)
    const http = await (protocol === 'https:' ? import('node:https') : import('node:http'))
    agents[protocol] ??= new http.Agent({ keepAlive: true, timeout: IDLE_MS })
    try {
      const length = body === undefined ? {} : { 'Content-Length': Buffer.byteLength(body) }
      const options = {
        method,
        signal,
        agent: agents[protocol],
        headers: { ...headers, ...length, 'Accept-Encoding': 'gzip' },
      }
      // After the reply has begun, a failure reaches us through its stream.
      const request = http.request(url, options).on('error', () => {})
      const [response] = (await once(request.end(body), 'response')) as [IncomingMessage]
      const { statusCode: status = 0, statusMessage: statusText = '' } = response
      let bytes = await buffer(response)
      if (status >= 300 && status < 400) throw new Error(`a redirect (${status}) was not followed`)
      if (response.headers['content-encoding'] === 'gzip')
        bytes = await promisify((await import('node:zlib')).gunzip)(bytes)
      return { status, statusText, headers: response.headers, text: async () => bytes.toString() }
    } catch (cause) {
      // These are the two errors by which ccxt knows a time-out and a network failure.
      throw signal.aborted ? signal.reason : new TypeError('fetch failed', { cause })
    }
  }
}

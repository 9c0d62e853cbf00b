import { once } from 'node:events'
import type { Agent, IncomingMessage } from 'node:http'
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
// The longest honest reply, Binance's list of markets, is about a quarter of this.
const MAX_REPLY_BYTES = 64 * 1024 * 1024

async function readBody(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of response) {
    length += chunk.length
    if (length > MAX_REPLY_BYTES) throw new Error('the reply is larger than 64 MiB')
    chunks.push(chunk)
  }
  if (response.headers['content-encoding'] !== 'gzip') return Buffer.concat(chunks)
  const { gunzip } = await import('node:zlib')
  return promisify(gunzip)(Buffer.concat(chunks), { maxOutputLength: MAX_REPLY_BYTES })
}

/**
 * A `fetch` for ccxt on Node's own HTTP client. Starting undici, which both ccxt and the global `fetch` use, costs as
 * much as loading the exchange. This one also counts the body in the time-out. It never retries or follows a redirect.
 */
export function createTransport(): (url: string, init: Init) => Promise<Reply> {
  const agents: Record<string, Agent> = {}
  return async (url, { method, headers, body, signal }) => {
    const { protocol } = new URL(url)
    const http = await (protocol === 'https:' ? import('node:https') : import('node:http'))
    // Node's own agent has this when NODE_USE_ENV_PROXY or --use-env-proxy is set.
    const { proxyEnv } = (http.globalAgent as { options?: { proxyEnv?: object } }).options ?? {}
    agents[protocol] ??= new http.Agent({ keepAlive: true, timeout: IDLE_MS, ...(proxyEnv && { proxyEnv }) })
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
      const bytes = await readBody(response)
      if (status >= 300 && status < 400) throw new Error(`a redirect (${status}) was not followed`)
      return { status, statusText, headers: response.headers, text: async () => bytes.toString() }
    } catch (cause) {
      // These are the two errors by which ccxt knows a time-out and a network failure.
      throw signal.aborted ? signal.reason : new TypeError('fetch failed', { cause })
    }
  }
}

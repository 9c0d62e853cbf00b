import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { CapstanError, suggest } from '@capstan/core'
import type { Reply } from './anvil.ts'
import { PAID_PATH } from './toolkit-options.ts'

const KINDS = ['drop-reply', 'drop-request', 'http-error', 'rpc-error'] as const

/** A failure to inject into the chain's RPC. */
export interface ChainFault {
  /**
   * `drop-reply` carries the request out and cuts the connection; `drop-request` cuts it first; `http-error` answers
   * with `status`; `rpc-error` answers with `message`, under `status` if that is given.
   */
  kind: (typeof KINDS)[number]
  /** Default: any method. */
  method?: string
  /** How many requests it hits. Default 1. */
  times?: number
  /** Default 500 for `http-error`, and 200 for `rpc-error`. */
  status?: number
  /** The words of an `rpc-error`. */
  message?: string
}

/** The fault with its default. One that would never strike is refused, since a test would pass without it. */
export function checkFault(fault: ChainFault): ChainFault & { times: number } {
  const { kind, times = 1 } = fault
  const refuse = (what: string, hint: string): never => {
    throw new CapstanError('INVALID_OPTION', `The sandbox chain has no fault with ${what}.`, { hint })
  }
  if (!KINDS.includes(kind)) refuse(`the kind "${kind}"`, suggest(String(kind), KINDS))
  if (!(times >= 1)) refuse(`times: ${times}`, 'Give 1 or more.')
  return { ...fault, times }
}

interface Call {
  id?: unknown
  method: string
  params?: unknown[]
}

interface RpcServerOptions {
  answer(method: string, params: unknown[]): Promise<Reply>
  /** Is told of each HTTP request, and may name a fault for it. */
  intercept(methods: string[]): ChainFault | undefined
  /** Answers a GET with JSON. */
  get?(url: URL): Promise<{ status: number; body: object }>
}

/** Serves JSON-RPC, and the paid API, on a free loopback port, without keeping the process alive. */
export async function serveRpc({ answer, intercept, get }: RpcServerOptions): Promise<{ url: string; close(): void }> {
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (request.headers.origin !== undefined) return response.writeHead(403).end('Web pages may not use this chain.')
    if (get && request.method === 'GET') {
      const { status, body } = await get(new URL(request.url ?? '/', 'http://localhost'))
      return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    }
    if (request.url?.startsWith(PAID_PATH)) {
      request.url = request.url.slice(PAID_PATH.length)
      return (await import('./paid-api.ts')).sell(answer, request, response)
    }
    const body: Call | Call[] = JSON.parse(await text(request))
    const calls = [body].flat()
    const fault = intercept(calls.map(({ method }) => method))
    if (fault?.kind === 'drop-request') return response.destroy()
    if (fault?.kind === 'http-error') return response.writeHead(fault.status ?? 500).end(fault.message)
    const refusal = fault?.kind === 'rpc-error' && { error: { code: -32000, message: fault.message ?? 'injected' } }
    const replies = await Promise.all(
      calls.map(async ({ id, method, params }) => ({
        ...(refusal || (await answer(String(method), Array.isArray(params) ? params : []))),
        jsonrpc: '2.0',
        id,
      })),
    )
    if (fault?.kind === 'drop-reply') return response.destroy()
    response.writeHead(fault?.status ?? 200, { 'content-type': 'application/json' })
    return response.end(JSON.stringify(Array.isArray(body) ? replies : replies[0]))
  }

  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    handle(request, response).catch((error: Error) => {
      response.writeHead(error instanceof SyntaxError || error instanceof TypeError ? 400 : 500).end(error.message)
    })
  })
  server.on('connection', (socket) => socket.unref())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  server.unref()
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}

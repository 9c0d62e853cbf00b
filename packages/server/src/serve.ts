import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type Server as NodeServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { CapstanError, type Runtime } from '@capstan/core'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { createApp } from './create-handler.ts'
import { type Authenticate, bearerToken } from './http/authenticate.ts'
import { STALLED_BEATS } from './http/event-streams.ts'
import { pageHeaders } from './http/page-headers.ts'
import { type HandlerOptions, toSettings } from './options.ts'
import { samplePortfolio } from './portfolio/sample-portfolio.ts'

/** Options of `serve`. */
export interface ServeOptions extends Omit<HandlerOptions, 'authenticate' | 'basePath' | 'signal'> {
  /** 0 takes any free port. Default 4747. */
  port?: number
  /** The operator's bearer token. Default: a new random one. */
  token?: string
  /** Lets users in as well: it is asked about each request that lacks the operator's token. */
  authenticate?: Authenticate
  /** A folder with an `index.html`, such as the built console, to serve at the root without credentials. */
  staticDir?: string
}

/** A server that is listening. */
export interface Server {
  /** Such as `http://127.0.0.1:4747`. */
  url: string
  /** The operator's bearer token. */
  token: string
  /** The URL with the token in its fragment, which browsers send to no server. */
  link: string
  /** Refuses new requests, ends streams, lets actions in flight settle, and closes the runtime. Safe to repeat. */
  close(): Promise<void>
}

const OWN_OPTIONS = ['port', 'token', 'staticDir']
const LAST_REPLIES_MS = 2000

/**
 * Listens on 127.0.0.1 with the API, and runs the runtime's worker loop, until it is closed.
 *
 * @example
 * const server = await serve(runtime, { port: 4747 })
 * console.log(server.url, server.token)
 */
export async function serve(runtime: Runtime, options: ServeOptions = {}): Promise<Server> {
  const { port = 4747, token = randomBytes(24).toString('base64url'), staticDir } = options
  const stopping = new AbortController()
  const operator = bearerToken(token)
  const authenticate: Authenticate = async (request) => (await operator(request)) ?? options.authenticate?.(request)
  const settings = toSettings(runtime, { ...options, authenticate, signal: stopping.signal }, OWN_OPTIONS)
  const app = createApp(runtime, settings)
  if (staticDir !== undefined) {
    if (!existsSync(join(staticDir, 'index.html'))) {
      throw new CapstanError('INVALID_OPTION', `There is no index.html in ${staticDir}.`, { hint: 'Build it first.' })
    }
    app.get('*', pageHeaders, serveStatic({ root: staticDir }))
  }

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }))
  server.on('request', (request, response) => {
    // Ending a stream does not free a socket whose client has stopped reading. Heartbeats keep the others alive.
    if (/\/events(\?|$)/.test(request.url ?? '')) response.setTimeout(settings.heartbeatMs * (STALLED_BEATS + 1))
  })
  const url = await listen(server, port)
  const working = runtime.work({ signal: stopping.signal }).catch(settings.onError)
  samplePortfolio(runtime, settings)
  let closing: Promise<void> | undefined

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close')
    stopping.abort()
    try {
      await Promise.all([working, runtime.close()])
    } finally {
      const sweep = setInterval(() => server.closeIdleConnections(), 20)
      const cut = setTimeout(() => server.closeAllConnections(), LAST_REPLIES_MS)
      await closed
      clearInterval(sweep)
      clearTimeout(cut)
    }
    // A last reply may have read the store, which reopens it.
    await runtime.close()
  }

  return { url, token, link: `${url}/#token=${encodeURIComponent(token)}`, close: () => (closing ??= close()) }
}

async function listen(server: NodeServer, port: number): Promise<string> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new CapstanError('INVALID_OPTION', `${port} is not a port.`, { hint: 'Give a number from 0 to 65535.' })
  }
  try {
    await once(server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening')
  } catch (cause) {
    const taken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE'
    const message = taken ? `Port ${port} is in use.` : `Port ${port} cannot be opened: ${(cause as Error).message}.`
    throw new CapstanError(taken ? 'PORT_IN_USE' : 'INVALID_OPTION', message, { hint: 'Choose another port.', cause })
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

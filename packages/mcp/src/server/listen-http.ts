import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { CapstanError, registerSecret, toErrorInfo } from '@capstan/core'
import { toNodeHandler } from '@modelcontextprotocol/node'
import {
  createMcpHandler,
  isLegacyRequest,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  validateHostHeader,
  validateOriginHeader,
} from '@modelcontextprotocol/server'
import { createSessions } from './http-sessions.ts'
import type { McpServing, ServeMcpOptions } from './options.ts'
import type { Service } from './service.ts'

const digest = (text: string) => createHash('sha256').update(text).digest()

/** Serves Streamable HTTP at `/mcp` on loopback, to clients that have the token and are not another site's page. */
export async function listen(
  service: Service,
  options: ServeMcpOptions & { onError(error: unknown): void },
): Promise<McpServing> {
  const { port = 0, token = randomBytes(24).toString('base64url'), onError } = options
  if (typeof token !== 'string' || !/^[!-~]{16,}$/.test(token)) {
    throw new CapstanError('MCP_INVALID_CONFIG', 'The token must be 16 or more ASCII characters, with no spaces.', {
      hint: 'Leave it out to get a random one.',
    })
  }
  registerSecret(token)
  const stateless = createMcpHandler(({ era }) => service.createServer(era), { legacy: 'reject' })
  const sessions = createSessions(service)
  const handle = toNodeHandler(
    { fetch: async (request) => ((await isLegacyRequest(request)) ? sessions : stateless).fetch(request) },
    { onerror: onError },
  )

  const server = createServer((request, response) => {
    const { host, origin, authorization = '' } = request.headers
    const refuse = (status: number, message: string, headers = {}) => {
      response.writeHead(status, { 'content-type': 'application/json', ...headers })
      response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }))
    }
    if (!validateHostHeader(host, localhostAllowedHostnames()).ok) return refuse(403, 'This host name is not allowed.')
    if (!validateOriginHeader(origin, localhostAllowedOrigins()).ok) return refuse(403, 'This origin is not allowed.')
    if (!timingSafeEqual(digest(/^Bearer (.*)$/i.exec(authorization)?.[1] ?? ''), digest(token))) {
      return refuse(401, 'Send the token as "Authorization: Bearer …".', { 'www-authenticate': 'Bearer' })
    }
    if (request.url?.split('?')[0] !== '/mcp') return refuse(404, 'The endpoint is /mcp.')
    handle(request, response).catch(onError)
  })
  try {
    await once(server.listen({ port, host: '127.0.0.1' }), 'listening')
  } catch (cause) {
    const message = `Could not listen on port ${port}: ${toErrorInfo(cause).message}.`
    throw new CapstanError('MCP_LISTEN_FAILED', message, { hint: 'Choose another port.', cause })
  }

  const unwatch = service.watchTools(() => {
    stateless.notify.toolsChanged()
    sessions.toolsChanged()
  })
  const closed = new Promise<void>((resolve) => server.once('close', resolve))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    token,
    closed,
    async close() {
      unwatch()
      server.close()
      await Promise.all([stateless.close(), sessions.close()])
      server.closeAllConnections()
      await closed
    },
  }
}

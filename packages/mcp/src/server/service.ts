import { randomBytes } from 'node:crypto'
import type { Runtime } from '@capstan/core'
import { createRequestStateCodec, type ProtocolEra, Server } from '@modelcontextprotocol/server'
import { IDENTITY } from '../identity.ts'
import { createCatalog, mayWait, RESULT_TOOL } from './catalog.ts'
import { type Asked, createCallHandler } from './handle-call.ts'
import { keepAlive } from './keep-alive.ts'
import type { ServeMcpOptions } from './options.ts'

const WATCH_MS = 500

/** A runtime as MCP sees it, whatever the transport. */
export interface Service {
  /** A protocol endpoint for one connection, or one request. */
  createServer(era: ProtocolEra): Server
  /** Calls back when the tools have changed, until the function that it returns is called. */
  watchTools(onChange: () => void): () => void
}

/** Makes the service. The SDK's low-level server is used because validation is the runtime's job. */
export function createService(runtime: Runtime, options: ServeMcpOptions): Service {
  const { name = IDENTITY.name, version = IDENTITY.version } = options
  const catalog = createCatalog(runtime, options)
  // The approval has its own expiry, which the runtime enforces.
  const codec = createRequestStateCodec<Asked>({ key: randomBytes(32), ttlSeconds: 86_400 })
  const handleCall = createCallHandler(runtime, { ...options, catalog, codec })

  return {
    createServer(era) {
      const server = new Server(
        { name, version },
        { capabilities: { tools: { listChanged: true } }, requestState: { verify: codec.verify } },
      )
      server.setRequestHandler('tools/list', () => {
        const entries = [...catalog().values()]
        const needed = entries.some(({ tool }) => mayWait(tool)) && !catalog().has(RESULT_TOOL.name)
        return { tools: [...entries.map(({ definition }) => definition), ...(needed ? [RESULT_TOOL] : [])] }
      })
      server.setRequestHandler('tools/call', ({ params }, ctx) =>
        keepAlive(ctx, handleCall(params, { server, era, ctx })),
      )
      return server
    },
    watchTools(onChange) {
      let seen = runtime.tools.list()
      const timer = setInterval(() => {
        if (seen === runtime.tools.list()) return
        seen = runtime.tools.list()
        onChange()
      }, WATCH_MS).unref()
      return () => clearInterval(timer)
    },
  }
}

import { randomUUID } from 'node:crypto'
import { type Server, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server'
import type { Service } from './service.ts'

const MAX_SESSIONS = 256

interface Sessions {
  fetch(request: Request): Promise<Response>
  toolsChanged(): void
  close(): Promise<unknown>
}

/** Serves clients of the 2025 protocol revisions, which can be asked for an approval only within a session. */
export function createSessions(service: Service): Sessions {
  // Least recently used first. Few clients end their session, so the oldest makes way.
  const open = new Map<string, { server: Server; transport: WebStandardStreamableHTTPServerTransport }>()

  async function begin(request: Request): Promise<Response> {
    const server = service.createServer('legacy')
    const transport: WebStandardStreamableHTTPServerTransport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      async onsessioninitialized(id) {
        open.set(id, { server, transport })
        server.onclose = () => open.delete(id)
        if (open.size > MAX_SESSIONS) await open.values().next().value?.server.close()
      },
    })
    await server.connect(transport)
    return transport.handleRequest(request)
  }

  return {
    async fetch(request) {
      const id = request.headers.get('mcp-session-id')
      if (id === null) return begin(request)
      const session = open.get(id)
      if (session === undefined) {
        const error = { code: -32001, message: 'Session not found. Start a new one.' }
        return Response.json({ jsonrpc: '2.0', id: null, error }, { status: 404 })
      }
      open.delete(id)
      open.set(id, session)
      return session.transport.handleRequest(request)
    },
    toolsChanged() {
      for (const { server } of open.values()) server.sendToolListChanged().catch(() => {})
    },
    close: () => Promise.all([...open.values()].map(({ server }) => server.close())),
  }
}

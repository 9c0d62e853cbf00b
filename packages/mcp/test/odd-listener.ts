import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { WebSocketServer } from 'ws'
import { answer } from './odd-tools.mjs'

/** The misbehaving tools over Streamable HTTP (`/mcp`), SSE (`/sse`) and WebSocket, on loopback. */
export async function startOddListener(port = 0) {
  const calls = []
  const headers = []
  const sessions = new Set()
  const log = (line) => calls.push(line)
  const wire = (message) => JSON.stringify({ jsonrpc: '2.0', ...message })
  let stream: ServerResponse
  const server = createServer(async (request, response) => {
    headers.push(request.headers.authorization)
    const route = `${request.method} ${request.url}`
    if (route === 'GET /sse') {
      stream = response.writeHead(200, { 'content-type': 'text/event-stream' })
      return stream.write('event: endpoint\ndata: /messages\n\n')
    }
    if (route === 'POST /messages') {
      const send = (message) => stream.write(`data: ${wire(message)}\n\n`)
      const message = await json(request)
      response.writeHead(202).end()
      return answer(message, { send, log, drop: () => stream.destroy() })
    }
    if (request.url === '/html') return response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Hello</h1>')
    if (route !== 'POST /mcp') return response.writeHead(405).end()
    const message = await json(request)
    let session = request.headers['mcp-session-id']
    if (message.method === 'initialize') {
      session = randomUUID()
      sessions.add(session)
    }
    if (!sessions.has(session)) return response.writeHead(session ? 404 : 400).end()
    if (message.id === undefined) return response.writeHead(202).end()
    const head = { 'content-type': 'application/json', 'mcp-session-id': session }
    const send = (reply) => response.writeHead(200, head).end(wire(reply))
    answer(message, { send, log, drop: () => response.destroy() })
  })
  const sockets = new WebSocketServer({ server }).on('connection', (socket, request) => {
    headers.push(request.headers.authorization)
    const send = (message) => socket.send(wire(message))
    socket.on('message', (data) => answer(JSON.parse(String(data)), { send, log, drop: () => socket.terminate() }))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const close = async () => {
    for (const socket of sockets.clients) socket.terminate()
    const closed = new Promise((resolve) => server.close(resolve))
    server.closeAllConnections()
    await closed
  }
  onTestFinished(close)
  const host = `127.0.0.1:${server.address().port}`
  const urls = { http: `http://${host}/mcp`, sse: `http://${host}/sse`, websocket: `ws://${host}` }
  return { urls, host, port: server.address().port, calls, headers, sessions, close }
}

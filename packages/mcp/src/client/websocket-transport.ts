import { once } from 'node:events'
import type { Transport } from '@modelcontextprotocol/client'
import type { WebSocket } from 'ws'
import type { McpUrlConfig } from './config.ts'
import { deliver } from './read-messages.ts'
import type { Wire } from './wire.ts'

/** MCP over a WebSocket: one message a frame, under the subprotocol `mcp`. */
export function websocketTransport({ url, headers }: McpUrlConfig, wire: Wire): Transport {
  let socket: WebSocket | undefined
  let closed = false

  const transport: Transport = {
    async start() {
      const { WebSocket } = await import('ws')
      if (closed) throw new Error('The connection was closed.')
      socket = new WebSocket(url, 'mcp', { headers: { ...headers }, maxPayload: wire.maxReplyBytes })
      socket.on('message', (data) => deliver(transport, String(data), wire))
      socket.on('close', (code) => wire.broke(`It closed the socket with code ${code}`))
      socket.on('error', (error: NodeJS.ErrnoException) =>
        error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? wire.overflowed() : wire.broke(error.message),
      )
      await once(socket, 'open')
    },
    send: (message) =>
      new Promise((resolve, reject) => {
        socket?.send(JSON.stringify(message), (error) => (error ? reject(error) : resolve()))
      }),
    async close() {
      if (closed) return
      closed = true
      socket?.close(1000)
      // A server that hangs never answers the closing handshake.
      setTimeout(() => socket?.terminate(), 1000).unref()
      transport.onclose?.()
    },
  }
  return transport
}

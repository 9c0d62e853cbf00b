import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A request as the server saw it. */
export interface SeenRequest {
  method: string | undefined
  url: URL
  headers: IncomingHttpHeaders
  body: string
}

/**
 * A loopback server that lasts for one test. What `answer` returns is sent as JSON, unless it has itself ended or
 * destroyed the response.
 */
export async function jsonServer(answer: (request: SeenRequest, response: ServerResponse) => unknown) {
  const requests: SeenRequest[] = []
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming
    const request = {
      method,
      headers,
      url: new URL(incoming.url ?? '', 'http://127.0.0.1'),
      body: await text(incoming),
    }
    requests.push(request)
    const reply = await answer(request, response)
    if (!response.writableEnded && !response.destroyed) response.end(JSON.stringify(reply))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests }
}

import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'
import { wires } from './wires/index.ts'

export const keys = { apiKey: 'stand-in-api-key', secret: 'c3RhbmQtaW4tc2VjcmV0', password: 'stand-in-passphrase' }

/** A loopback server for one test. `reply` gives a body, `{ $status, body }`, or nothing to cut the connection. */
export async function serve(reply) {
  const requests = []
  const server = createServer(async (request, response) => {
    let body = ''
    for await (const chunk of request) body += chunk
    const url = new URL(request.url, 'http://127.0.0.1')
    const sent = /^[[{]/.test(body) ? [JSON.parse(body)].flat()[0] : Object.fromEntries(new URLSearchParams(body))
    const fields = { ...Object.fromEntries(url.searchParams), ...sent }
    const seen = { route: `${request.method} ${url.pathname}`, fields, headers: request.headers }
    requests.push(seen)
    const answer = await reply(seen)
    if (answer === undefined) return request.socket.destroy()
    const [status, content] = answer.$status ? [answer.$status, answer.body] : [200, answer]
    response.writeHead(status).end(typeof content === 'string' ? content : JSON.stringify(content))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}

/**
 * One of the nine exchanges. `onOrder` replaces the reply to an order, `keep: false` loses the order, and `routes`
 * overrides the exchange's own.
 */
export async function standIn(id, { onOrder, keep = true, routes = {} } = {}) {
  const wire = wires[id]
  const orders = []
  const { url, requests } = await serve((request) => {
    const { route, fields } = request
    if (wire.place.test(route)) {
      orders.push(request)
      if (onOrder) return onOrder()
    }
    const [, handle] = [routes, wire.routes].flatMap(Object.entries).find(([pattern]) => route.match(pattern)) ?? []
    const kept = keep && orders[0] ? (orders[0].fields[wire.idField] ?? 'unnamed') : undefined
    return handle ? handle({ ...fields, $path: route }, kept) : { $status: 404, body: `No route for ${route}` }
  })
  return { url, requests, orders, config: { ...keys, baseUrl: url, rateLimit: false } }
}

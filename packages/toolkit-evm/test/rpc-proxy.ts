import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A provider with habits of its own, in front of a real node. `answer` returns a reply, or nothing to pass one on. */
export async function rpcProxy(url, answer) {
  const forward = async (call) => (await fetch(url, { method: 'POST', body: JSON.stringify(call) })).json()
  const server = createServer(async (request, response) => {
    const call = await json(request)
    const reply = (await answer(call, () => forward(call))) ?? (await forward(call))
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ jsonrpc: '2.0', id: call.id, ...reply }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

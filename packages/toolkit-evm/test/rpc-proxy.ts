import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** A provider with habits of its own, in front of a real node. `answer` returns a reply, which may have an HTTP `status`, or nothing to pass one on. */
export async function rpcProxy(url, answer) {
  const forward = async (call) => (await fetch(url, { method: 'POST', body: JSON.stringify(call) })).json()
  async function relay(request, response) {
    const call = await json(request)
    const { status = 200, ...reply } = (await answer(call, () => forward(call))) ?? (await forward(call))
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id: call.id, ...reply }))
  }
  const server = createServer((request, response) => relay(request, response).catch(() => response.destroy()))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** A node on which something else is mined just ahead of the first transaction that is broadcast. */
export function frontRun(url, act) {
  let acted: unknown
  return rpcProxy(url, async ({ method }) => {
    if (method === 'eth_sendRawTransaction') acted ??= act()
    await acted
  })
}

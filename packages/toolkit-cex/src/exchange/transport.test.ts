import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { createExchange } from './create-exchange.ts'

async function against(handle, config = {}) {
  const server = createServer(handle)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return createExchange('binance', {
    baseUrl: `http://127.0.0.1:${server.address().port}`,
    rateLimit: false,
    ...config,
  })
}

test('a compressed reply is read, and the connection is kept', async () => {
  const ports = new Set()
  const exchange = await against((request, response) => {
    ports.add(request.socket.remotePort)
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('{"serverTime":7}'))
  })
  expect([await exchange.fetchTime(), await exchange.fetchTime(), ports.size]).toEqual([7, 7, 1])
})

test('a body that stalls times out', async () => {
  const exchange = await against((_, response) => response.write('{'), { timeoutMs: 200 })
  await expect(exchange.fetchTime()).rejects.toMatchObject({ name: 'RequestTimeout' })
})

test.each([
  ['a body that is cut off', (_, response) => response.write('{', () => response.destroy())],
  ['a redirect', (_, response) => response.writeHead(307, { location: '/elsewhere' }).end('{}')],
])('%s is a network failure after one request', async (_, reply) => {
  let requests = 0
  const exchange = await against((...args) => ++requests && reply(...args))
  await expect(exchange.fetchTime()).rejects.toMatchObject({ name: 'NetworkError' })
  expect(requests).toBe(1)
})

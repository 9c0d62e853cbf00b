import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { getCACertificates, setDefaultCACertificates } from 'node:tls'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { serve } from '../../test/stand-in.ts'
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

test('a reply past 64 MiB is refused, however small it is on the wire', async () => {
  const body = gzipSync(Buffer.alloc(65 * 1024 * 1024, ' '), { level: 1 })
  const exchange = await against((_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(body))
  await expect(exchange.fetchTime()).rejects.toMatchObject({ name: 'NetworkError' })
})

test("requests go through the proxy that Node's own would take", async () => {
  const seen = []
  const [origin, proxy] = await Promise.all(
    ['origin', 'proxy'].map((name) => serve(() => seen.push(name) && { serverTime: 7 })),
  )
  const program = `
    const { createExchange } = await import(${JSON.stringify(import.meta.resolve('./create-exchange.ts'))})
    await (await createExchange('binance', { baseUrl: '${origin.url}' })).fetchTime()`
  const env = { NODE_OPTIONS: process.env.NODE_OPTIONS, NODE_USE_ENV_PROXY: '1', HTTP_PROXY: proxy.url }
  const [code] = await once(spawn(process.execPath, ['--input-type=module', '-e', program], { env }), 'exit')
  expect([code, seen]).toEqual([0, ['proxy']])
})

const hasOpenSsl = spawnSync('openssl', ['version']).status === 0

test.skipIf(!hasOpenSsl)('HTTPS works, and only with a trusted certificate (needs openssl)', async () => {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  const pem = execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: 'pipe' })
  const cert = pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'))
  const server = createTlsServer({ key: pem, cert }, (_, response) => response.end('{"serverTime":7}'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const trusted = getCACertificates()
  onTestFinished(() => {
    server.close().closeAllConnections()
    setDefaultCACertificates(trusted)
  })
  const exchange = await createExchange('binance', { baseUrl: `https://127.0.0.1:${server.address().port}` })
  await expect(exchange.fetchTime()).rejects.toMatchObject({ name: 'NetworkError' })
  setDefaultCACertificates([cert])
  expect(await exchange.fetchTime()).toBe(7)
})

import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createSecureServer } from 'node:http2'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { connect } from './connect.ts'

/** A stand-in for a secured Temporal, which the development server cannot be: mutual TLS, and one good key. */
async function securedServer() {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-tls-'))
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -days 1 -subj /CN=temporal.test'
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' })
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name), 'utf8'))
  rmSync(folder, { recursive: true })
  const server = createSecureServer({ key, cert, ca: cert, requestCert: true, rejectUnauthorized: true })
  server.on('request', ({ headers }, response) => {
    response.setHeader('content-type', 'application/grpc')
    response.addTrailers({ 'grpc-status': headers.authorization === 'Bearer the-right-key' ? '0' : '16' })
    response.end(Buffer.alloc(5))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { address: `127.0.0.1:${server.address().port}`, tls: { ca: cert, cert, key, serverName: 'temporal.test' } }
}

test('the certificates and the API key reach the server, and a wrong key is named as such', async () => {
  const options = await securedServer()
  await (await connect({ ...options, apiKey: 'the-right-key' })).close()
  await expect(connect({ ...options, apiKey: 'the-wrong-key' })).rejects.toMatchObject({ code: 'TEMPORAL_AUTH' })
})

test('a server whose certificate is not trusted is refused', async () => {
  const { address, tls } = await securedServer()
  await expect(connect({ address, tls: { ...tls, ca: undefined }, apiKey: 'the-right-key' })).rejects.toMatchObject({
    code: 'TEMPORAL_UNAVAILABLE',
    message: expect.stringMatching(/self.signed/),
  })
})

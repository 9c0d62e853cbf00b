import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { connect, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRuntime, defineGraph, END, memoryStore, START } from '@capstan/core'
import { expect, onTestFinished, test } from 'vitest'
import { bank } from '../test/bank.ts'
import { client, eventsIn, tokens } from '../test/client.ts'
import { bearerToken, type ServeOptions, serve } from './index.ts'

async function listening(options: ServeOptions = {}, world = bank()) {
  const server = await serve(world.runtime, { port: 0, ...options })
  onTestFinished(() => server.close())
  return { ...world, server, operator: client(fetch, server.token, server.url) }
}

const quiz = { graph: 'quiz', input: { topic: 'pi' }, wait: true }

test('it listens on loopback with a token of its own, and lets users in beside the operator', async () => {
  const { server, operator } = await listening({ authenticate: bearerToken(tokens) })
  expect(server.link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{32}$/)
  expect((await listening()).server.token).not.toBe(server.token)
  expect((await operator.get('/session')).body.user).toBeUndefined()
  expect((await client(fetch, tokens.ann, server.url).get('/session')).body.user).toBe('ann')
  expect((await client(fetch, undefined, server.url).get('/session')).status).toBe(401)
  expect((await client(fetch, undefined, server.url).get('/health')).body).toEqual({
    status: 'ok',
    store: 'ok',
    worker: 'ok',
  })
  expect((await operator.post('/runs', 'x'.repeat(3_000_000))).status).toBe(413)
})

test('it serves its folder under a strict policy, and nothing outside it', async () => {
  const root = mkdtempSync(join(tmpdir(), 'capstan-server-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const staticDir = join(root, 'public')
  mkdirSync(staticDir)
  await expect(listening({ staticDir })).rejects.toThrow('no index.html')
  writeFileSync(join(staticDir, 'index.html'), '<h1>Hello</h1>')
  writeFileSync(join(root, 'private.txt'), 'private')
  const { operator } = await listening({ staticDir })

  const page = await operator.get('/')
  expect(page.body).toBe('<h1>Hello</h1>')
  expect(page.headers.get('content-security-policy')).toMatch(/default-src 'self'.*frame-ancestors 'none'/)
  for (const path of ['/..%2fprivate.txt', '/%2e%2e%5cprivate.txt', '/%00']) {
    expect((await operator.get(path)).status).toBe(404)
  }
})

test('a port that is taken, or is no port, is a clear error', async () => {
  const { server } = await listening()
  await expect(listening({ port: Number(new URL(server.url).port) })).rejects.toMatchObject({ code: 'PORT_IN_USE' })
  await expect(listening({ port: 70_000 })).rejects.toMatchObject({ code: 'INVALID_OPTION' })
})

test('it wakes a run that another process left asleep', async () => {
  const nap = defineGraph({ name: 'nap', state: {} })
    .node('sleep', (_, ctx) => ctx.sleep(200))
    .edge(START, 'sleep')
    .edge('sleep', END)
    .compile()
  const options = { graphs: [nap], store: memoryStore() }
  const earlier = createRuntime(options)
  const { id } = await earlier.start(nap, {})
  await earlier.close()
  const { operator } = await listening({}, bank(options))
  await expect.poll(async () => (await operator.get(`/runs/${id}`)).body.status, { timeout: 30_000 }).toBe('done')
})

test('a connection that drops frees its stream', async () => {
  const { server, operator } = await listening({ maxStreams: 1 })
  const path = `/runs/${(await operator.post('/runs', quiz)).body.id}/events`
  const drop = new AbortController()
  await fetch(server.url + path, { headers: { authorization: `Bearer ${server.token}` }, signal: drop.signal })
  expect((await operator.get(path)).status).toBe(429)
  drop.abort()
  await expect.poll(async () => (await operator.get(`${path}?follow=false`)).status, { timeout: 10_000 }).toBe(200)
})

test('the socket of a client that stops reading is closed', async () => {
  const { server, runtime } = await listening({ heartbeatMs: 50 })
  const run = await runtime.run('flood', { count: 300, text: 'x'.repeat(100_000) })
  const accepted: Socket[] = []
  const note = (message: unknown) => accepted.push((message as { socket: Socket }).socket)
  subscribe('net.server.socket', note)
  const stalled = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {})
  onTestFinished(() => {
    unsubscribe('net.server.socket', note)
    stalled.destroy()
  })
  stalled.write(
    `GET /runs/${run.id}/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${server.token}\r\n\r\n`,
  )
  await expect.poll(() => accepted[0]?.destroyed, { timeout: 30_000 }).toBe(true)
  expect(accepted[0]?.bytesWritten).toBeGreaterThan(100_000)
  expect(accepted[0]?.bytesWritten).toBeLessThan(30_000_000)
})

test('closing ends streams and waits for an action in flight, whose caller gets its result', async () => {
  const store = memoryStore()
  const { server, operator, gate, paid } = await listening({}, bank({ store }))
  const stream = await operator.raw('GET', `/runs/${(await operator.post('/runs', quiz)).body.id}/events`)
  const paying = operator.post('/tools/pay/call', { args: { usd: '5', reply: 'slow' } }, { 'idempotency-key': 'slow' })
  await gate.entered.promise

  let closed = false
  const closing = server.close().then(() => (closed = true))
  expect(eventsIn(await stream.text()).at(-1)?.type).toBe('run.waiting')
  const late = await operator.post('/tools/pay/call', { args: { usd: '6' } }).catch(() => ({ status: 503 }))
  expect([late.status, closed]).toEqual([503, false])
  gate.open.resolve()
  await closing

  expect((await paying).body).toMatchObject({ status: 'ok' })
  expect((await bank({ store }).runtime.get('slow')).actions).toMatchObject([{ status: 'done' }])
  expect(paid).toHaveLength(1)
})

import { CapstanError, memoryStore } from '@capstan/core'
import * as fc from 'fast-check'
import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { api, client, tokens } from '../test/client.ts'
import { createRateLimit } from './http/rate-limit.ts'
import * as exported from './index.ts'
import { bearerToken } from './index.ts'
import { routes } from './routes/index.ts'

const payment = { args: { usd: '5' } }

test('the package exports what it promises', () => {
  expect(Object.keys(exported).sort()).toEqual(['bearerToken', 'createHandler', 'serve'])
})

test.each([
  ['a wrong token', 401, 'UNAUTHENTICATED', payment, { authorization: `Bearer ${tokens.ann}x` }],
  ['a foreign origin', 403, 'FOREIGN_ORIGIN', payment, { origin: 'https://other.example' }],
  ['another port of the same host', 403, 'FOREIGN_ORIGIN', payment, { origin: 'http://localhost:3000' }],
  ['an opaque origin', 403, 'FOREIGN_ORIGIN', payment, { origin: 'null' }],
  ['a foreign host', 403, 'FOREIGN_HOST', payment, { host: 'localhost.other.example' }],
  ['a form post', 415, 'NOT_JSON', payment, { 'content-type': 'text/plain' }],
  ['bad JSON', 400, 'INVALID_JSON', '{"args": {"usd": "5"', {}],
  ['JSON that is not an object', 400, 'INVALID_REQUEST', 'null', {}],
  ['an unknown field', 400, 'INVALID_REQUEST', { ...payment, approved: true }, {}],
  ['an overlong key', 400, 'INVALID_REQUEST', payment, { 'idempotency-key': 'k'.repeat(201) }],
  ['an oversized body', 413, 'BODY_TOO_LARGE', { args: { usd: '5'.repeat(2_000_000) } }, {}],
])('%s is refused, and nothing changes', async (_, status, code, body, headers) => {
  const { ann, paid, runtime } = api()
  expect(await ann.post('/tools/pay/call', body, headers)).toMatchObject({ status, code })
  expect([paid, await runtime.list()]).toEqual([[], []])
})

test('bad input to a graph, and an unknown graph, tool, route or method, are each named', async () => {
  const { ann, runtime } = api()
  expect(await ann.post('/runs', { graph: 'quiz' })).toMatchObject({ status: 400, code: 'INVALID_INPUT' })
  expect(await ann.post('/runs', { graph: 'quizz' })).toMatchObject({ status: 404, code: 'GRAPH_NOT_FOUND' })
  expect(await ann.post('/tools/nope/call')).toMatchObject({ status: 404, code: 'TOOL_NOT_FOUND' })
  expect(await ann.get('/nope')).toMatchObject({ status: 404, code: 'ROUTE_NOT_FOUND' })
  expect((await ann.call('PUT', '/runs')).headers.get('allow')).toBe('POST, GET')
  expect((await ann.get('/runs?limit=0')).body.error.message).toContain('query.limit')
  expect(await runtime.list()).toEqual([])
})

test('deeply nested input is a 400', async () => {
  const deep = `${'['.repeat(200_000)}${']'.repeat(200_000)}`
  expect((await api().ann.post('/runs', `{"graph":"quiz","input":{"topic":${deep}}}`)).status).toBe(400)
})

test('an endless body is cut off at the limit', async () => {
  let sent = 0
  const body = new ReadableStream({
    pull(stream) {
      sent += 1000
      stream.enqueue(new Uint8Array(1000))
    },
  })
  const headers = { authorization: `Bearer ${tokens.ann}` }
  const request = new Request('http://localhost/runs', { method: 'POST', body, headers, duplex: 'half' })
  expect((await api({ maxBodyBytes: 5000 }).handler(request)).status).toBe(413)
  expect(sent).toBeLessThan(10_000)
})

test('too many requests slow down their sender alone', async () => {
  const { ann, bob, stranger, paid } = api({ maxRequestsPerMinute: 2 })
  for (const caller of [ann, ann, stranger, stranger]) await caller.get('/session')
  const refused = await ann.post('/tools/pay/call', payment)
  expect([refused.status, paid]).toEqual([429, []])
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0)
  expect([(await stranger.get('/session')).status, (await bob.get('/session')).status]).toEqual([429, 200])
})

test('the count of requests starts again each minute', () => {
  let now = 0
  const count = createRateLimit(1, () => now)
  count('ann')
  expect(() => count('ann')).toThrow('Try again in 60 seconds')
  now = 60_000
  expect(() => count('ann')).not.toThrow()
})

test.each([undefined, null, '', true, {}, { user: undefined }, { operator: 'yes' }])(
  'an authenticate that returns %j lets nobody in',
  async (caller) => {
    expect((await api({ authenticate: () => caller as never }).ann.get('/runs')).status).toBe(401)
  },
)

test('weak, missing and shared tokens, and bad options, are refused at the start', () => {
  for (const given of ['short', undefined, { ann: undefined }, { ann: tokens.ann, bob: tokens.ann }]) {
    expect(() => bearerToken(given as never)).toThrow(/token/)
  }
  expect(() => api({ authenticate: undefined })).toThrow('authenticate')
  expect(() => api({ chat: 'ecko' })).toThrow('Did you mean "echo"?')
  expect(() => api({ maxBodyBytes: Number.NaN })).toThrow('maxBodyBytes')
  expect(() => api({ directCall: false } as never)).toThrow('Did you mean "directCalls"?')
  expect(() => api({ directCalls: 'false' as never })).toThrow('true or false')
})

test('what fails inside the server goes to onError, and not to the client', async () => {
  const errors: unknown[] = []
  const onError = (error: unknown) => errors.push(error)
  const broken = api({ onError, authenticate: () => Promise.reject(new Error('db password is hunter2')) })
  const commit = () => Promise.reject(new CapstanError('STORE_UNAVAILABLE', 'No disk at /srv/hunter2.'))
  const down = api({ onError }, { store: { ...memoryStore(), commit } })
  const replies = [await broken.ann.get('/runs'), await down.stranger.get('/health')]
  expect(replies.map(({ status }) => status)).toEqual([500, 503])
  expect(JSON.stringify(replies)).not.toContain('hunter2')
  expect(errors).toHaveLength(2)
})

test('it mounts in another app, under a path, for a named host and origin', async () => {
  const origin = 'https://app.example'
  const { handler } = api({ basePath: '/api/capstan/', hosts: ['api.example'], origins: [origin] })
  const app = new Hono().all('/api/capstan/*', (c) => handler(c.req.raw))
  const ann = client(async (request) => app.fetch(request), tokens.ann, 'https://api.example/api/capstan')
  const preflight = await ann.call('OPTIONS', '/runs', undefined, { origin, 'access-control-request-method': 'POST' })
  const reply = await ann.post('/tools/pay/call', payment, { origin })
  const refusal = await ann.get('/runs/nope', { origin })
  expect([preflight.status, reply.body.status, refusal.status]).toEqual([204, 'ok', 404])
  for (const { headers } of [preflight, reply, refusal]) expect(headers.get('access-control-allow-origin')).toBe(origin)
})

test('no path, query or body gets a 5xx', async () => {
  const errors: unknown[] = []
  const { ann } = api({ maxRequestsPerMinute: 1e6, onError: (error) => errors.push(error) })
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('quiz', 'echo', 'pay', '__proto__', '1', 'done'))
  const encoded = fc.oneof(text.map(encodeURIComponent), fc.constantFrom('%', '%00', '%E0%A4%A', '%ED%A0%80'))
  const cursor = fc.json().map((json) => Buffer.from(json).toString('base64url'))
  const keys = fc.constantFrom('graph', 'input', 'thread', 'args', 'value', 'outcome', 'reason')
  const body = fc.oneof(fc.dictionary(keys, fc.oneof(text, fc.jsonValue()), { maxKeys: 3 }), fc.json(), text)
  const names = fc.constantFrom('cursor', 'limit', 'thread', 'status', 'after', 'q', 'mode', 'runId', 'version')
  const query = fc.option(fc.tuple(names, fc.oneof(encoded, cursor)))
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...routes), encoded, query, body, async ({ method, path }, param, pair, sent) => {
      const url = path.replace(/\{\w+\}/, () => param) + (pair ? `?${pair.join('=')}` : '')
      const { status } = await ann.call(method, url, method === 'POST' ? sent : undefined)
      expect([status < 500, errors]).toEqual([true, []])
    }),
    { seed: 8, numRuns: 1500 },
  )
})

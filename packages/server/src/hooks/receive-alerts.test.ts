import { defineGraph, END, field, memoryStore, type RuntimeOptions, START, toJson } from '@capstan/core'
import { testClock } from '@capstan/core/testing'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { bank } from '../../test/bank.ts'
import { api, client } from '../../test/client.ts'
import { serve } from '../index.ts'

const secret = 'secret-of-buy-0123456789'
const hooks = {
  buy: { graph: 'buy', secret },
  go: { run: 'bot', message: 'go', secret: 'secret-of-go-0123456789' },
}
const BUY = `/hooks/buy/${secret}`
const GO = `/hooks/go/${hooks.go.secret}`
const ago = (ms = 0) => new Date(Date.now() - ms).toISOString()

const thinking = { until: Promise.resolve() as Promise<unknown> }
const buy = defineGraph({
  name: 'buy',
  state: { usd: field<string>(), reply: field('') },
  input: z.object({ usd: z.string(), reply: z.string().optional() }),
})
  .node('think', async () => void (await thinking.until))
  .node('pay', async ({ usd, reply }, ctx) => void (await ctx.call('pay', { usd, ...(reply && { reply }) })))
  .edge(START, 'think')
  .edge('think', 'pay')
  .edge('pay', END)
  .compile()
const bot = defineGraph({ name: 'bot', state: {} })
  .node('pay', async (_, ctx) => void (await ctx.call('pay', await ctx.receive('go'))))
  .node('rest', (_, ctx) => ctx.sleep(120_000))
  .edge(START, 'pay')
  .edge('pay', 'rest')
  .edge('rest', 'pay')
  .compile()

function hooked(options: RuntimeOptions = {}) {
  const log: string[] = []
  const world = api(
    { hooks, chat: undefined, onError: (error) => log.push(`${error}`) },
    { graphs: [buy, bot], ...options },
  )
  const noticed = async (type: string) => (await world.runtime.notices()).filter((notice) => notice.type === type)
  return { ...world, log, noticed, post: world.stranger.post }
}

test('an alert that is sent three times pays once, and is answered while its payment is in flight', async () => {
  const { post, paid, gate, runtime } = hooked()
  const alert = { time: ago(), usd: '5', reply: 'slow' }
  const replies = await Promise.all([post(BUY, alert), post(BUY, alert)])
  await gate.entered.promise
  replies.push(await post(BUY, alert))
  gate.open.resolve()
  const { id } = replies[0].body
  expect(replies.map(({ status, body }) => [status, body])).toEqual(Array(3).fill([200, { id }]))
  await expect.poll(async () => (await runtime.get(id)).status).toBe('done')
  expect(paid).toEqual(['undefined 5'])

  await post(BUY, { ...alert, time: ago(1000) })
  await expect.poll(() => paid.length).toBe(2)
})

test('a hook takes a bearer secret, an Idempotency-Key, plain text, a BOM and Unix times', async () => {
  const { post, paid } = hooked()
  const headers = { authorization: `Bearer ${secret}`, 'idempotency-key': 'a', 'content-type': 'text/plain' }
  await post('/hooks/buy', '\uFEFF{"usd": "1"}\r\n', headers)
  await post('/hooks/buy', { usd: '1' }, headers)
  expect((await post('/hooks/buy', { usd: '9' }, headers)).code).toBe('ID_CONFLICT')
  await post(`${BUY}/`, { usd: '2', time: Math.floor(Date.now() / 1000) })
  await post(BUY, { usd: '3', time: `${Date.now()}` })
  await expect.poll(() => paid.toSorted()).toEqual(['undefined 1', 'undefined 2', 'undefined 3'])
})

test('a wrong secret and an unknown hook get the same 401, and the log says which it was', async () => {
  const { post, operator, runtime, log } = hooked()
  const alert = { time: ago(), usd: '5' }
  const paths = [
    `/hooks/buy/${hooks.go.secret}`,
    '/hooks/buy',
    `/hooks/sell/${secret}`,
    '/hooks/constructor',
    '/hooks/',
  ]
  const replies = await Promise.all([...paths.map((path) => post(path, alert)), operator.post('/hooks/buy', alert)])
  expect(new Set(replies.map(({ status, body }) => toJson([status, body]))).size).toBe(1)
  expect(replies[0].status).toBe(401)
  expect(await runtime.list()).toEqual([])
  expect(log).toEqual([expect.stringContaining('"buy" had a wrong secret'), expect.stringContaining('no known hook')])
})

test("a hook's secret opens nothing else, and a public host name reaches only the hooks", async () => {
  const { handler, operator, post } = hooked()
  expect((await client(handler, secret).get('/runs')).status).toBe(401)
  const host = { host: 'alerts.example.com' }
  expect((await operator.get('/runs', host)).status).toBe(403)
  expect((await post(BUY, { time: ago(), usd: '5' }, host)).status).toBe(200)
})

test.for([
  ['BTC crossed 100000', 400, 'not JSON'],
  ['{“usd”: “5”}', 400, 'quotes must be straight'],
  ['[]', 400, 'not an object'],
  [{ usd: '5' }, 400, 'no "time"'],
  [{ usd: '5', time: '{{timenow}}' }, 400, 'is no time'],
  [{ usd: '5', time: '2026-01-01T00:00:00' }, 400, 'with its zone'],
  [{ usd: 5, time: ago() }, 400, 'usd'],
  [{ usd: '5', side: 'buy', time: ago() }, 400, 'side'],
  [{ usd: '5'.repeat(70_000), time: ago() }, 413, 'larger than'],
])('a body that does not fit starts nothing, and the log says why (%#)', async ([body, status, why]) => {
  const { post, runtime, log } = hooked()
  expect((await post(BUY, body)).status).toBe(status)
  expect(log).toEqual([expect.stringContaining(why as string)])
  expect(await runtime.list()).toEqual([])
})

test('a secret that is pasted into the body is not stored', async () => {
  const { post, runtime } = hooked()
  const { body } = await post(BUY, { time: ago(), usd: '5', reply: secret })
  expect((await runtime.get(body.id)).input).toEqual({ usd: '5', reply: '[redacted]' })
})

test('an alert that comes late is dropped, with one notice', async () => {
  const { post, runtime, paid, noticed } = hooked()
  const alert = { time: ago(61_000), usd: '5' }
  const { body } = await post(BUY, alert)
  await post(BUY, alert)
  await expect.poll(async () => (await runtime.get(body.id)).status).toBe('cancelled')
  expect(await noticed('run.dropped')).toMatchObject([{ runId: body.id, summary: expect.stringContaining('stale') }])
  expect(paid).toEqual([])
})

test.for([
  [30_000, 'done', 1],
  [3_600_000, 'cancelled', 0],
] as const)('an alert whose server stops for %i ms before it pays is then %s', async ([downtime, status, payments]) => {
  const store = memoryStore()
  const first = hooked({ store })
  const thought = Promise.withResolvers()
  thinking.until = thought.promise
  const { body } = await first.post(BUY, { time: ago(), usd: '5' })
  await first.runtime.close()
  thought.resolve(undefined)
  const second = hooked({ store, clock: testClock(Date.now() + downtime) })
  await second.runtime.recover()
  expect((await second.runtime.get(body.id)).status).toBe(status)
  expect([...first.paid, ...second.paid]).toHaveLength(payments)
  expect(await second.noticed('run.dropped')).toHaveLength(1 - payments)
})

test('an alert that has asked for approval does not go stale while its owner decides', async () => {
  const clock = testClock(Date.now())
  const { post, runtime, paid } = hooked({ clock })
  await post(BUY, { time: ago(), usd: '100' })
  await expect.poll(() => runtime.list({ status: 'waiting' })).toHaveLength(1)
  await clock.advance(600_000)
  await runtime.approve((await runtime.requests())[0].id)
  expect(paid).toEqual(['undefined 100'])
})

test('a message is received once, and one that the run comes to late is dropped with a notice', async () => {
  const clock = testClock(Date.now())
  const { post, runtime, paid, noticed, log } = hooked({ clock })
  const alert = { time: ago(), usd: '5' }
  expect((await post(GO, alert)).code).toBe('RUN_NOT_FOUND')
  expect(log).toEqual([expect.stringContaining('"go" refused')])

  await runtime.run(bot, {}, { id: 'bot' })
  for (let sent = 0; sent < 3; sent++) expect((await post(GO, alert)).status).toBe(200)
  await expect.poll(async () => (await runtime.get('bot')).wakeAt).toBeDefined()
  await post(GO, { time: ago(), usd: '6' })
  await clock.advance(120_000)
  await runtime.recover()
  expect(paid).toEqual(['undefined 5'])
  expect(await noticed('message.dropped')).toMatchObject([{ summary: expect.stringContaining('stale') }])
})

test.for([
  [{ a: { graph: 'quiz', secret: 'short' } }, '16 or more'],
  [{ a: { graph: 'quiz', secret }, b: { graph: 'quiz', secret } }, 'shares its secret'],
  [{ a: { graph: 'quiz', secret: 'token-of-operator-0123456789' } }, 'shares its secret'],
  [{ a: { graph: 'quizz', secret } }, 'no graph "quizz"'],
  [{ a: { run: 'bot', secret } }, 'either'],
  [{ 'a/b': { graph: 'quiz', secret } }, 'needs a name'],
])('a hook that could not work is refused at the start (%#)', async ([hooks, why]) => {
  const started = serve(bank().runtime, { port: 0, token: 'token-of-operator-0123456789', hooks: hooks as never })
  onTestFinished(() => started.then((server) => server.close()).catch(() => {}))
  await expect(started).rejects.toThrow(why as string)
})

import { expect, test } from 'vitest'
import { api, fill } from '../../test/client.ts'

const quiz = { graph: 'quiz', input: { topic: 'pi' }, wait: true }

test('a run started without waiting goes on to its end', async () => {
  const { ann } = api()
  const { body } = await ann.post('/runs', { graph: 'echo', input: 'hi', thread: 'a/b c' })
  await expect.poll(async () => (await ann.get(`/runs/${body.id}`)).body.output).toBe('You said: hi')
  expect((await ann.get('/threads')).body).toEqual({ threads: ['a/b c'] })
  expect((await ann.get('/threads/a%2Fb%20c')).body.messages).toMatchObject([{ text: 'hi' }, { text: 'You said: hi' }])
  await ann.call('DELETE', '/threads/a%2Fb%20c')
  expect((await ann.get('/threads/a%2Fb%20c')).body.messages).toEqual([])
})

test('one idempotency key is one run, and is refused with other input', async () => {
  const { ann } = api()
  const key = { 'idempotency-key': 'once' }
  const replies = await Promise.all(Array.from({ length: 10 }, () => ann.post('/runs', quiz, key)))
  expect(new Set(replies.map(({ body }) => body.id))).toEqual(new Set(['once']))
  expect(await ann.post('/runs', { ...quiz, input: { topic: 'e' } }, key)).toMatchObject({
    status: 409,
    code: 'ID_CONFLICT',
  })
  expect((await ann.get('/runs')).body.runs).toHaveLength(1)
})

test('one idempotency key is one payment', async () => {
  const { ann, paid } = api()
  const pay = () => ann.post('/tools/pay/call', { args: { usd: '5' } }, { 'idempotency-key': 'rent' })
  for (const { body } of [...(await Promise.all([pay(), pay()])), await pay()]) {
    expect(body).toEqual({ status: 'ok', output: { cents: '500' } })
  }
  expect((await ann.post('/tools/pay/call', { args: { usd: '6' } }, { 'idempotency-key': 'rent' })).status).toBe(409)
  expect(paid).toEqual(['ann 5'])
})

test('paging gives each run once, though more are started meanwhile', async () => {
  const { ann } = api()
  const started = await Promise.all(Array.from({ length: 9 }, async () => (await ann.post('/runs', quiz)).body.id))
  const pages: string[][] = []
  let next: string | undefined
  do {
    const { body } = await ann.get(`/runs?graph=quiz&limit=3${next ? `&cursor=${next}` : ''}`)
    pages.push(body.runs.map(({ id }) => id))
    next = body.next
    await new Promise((resolve) => setTimeout(resolve, 2))
    await ann.post('/runs', quiz)
  } while (next)
  expect(pages.map((page) => page.length)).toEqual([3, 3, 3])
  expect(pages.flat().sort()).toEqual(started.sort())
})

test('approving twice pays once, and rejecting afterwards is a conflict', async () => {
  const { ann, paid } = api()
  const { request } = (await ann.post('/tools/pay/call', { args: { usd: '100' } })).body
  expect(paid).toEqual([])
  const approve = () => ann.post(`/requests/${request.id}/approve`, { wait: true })
  await Promise.all([approve(), approve()])
  expect((await approve()).body).toMatchObject({ status: 'done', actions: [{ status: 'done', approvedBy: 'ann' }] })
  expect((await ann.post(`/requests/${request.id}/reject`)).status).toBe(409)
  expect(paid).toEqual(['ann 100'])
  expect((await ann.get('/spending')).body.budgets.at(-1)).toMatchObject({ used: '100', remaining: '900' })
})

test('a rejected or cancelled payment is never made', async () => {
  const { ann, paid } = api()
  const ask = async (usd: string) => (await ann.post('/tools/pay/call', { args: { usd } })).body.request
  const [first, second] = [await ask('100'), await ask('200')]
  const { body } = await ann.post(`/requests/${first.id}/reject`, { reason: 'Too dear.', wait: true })
  expect(body.actions).toMatchObject([{ status: 'denied', error: { message: expect.stringContaining('Too dear.') } }])
  expect((await ann.post(`/runs/${second.runId}/cancel`)).body.status).toBe('cancelled')
  expect((await ann.post(`/requests/${second.id}/approve`, { wait: true })).body.status).toBe('cancelled')
  expect(paid).toEqual([])
})

test('a wrong answer, or the wrong kind of response, leaves the question open', async () => {
  const { ann } = api()
  const at = `/requests/${(await ann.post('/runs', quiz)).body.requests[0].id}`
  expect(await ann.post(`${at}/answer`, { value: 'three' })).toMatchObject({ status: 400, code: 'INVALID_ANSWER' })
  expect((await ann.post(`${at}/answer`, {})).status).toBe(400)
  expect((await ann.post(`${at}/approve`)).status).toBe(409)
  expect((await ann.post(`${at}/answer`, { value: 3, wait: true })).body.output).toEqual({ topic: 'pi', guess: 3 })
})

test('settling an unknown outcome releases its reservation', async () => {
  const { ann } = api()
  const { unknown } = await fill(ann)
  const used = async () => (await ann.get('/spending')).body.budgets.at(-1).used
  const settle = (outcome: object) => ann.post(`/requests/${unknown.id}/settle`, { outcome, wait: true })
  expect((await settle({ status: 'done', spent: [{ asset: 'USD', amount: '-9', usd: '-9' }] })).status).toBe(400)
  expect(await used()).toBe('16')
  expect((await settle({ status: 'not-done' })).body.actions).toMatchObject([{ status: 'not-done' }])
  expect(await used()).toBe('7')
})

test('graphs and tools describe themselves', async () => {
  const { ann } = api()
  expect((await ann.get('/graphs/quiz')).body).toMatchObject({
    input: { required: ['topic'] },
    machine: { states: { ask: { on: { next: { target: '__end__' } } } } },
  })
  expect((await ann.get('/graphs/quiz?version=99')).status).toBe(404)
  expect((await ann.get('/tools?q=dollars')).body.tools[0]).toMatchObject({ name: 'pay', kind: 'action' })
  expect((await ann.get('/session')).body).toMatchObject({ mode: 'sandbox', chat: { graph: 'echo', kind: 'agent' } })
})

test('direct calls can be switched off', async () => {
  const { ann, paid } = api({ directCalls: false })
  expect((await ann.post('/tools/pay/call', { args: { usd: '5' } })).status).toBe(403)
  expect(paid).toEqual([])
})

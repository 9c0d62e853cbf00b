import { defineAction, memoryStore } from '@capstan/core'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { api } from '../../test/client.ts'

function liveDesk({ personal = false, lost = false }) {
  const sent: unknown[] = []
  const buy = defineAction({
    name: 'buy',
    description: 'Buys.',
    input: z.object({}),
    prepare: () => ({
      summary: 'Buy',
      scope: { account: 'desk', mode: 'live', personal },
      spend: [],
      ask: 'Always.',
      plan: {},
    }),
    execute(_, { user }) {
      sent.push(user)
      return lost ? { status: 'unknown', reason: 'No reply.', manual: true } : { status: 'done', output: null }
    },
    reconcile: () => ({ status: 'unknown', reason: 'No look-up.', manual: true }),
  })
  return { sent, ...api({}, { tools: [buy], store: { ...memoryStore(), durable: true } }) }
}

test('on a shared live account, only the operator approves and settles', async () => {
  const { ann, operator, sent } = liveDesk({ lost: true })
  const { id } = (await ann.post('/tools/buy/call')).body.request
  expect(await ann.post(`/requests/${id}/approve`, { wait: true })).toMatchObject({
    status: 403,
    code: 'OPERATOR_ONLY',
  })
  expect(sent).toEqual([])

  const [unknown] = (await operator.post(`/requests/${id}/approve?user=ann`, { wait: true })).body.requests
  expect(sent).toEqual(['ann'])
  const outcome = { status: 'not-done' }
  expect((await ann.post(`/requests/${unknown.id}/settle`, { outcome })).code).toBe('OPERATOR_ONLY')
  expect((await operator.post(`/requests/${unknown.id}/settle`, { outcome })).status).toBe(200)
})

test('a user can take back what they asked of a shared account', async () => {
  const { ann, sent } = liveDesk({})
  const { id } = (await ann.post('/tools/buy/call')).body.request
  expect((await ann.post(`/requests/${id}/reject`, { wait: true })).body.actions[0].status).toBe('denied')
  expect(sent).toEqual([])
})

test('a user approves on an account of their own', async () => {
  const { ann, sent } = liveDesk({ personal: true })
  await ann.post(`/requests/${(await ann.post('/tools/buy/call')).body.request.id}/approve`, { wait: true })
  expect(sent).toEqual(['ann'])
})

test.each([
  [false, 403],
  [true, 200],
])('a user lifts a live freeze only on an account of their own: %s', async (personal, status) => {
  const { ann, operator } = liveDesk({ personal })
  await operator.post(`/requests/${(await ann.post('/tools/buy/call')).body.request.id}/approve`, { wait: true })
  await operator.post('/freeze?user=ann', {})
  expect((await ann.post('/unfreeze', { mode: 'paper' })).status).toBe(200)
  expect((await ann.post('/unfreeze')).status).toBe(status)
  expect((await operator.post('/unfreeze?user=ann')).body).toEqual({ freezes: [] })
})

test('pages hold every request once, though earlier ones are closed in between', async () => {
  const { ann } = api()
  const ids = []
  for (let count = 0; count < 7; count++) {
    ids.push((await ann.post('/runs', { graph: 'quiz', input: { topic: 'pi' }, wait: true })).body.requests[0].id)
  }
  const pages = []
  for (let cursor = ''; cursor !== undefined; ) {
    const { requests, next } = (await ann.get(`/requests?limit=3${cursor}`)).body
    pages.push(requests.map(({ id }) => id))
    await ann.post(`/requests/${requests.at(-1).id}/answer`, { value: 3 })
    cursor = next && `&cursor=${next}`
  }
  expect(pages.map((page) => page.length)).toEqual([3, 3, 1])
  expect(pages.flat().sort()).toEqual(ids.sort())
})

test('a number that JSON would round is refused, and the question stays open', async () => {
  const { ann } = api()
  const [{ id }] = (await ann.post('/runs', { graph: 'quiz', input: { topic: 'pi' }, wait: true })).body.requests
  const reply = await ann.post(`/requests/${id}/answer`, '{"value":1234567890123456789}')
  expect(reply).toMatchObject({
    status: 400,
    body: { error: { message: expect.stringContaining('would be rounded') } },
  })
  expect((await ann.get('/requests')).body.requests).toHaveLength(1)
})

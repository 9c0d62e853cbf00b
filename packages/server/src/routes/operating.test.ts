import { memoryStore, type Store } from '@capstan/core'
import { expect, test } from 'vitest'
import { api, fill, gold } from '../../test/client.ts'

test('a run is updated, told to go on, and retried without paying twice', async () => {
  const { ann, paid, shop } = api()
  const { id } = (await ann.post('/runs', { graph: 'till', wait: true })).body
  expect((await ann.post(`/runs/${id}/update`, { state: { usd: '8' } })).body.state).toEqual({ usd: '8' })
  expect(await ann.post(`/runs/${id}/update`, { state: { uds: '9' } })).toMatchObject({ status: 400 })
  expect(await ann.post(`/runs/${id}/retry`)).toMatchObject({ status: 409, code: 'NOT_RETRYABLE' })
  shop.isShut = true
  const failed = await ann.post(`/runs/${id}/send`, { name: 'go', wait: true })
  expect(failed.body).toMatchObject({ status: 'failed', retryable: true })
  shop.isShut = false
  expect((await ann.post(`/runs/${id}/retry`, { wait: true })).body.status).toBe('done')
  expect(await ann.post(`/runs/${id}/send`, { name: 'go' })).toMatchObject({ status: 409, code: 'RUN_ENDED' })
  expect(paid).toEqual(['ann 8'])
})

test('a message that is sent twice under one key is kept once', async () => {
  const { ann } = api()
  const { id } = (await ann.post('/runs', { graph: 'till', wait: true })).body
  const send = () => ann.post(`/runs/${id}/send`, { name: 'other', data: 1 }, { 'idempotency-key': 'alert-1' })
  await send()
  expect((await send()).body.unread).toBe(1)
})

test('an amendment asks anew, and one that does not fit leaves the request open', async () => {
  const { ann, paid } = api()
  const { request } = (await ann.post('/tools/pay/call', { args: { usd: '300' } })).body
  expect((await ann.post(`/requests/${request.id}/amend`, { args: { usd: 200 } })).status).toBe(400)
  const { body } = await ann.post(`/requests/${request.id}/amend`, { args: { usd: '200' }, wait: true })
  await ann.post(`/requests/${body.requests[0].id}/approve`, { wait: true })
  expect(paid).toEqual(['ann 200'])
})

test("only the operator lifts the operator's freeze", async () => {
  const { ann, operator, paid } = api()
  const pay = async () => (await ann.post('/tools/pay/call', { args: { usd: '5' } })).body
  expect((await operator.post('/freeze', { reason: 'Bad feed' })).body).toEqual({ cancelled: [], resting: [] })
  expect(await pay()).toMatchObject({ status: 'denied', code: 'FROZEN' })
  expect((await ann.get('/status')).body.freezes).toMatchObject([{ reason: 'Bad feed.', everyone: true }])
  expect((await ann.post('/unfreeze')).status).toBe(403)
  expect((await operator.post('/unfreeze')).body).toEqual({ freezes: [] })
  await pay()
  expect(paid).toEqual(['ann 5'])
})

test('an adopted position is listed', async () => {
  const { ann } = api()
  await ann.post('/positions/adopt', gold)
  expect((await ann.get('/positions')).body).toMatchObject({ mode: 'sandbox', positions: [gold] })
})

test('a search finds runs by their input and their actions, page by page', async () => {
  const { ann } = api()
  await fill(ann)
  for (const topic of ['Red fox', 'red hen', 'blue fox']) await ann.post('/runs', { graph: 'quiz', input: { topic } })
  const search = async (query: string) => (await ann.get(`/runs?${query}`)).body
  expect((await search('q=fox+RED')).runs).toMatchObject([{ input: { topic: 'Red fox' } }])
  expect((await search('q=pay+7+usd')).runs).toContainEqual(expect.objectContaining({ status: 'done' }))
  const first = await search('q=fox&limit=1')
  const second = await search(`q=fox&limit=1&cursor=${first.next}`)
  expect([first, second].map(({ runs }) => runs[0].input.topic).sort()).toEqual(['Red fox', 'blue fox'])
  expect(second.next).toBeUndefined()
})

test('metrics count what waits, and quote the names of schedules', async () => {
  const { ann, operator } = api({}, { schedules: [{ name: 'a"b\\c', graph: 'quiz', cron: '@daily' }] })
  await fill(ann)
  const { body, headers } = await operator.get('/metrics')
  expect(headers.get('content-type')).toContain('version=0.0.4')
  expect(body).toContain('capstan_needs_person 1\n')
  expect(body).toContain('capstan_open_requests{kind="approval"} 1\n')
  expect(body).toContain('capstan_schedule_fired_total{schedule="a\\"b\\\\c"} 0\n')
})

test('health fails while the store reads but cannot write, and only the log says why', async () => {
  const inner = memoryStore()
  const errors: unknown[] = []
  let isFull = true
  const commit: Store['commit'] = (change) => (isFull ? Promise.reject(new Error('/db is full')) : inner.commit(change))
  const { stranger } = api({ onError: (error) => errors.push(error) }, { store: { ...inner, commit } })
  await stranger.get('/health')
  const { status, body } = await stranger.get('/health')
  expect([status, body]).toEqual([503, { status: 'failing', store: 'failing', worker: 'none' }])
  expect(errors).toMatchObject([{ message: expect.stringContaining('/db is full') }])
  isFull = false
  expect((await stranger.get('/health')).status).toBe(200)
})

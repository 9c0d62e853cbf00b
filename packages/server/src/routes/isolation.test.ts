import { describe, expect, test } from 'vitest'
import { api, fill, gold } from '../../test/client.ts'
import { routes } from './index.ts'

type World = ReturnType<typeof api> & Awaited<ReturnType<typeof fill>>

/** Bob is told exactly what he would be told of something that does not exist. */
async function expectHidden({ bob }: World, method: string, path: string, id: string, body?: unknown) {
  const real = await bob.call(method, path.replace('{id}', id), body)
  const made = await bob.call(method, path.replace('{id}', 'nonesuch'), body)
  expect(real.status).toBe(404)
  expect(JSON.stringify(real.body).replaceAll(id, 'nonesuch')).toBe(JSON.stringify(made.body))
}

async function expectShared({ ann, bob }: World, path: string) {
  const reply = await bob.get(path)
  expect(reply.status).toBe(200)
  expect(reply.body).toEqual((await ann.get(path)).body)
  expect(JSON.stringify(reply.body)).not.toMatch(/private|"ann"/)
}

const attempts: Record<string, (world: World) => Promise<unknown>> = {
  async startRun({ bob }) {
    const same = { graph: 'echo', input: 'hello', thread: 'diary', wait: true }
    const { body } = await bob.post('/runs', same, { 'idempotency-key': 'mine' })
    expect(body).toMatchObject({ id: 'mine', user: 'bob', output: 'You said: hello' })
    expect((await bob.get('/threads/diary')).body.messages).toHaveLength(2)
    expect((await bob.post('/runs', { ...same, user: 'ann' })).status).toBe(400)
  },
  async listRuns({ ann, bob }) {
    const { next } = (await ann.get('/runs?limit=1')).body
    for (const query of ['', '?thread=diary', '?status=waiting', '?q=private', `?cursor=${next}`]) {
      expect((await bob.get(`/runs${query}`)).body).toEqual({ runs: [] })
    }
  },
  getRun: (world) => expectHidden(world, 'GET', '/runs/{id}', world.run.id),
  followRun: (world) => expectHidden(world, 'GET', '/runs/{id}/events', world.run.id),
  cancelRun: (world) => expectHidden(world, 'POST', '/runs/{id}/cancel', world.run.id),
  forkRun: (world) => expectHidden(world, 'POST', '/runs/{id}/fork', world.run.id, { at: 'ask' }),
  exportRun: (world) => expectHidden(world, 'GET', '/runs/{id}/export', world.run.id),
  resumeRun: (world) => expectHidden(world, 'POST', '/runs/{id}/resume', world.run.id),
  retryRun: (world) => expectHidden(world, 'POST', '/runs/{id}/retry', world.run.id),
  updateRun: (world) => expectHidden(world, 'POST', '/runs/{id}/update', world.run.id, { state: { topic: 'x' } }),
  sendMessage: (world) => expectHidden(world, 'POST', '/runs/{id}/send', world.run.id, { name: 'stop' }),
  amendRequest: (world) =>
    expectHidden(world, 'POST', '/requests/{id}/amend', world.approval.id, { args: { usd: '1' } }),
  async listPositions({ ann, bob }) {
    await ann.post('/positions/adopt', gold)
    expect((await bob.get('/positions')).body.positions).toEqual([])
  },
  async adoptPosition({ ann, bob }) {
    expect((await bob.post('/positions/adopt', gold)).status).toBe(200)
    expect((await bob.post('/positions/adopt', { ...gold, mode: 'live' })).code).toBe('OPERATOR_ONLY')
    expect((await ann.get('/positions')).body.positions).toEqual([])
  },
  async listFreezes() {
    const { ann, bob } = api()
    await ann.post('/freeze', { reason: 'private' })
    expect((await bob.get('/freezes')).body).toEqual({ freezes: [] })
  },
  async freeze({ ann, bob }) {
    await bob.post('/freeze')
    expect((await ann.get('/freezes')).body).toEqual({ freezes: [] })
  },
  async unfreeze() {
    const { ann, bob } = api()
    await ann.post('/freeze')
    await bob.post('/unfreeze')
    expect((await ann.get('/freezes')).body.freezes).toHaveLength(1)
  },
  async getStatus({ bob }) {
    const empty = { needsPerson: false, runs: { waiting: 0 }, requests: [], notices: [] }
    expect((await bob.get('/status')).body).toMatchObject(empty)
  },
  async listSchedules() {
    const { ann, bob } = api({}, { schedules: [{ name: 'daily', graph: 'quiz', cron: '@daily', user: 'ann' }] })
    expect((await ann.get('/schedules')).body.schedules).toMatchObject([{ name: 'daily' }])
    expect((await bob.get('/schedules')).body.schedules).toEqual([])
  },
  listNotices: async ({ bob }) => expect((await bob.get('/notices?after=0')).body).toEqual({ notices: [] }),
  getMetrics: async ({ bob }) => expect((await bob.get('/metrics')).body).toContain('capstan_needs_person 0'),
  async listRequests({ bob, run }) {
    expect((await bob.get('/requests')).body).toEqual({ requests: [] })
    expect((await bob.get(`/requests?runId=${run.id}`)).body).toEqual({ requests: [] })
  },
  approveRequest: (world) => expectHidden(world, 'POST', '/requests/{id}/approve', world.approval.id),
  rejectRequest: (world) => expectHidden(world, 'POST', '/requests/{id}/reject', world.approval.id),
  answerRequest: (world) => expectHidden(world, 'POST', '/requests/{id}/answer', world.question.id, { value: 1 }),
  settleRequest: (world) =>
    expectHidden(world, 'POST', '/requests/{id}/settle', world.unknown.id, { outcome: { status: 'not-done' } }),
  listThreads: async ({ bob }) => expect((await bob.get('/threads')).body).toEqual({ threads: [] }),
  getThread: async ({ bob }) => expect((await bob.get('/threads/diary')).body).toEqual({ messages: [] }),
  deleteThread: async ({ bob }) => expect((await bob.call('DELETE', '/threads/diary')).status).toBe(200),
  listGraphs: (world) => expectShared(world, '/graphs'),
  getGraph: (world) => expectShared(world, '/graphs/quiz'),
  listTools: (world) => expectShared(world, '/tools'),
  getTool: (world) => expectShared(world, '/tools/pay'),
  async callTool({ bob, paid }) {
    expect((await bob.post('/tools/whoami/call')).body.output).toEqual({ user: 'bob' })
    const { body } = await bob.post('/tools/pay/call', { args: { usd: '7' } }, { 'idempotency-key': 'mine' })
    expect([body.status, paid.at(-1)]).toEqual(['ok', 'bob 7'])
  },
  async getPortfolio({ ann, bob }) {
    await ann.post('/positions/adopt', gold)
    expect((await bob.get('/portfolio')).body).toMatchObject({ positions: [], profitUsd: '0.00' })
  },
  async getPortfolioHistory({ ann, bob }) {
    await ann.post('/positions/adopt', gold)
    await ann.get('/portfolio')
    expect((await ann.get('/portfolio/history')).body.samples).toHaveLength(1)
    expect((await bob.get('/portfolio/history')).body.samples).toEqual([])
  },
  async closePosition({ ann, bob }) {
    await ann.post('/positions/adopt', gold)
    const { body } = await bob.post(
      '/positions/close',
      { venue: 'vault', asset: 'GOLD' },
      { 'idempotency-key': 'mine' },
    )
    expect(body.error.message).toContain('no open position')
  },
  listConversations: async ({ bob }) => expect((await bob.get('/conversations')).body).toEqual({ conversations: [] }),
  listBacktests: async ({ bob }) => expect((await bob.get('/backtests')).code).toBe('OPERATOR_ONLY'),
  startBacktest: async ({ bob }) =>
    expect((await bob.post('/backtests', { graph: 'quiz' })).code).toBe('OPERATOR_ONLY'),
  getBacktest: async ({ bob }) => expect((await bob.get('/backtests/any')).code).toBe('OPERATOR_ONLY'),
  cancelBacktest: async ({ bob }) => expect((await bob.post('/backtests/any/cancel')).code).toBe('OPERATOR_ONLY'),
  getSession: async ({ bob }) => expect((await bob.get('/session')).body.user).toBe('bob'),
  async getSpending({ bob }) {
    const { entries, budgets } = (await bob.get('/spending')).body
    expect([entries, budgets.at(-1).remaining]).toEqual([[], '1000'])
  },
}

describe.each(routes)('$method $path', ({ id, method, path }) => {
  const concrete = path.replace(/\{\w+\}/, 'mine')

  test("shows Bob nothing of Ann's, and changes nothing of hers", async () => {
    const world = api()
    const made = await fill(world.ann)
    const paths = ['/runs', '/requests', '/threads/diary', '/spending']
    const hers = async () => Promise.all(paths.map(async (each) => (await world.ann.get(each)).body))
    const before = await hers()
    expect([before[0].runs.length, before[1].requests.length, before[2].messages.length]).toEqual([5, 3, 2])

    expect(attempts[id], `Every route needs an attempt in this file: ${id}`).toBeDefined()
    await attempts[id]?.({ ...world, ...made })
    expect((await world.bob.call(method, `${concrete}?user=ann`)).code).toBe('FOREIGN_USER')

    expect(await hers()).toEqual(before)
    expect(world.paid.filter((line) => line.startsWith('ann'))).toEqual(['ann 7', 'ann 9'])
  })

  test('needs credentials', async () => {
    const { status, headers } = await api().stranger.call(method, concrete)
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer'])
  })
})

test("the operator sees every user's requests, and is recorded as the approver", async () => {
  const { ann, bob, operator } = api()
  const ask = (user: typeof ann) => user.post('/tools/pay/call', { args: { usd: '60' } }, { 'idempotency-key': 'same' })
  await ask(ann)
  await ask(bob)
  const { requests } = (await operator.get('/requests')).body
  expect(requests.map(({ user }) => user).sort()).toEqual(['ann', 'bob'])

  await operator.post(`/requests/${requests.find(({ user }) => user === 'bob').id}/approve`, { wait: true })
  expect((await operator.get('/runs/same?user=bob')).body.actions).toMatchObject([{ approvedBy: 'operator' }])
  expect(await operator.get('/runs/same')).toMatchObject({ status: 409, code: 'AMBIGUOUS_RUN' })
  expect((await operator.get('/runs/same?user=ann')).body.status).toBe('waiting')
  expect((await operator.get('/spending?user=bob')).body.entries).toHaveLength(1)
})

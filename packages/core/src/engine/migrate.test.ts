import { expect, test } from 'vitest'
import { allow, venue } from '../../test/venue.ts'
import { append, defineGraph, field, memoryStore, START } from '../index.ts'
import { testClock, testRuntime } from '../testing/index.ts'

const max = (a, b) => Math.max(a, b)

const v1 = (inWait = () => {}) =>
  defineGraph({
    name: 'bot',
    state: { usd: field('10'), n: field(0), log: field([], { reduce: append }), peak: field(0, { reduce: max }) },
  })
    .node('count', ({ n }) => ({ n: n + 1, log: [n], peak: 100 - n }))
    .node('wait', async (_, ctx) => void (await Promise.all([inWait(ctx), ctx.sleep(1000)])))
    .edge(START, 'count')
    .edge('count', 'wait')
    .edge('wait', 'count')
    .compile()

const toV2 = ({ state, node }) => ({
  state: { ...state, laps: state.n, best: state.peak, seen: state.log.length },
  node: node === 'wait' ? 'idle' : node,
})

const later = (version, migrate) =>
  defineGraph({
    name: 'bot',
    version,
    migrate,
    state: { usd: field('20'), laps: field(0), best: field(0), seen: field(0) },
  })
    .node('count', ({ laps }) => ({ laps: laps + 1 }))
    .node('idle', (_, ctx) => ctx.sleep(1000))
    .edge(START, 'count')
    .edge('count', 'idle')
    .edge('idle', 'count')
    .compile()

async function begun(graph, ms = 2500) {
  const [store, clock] = [memoryStore(), testClock()]
  const open = (...graphs) => testRuntime({ graphs, store, clock, policy: allow })
  const first = open(graph)
  await first.run(graph, {}, { id: 'a' })
  await first.advance(ms)
  return { open, before: await first.get('a') }
}

test.each([3, 103])(
  'after %i laps a run migrates in its wait, with the new code alone, and wakes on time',
  async (laps) => {
    const { open, before } = await begun(v1(), laps * 1000 - 500)
    const runtime = open(later(2, { 1: toV2 }))
    const state = { usd: '20', laps, best: 100, seen: laps }
    expect(await runtime.resume('a')).toEqual({ ...before, version: '2', state, updatedAt: expect.any(String) })
    await runtime.advance(500)
    expect((await open(later(2)).list())[0]).toMatchObject({ version: '2', state: { ...state, laps: laps + 1 } })
    expect(await open(v1()).advance(5000)).toEqual([])
  },
)

test('a worker takes a run through each migration in turn', async () => {
  const { open } = await begun(v1())
  const tenfold = ({ state, node }) => ({ state: { ...state, laps: state.laps * 10 }, node })
  const [run] = await open(later(3, { 2: tenfold, 1: toV2 })).advance(500)
  expect(run).toMatchObject({ version: '3', state: { laps: 31 } })
})

test('a node that has acted is finished by the old code, and without that the run says what it needs', async () => {
  const { buy, orders } = venue()
  const old = v1((ctx) => ctx.call(buy, { usd: '5' }))
  const { open } = await begun(old)
  const [halted] = await open(later(2, { 1: toV2 })).advance(500)
  expect(halted).toMatchObject({
    version: '1',
    resumable: true,
    error: { message: expect.stringMatching(/version 1 as well/) },
  })
  const run = await open(old, later(2, { 1: toV2 })).resume('a')
  expect([run.version, run.state.laps, orders.length]).toEqual(['2', 4, 3])
})

test.each([
  ['throws', () => JSON.parse('{'), /JSON/],
  ['names no node', ({ state }) => ({ state, node: 'idel' }), /no node "idel".*"idle"/],
  ['returns the state alone', ({ state }) => state, /\{ state, node \}/],
  ['misspells a field', ({ state }) => ({ state: { lap: state.n }, node: 'idle' }), /"lap"/],
])('a migration that %s leaves the run as it was', async (_, migration, message) => {
  const { open, before } = await begun(v1())
  const run = await open(later(2, { 1: migration })).resume('a')
  expect(run).toMatchObject({ version: '1', state: before.state, error: { code: 'MIGRATION_FAILED' } })
  expect(run.error.message).toMatch(message)
  expect(await open(later(2, { 1: toV2 })).resume('a')).toMatchObject({ status: 'waiting', wakeAt: before.wakeAt })
})

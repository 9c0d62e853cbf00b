import { expect, test } from 'vitest'
import { z } from 'zod'
import { allow, venue } from '../../test/venue.ts'
import { append, createRuntime, defineGraph, END, field, memoryStore, START } from '../index.ts'
import { testClock, testRuntime } from '../testing/index.ts'

const sum = (a, b) => a + b

function bot(buy, { stake = '100', ...options } = {}) {
  const state = {
    stake: field(stake),
    stop: field(false),
    laps: field(0, { reduce: sum }),
    log: field([], { reduce: append }),
  }
  return defineGraph({ name: 'bot', state, ...options })
    .node('trade', async ({ stake }, ctx) => {
      await ctx.call(buy, { usd: stake })
      await ctx.sleep(1000)
      return { laps: 1, log: [stake] }
    })
    .edge(START, 'trade')
    .route('trade', ['trade', END], ({ stop }) => (stop ? END : 'trade'))
    .compile()
}

test('an update is in the state at once, reaches the next node and the route, and leaves the present node alone', async () => {
  const { buy, orders } = venue()
  const runtime = testRuntime({ policy: allow })
  const { id, wakeAt } = await runtime.run(bot(buy), {})
  const updated = await runtime.update(id, { stake: '200', laps: 10 })
  expect(updated).toMatchObject({ status: 'waiting', wakeAt, state: { stake: '200', laps: 10 } })
  await runtime.advance(1000)
  await runtime.update(id, { stop: true })
  const [run] = await runtime.advance(1000)
  expect(run.state).toEqual({ stake: '200', stop: true, laps: 12, log: ['100', '200'] })
  expect([run.status, orders.map(({ usd }) => usd)]).toEqual(['done', ['100', '200']])
  await expect(runtime.update(id, { stop: false })).rejects.toMatchObject({ code: 'RUN_ENDED' })
})

test.each([
  [{ stak: '1' }, /"stake"/],
  [{ stake: 200 }, /stake/],
  [{ stake: 'lots' }, /stake/],
  [{ stop: 'true' }, /"stop" holds a boolean, not text/],
  [{ stop: undefined }, /not nothing/],
  [{ log: 'x' }, /list/],
  [{}, /no field/],
  ['stake', /not an object/],
])('the update %j is refused, with the run as it was', async (update, message) => {
  const runtime = testRuntime({ policy: allow })
  const input = z.object({ stake: z.string().regex(/^\d+$/).optional() })
  const before = await runtime.run(bot(venue().buy, { input }), {})
  await expect(runtime.update(before.id, update)).rejects.toThrow(message)
  expect(await runtime.get(before.id)).toEqual(before)
})

test('an update reaches a run that never pauses', async () => {
  const spin = defineGraph({ name: 'spin', state: { stop: field(false) }, limits: { steps: 1e9 } })
    .node('lap', () => {})
    .edge(START, 'lap')
    .route('lap', ['lap', END], ({ stop }) => (stop ? END : 'lap'))
    .compile()
  const store = memoryStore()
  const running = createRuntime({ store }).run(spin, {}, { id: 'a' })
  await new Promise((resolve) => setTimeout(resolve, 20))
  await createRuntime({ store, graphs: [spin] }).update('a', { stop: true })
  expect((await running).status).toBe('done')
})

test.each([3, 120])(
  'after %i laps the state is read without the graph, and follows a changed default',
  async (laps) => {
    const { buy, orders } = venue()
    const [store, clock] = [memoryStore(), testClock()]
    const open = (...graphs) => testRuntime({ graphs, store, clock, policy: allow })
    const first = open(bot(buy))
    await first.run('bot', {}, { id: 'default' })
    await first.run('bot', { stake: '100' }, { id: 'given' })
    await first.advance(laps * 1000)
    const state = { stake: '100', stop: false, laps, log: Array(laps).fill('100') }
    expect([(await first.get('default')).state, (await open().get('default')).state]).toEqual([state, state])
    await expect(open().update('default', { stop: true })).rejects.toMatchObject({ code: 'UNKNOWN_GRAPH' })

    const edited = open(bot(buy, { stake: '50' }))
    expect((await edited.get('default')).state.stake).toBe('50')
    expect((await edited.get('given')).state.stake).toBe('100')
    expect(orders).toHaveLength(2 * (laps + 1))
  },
)

test('a long run keeps a few actions at hand, and gives them all when asked for by its id', async () => {
  const { buy, orders } = venue()
  const runtime = testRuntime({ policy: allow })
  const { id } = await runtime.run(bot(buy), {})
  const [driven] = await runtime.advance(199_000)
  expect(driven.actions.length).toBeLessThan(60)
  expect(driven.actions.length + driven.earlierActions).toBe(200)
  const whole = await runtime.get(id)
  expect([whole.actions.map(({ key }) => key), whole.earlierActions]).toEqual([orders.map(({ key }) => key), undefined])
  await runtime.prune({ olderThanMs: 0 })
  const pruned = await runtime.get(id)
  expect(pruned.actions.length + pruned.earlierActions).toBe(200)
})

test.each([
  ['Set', new Set(), (set) => set.add(1)],
  ['Map', new Map(), (map) => map.set(1, 1)],
  ['Date', new Date(0), (date) => date.setUTCHours(1)],
  ['byte array', { bytes: new Uint8Array(1) }, ({ bytes }) => bytes.fill(1)],
])(
  'a %s that is changed in place fails its node, whether it is a default or comes from a reducer',
  async (_, value, change) => {
    for (const held of [field(value), field(null, { reduce: () => ({ ...[structuredClone(value)] }) })]) {
      const graph = defineGraph({ name: 'held', state: { held } })
        .node('fill', () => (held.reduce ? { held: 1 } : {}))
        .node('change', (state) => void change(held.reduce ? state.held[0] : state.held))
        .edge(START, 'fill')
        .edge('fill', 'change')
        .edge('change', END)
        .compile()
      const { error } = await createRuntime().run(graph, {})
      expect(error.message).toMatch(/The state is frozen/)
    }
  },
)

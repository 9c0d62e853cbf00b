import { expect, test } from 'vitest'
import { allow, venue } from '../../../test/venue.ts'
import { createRuntime, defineGraph, END, field, memoryStore, START } from '../../index.ts'
import { testClock, testRuntime } from '../../testing/index.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR

function setUp(body = async (_state, _ctx) => {}, schedule = {}, start = undefined) {
  const clock = testClock(start)
  const store = memoryStore({ clock })
  const times = []
  const graph = defineGraph({ name: 'bot', state: { count: field(0), at: field(0) } })
    .node('go', async (state, ctx) => {
      await body(state, ctx)
      times.push(new Date(state.at).toISOString())
      return { count: state.count + 1 }
    })
    .edge(START, 'go')
    .edge('go', END)
    .compile()
  const input = ({ at, previous }) => ({ at, count: previous?.count ?? 0 })
  const open = (more = {}, changes = {}) => {
    const schedules = [{ name: 'job', graph, cron: '0 * * * *', input, ...schedule, ...changes }]
    return testRuntime({ store, clock, policy: allow, onError() {}, schedules, ...more })
  }
  return { clock, store, times, graph, open, runtime: open() }
}

const skips = async (runtime) =>
  (await runtime.notices()).flatMap(({ type, cause, count }) => (type === 'schedule.skipped' ? [[cause, count]] : []))

test('three runtimes start each firing once, and each gets the last output, through pruning', async () => {
  const { clock, times, open, runtime } = setUp()
  const workers = [runtime, open(), open()]
  for (let hour = 0; hour < 5; hour++) {
    clock.advance(HOUR)
    await Promise.all(workers.map((worker) => worker.recover()))
    if (hour < 4) expect((await runtime.prune({ olderThanMs: 0 })).runs).toBe(1)
  }
  expect(times).toEqual([1, 2, 3, 4, 5].map((hour) => `2030-01-01T0${hour}:00:00.000Z`))
  expect(await runtime.list()).toMatchObject([{ schedule: 'job', output: { count: 5 } }])
  expect(await runtime.schedules()).toMatchObject([{ fired: 5, skipped: 0, nextAt: '2030-01-01T06:00:00.000Z' }])
})

test('after downtime only the latest time fires, and a new or changed schedule has missed nothing', async () => {
  const { clock, times, open, runtime } = setUp()
  await runtime.recover()
  clock.advance(10.5 * HOUR)
  await open({}, { name: 'new' }).recover()
  expect(times).toEqual([])
  await open().recover()
  expect(times).toEqual(['2030-01-01T10:00:00.000Z'])
  expect(await skips(runtime)).toEqual([['downtime', 9]])
  await open({}, { cron: '15 * * * *' }).recover()
  expect(times).toHaveLength(1)
})

test('a year of missed seconds is not walked through', async () => {
  const { clock, times, runtime } = setUp(undefined, { cron: '* * * * * *' })
  clock.advance(365 * DAY + 500)
  await runtime.recover()
  expect(times).toEqual(['2031-01-01T00:00:00.000Z'])
  expect((await runtime.notices())[0].summary).toContain('at least 9999 firings')
})

test('a firing is skipped while the last is unfinished', async () => {
  const { times, runtime } = setUp((_, ctx) => ctx.sleep(1.5 * HOUR))
  await runtime.advance(5 * HOUR)
  expect(times).toEqual(['2030-01-01T01:00:00.000Z', '2030-01-01T03:00:00.000Z'])
  expect(await skips(runtime)).toEqual([
    ['unfinished', 1],
    ['unfinished', 1],
  ])
})

test('a firing that failed after an order holds its schedule until it is cancelled, and no other failure does', async () => {
  const { buy, orders } = venue()
  let failures = 0
  const { runtime, times } = setUp(async (_, ctx) => {
    if (failures === 1) await ctx.call(buy, { usd: '5' })
    if (failures++ < 2) throw new Error('Broken.')
  })
  await runtime.advance(4 * HOUR)
  await runtime.prune({ olderThanMs: 0 })
  const [{ held, last }] = await runtime.schedules()
  expect(held).toContain('failed after sending an action')
  expect(await runtime.status()).toMatchObject({ needsPerson: true, stuck: [{ id: last.runId, cause: 'failed' }] })
  expect((await runtime.cancel(last.runId)).status).toBe('cancelled')
  await runtime.advance(HOUR)
  expect([orders.length, times]).toEqual([1, ['2030-01-01T05:00:00.000Z']])
  expect((await runtime.status()).needsPerson).toBe(false)
})

test('so does one that bought and then could not store its output', async () => {
  const { buy, orders } = venue()
  const half = 'x'.repeat(9 * 1024 * 1024)
  const graph = defineGraph({ name: 'large', state: { a: field(half), b: field('') } })
    .node('buy', (_, ctx) => ctx.call(buy, { usd: '5' }).then(() => ({ b: half })))
    .edge(START, 'buy')
    .edge('buy', END)
    .compile()
  const runtime = testRuntime({ policy: allow, schedules: [{ name: 'large', graph, cron: '0 * * * *' }] })
  await runtime.advance(2 * HOUR)
  const [run] = await runtime.list()
  expect([run.error.code, orders.length]).toEqual(['VALUE_TOO_LARGE', 1])
  expect((await runtime.status()).needsPerson).toBe(true)
  expect((await runtime.cancel(run.id)).status).toBe('cancelled')
  await runtime.advance(HOUR)
  expect(orders).toHaveLength(2)
})

test('a retried firing buys nothing again and hands on its output; one that was replaced cannot be retried', async () => {
  const { buy, orders } = venue()
  let attempts = 0
  const { runtime } = setUp(async (_, ctx) => {
    if (attempts > 0) await ctx.call(buy, { usd: '5' })
    if (attempts++ < 2) throw new Error('Broken.')
  })
  const [replaced, holding] = await runtime.advance(2 * HOUR)
  await expect(runtime.retry(replaced.id)).rejects.toThrow('has taken its place')
  expect((await runtime.retry(holding.id)).status).toBe('done')
  expect(orders).toHaveLength(1)
  expect(await runtime.advance(HOUR)).toMatchObject([{ output: { count: 2 } }])
})

test.each([
  ['30 2 * * *', '2026-03-07T12:00Z', ['2026-03-08T07:00:00.000Z', '2026-03-09T06:30:00.000Z']],
  ['30 1 * * *', '2026-10-31T12:00Z', ['2026-11-01T05:30:00.000Z', '2026-11-02T06:30:00.000Z']],
])('"%s" in New York fires once a day through a change of the clocks', async (cron, start, expected) => {
  const { clock, times, open } = setUp(undefined, { cron, timeZone: 'America/New_York' }, start)
  for (let step = 0; step < 96; step++) {
    await open().recover()
    clock.advance(HOUR / 2)
  }
  expect(times).toEqual(expected)
})

test('each project, user and mode has firings of its own', async () => {
  const { clock, times, open, runtime } = setUp()
  const all = [runtime, open({ project: 'b' }), open({ mode: 'live' }), open({}, { user: 'ann' })]
  clock.advance(HOUR)
  await all[3].recover({ user: 'bob' })
  expect(times).toHaveLength(0)
  for (const each of all) await each.recover()
  expect(new Set((await runtime.list()).map(({ id }) => id)).size).toBe(4)
})

test('an input that fails skips its firing with a notice, and the next goes on', async () => {
  const input = ({ at }) => (new Date(at).getUTCHours() === 1 ? { cuont: 1 } : { at })
  const { runtime, times } = setUp(undefined, { input })
  await runtime.advance(2 * HOUR)
  expect(times).toEqual(['2030-01-01T02:00:00.000Z'])
  expect((await runtime.notices())[0].summary).toMatch(/input failed.*cuont/)
})

test('a clock that was a year ahead does not silence a schedule, and no time fires twice', async () => {
  const { clock, times, runtime } = setUp()
  await runtime.advance(HOUR)
  clock.advance(365 * DAY)
  await runtime.recover()
  clock.advance(-365 * DAY - HOUR / 2)
  await runtime.recover()
  await runtime.advance(2 * HOUR)
  expect(times).toEqual(['2030-01-01T01:00:00.000Z', '2031-01-01T01:00:00.000Z', '2030-01-01T02:00:00.000Z'])
})

test.each([
  [{ cron: '0 0 31 2 *' }, 'never fires'],
  [{ cron: '61 * * * *' }, 'wrong cron line'],
  [{ cron: '* * *' }, 'wrong cron line'],
  [{ cron: '2031-01-01T00:00:00' }, 'no cron line'],
  [{ cron: undefined }, 'no cron line'],
  [{ timeZone: 'Mars/Olympus' }, 'unknown time zone'],
  [{ timezone: 'UTC' }, 'Did you mean "timeZone"?'],
  [{ name: '' }, 'needs a name'],
  [{ graph: 'bott' }, 'Did you mean "bot"?'],
])('%o is refused at the start', (changes, message) => {
  const { graph } = setUp()
  const schedules = [{ name: 'job', graph, cron: '@daily', ...changes }]
  expect(() => createRuntime({ graphs: [graph], schedules })).toThrow(message)
})

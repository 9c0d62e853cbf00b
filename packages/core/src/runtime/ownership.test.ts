import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { single, tempFile } from '../../test/graphs.ts'
import { allow, venue } from '../../test/venue.ts'
import { backupStore, copyStore, createRuntime, defineAgent, memoryStore } from '../index.ts'
import { sqliteStore } from '../store/sqlite/index.ts'
import { scriptedModel, testClock } from '../testing/index.ts'

const HOUR = 3_600_000
const later = single((ctx) => ctx.sleep(1000).then(() => ctx.call('buy', { usd: '5' })))
const durable = (clock) => ({ ...memoryStore({ clock }), durable: true })
const labelled = (mode) => {
  const { buy, orders } = venue({ mode })
  return { buy: Object.create(buy, { mode: { value: mode } }), orders }
}

function setUp() {
  const clock = testClock()
  const store = durable(clock)
  const open = ({ buy }, more = {}) =>
    createRuntime({ store, clock, graphs: [later], tools: [buy], policy: allow, onError() {}, ...more })
  return { clock, store, open }
}

test("another project leaves a run alone until it claims it, with its schedule's history", async () => {
  const { clock, open } = setUp()
  const [small, big] = [venue(), venue()]
  const schedules = [{ name: 'job', graph: later, cron: '0 * * * *' }]
  const first = open(small, { project: 'small', schedules })
  clock.advance(HOUR)
  const [{ id }] = await first.recover()
  clock.advance(1000)
  const other = open(big, { project: 'big', schedules })
  expect(await other.recover()).toEqual([])
  await expect(other.resume(id)).rejects.toMatchObject({ code: 'WRONG_PROJECT' })
  await expect(other.run(later, {}, { id })).rejects.toMatchObject({ code: 'WRONG_PROJECT' })
  expect(await other.status()).toMatchObject({ needsPerson: false, elsewhere: [{ project: 'small', runIds: [id] }] })
  expect(big.orders).toEqual([])

  expect(await other.claim({ project: 'small' })).toEqual({ runs: [id], schedules: ['job'] })
  expect(await first.recover()).toEqual([])
  expect(await other.recover()).toMatchObject([{ id, status: 'done', project: 'big' }])
  expect(await other.schedules()).toMatchObject([{ fired: 1, last: { runId: id } }])
})

test('a paper run stays on paper, before its first action too, and its id gives no live result', async () => {
  const { clock, open } = setUp()
  const [paper, live] = [labelled('paper'), labelled('live')]
  await open(paper).run(later, {}, { id: 'a' })
  await open(paper).call('buy', { usd: '1' }, { id: 'b' })
  clock.advance(1000)
  expect(await open(live).recover()).toEqual([])
  await expect(open(live).resume('a')).rejects.toMatchObject({ code: 'WRONG_MODE' })
  expect(await open(live).call('buy', { usd: '1' }, { id: 'b' })).toMatchObject({ error: { code: 'WRONG_MODE' } })
  expect(await open(paper).recover()).toMatchObject([{ status: 'done', mode: 'paper' }])
  expect(live.orders).toEqual([])
})

test('only its own project, user and mode can retry a run, update it or send it a message', async () => {
  const { clock, store, open } = setUp()
  const broken = single(() => Promise.reject(new Error('Broken.')))
  const openAs = (mode, more) => open(labelled(mode), { graphs: [broken], project: 'mine', ...more })
  const owner = openAs('live')
  await owner.run(broken, {}, { id: 'a', user: 'ann' })
  const backup = durable(clock)
  await backupStore(store, backup)
  async function attempt(runtime, user) {
    const codeOf = (call) => call.then(({ status }) => status).catch(({ code }) => code)
    return [
      await codeOf(runtime.retry('a', { user })),
      await codeOf(runtime.update('a', { out: 1 }, { user })),
      await codeOf(runtime.send('a', 'go', 1, { user })),
    ]
  }

  const before = await owner.export('a')
  expect(await attempt(openAs('live', { project: 'other' }))).toEqual(Array(3).fill('WRONG_PROJECT'))
  expect(await attempt(openAs('paper'))).toEqual(Array(3).fill('WRONG_MODE'))
  expect(await attempt(owner, 'bob')).toEqual(Array(3).fill('RUN_NOT_FOUND'))
  await expect(owner.retry('a', { usr: 'bob' })).rejects.toMatchObject({ code: 'INVALID_OPTION' })
  expect(await owner.export('a')).toEqual(before)
  expect(await attempt(openAs('live', { store: backup }))).toEqual(['RUN_HELD', 'failed', 'RUN_HELD'])
  expect(await attempt(owner, 'ann')).toEqual(Array(3).fill('failed'))
})

test('where toolkits do not say their mode, the first action fixes it', async () => {
  const { clock, open } = setUp()
  const twice = single(async (ctx) => {
    await ctx.call('buy', { usd: '1' })
    await ctx.sleep(1000)
    await ctx.call('buy', { usd: '2' })
  })
  const [paper, live] = [venue(), venue({ mode: 'live' })]
  const { id } = await open(paper, { graphs: [] }).run(twice, {})
  clock.advance(1000)
  expect(await open(live, { graphs: [twice] }).resume(id)).toMatchObject({ error: { code: 'WRONG_MODE' } })
  expect((await open(paper, { graphs: [twice] }).resume(id)).status).toBe('done')
  expect([paper.orders.length, live.orders.length]).toEqual([2, 0])
})

test("a graph's own tool and a passed graph take no name from anyone", async () => {
  const { open } = setUp()
  const [offered, house] = [venue(), venue({ mode: 'live' })]
  const runtime = open(offered)
  const byName = single((ctx) => ctx.call('buy', { usd: '2' }), undefined, { name: 'by-name' })
  await runtime.run(
    single((ctx) => ctx.call(house.buy, { usd: '1' }), undefined, { name: 'treasury' }),
    {},
  )
  await runtime.run(byName, {}, { user: 'ann' })
  await runtime.run(byName, {})
  expect([offered.orders.length, house.orders.length]).toEqual([2, 1])
  expect(runtime.graphs).toEqual([later])
  await expect(runtime.run('treasury', {}, { user: 'ann' })).rejects.toMatchObject({ code: 'UNKNOWN_GRAPH' })
})

test('an id that ordered stays used after pruning and copying, and one that did not is freed', async () => {
  const { clock, store, open } = setUp()
  const market = venue()
  const idle = single(() => null, undefined, { name: 'idle' })
  await open(market).call('buy', { usd: '1' }, { id: 'paid' })
  await open(market).run(idle, {}, { id: 'idle' })
  expect((await open(market).prune({ olderThanMs: 0 })).runs).toBe(2)
  const copy = durable(clock)
  await copyStore(store, copy)
  const runtime = open(market, { store: copy })
  expect(await runtime.call('buy', { usd: '1' }, { id: 'paid' })).toMatchObject({ error: { code: 'ID_USED' } })
  expect((await runtime.run(idle, {}, { id: 'idle' })).status).toBe('done')
  expect(market.orders).toHaveLength(1)
})

test('a copy seals its source, against a runtime that was already open too', async () => {
  const { clock, store, open } = setUp()
  const market = venue()
  const forgotten = open(market)
  const { id } = await forgotten.run(later, {})
  const copy = durable(clock)
  await copyStore(store, copy)
  clock.advance(1000)
  const attempts = [
    forgotten.recover(),
    forgotten.resume(id),
    forgotten.run(later, {}),
    copyStore(store, durable(clock)),
  ]
  for (const { reason } of await Promise.allSettled(attempts)) expect(reason.code).toBe('STORE_SEALED')
  expect((await forgotten.get(id)).status).toBe('waiting')
  await open(market, { store: copy }).recover()
  expect(market.orders).toHaveLength(1)
})

test('a backup holds its runs and schedules until they are released, and the original goes on', async () => {
  const { clock, store, open } = setUp()
  const market = labelled('live')
  const schedules = [{ name: 'job', graph: later, cron: '0 * * * *' }]
  const original = open(market, { schedules })
  const { id } = await original.run(later, {})
  await original.recover()
  const backup = durable(clock)
  expect(await backupStore(store, backup)).toMatchObject({ runs: 1, held: 1 })
  clock.advance(HOUR)
  expect(await original.recover()).toHaveLength(2)

  const restored = open(market, { store: backup, schedules })
  expect(await restored.recover()).toEqual([])
  expect(await restored.status()).toMatchObject({ needsPerson: true, stuck: [{ id, cause: 'held' }] })
  expect(market.orders).toHaveLength(1)
  expect(await restored.release({ all: true })).toEqual({ runs: [id], schedules: ['job'] })
  expect(await restored.recover()).toMatchObject([{ id, status: 'done' }])
})

test("a deleted thread's words are in no run and no file, while the store is still open", async () => {
  const file = tempFile()
  const agent = defineAgent({ name: 'a', model: scriptedModel(() => 'Noted.') })
  const runtime = createRuntime({ store: sqliteStore(file) })
  await runtime.run(agent, 'private words '.repeat(2000), { thread: 'gone' })
  await runtime.run(agent, 'kept words', { thread: 'kept' })
  await runtime.deleteThread('gone')
  const bytes = Buffer.concat(readdirSync(dirname(file)).map((name) => readFileSync(join(dirname(file), name))))
  expect([bytes.includes('private words'), bytes.includes('kept words')]).toEqual([false, true])
  expect(await runtime.list()).toMatchObject([{ thread: 'kept' }])
  await runtime.close()
})

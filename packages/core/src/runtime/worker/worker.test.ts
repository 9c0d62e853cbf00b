import { expect, test, vi } from 'vitest'
import { single } from '../../../test/graphs.ts'
import { allow, venue } from '../../../test/venue.ts'
import { CapstanError, createRuntime, memoryStore } from '../../index.ts'
import { testClock } from '../../testing/index.ts'

function setUp(body) {
  const clock = testClock()
  const graph = single((ctx) => ctx.sleep(1000).then(() => body(ctx)))
  const options = { clock, store: memoryStore({ clock }), graphs: [graph], policy: allow }
  return { clock, graph, options, runtime: createRuntime(options) }
}

test("one user's slow runs leave a place for another's", async () => {
  const gate = Promise.withResolvers()
  let begun = 0
  const { clock, graph, runtime } = setUp((ctx) => (ctx.user === 'ann' ? ++begun && gate.promise : null))
  for (let count = 0; count < 12; count++) await runtime.run(graph, {}, { user: 'ann' })
  clock.advance(1000)
  const { id } = await runtime.run(graph, {}, { user: 'bob' })
  void runtime.work({ pollMs: 1, concurrency: 8 })
  await vi.waitFor(() => expect(begun).toBe(6))
  clock.advance(1000)
  await vi.waitFor(async () => expect((await runtime.get(id)).status).toBe('done'))
  gate.resolve(null)
  await vi.waitFor(async () => expect(await runtime.list({ status: 'done' })).toHaveLength(13))
  await runtime.close()
})

test("a user's worker drives nobody else's runs", async () => {
  const { clock, graph, runtime } = setUp(() => null)
  for (const user of ['ann', 'bob', undefined]) await runtime.run(graph, {}, { user })
  clock.advance(1000)
  expect(await runtime.recover({ user: 'ann' })).toMatchObject([{ user: 'ann' }])
})

test('a stop waits for the order in flight, starts no other, and takes the worker off the status', async () => {
  const [sending, reply] = [Promise.withResolvers(), Promise.withResolvers()]
  const { buy, orders } = venue({ execute: (place) => sending.resolve() ?? reply.promise.then(place) })
  const { clock, graph, options, runtime } = setUp(async (ctx) => {
    for (const usd of ['1', '2']) await ctx.call(buy, { usd })
  })
  const { id } = await runtime.run(graph, {})
  clock.advance(1000)
  const stop = new AbortController()
  const working = runtime.work({ signal: stop.signal, pollMs: 1 })
  await sending.promise
  expect((await createRuntime(options).status()).workers).toMatchObject([{ pid: process.pid }])
  expect(await runtime.health()).toEqual({ ok: true, store: 'ok', worker: 'ok' })
  stop.abort()
  setTimeout(reply.resolve, 20)
  await working
  expect([orders.length, (await runtime.get(id)).actions[0].status]).toEqual([1, 'done'])
  clock.advance(120_000)
  expect(await runtime.status()).toMatchObject({ workers: [], stuck: [{ id, cause: 'no-worker' }] })
})

test('a run that always throws hides no other error, and health tells of a store that takes no write', async () => {
  const { clock, graph, options, runtime } = setUp(() => null)
  for (const id of ['a', 'b']) await runtime.run(graph, {}, { id })
  clock.advance(1000)
  const errors = []
  let tries = 0
  const acquire = (key, lease) =>
    key.startsWith('run/') && ++tries ? Promise.reject(new Error(key)) : options.store.acquire(key, lease)
  const store = { ...options.store, acquire }
  const worker = createRuntime({ ...options, store, onError: ({ message }) => errors.push(message) })
  void worker.work({ pollMs: 1 })
  await vi.waitFor(() => expect(tries).toBeGreaterThan(6))
  expect(errors.sort()).toEqual(['run//a', 'run//b'])
  store.commit = () => Promise.reject(new CapstanError('STORE_FULL', 'Full.'))
  expect(await worker.health()).toMatchObject({ ok: false, store: 'failing', error: { code: 'STORE_FULL' } })
  await worker.close()
})

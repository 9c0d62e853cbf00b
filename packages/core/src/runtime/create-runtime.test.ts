import { expect, test } from 'vitest'
import { z } from 'zod'
import { aborted, collect, delay, single } from '../../test/graphs.ts'
import { createRuntime, defineAgent, defineGraph, defineTool, memoryStore, START } from '../index.ts'
import { scriptedModel, testRuntime } from '../testing/index.ts'

const asks = single((ctx) => ctx.ask('?'))
const tool = (name, execute, options = {}) =>
  defineTool({ name, description: name, input: z.object({}), execute, ...options })

test('the same id is the same run, even at once; with other input it is an error', async () => {
  let ran = 0
  const graph = single(() => delay(10).then(() => ++ran))
  const runtime = createRuntime()
  const runs = await Promise.all([1, 2, 3].map(() => runtime.run(graph, {}, { id: 'a' })))
  expect([runs.map(({ output }) => output.out), ran]).toEqual([[1, 1, 1], 1])
  await expect(runtime.run(graph, { out: 1 }, { id: 'a' })).rejects.toMatchObject({ code: 'ID_CONFLICT' })
})

test('a misspelt option is refused', () => {
  expect(() => createRuntime({ polcy() {} })).toThrow('Did you mean "policy"?')
})

test("one user cannot see or answer another's runs", async () => {
  const runtime = createRuntime()
  const [ann] = await Promise.all(['ann', 'bob'].map((user) => runtime.run(asks, {}, { id: 'same', user })))
  await expect(runtime.answer(ann.requests[0].id, 'x', { user: 'bob' })).rejects.toMatchObject({
    code: 'REQUEST_NOT_FOUND',
  })
  await expect(runtime.get('same', { user: 'eve' })).rejects.toMatchObject({ code: 'RUN_NOT_FOUND' })
  await expect(runtime.get('same')).rejects.toMatchObject({ code: 'AMBIGUOUS_RUN' })
  expect(await runtime.requests({ user: 'ann' })).toEqual(ann.requests)
  expect(await runtime.list({ user: 'bob' })).toMatchObject([{ user: 'bob' }])
})

test('events resume after a reconnect, follow through a wait, and leaving them cancels nothing', async () => {
  const store = memoryStore()
  const runtime = createRuntime({ store })
  const { id } = await runtime.start(asks, {})
  const seen = []
  for await (const event of runtime.events(id)) if (seen.push(event) === 2) break
  const rest = collect(createRuntime({ store }).events(id, { after: 2, follow: true }))
  await expect.poll(() => runtime.requests()).toHaveLength(1)
  await runtime.answer((await runtime.requests())[0].id, 'hi')
  const all = [...seen, ...(await rest)]
  expect(all).toEqual(await collect(runtime.events(id)))
  expect(all.map(({ seq }) => seq)).toEqual(all.map((_, index) => index + 1))
  expect(all.at(-1)).toMatchObject({ type: 'run.completed', output: { out: 'hi' } })
})

test.each(['its signal', 'another runtime'])('cancelling by %s stops a child that loops', async (how) => {
  let laps = 0
  const spin = defineGraph({ name: 'spin', state: {}, limits: { steps: Infinity } })
    .node('a', () => void laps++)
    .edge(START, 'a')
    .edge('a', 'a')
    .compile()
  const store = memoryStore()
  const controller = new AbortController()
  const running = createRuntime({ store }).run(
    single((ctx) => ctx.run(spin, {})),
    {},
    { id: 'a', signal: controller.signal },
  )
  await expect.poll(() => laps).toBeGreaterThan(0)
  if (how === 'its signal') controller.abort()
  else expect((await createRuntime({ store }).cancel('a')).status).toBe('cancelled')
  expect((await running).status).toBe('cancelled')
  const then = laps
  await delay(20)
  expect(laps).toBe(then)
})

test('cancelling reaches a retry wait, a model request, a sleep and a question', async () => {
  const runtime = createRuntime()
  let [attempts, modelSignal] = [0, undefined]
  const failing = single(
    () => Promise.reject(new Error(`${++attempts}`)),
    { retry: { attempts: 9, delayMs: 20_000 } },
    { name: 'retry' },
  )
  const model = scriptedModel((_, { signal }) => {
    modelSignal = signal
    return aborted(signal)
  })
  const runs = [
    await runtime.start(failing, {}),
    await runtime.start(defineAgent({ name: 'a', model }), 'hi'),
    await runtime.run(
      single((ctx) => Promise.all([ctx.sleep(1e9), ctx.ask('?')])),
      {},
    ),
  ]
  await expect.poll(() => attempts === 1 && modelSignal !== undefined).toBe(true)
  for (const { id } of runs) expect(await runtime.cancel(id)).toMatchObject({ status: 'cancelled', requests: [] })
  expect([attempts, modelSignal.aborted, await runtime.requests()]).toEqual([1, true, []])
})

test("after a cancel the thread keeps the finished tool's result, marks the other unknown, and goes on", async () => {
  let signal: AbortSignal
  const slow = tool('slow', (_, ctx) => {
    signal = ctx.signal
    return new Promise(() => {})
  })
  const model = scriptedModel([{ calls: [{ name: 'quick' }, { name: 'slow' }] }, 'Hello.'])
  const agent = defineAgent({ name: 'a', model, tools: [tool('quick', () => 'real'), slow] })
  const runtime = createRuntime()
  const { id } = await runtime.start(agent, 'Do both.', { thread: 't' })
  await expect.poll(() => signal).toBeDefined()
  await runtime.cancel(id)
  expect([(await runtime.run(agent, 'hello', { thread: 't' })).output, signal.aborted]).toEqual(['Hello.', true])
  expect(model.requests[1].messages.map(({ text }) => text)).toEqual([
    'Do both.',
    '',
    'real',
    expect.stringMatching(/^Outcome unknown/),
    'hello',
  ])
})

test('any tool can ask for approval, and runs once', async () => {
  let ran = 0
  const runtime = createRuntime({ tools: [tool('wipe', () => ++ran, { needsApproval: () => 'Wipe the notes' })] })
  const { request } = await runtime.call('wipe', {})
  expect([request.summary, ran]).toEqual(['Wipe the notes', 0])
  await Promise.all([runtime.approve(request.id), runtime.approve(request.id)])
  expect([await runtime.result(request.runId), ran]).toEqual([{ status: 'ok', output: 1 }, 1])
  await expect(runtime.reject(request.id)).rejects.toMatchObject({ code: 'REQUEST_CLOSED' })
})

test('work drives timers until it is stopped, and outlasts an outage', async () => {
  const store = memoryStore()
  const errors = []
  let outages = 2
  const listRuns = (query) => (outages-- > 0 ? Promise.reject(new Error('down')) : store.listRuns(query))
  const runtime = createRuntime({ store: { ...store, listRuns }, onError: (error) => errors.push(error.message) })
  const { id } = await runtime.run(
    single((ctx) => ctx.sleep(30)),
    {},
  )
  const controller = new AbortController()
  const working = runtime.work({ signal: controller.signal, pollMs: 5 })
  await expect.poll(async () => (await runtime.get(id)).status, { timeout: 10_000 }).toBe('done')
  controller.abort()
  await working
  expect(errors).toEqual(['down'])
})

test('a store that fails mid-run gives its error, and what was committed is recovered', async () => {
  const store = memoryStore()
  let [full, ran] = [false, 0]
  const commit = (change) => (full ? Promise.reject(new Error('disk full')) : store.commit(change))
  const graph = single(async (ctx) => {
    await ctx.step('once', () => ++ran)
    full = ran === 1 && !graph.recovering
  })
  const runtime = createRuntime({ store: { ...store, commit } })
  await expect(runtime.run(graph, {})).rejects.toThrow('disk full')
  full = false
  graph.recovering = true
  expect([await runtime.recover(), ran]).toMatchObject([[{ status: 'done' }], 1])
})

test('pruning deletes old finished runs, keeps threads whole, and a thread can be deleted', async () => {
  const store = memoryStore()
  const runtime = testRuntime({ store })
  const agent = defineAgent({ name: 'a', model: scriptedModel(({ messages }) => `${messages.length}`) })
  const waiting = await runtime.run(asks, {})
  for (const text of ['a', 'b', 'c']) {
    await runtime.run(agent, text, { thread: 't' })
    runtime.clock.advance(1000)
  }
  expect((await runtime.prune({ olderThanMs: 5000 })).runs).toBe(0)
  expect((await runtime.prune({ olderThanMs: 0, keepLast: 1 })).runs).toBe(2)
  expect((await runtime.list()).map(({ input }) => input)).toEqual(['c', waiting.input])
  const fresh = createRuntime({ store })
  expect((await fresh.history('t')).map(({ text }) => text)).toEqual(['a', '1', 'b', '3', 'c', '5'])
  expect(await fresh.threads()).toEqual(['t'])
  await fresh.deleteThread('t')
  expect([await runtime.history('t'), await runtime.threads()]).toEqual([[], []])
})

test('a slow prune spares a new run that has taken the id of one that another prune deleted', async () => {
  const store = memoryStore()
  const runtime = testRuntime({ store })
  await runtime.cancel((await runtime.run(asks, {}, { id: 'a' })).id)
  const listRuns = async (query) => {
    const rows = await store.listRuns(query)
    await runtime.prune({ olderThanMs: 0 })
    await runtime.run(asks, {}, { id: 'a' })
    return rows
  }
  expect((await testRuntime({ store: { ...store, listRuns } }).prune({ olderThanMs: 0 })).runs).toBe(0)
  expect((await runtime.get('a')).status).toBe('waiting')
})

test.each([0, 3])('a cancellation is synced, so that no power cut undoes it, after %d lost races', async (races) => {
  const store = memoryStore()
  const synced = []
  let lost = 0
  const commit = async (change) => {
    if (!change.appends[0]?.entries.some((entry) => entry.includes('"run.cancelling"'))) return store.commit(change)
    if (lost++ < races) return 'conflict'
    synced.push(change.sync)
    return store.commit(change)
  }
  const runtime = createRuntime({ store: { ...store, commit } })
  const { id } = await runtime.run(asks, {})
  expect([(await runtime.cancel(id)).status, synced]).toEqual(['cancelled', [true]])
})

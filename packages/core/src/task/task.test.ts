import { expect, test } from 'vitest'
import { z } from 'zod'
import { collect, delay, fork, logState, single, tempFile } from '../../test/graphs.ts'
import { allow, venue } from '../../test/venue.ts'
import {
  asTool,
  createRuntime,
  defineAgent,
  defineGraph,
  defineTool,
  END,
  field,
  memoryStore,
  START,
} from '../index.ts'
import { sqliteStore } from '../store/sqlite/index.ts'
import { scriptedModel, testRuntime } from '../testing/index.ts'

const tool = (name, execute, options = {}) =>
  defineTool({ name, description: name, input: z.object({}), execute, ...options })

test('after a restart the node sees the price that the person saw, and nothing before the pause runs again', async () => {
  const file = tempFile()
  let price = 100
  const quote = tool('quote', () => price++, { readOnly: true })
  const graph = single(async (ctx) => {
    const seen = await ctx.call(quote, {})
    ctx.emit({ seen })
    return {
      seen,
      at: await ctx.now(),
      said: await ctx.ask(`Buy at ${seen}?`),
      exact: new Map([[1n, new Set([new Date(0)])]]),
    }
  })
  const first = createRuntime({ store: sqliteStore(file) })
  const { requests, id } = await first.run(graph, {})
  await first.close()
  await delay(5)
  const second = createRuntime({ graphs: [graph], store: sqliteStore(file) })
  await second.answer(requests[0].id, 'yes')
  const { out } = (await second.get(id)).output
  expect([out.seen, out.said, price, out.exact]).toEqual([100, 'yes', 101, new Map([[1n, new Set([new Date(0)])]])])
  expect(out.at.getTime()).toBeLessThanOrEqual(Date.parse(requests[0].createdAt))
  expect((await collect(second.events(id))).filter(({ type }) => type === 'data.emitted')).toHaveLength(1)
})

test('neither a catch nor a retry can swallow a pause', async () => {
  let caught = 0
  const graph = single((ctx) => ctx.ask('Go on?').catch(() => caught++), { retry: { attempts: 3 } })
  const run = await createRuntime().run(graph, {})
  expect([run.status, run.requests.length, caught]).toEqual(['waiting', 1, 0])
})

test('parallel pauses have their own ids, and each answer reaches its own branch', async () => {
  const ask = (amount) => async (_, ctx) => ({ log: [`${amount} ${await ctx.ask(`Send ${amount}?`)}`] })
  const runtime = createRuntime()
  const { requests } = await runtime.run(fork({ small: ask(1), large: ask(900) }), {})
  const idOf = (summary) => requests.find((request) => request.summary === summary).id
  expect((await runtime.answer(idOf('Send 900?'), 'no')).requests).toMatchObject([{ id: idOf('Send 1?') }])
  expect((await runtime.answer(idOf('Send 1?'), 'yes')).output.log).toEqual(['1 yes', '900 no'])
})

test('an answer reaches a branch while its sibling is still working', async () => {
  const { promise, resolve } = Promise.withResolvers()
  const store = memoryStore()
  const graph = fork({
    ask: async (_, ctx) => resolve(await ctx.ask('?')),
    busy: async () => ({ log: [await promise] }),
  })
  const running = createRuntime({ store }).run(graph, {})
  const other = createRuntime({ store })
  await expect.poll(() => other.requests()).toHaveLength(1)
  await other.answer((await other.requests())[0].id, 'hi', { wait: false })
  expect((await running).output.log).toEqual(['hi'])
})

test('a nested graph goes on from its pause', async () => {
  let reserved = 0
  const child = defineGraph({ name: 'child', state: logState() })
    .node('reserve', () => void reserved++)
    .node('confirm', async (_, ctx) => ({ log: [await ctx.ask('Sure?')] }))
    .edge(START, 'reserve')
    .edge('reserve', 'confirm')
    .edge('confirm', END)
    .compile()
  const runtime = createRuntime()
  const run = await runtime.run(
    single((ctx) => ctx.run(child, {})),
    {},
  )
  expect([(await runtime.answer(run.requests[0].id, 'yes')).output.out, reserved]).toEqual([{ log: ['yes'] }, 1])
  expect((await collect(runtime.events(run.id))).map(({ path }) => path)).toContain('only/confirm')
})

test("a finished tool does not run again when its sibling's pause is resumed; a child's usage surfaces", async () => {
  let paid = 0
  const usage = { inputTokens: 10, outputTokens: 1 }
  const helper = defineAgent({ name: 'helper', model: scriptedModel([{ text: 'fine', usage }]) })
  const calls = [{ name: 'pay' }, { name: 'single' }, { name: 'helper', args: { task: 'Check.' } }]
  const model = scriptedModel([
    { calls, usage },
    { text: 'Paid.', usage },
  ])
  const tools = [tool('pay', () => ++paid), asTool(single((ctx) => ctx.ask('Name?'))), asTool(helper)]
  const runtime = createRuntime()
  const { requests } = await runtime.run(defineAgent({ name: 'a', model, tools }), 'Pay.')
  const done = await runtime.answer(requests[0].id, 'Ann')
  expect([done.output, paid, done.usage]).toEqual(['Paid.', 1, { inputTokens: 30, outputTokens: 3 }])
  expect(model.requests[1].messages.slice(2).map(({ text }) => text)).toEqual(['1', '{"out":"Ann"}', 'fine'])
})

test('results come back in journal order, so a race has the same winner', async () => {
  const graph = single(async (ctx) => {
    const steps = [ctx.step('slow', () => delay(30).then(() => 'slow')), ctx.step('quick', () => 'quick')]
    const winner = await Promise.race(steps)
    await Promise.all(steps)
    return `${winner} ${await ctx.ask(`Was it ${winner}?`)}`
  })
  const runtime = createRuntime()
  const { requests } = await runtime.run(graph, {})
  expect((await runtime.answer(requests[0].id, 'yes')).output.out).toBe('quick yes')
})

test('an answer that fails its schema is refused, and the question stays open', async () => {
  const runtime = createRuntime()
  const graph = single((ctx) =>
    ctx.ask('How many?', { schema: z.number().refine((n) => n % 2 === 0, 'It must be even') }),
  )
  const { requests } = await runtime.run(graph, {})
  await expect(runtime.answer(requests[0].id, 'two')).rejects.toMatchObject({ code: 'INVALID_ANSWER' })
  await expect(runtime.approve(requests[0].id)).rejects.toMatchObject({ code: 'WRONG_REQUEST_KIND' })
  const [again] = (await runtime.answer(requests[0].id, 3)).requests
  expect(again.summary).toContain('It must be even')
  expect((await runtime.answer(again.id, 4)).output.out).toBe(4)
})

test('sleeps are saved, end on time even with jitter, and can time a question out', async () => {
  const runtime = testRuntime()
  const graph = single(async (ctx) => {
    await ctx.sleep(1000 + Math.random())
    await ctx.sleepUntil('2030-01-02T00:00:00Z')
    return Promise.race([ctx.ask('Anyone?'), ctx.sleep(60_000).then(() => 'nobody')])
  })
  expect(await runtime.run(graph, {})).toMatchObject({ status: 'waiting', wakeAt: '2030-01-01T00:00:01.001Z' })
  expect(await runtime.advance(1000)).toEqual([])
  expect(await runtime.advance(86_400_000)).toMatchObject([{ status: 'waiting', requests: [{ summary: 'Anyone?' }] }])
  expect(await runtime.advance(60_000)).toMatchObject([{ status: 'done', output: { out: 'nobody' }, requests: [] }])
})

test.each([
  [
    'orders something else',
    (ctx, buy) => ctx.call(buy, { usd: '900' }),
    'In its place came a call to "buy" with {"usd":"900"}.',
  ],
  ['ends early', () => 'nothing', '{"usd":"5"}. Nothing new was sent.'],
])('a node that %s sends nothing, says where, and the old code can resume it', async (_, changed, told) => {
  const store = memoryStore()
  const { buy, orders } = venue()
  const old = single(async (ctx) => [await ctx.call(buy, { usd: '5' }), await ctx.ask('More?')])
  const { requests, id } = await createRuntime({ store, policy: allow }).run(old, {})
  const strayed = await createRuntime({ store, policy: allow, graphs: [single((ctx) => changed(ctx, buy))] }).answer(
    requests[0].id,
    'no',
  )
  expect(strayed).toMatchObject({ status: 'failed', resumable: true, error: { code: 'NODE_STRAYED' } })
  expect(strayed.error.message).toMatch(/"only".*"buy" with {"usd":"5"}/)
  expect(strayed.error.message).toContain(told)
  const resumed = await createRuntime({ store, graphs: [old] }).resume(id)
  expect([resumed.output.out, orders.length]).toEqual([[{ id: 1, usd: '5' }, 'no'], 1])
})

test('a runtime holds several versions, and leaves alone a run whose version it lacks', async () => {
  const store = memoryStore()
  const version = (n) => single(async (ctx) => `${await ctx.ask('?')} v${n}`, undefined, { version: n })
  const { requests, id } = await createRuntime({ store }).run(version(1), {})
  const newer = createRuntime({ store, graphs: [version(2)] })
  expect((await newer.answer(requests[0].id, 'hi')).status).toBe('running')
  expect(await newer.recover()).toEqual([])
  await expect(newer.resume(id)).rejects.toThrow('needs version 1 of "single"')
  expect(await createRuntime({ store, graphs: [version(1), version(2)] }).recover()).toMatchObject([
    { output: { out: 'hi v1' } },
  ])
})

test("a tool's name means that of an agent's last version", async () => {
  const agent = (version) => {
    const tools = [tool('which', () => version)]
    return defineAgent({ name: 'desk', version, model: scriptedModel([]), tools })
  }
  expect(await createRuntime({ graphs: [agent(1), agent(2)] }).call('which', {})).toMatchObject({ output: 2 })
})

test('a writing tool that was cut off is unknown and not run again; a read and a step are', async () => {
  const store = memoryStore()
  const ran = []
  let hang = true
  const work = (name) => () => (ran.push(name) && hang ? new Promise(() => {}) : name)
  const graph = single((ctx) =>
    Promise.all([
      ctx.call(tool('write', work('write')), {}).catch(({ code }) => code),
      ctx.call(tool('read', work('read'), { readOnly: true }), {}),
      ctx.step('step', work('step')),
    ]),
  )
  const first = createRuntime({ store })
  await first.start(graph, {})
  await expect.poll(() => ran.length).toBe(3)
  await first.close()
  hang = false
  const [run] = await createRuntime({ store, graphs: [graph] }).recover()
  expect([run.output.out, ran.sort()]).toEqual([
    ['OUTCOME_UNKNOWN', 'read', 'step'],
    ['read', 'read', 'step', 'step', 'write'],
  ])
})

test('a run that loops for long resumes from a checkpoint, and its old laps can be pruned', async () => {
  const store = memoryStore()
  const { buy, orders } = venue()
  const graph = defineGraph({ name: 'months', state: { laps: field(0) } })
    .node('lap', async ({ laps }, ctx) => {
      if (laps % 100 === 0) await ctx.call(buy, { usd: '1' })
      await ctx.sleep(3_600_000)
      return { laps: laps + 1 }
    })
    .edge(START, 'lap')
    .route('lap', ['lap', END], ({ laps }) => (laps < 600 ? 'lap' : END))
    .compile()
  let longestRead = 0
  const read = async (journal, options) => {
    const page = await store.read(journal, options)
    longestRead = Math.max(longestRead, page.entries.length)
    return page
  }
  const runtime = testRuntime({ store: { ...store, read }, policy: allow })
  const { id } = await runtime.run(graph, {})
  await runtime.advance(500 * 3_600_000)
  expect(longestRead).toBeLessThan(300)
  expect((await runtime.prune({ olderThanMs: 0 })).events).toBeGreaterThan(2500)
  expect((await collect(runtime.events(id))).length).toBeLessThan(300)
  const [done] = await runtime.advance(100 * 3_600_000)
  expect([done.output, done.actions.length, orders.length]).toEqual([{ laps: 600 }, 6, 6])
})

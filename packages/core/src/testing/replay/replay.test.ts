import { expect, test } from 'vitest'
import { z } from 'zod'
import { call, price } from '../../../test/agent-kit.ts'
import { allow, venue } from '../../../test/venue.ts'
import { append, createRuntime, defineAgent, defineGraph, END, field, registerSecret, START } from '../../index.ts'
import { replay, scriptedModel, testRuntime } from '../index.ts'

const Verdict = z.object({ buy: z.boolean() })

function desk({
  usd = '100',
  label = 'seen',
  inverted = false,
  tools = [price],
  output = Verdict,
  symbols = ['BTC', 'ETH'],
} = {}) {
  const { buy, orders } = venue()
  const model = scriptedModel([call('price', { symbol: 'BTC' }), '{"buy":true}'])
  const judge = defineAgent({ name: 'judge', model, tools, output })
  const state = { seen: field([], { reduce: append }), go: field(false), wei: field(0n) }
  const graph = defineGraph({ name: 'desk', state })
    .map(
      'look',
      () => symbols,
      async (symbol, ctx) => ({ seen: [`${label} ${(await ctx.call('price', { symbol })).price}`] }),
    )
    .node('judge', async ({ seen }, ctx) => ({ go: (await ctx.run(judge, { seen })).buy, wei: 10n ** 20n }))
    .node('buy', async (_, ctx) => void (await ctx.call(buy, { usd })))
    .edge(START, 'look')
    .edge('look', 'judge')
    .route('judge', ['buy', END], ({ go }) => (go !== inverted ? 'buy' : END))
    .edge('buy', END)
    .compile()
  return { graph, model, orders }
}

async function exportOf(graph, runtime = createRuntime({ tools: [price], policy: allow })) {
  const { id } = await runtime.run(graph, {})
  return JSON.parse(JSON.stringify(await runtime.export(id)))
}

const single = (body, options?) =>
  defineGraph({ name: 'one', state: { out: field(null) } })
    .node('only', body, options)
    .edge(START, 'only')
    .edge('only', END)
    .compile()

test('the same code replays from a JSON file, with no model and no order', async () => {
  const { graph, model, orders } = desk()
  const replayed = await replay(graph, await exportOf(desk().graph))
  expect(replayed).toMatchObject({ status: 'done', steps: 6, output: { go: true, wei: 10n ** 20n } })
  expect([model.requests, orders]).toEqual([[], []])
})

test.each([
  [{ usd: '200' }, 'step 6, "buy". It calls buy({"usd":"200"}), where the run called buy({"usd":"100"}).'],
  [{ label: 'saw' }, 'step 1, "look". It returns {"seen":["saw 65000"]}, where the run had {"seen":["seen 65000"]}.'],
  [{ symbols: ['BTC'] }, 'step 1, "look". It no longer has the branch "1".'],
  [{ symbols: ['BTC', 'SOL'] }, 'step 1, "look". Branch "1": It calls price({"symbol":"SOL"})'],
  [{ inverted: true }, 'step 2, "judge". It goes on to the end, where the run went on to "buy".'],
  [{ tools: [] }, 'step 4, "judge/tools". It no longer has the tool "price".'],
  [{ output: Verdict.extend({ why: z.string() }) }, 'step 5, "judge/model". The answer no longer fits'],
])('a change names the step where it diverges: %#', async (change, message) => {
  await expect(replay(desk(change).graph, await exportOf(desk().graph))).rejects.toThrow(message)
})

test('a run that waits replays as far as it got', async () => {
  const exported = await exportOf(desk().graph, createRuntime({ tools: [price] }))
  expect(await replay(desk().graph, exported)).toMatchObject({ status: 'waiting', steps: 6 })
  await expect(replay(desk({ usd: '1' }).graph, exported)).rejects.toThrow('It calls buy({"usd":"1"})')
})

test('a race has the winner that it had, and no step runs again', async () => {
  let effects = 0
  const graph = single(async (_, ctx) => {
    await ctx.step('count', () => ++effects)
    return { out: await Promise.race([ctx.ask('Well?'), ctx.sleep(1000).then(() => 'late')]) }
  })
  const runtime = testRuntime()
  const { id } = await runtime.run(graph, {})
  await runtime.advance(1000)
  expect(await replay(graph, await runtime.export(id))).toMatchObject({ output: { out: 'late' } })
  expect(effects).toBe(1)
})

test('code that catches errors cannot hide a divergence, and a dropped call is one', async () => {
  const exported = await exportOf(single(async (_, ctx) => void (await ctx.call(price, { symbol: 'BTC' }))))
  const catching = single(async (_, ctx) => void (await ctx.call(price, { symbol: 'ETH' }).catch(() => {})))
  await expect(replay(catching, exported)).rejects.toMatchObject({ code: 'REPLAY_DIVERGED' })
  await expect(
    replay(
      single(() => {}),
      exported,
    ),
  ).rejects.toThrow('It no longer calls price({"symbol":"BTC"}).')
})

test('a failure replays as a failure, and after a retry as what came of that', async () => {
  let isDown = true
  const graph = single((_, ctx) => ctx.step('fetch', () => (isDown ? Promise.reject(new Error('Down.')) : { out: 1 })))
  const runtime = createRuntime()
  const { id } = await runtime.run(graph, {})
  expect(await replay(graph, await runtime.export(id))).toMatchObject({ status: 'failed' })
  const forgiving = single((_, ctx) => ctx.step('fetch', () => ({})).catch(() => ({})))
  await expect(replay(forgiving, await runtime.export(id))).rejects.toThrow('It succeeds, where the run failed')
  isDown = false
  await runtime.retry(id)
  expect(await replay(graph, await runtime.export(id))).toMatchObject({ output: { out: 1 } })
})

test('updates, forks and pruned laps replay', async () => {
  const graph = defineGraph({ name: 'laps', state: { laps: field(0), step: field(1) } })
    .node('lap', async ({ laps, step }, ctx) => {
      await ctx.sleep(1000)
      return { laps: laps + step }
    })
    .edge(START, 'lap')
    .route('lap', ['lap', END], ({ laps }) => (laps < 1000 ? 'lap' : END))
    .compile()
  const runtime = testRuntime({ graphs: [graph] })
  const { id } = await runtime.run(graph, {})
  await runtime.advance(100_000)
  await runtime.update(id, { step: 2 })
  await runtime.advance(5000)
  expect((await runtime.prune({ olderThanMs: 1 })).events).toBeGreaterThan(0)
  expect(await replay(graph, await runtime.export(id))).toMatchObject({ status: 'waiting' })

  const fork = await runtime.fork(id, { at: 'lap', state: { laps: 5000 } })
  await runtime.advance(1000)
  expect(await replay(graph, await runtime.export(fork.id))).toMatchObject({ output: { laps: 5002 } })
})

test('an export holds no secret and nothing that was signed, and still replays', async () => {
  const { buy } = venue({ execute: (place, ctx) => ctx.commit('0xsigned').then(place) })
  const graph = single(async (_, ctx) => {
    await ctx.call(buy, { usd: '1' })
    return { out: 'a-secret-in-the-state' }
  })
  registerSecret('a-secret-in-the-state')
  const exported = await exportOf(graph)
  expect(JSON.stringify(exported)).toContain('action.committed')
  expect(JSON.stringify(exported)).not.toMatch(/0xsigned|a-secret/)
  expect(await replay(graph, exported)).toMatchObject({ status: 'done' })
})

test.each([undefined, {}, { format: 2, events: [] }, { format: 1, events: [{}] }])(
  '%j is not an export',
  async (bad) => {
    await expect(replay(desk().graph, bad)).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  },
)

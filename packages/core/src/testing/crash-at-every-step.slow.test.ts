import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { logState, single } from '../../test/graphs.ts'
import { venue } from '../../test/venue.ts'
import { defineAgent, defineGraph, defineTool, END, START } from '../index.ts'
import { crashAtEveryStep, scriptedModel, testRuntime } from './index.ts'

const { graph: shapes } = fc.letrec((tie) => ({
  graph: fc.array(tie('node'), { minLength: 1, maxLength: 3 }),
  node: fc.record({
    kind: fc.constantFrom('plain', 'plain', 'parallel', 'map', 'rescued', 'twice'),
    branches: fc.array(fc.array(tie('move'), { maxLength: 2 }), { minLength: 1, maxLength: 2 }),
  }),
  move: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('step', 'ask'),
    fc.constantFrom('step', 'sleep', 'pair', 'emit'),
    fc.array(tie('node'), { minLength: 1, maxLength: 1 }),
  ),
}))

/** Builds a graph from a shape. Each step reports its own name when it starts, and again when its node has its result. */
function build(shape, name, report) {
  const body = (moves, place) => async (ctx, lap) => {
    const log = []
    for (const [index, move] of moves.entries()) {
      const id = `${place}.${index}@${lap}`
      const step = async (label) => {
        const value = await ctx.step(label, () => report('start', label) ?? BigInt(label.length))
        return report('have', label) ?? value
      }
      if (move === 'step') log.push(await step(id))
      else if (move === 'ask') log.push(await ctx.ask(id))
      else if (move === 'sleep') await ctx.sleep(1000)
      else if (move === 'emit') ctx.emit(id)
      else if (move === 'pair') log.push(await Promise.all([step(id), ctx.ask(id), step(`${id}+`)]))
      else log.push(await ctx.run(build(move, id, report), {}))
    }
    return { log: [place, ...log] }
  }
  let builder = defineGraph({ name, state: logState() })
  const names = shape.map((_, index) => `n${index}`)
  for (const [index, { kind, branches }] of shape.entries()) {
    const [node, next] = [names[index], names[index + 1] ?? END]
    const bodies = branches.map((moves, branch) => body(moves, `${name}/${node}/${branch}`))
    const laps = ({ log }) => log.filter((item) => item === `${name}/${node}/0`).length
    if (kind === 'parallel')
      builder = builder.parallel(node, Object.fromEntries(bodies.map((run, i) => [`b${i}`, (_, ctx) => run(ctx, 0)])))
    else if (kind === 'map')
      builder = builder.map(
        node,
        () => bodies,
        (run, ctx) => run(ctx, 0),
        { concurrency: 1 },
      )
    else if (kind !== 'rescued') builder = builder.node(node, (state, ctx) => bodies[0](ctx, laps(state)))
    else {
      const fail = (_, ctx) => bodies[0](ctx, 0).then(() => Promise.reject(new Error(node)))
      builder = builder
        .node(node, fail, { retry: { attempts: 2 } })
        .onError(node, next, ({ message }) => ({ log: [message] }))
    }
    builder =
      kind === 'twice'
        ? builder.route(node, [node, next], (state) => (laps(state) < 2 ? node : next))
        : builder.edge(node, next)
  }
  return builder.edge(START, 'n0').compile()
}

test('random graphs, cut off at every commit, end the same and repeat no finished effect', async () => {
  let crashes = 0
  const property = fc.asyncProperty(shapes, async (shape) => {
    const finished = new Set()
    const repeated = []
    const report = (what, id) => void (what === 'have' ? finished.add(id) : finished.has(id) && repeated.push(id))
    const options = { respond: ({ summary }) => `re ${summary}`, beforeEach: () => finished.clear() }
    const result = await crashAtEveryStep(build(shape, 'g', report), {}, options)
    expect([result.run.status, repeated]).toEqual(['done', []])
    crashes += result.crashes
  })
  await fc.assert(property, { seed: 3, numRuns: 80, endOnFailure: true })
  expect(crashes).toBeGreaterThan(1000)
}, 300_000)

test('an agent that orders, cut off at every commit, orders at most once and says what it did', async () => {
  const { buy, orders } = venue()
  const model = scriptedModel(({ messages }) =>
    messages.length === 1 ? { calls: [{ name: 'buy', args: { usd: '5' } }] } : messages.at(-1).text,
  )
  const { crashes } = await crashAtEveryStep(defineAgent({ name: 'a', model, tools: [buy] }), 'Buy.', {
    beforeEach: () => orders.splice(0),
    afterEach: (run) =>
      expect([run.output, orders.length]).toBeOneOf([
        ['{"id":1,"usd":"5"}', 1],
        ['Error NOT_DONE: Not placed.', 0],
      ]),
  })
  expect(crashes).toBeGreaterThan(10)
})

test('it catches a node that reaches the world behind the journal', async () => {
  let visits = 0
  const leaky = single((ctx) => {
    const seen = ++visits
    return ctx.step('s', () => 1).then(() => seen)
  })
  await expect(crashAtEveryStep(leaky, {}, { beforeEach: () => (visits = 0) })).rejects.toMatchObject({
    code: 'CRASH_TEST_FAILED',
  })
})

test('stubs stand in for tools and actions, and arguments are still checked', async () => {
  const { buy, orders } = venue()
  const real = defineTool({ name: 'price', description: '', input: z.object({}), execute: () => 'real' })
  const runtime = testRuntime({ stubs: { price: () => '9', buy: ({ usd }) => `stub ${usd}` } })
  const run = await runtime.run(
    single(async (ctx) => ctx.call(buy, { usd: await ctx.call(real, {}) })),
    {},
  )
  expect([run.output.out, orders, runtime.calls.length]).toEqual(['stub 9', [], 2])
  expect((await runtime.call(buy, { usd: 9 })).error.code).toBe('INVALID_ARGUMENTS')
})

test('a stub stands in for a tool that is called by name, and a run that fails undisturbed is no pass', async () => {
  const graph = single((ctx) => ctx.call('get_price', { symbol: 'BTC' }))
  const { run } = await crashAtEveryStep(graph, {}, { stubs: { get_price: ({ symbol }) => `${symbol} 9` } })
  expect(run.output.out).toBe('BTC 9')
  await expect(crashAtEveryStep(graph, {})).rejects.toThrow(/Undisturbed.*UNKNOWN_TOOL/)
})

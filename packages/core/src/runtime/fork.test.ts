import { expect, test } from 'vitest'
import { call, setUpAgent } from '../../test/agent-kit.ts'
import { allow, venue } from '../../test/venue.ts'
import { append, createRuntime, defineGraph, END, field, memoryStore, START } from '../index.ts'

function chain(name: string, nodes: Record<string, (state, ctx) => unknown>) {
  const names = Object.keys(nodes)
  let graph = defineGraph({ name, state: { risk: field('high'), log: field([], { reduce: append }) } })
  for (const node of names) graph = graph.node(node, nodes[node])
  for (const [index, from] of [START, ...names].entries()) graph = graph.edge(from, names[index] ?? END)
  return graph.compile()
}

const buying = (buy) => async (_, ctx) => ({ log: [`order ${(await ctx.call(buy, { usd: '5' })).id}`] })
const judging = ({ risk }) => ({ log: [risk] })

async function bought() {
  const { buy, orders } = venue()
  const store = memoryStore()
  const graph = chain('desk', { buy: buying(buy), judge: judging })
  const runtime = createRuntime({ graphs: [graph], policy: allow, store })
  return { graph, store, runtime, orders, run: await runtime.run(graph, {}, { user: 'ann' }) }
}

test('a fork of a run that bought does not buy again, and leaves that run as it was', async () => {
  const { runtime, orders, run } = await bought()
  const fork = await runtime.fork(run.id, { at: 'judge', state: { risk: 'low' } })
  expect(fork).toMatchObject({
    user: 'ann',
    fork: { of: run.id, at: 'judge' },
    output: { log: ['order 1', 'low'] },
    actions: [],
  })
  expect(orders).toHaveLength(1)
  expect(await runtime.get(run.id)).toEqual(run)
  expect((await runtime.spending({ user: 'ann', mode: 'paper' })).entries).toHaveLength(1)
})

test('an action after its start asks, whatever the policy allows', async () => {
  const { runtime, orders, run } = await bought()
  const fork = await runtime.fork(run.id, { at: 'buy' })
  expect(fork.requests).toMatchObject([{ kind: 'approval', reason: expect.stringContaining('fork') }])
  expect(orders).toHaveLength(1)
  expect(await runtime.approve(fork.requests[0].id)).toMatchObject({ output: { log: ['order 2', 'high'] } })
})

test('a question is asked again, and is not given its old answer', async () => {
  const graph = chain('asks', { ask: async (_, ctx) => ({ log: [await ctx.ask('Which?')] }) })
  const runtime = createRuntime({ graphs: [graph] })
  const run = await runtime.answer((await runtime.run(graph, {})).requests[0].id, 'old')
  const fork = await runtime.fork(run.id, { at: 'ask' })
  expect(await runtime.answer(fork.requests[0].id, 'new')).toMatchObject({ id: fork.id, output: { log: ['new'] } })
})

test('a fork within a child goes on at that step, and a branch beside it does not send its order again', async () => {
  const sent = Promise.withResolvers<void>()
  const judged = Promise.withResolvers<void>()
  const { buy, orders } = venue()
  const slow = venue({
    orders,
    execute(place) {
      sent.resolve()
      return judged.promise.then(place)
    },
  })
  const child = chain('child', {
    buy: buying(buy),
    wait: (_, ctx) => ctx.step('wait', () => sent.promise),
    judge(state) {
      judged.resolve()
      return judging(state)
    },
  })
  const graph = defineGraph({ name: 'parent', state: { log: field([], { reduce: append }) } })
    .parallel('both', {
      inner: async (_, ctx) => ({ log: (await ctx.run(child, {})).log }),
      beside: async (state, ctx) => {
        await ctx.step('follow', async () => {
          while (orders.length === 0) await new Promise(setImmediate)
        })
        return buying(slow.buy)(state, ctx)
      },
    })
    .edge(START, 'both')
    .edge('both', END)
    .compile()
  const runtime = createRuntime({ graphs: [graph, child], policy: allow })
  const run = await runtime.run(graph, {})
  const fork = await runtime.fork(run.id, { at: 'both/inner/judge', state: { risk: 'low' } })
  expect(fork).toMatchObject({ status: 'done', output: { log: ['order 1', 'low', 'order 2'] } })
  expect(orders).toHaveLength(2)
})

test("an agent's fork sees the thread as it was, adds nothing to it, and counts only its own tokens", async () => {
  const usage = { inputTokens: 10, outputTokens: 1 }
  const script = ['Hello.', { ...call('price', { symbol: 'BTC' }), usage }, 'High.', { text: 'Low.', usage }]
  const { runtime, model, ask } = setUpAgent(script)
  await ask('Hi.', 't')
  const run = await ask('BTC?', 't')
  const history = await runtime.history('t')
  expect(await runtime.fork(run.id, { at: 'model' })).toMatchObject({ output: 'Low.', usage })
  expect(model.requests[3].messages).toEqual(model.requests[2].messages)
  expect(await runtime.history('t')).toEqual(history)
})

test('the same id gives the same fork, and no other', async () => {
  const { runtime, run } = await bought()
  const fork = await runtime.fork(run.id, { at: 'judge', id: 'f' })
  expect(await runtime.fork(run.id, { at: 'judge', id: 'f' })).toEqual(fork)
  for (const other of [{ id: 'f', state: { risk: 'low' } }, { id: run.id }]) {
    await expect(runtime.fork(run.id, { at: 'judge', ...other })).rejects.toMatchObject({ code: 'ID_CONFLICT' })
  }
})

test.each([
  [{ at: 'judg' }, 'never ran a node "judg"'],
  [{}, 'Say at which node'],
  [{ at: 'judge', state: { rsk: 'low' } }, '"rsk"'],
  [{ at: 'judge', state: { risk: 1 } }, 'holds text'],
  [{ at: 'judge', values: {} }, 'no option "values"'],
  [{ at: 'judge', user: 'bob' }, 'There is no run'],
])('a bad fork is refused, and nothing is stored: %j', async (options, message) => {
  const { runtime, run } = await bought()
  await expect(runtime.fork(run.id, options)).rejects.toThrow(message)
  expect(await runtime.list()).toEqual([run])
})

test("another project's run cannot be forked", async () => {
  const { graph, store, run } = await bought()
  const other = createRuntime({ graphs: [graph], store, project: 'other' })
  await expect(other.fork(run.id, { at: 'judge' })).rejects.toThrow(/project|no run/)
})

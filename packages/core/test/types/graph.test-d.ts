import { z } from 'zod'
import {
  append,
  asTool,
  createRuntime,
  defineAction,
  defineAgent,
  defineGraph,
  defineTool,
  END,
  field,
  type Model,
  START,
} from '../../src/index.ts'

declare const model: Model
const expectType = <Value>(_: Value): void => {}

const rsi = defineTool({ name: 'rsi', description: '', input: z.object({ symbol: z.string() }), execute: () => 30 })
const start = defineGraph({
  name: 'dip',
  state: {
    symbol: field<string>(),
    rsi: field(50),
    side: field<'buy' | 'sell'>('buy'),
    log: field<string[]>([], { reduce: append }),
  },
})
const built = start
  .node('measure', async ({ symbol }, ctx) => ({ rsi: await ctx.call(rsi, { symbol }), side: 'sell' }))
  .node('maybe', ({ rsi }) => (rsi > 1 ? { log: ['x'] } : undefined))
  .node('quiet', async (_, ctx) => ctx.sleep(1))
  .parallel('both', { a: ({ symbol }) => ({ log: [symbol] }), b: async (_, ctx) => ({ log: [await ctx.ask('?')] }) })
  .map(
    'each',
    ({ log }) => log,
    (item) => ({ rsi: item.length }),
  )
  .edge(START, 'measure')
  .route('measure', ['maybe', END], ({ rsi }) => (rsi < 30 ? 'maybe' : END))

// @ts-expect-error There is no such node.
built.edge('measure', 'mabye')
// @ts-expect-error There is no such node.
built.onError('mesure', END)
// @ts-expect-error The route chooses a node that it did not declare.
built.route('measure', ['maybe'], () => 'both')
// @ts-expect-error The key is not in the state.
start.node('a', () => ({ rsi: 1, rsii: 2 }))
// @ts-expect-error The key is not in the state.
start.node('a', async ({ rsi }) => ({ rsi, rsii: 2 }))
// @ts-expect-error The key is not in the state.
start.parallel('a', { x: ({ rsi }) => ({ rsi, rsii: 2 }) })
start.map(
  'a',
  ({ log }) => log,
  // @ts-expect-error The key is not in the state.
  (item) => ({ log: [item], rsii: 2 }),
)
// @ts-expect-error The value has the wrong type.
start.node('a', () => ({ rsi: '1' }))
// @ts-expect-error The tool has no such argument.
start.node('a', async (_, ctx) => void (await ctx.call(rsi, { symbl: 'x' })))

const graph = built.compile()
const runtime = createRuntime({ graphs: [graph], tools: [rsi, asTool(graph)] })
const run = await runtime.run(graph, { symbol: 'BTC' })
if (run.status === 'done') expectType<number>(run.output.rsi)
// @ts-expect-error A field with no default is required.
await runtime.run(graph, {})

const sizer = defineAgent({ name: 'sizer', model, input: z.object({ symbol: z.string() }) })
createRuntime().run(sizer, { symbol: 'BTC' })
// @ts-expect-error Its input has no such field.
createRuntime().run(sizer, { symbl: 'BTC' })
// @ts-expect-error A number is neither text nor an object.
createRuntime().run(defineAgent({ name: 'plain', model }), 5)

const judge = defineAgent({ name: 'judge', model, output: z.object({ buy: z.boolean() }) })
start.node('a', async (_, ctx) => {
  expectType<boolean>((await ctx.run(judge, 'Buy?')).buy)
  expectType<string>(await ctx.run(defineAgent({ name: 'plain', model }), 'Hello'))
  expectType<number>(await ctx.ask('How many?', { schema: z.number() }))
})

const prepare = () => ({ summary: '', scope: { account: '', mode: 'paper' as const }, spend: [], plan: 0 })
const action = <Output>(output: Output) => {
  const done = () => ({ status: 'done' as const, output })
  const input = z.object({ usd: z.string(), note: z.string().optional() })
  return defineAction({ name: 'act', description: '', input, prepare, execute: done, reconcile: done })
}
const [buy, pay] = [action({ id: 1 }), action('hash')]
start.node('a', async (_, ctx) => {
  const results = await ctx.batch(['1', '2'].map((usd) => ({ tool: buy, args: { usd } })))
  for (const result of results) if (result.status === 'ok') expectType<number>(result.output.id)
  const [, paid] = await ctx.batch([
    { tool: buy, args: { usd: '1' } },
    { tool: pay, args: { usd: '2' } },
  ])
  if (paid.status === 'ok') expectType<string>(paid.output)
  // @ts-expect-error The amount is a decimal string.
  await ctx.batch([{ tool: buy, args: { usd: 1 } }])
})

declare module '../../src/index.ts' {
  interface KnownTools {
    typed_buy: typeof buy
  }
}
start.node('a', async (_, ctx) => {
  expectType<number>((await ctx.call('typed_buy', { usd: '1' })).id)
  await ctx.call('any_other_tool')
  // @ts-expect-error The field is misspelt.
  await ctx.call('typed_buy', { usd: '1', noet: '' })
  // @ts-expect-error It has a required argument.
  await ctx.call('typed_buy')
  // @ts-expect-error The output of a tool that is not known has no type.
  expectType<number>(await ctx.call('any_other_tool', {}))
})

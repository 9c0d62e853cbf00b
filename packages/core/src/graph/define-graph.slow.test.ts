import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createMachine, transition } from 'xstate'
import { createRuntime, defineGraph, END, field, START, toMachineConfig, toMermaid } from '../index.ts'

const base = () =>
  defineGraph({ name: 'g', state: { n: field(0) } })
    .node('quote', ({ n }) => ({ n: n + 1 }))
    .node('settle', () => {})
    .edge(START, 'quote')

const loop = base()
  .route('quote', ['quote', 'settle'], ({ n }) => (n < 3 ? 'quote' : 'settle'))
  .onError('quote', END)
  .edge('settle', END)
  .compile()

test.each([
  [base().edge('quote', 'setle'), 'unknown node "setle". Did you mean "settle"?'],
  [base().edge('quote', END).edge('settle', END), '"settle" is unreachable'],
  [base().edge('quote', 'settle'), '"settle" is a dead end'],
  [base().edge('quote', 'settle').edge('quote', END), '"quote" has more than one way out'],
  [base().node('quote', () => {}), '"quote" is defined twice'],
  [base().node('a.b', () => {}), 'a name that cannot be used'],
  [base().parallel('vote', { a() {} }, { join: 2 }), 'a join that can never fire'],
])('compile names the fault %#', (builder, message) => {
  expect(() => builder.compile()).toThrow(message)
})

test('edges, routes and cycles run to the final state', async () => {
  expect(await createRuntime().run(loop, {})).toMatchObject({ status: 'done', output: { n: 3 } })
})

test('input is checked before anything is stored', async () => {
  const runtime = createRuntime()
  const graph = defineGraph({ name: 'g', state: { symbol: field<string>() } })
    .edge(START, END)
    .compile()
  await expect(runtime.run(graph, {})).rejects.toThrow('lacks "symbol"')
  await expect(runtime.run(graph, { symbol: 'a', symbl: 'b' })).rejects.toThrow('Did you mean "symbol"?')
  expect(await runtime.list()).toEqual([])
})

test.each([
  [() => ({ m: 1 }), 'INVALID_UPDATE', '"m"'],
  [() => ({ n: new WeakMap() }), 'VALUE_NOT_STORABLE', '"n" is an instance of WeakMap'],
  [(state) => void state.n++, 'NODE_FAILED', 'The state is frozen'],
  [() => ({ n: -1 }), 'INVALID_ROUTE', 'chose "elsewhere"'],
  [() => {}, 'STEP_LIMIT', 'limit of 5 steps'],
])('a wrong node fails its run clearly %#', async (body, code, message) => {
  const graph = defineGraph({ name: 'g', state: { n: field(0) }, limits: { steps: 5 } })
    .node('a', body)
    .edge(START, 'a')
    .route('a', ['a', END], ({ n }) => (n < 0 ? 'elsewhere' : 'a'))
    .compile()
  expect((await createRuntime().run(graph, {})).error).toEqual({ code, message: expect.stringContaining(message) })
})

test('the machine config is plain data that XState runs', () => {
  const machine = createMachine(JSON.parse(JSON.stringify(toMachineConfig(loop))))
  const at = (value, type) => transition(machine, machine.resolveState({ value }), { type })[0].value
  expect([at(START, 'next'), at('quote', 'to:settle'), at('quote', 'error')]).toEqual(['quote', 'settle', END])
})

test('Mermaid shows edges, routes and error routes, and names stay text', () => {
  expect(toMermaid(loop)).toContain('n1 -.-> n1\n  n1 -.-> n2\n  n1 -. error .-> n3\n  n2 --> n3')
  const odd = defineGraph({ name: 'g', state: {} })
    .node('a"]<b>', () => {})
    .edge(START, 'a"]<b>')
    .edge('a"]<b>', END)
  expect(toMermaid(odd.compile())).toContain('n1["a#34;#93;#60;b#62;"]')
})

test('wrong names, keys and types fail to compile', () => {
  const root = join(import.meta.dirname, '../../../..')
  const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['-p', 'packages/core/test/types'], {
    cwd: root,
  })
  expect([String(stdout), status]).toEqual(['', 0])
})

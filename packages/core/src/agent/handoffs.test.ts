import { expect, test } from 'vitest'
import { z } from 'zod'
import { call, isValidHistory, price, setUpAgent } from '../../test/agent-kit.ts'
import { createRuntime, defineAgent, defineTool, type Graph, memoryStore } from '../index.ts'
import { scriptedModel } from '../testing/index.ts'

const close = defineTool({
  name: 'close',
  description: 'Closes.',
  input: { type: 'object' },
  needsApproval: true,
  execute: () => 'closed',
})
const named = (name: string, more = {}) => defineAgent({ name, model: scriptedModel([]), ...more })

test('the other agent goes on with the conversation, with its own instructions and tools, after a restart too', async () => {
  const model = scriptedModel([call('close'), 'It is closed.'])
  const risk = defineAgent({ name: 'risk', model, tools: [close], instructions: ({ user }) => `Guard ${user}.` })
  const store = memoryStore()
  const front = setUpAgent([call('price', { symbol: 'BTC' }), call('transfer_to_risk')], {
    instructions: 'Greet.',
    handoffs: [risk],
    runtime: { store },
  })
  const waiting = await front.runtime.run(front.agent, 'Get me out.', { user: 'ann' })
  const run = await createRuntime({ graphs: [front.agent], store }).approve(waiting.requests[0].id)

  expect(run).toMatchObject({ status: 'done', output: 'It is closed.' })
  expect(front.model.requests.map(({ tools }) => tools.map(({ name }) => name))).toEqual([
    ['transfer_to_risk', 'price'],
    ['transfer_to_risk', 'price'],
  ])
  const last = model.requests[1]
  expect(last).toMatchObject({ instructions: 'Guard ann.', tools: [close] })
  expect(last.messages[0].text).toBe('Get me out.')
  expect(last.messages[2].text).toContain('65000')
  expect(isValidHistory(last.messages)).toBe(true)
  expect(front.runtime.tools.list()).toEqual([price, close])
})

test('of two handoffs in one reply the first is made', async () => {
  const model = scriptedModel(['First.'])
  const handoffs = [named('b'), defineAgent({ name: 'a', model })]
  const { ask } = setUpAgent([{ calls: [{ name: 'transfer_to_a' }, { name: 'transfer_to_b' }] }], { handoffs })
  expect(await ask()).toMatchObject({ output: 'First.' })
  expect(model.requests[0].messages.at(-1)).toMatchObject({ isError: true, name: 'transfer_to_b' })
})

test("the first agent's output and limits still hold, and the second's can lower them", async () => {
  const judge = defineAgent({ name: 'judge', model: scriptedModel(['No JSON.', '{"ok":true}']) })
  const typed = setUpAgent([call('transfer_to_judge')], { handoffs: [judge], output: z.object({ ok: z.boolean() }) })
  expect(await typed.ask()).toMatchObject({ output: { ok: true } })

  for (const [first, second] of [
    [3, 50],
    [50, 3],
  ]) {
    const model = scriptedModel(() => call('price', { symbol: 'BTC' }))
    const busy = defineAgent({ name: 'busy', model, tools: [price], limits: { steps: second } })
    const { ask } = setUpAgent([call('transfer_to_busy')], { handoffs: [busy], limits: { steps: first } })
    expect(await ask()).toMatchObject({ error: { code: 'STEP_LIMIT' } })
    expect(model.requests).toHaveLength(2)
  }
})

test('a ring is refused, and no run begins', async () => {
  expect(() => named('a', { handoffs: [named('b', { handoffs: [named('a')] })] })).toThrow('ring: a -> b -> a')

  const handoffs: Graph[] = []
  const a = named('a', { handoffs })
  handoffs.push(named('b', { handoffs: [a] }))
  const runtime = createRuntime()
  await expect(runtime.run(a, 'Go.')).rejects.toThrow('ring: a -> b -> a')
  expect(await runtime.list()).toEqual([])
})

test.each([
  [{ handoffs: [price] }, 'a list of agents'],
  [{ handoffs: [named('b'), named('b')] }, 'Two agents'],
  [{ handoffs: [named('b', { output: z.object({}) })] }, 'another output schema'],
  [{ handoff: [] }, 'handoffs'],
  [{ instructions: ['Be brief.'] }, 'text or a function'],
  [{ limits: { usd: 0.5 } }, 'limits.usd'],
  [{ limits: { usd: '0' } }, 'limits.usd'],
])('what cannot be obeyed is refused: %#', (options, message) => {
  expect(() => named('a', options)).toThrow(message)
})

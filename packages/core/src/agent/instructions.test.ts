import { expect, test } from 'vitest'
import { z } from 'zod'
import { call, setUpAgent } from '../../test/agent-kit.ts'
import { asTool, createRuntime, defineAgent, defineTool, memoryStore, registerSecret } from '../index.ts'
import { scriptedModel, testClock } from '../testing/index.ts'

test('a function writes the instructions once, and a restart keeps them', async () => {
  const pay = defineTool({ name: 'pay', description: 'Pays.', input: {}, needsApproval: true, execute: () => 'paid' })
  const options = { store: memoryStore(), clock: testClock('2031-02-03') }
  registerSecret('a-secret-of-the-prompt')
  let written = 0
  const { agent, model, runtime } = setUpAgent([call('pay'), 'Paid.'], {
    tools: [pay],
    instructions: async ({ user, now }) => `${++written} ${user} ${now.toISOString()} a-secret-of-the-prompt`,
    runtime: options,
  })
  const { requests } = await runtime.run(agent, 'Pay.', { user: 'ann' })
  await createRuntime({ graphs: [agent], ...options }).approve(requests[0].id)

  const [before, after] = model.requests
  expect(before.instructions).toMatch(/^1 ann 2031-02-03T00:00:00.000Z /)
  expect(before.instructions).not.toContain('a-secret')
  expect(after.instructions).toBe(before.instructions)
  expect(after.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool'])
})

test('instructions that are not text fail the run before the model is asked', async () => {
  const { ask, model } = setUpAgent([], { instructions: (() => undefined) as never })
  expect(await ask()).toMatchObject({ error: { message: expect.stringContaining('must return text') } })
  expect(model.requests).toEqual([])
})

test('an object reaches the model as JSON, checked by `input`, as a tool too', async () => {
  const model = scriptedModel(({ messages }) => messages[0].text)
  const runtime = createRuntime()
  expect(await runtime.run(defineAgent({ name: 'any', model }), { wei: 5n })).toMatchObject({ output: '{"wei":"5"}' })

  const strict = defineAgent({ name: 'strict', model, input: z.object({ symbol: z.string() }) })
  await expect(runtime.run(strict, { symbl: 'BTC' } as never)).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  expect(await runtime.call(asTool(strict), { symbol: 'BTC' })).toMatchObject({ output: '{"symbol":"BTC"}' })
})

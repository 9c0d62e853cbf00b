import { expect, test } from 'vitest'
import { call, price } from '../../test/agent-kit.ts'
import { asTool, createRuntime, defineAgent, fallback } from '../index.ts'
import { scriptedModel } from '../testing/index.ts'

// 100,000 tokens in at $1 a million, and 10,000 out at $10: $0.20 a request.
const usage = { inputTokens: 100_000, outputTokens: 10_000 }
const priced = { price: { input: '1', output: '10' } }
const endless = (options = {}) => scriptedModel(() => ({ ...call('price', { symbol: 'BTC' }), usage }), options)

test('a run stops before the first request past its limit, and says what it cost', async () => {
  const model = endless(priced)
  const agent = defineAgent({ name: 'a', model, tools: [price], limits: { usd: '0.50' } })
  expect(await createRuntime().run(agent, 'Go.')).toMatchObject({
    error: { code: 'COST_LIMIT' },
    usage: { usd: '0.6' },
  })
  expect(model.requests).toHaveLength(3)
})

test.each([
  [priced, 2, '0.6', 'COST_LIMIT'],
  [{}, 0, '0.2', 'MODEL_PRICE_UNKNOWN'],
])("an agent's limit binds the agents that it calls: %#", async (options, requests, usd, code) => {
  const inner = endless(options)
  const child = defineAgent({ name: 'child', model: inner, tools: [price] })
  const model = scriptedModel(
    [{ ...call('child', { task: 'Go.' }), usage }, ({ messages }) => messages.at(-1).text],
    priced,
  )
  const parent = defineAgent({ name: 'parent', model, tools: [asTool(child)], limits: { usd: '0.50' } })
  const run = await createRuntime().run(parent, 'Go.')
  expect(inner.requests).toHaveLength(requests)
  expect(run.usage.usd).toBe(usd)
  expect(JSON.stringify(run)).toContain(code)
})

test('a model with no known price is never asked under a limit', async () => {
  const limits = { usd: '1' }
  expect(() => defineAgent({ name: 'a', model: endless(), limits })).toThrow('price of scripted/script is not known')
  const first = endless(priced)
  const agent = defineAgent({ name: 'a', model: fallback([first, endless()]), limits })
  expect(await createRuntime().run(agent, 'Go.')).toMatchObject({ error: { code: 'MODEL_PRICE_UNKNOWN' } })
  expect(first.requests).toHaveLength(0)
})

test('a cost that is not known is absent, not zero', async () => {
  const agent = defineAgent({ name: 'a', model: scriptedModel([{ text: 'Hi.', usage }]) })
  expect((await createRuntime().run(agent, 'Go.')).usage).toEqual(usage)
})

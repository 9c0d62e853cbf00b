import { expect, test } from 'vitest'
import { call, price } from '../../test/agent-kit.ts'
import { defineAction, defineAgent } from '../index.ts'
import { evaluate, scriptedModel } from './index.ts'

const usage = { inputTokens: 900, outputTokens: 100 }
const model = scriptedModel(
  ({ messages }) =>
    messages.length === 1 ? { ...call('price', { symbol: 'BTC' }), usage } : { text: 'At 65000.', usage },
  { price: { input: '1', output: '1' } },
)
const agent = defineAgent({ name: 'analyst', model, tools: [price] })

test('it scores each case, adds up the cost, and says why one failed', async () => {
  const { table, passed, failed } = await evaluate(agent, [
    { input: 'BTC?', calls: [{ tool: 'price', args: { symbol: /btc/i } }], answer: 'at 65000' },
    { input: 'ETH | x', calls: [{ tool: 'price', args: { symbol: 'ETH' } }] },
  ])
  expect([passed, failed]).toEqual([1, 1])
  expect(table.split('\n')).toEqual([
    '| Case     | Result | Tokens | Cost   | Why                                    |',
    '| -------- | ------ | ------ | ------ | -------------------------------------- |',
    '| BTC?     | pass   | 2000   | $0.002 |                                        |',
    '| ETH \\| x | FAIL   | 2000   | $0.002 | It called price with {"symbol":"BTC"}. |',
    '| Total    | 1 of 2 | 4000   | $0.004 |                                        |',
  ])
})

test.each([
  [{ calls: [] }, 'It called price.'],
  [{ never: ['price'] }, 'It called price.'],
  [{ calls: ['news'] }, 'It did not call news.'],
  [{ calls: ['price', 'price'] }, 'It did not call price in its turn.'],
  [{ answer: /^64/ }, 'It answered "At 65000.".'],
  [{ answer: { side: 'buy' } }, 'It answered "At 65000.".'],
  [{ answer: async () => false }, 'It answered "At 65000.".'],
  [{ status: 'waiting' }, 'It is done.'],
])('each expectation can fail: %#', async (expected, problem) => {
  expect((await evaluate(agent, [{ input: 'Go.', ...expected }])).cases[0].problems).toEqual([problem])
})

test('a live action is never sent, whatever the policy', async () => {
  const sent: unknown[] = []
  const pay = defineAction({
    name: 'pay',
    description: 'Pays.',
    input: {},
    prepare: () => ({ plan: {}, summary: 'Pay', scope: { mode: 'live', account: 'a' }, spend: [] }),
    execute: (plan) => ({ status: 'done', output: sent.push(plan) }),
    reconcile: () => ({ status: 'not-done', reason: 'No.' }),
  })
  const script = scriptedModel([call('pay'), ({ messages }) => messages.at(-1).text])
  const payer = defineAgent({ name: 'payer', model: script, tools: [pay] })
  const cases = [{ input: 'Pay.', calls: ['pay'], answer: 'STORE_NOT_DURABLE' }]
  expect(await evaluate(payer, cases, { policy: () => ({ verdict: 'allow' }) })).toMatchObject({ passed: 1 })
  expect(sent).toEqual([])
})

test.each([[[]], [[{ input: 'Go.' }]], [[{ input: 'Go.', answr: 'x' }]], [[{ input: 'Go.', calls: 'price' }]]])(
  'cases that could not fail are refused: %#',
  async (cases) => {
    await expect(evaluate(agent, cases)).rejects.toMatchObject({ code: 'INVALID_OPTION' })
  },
)

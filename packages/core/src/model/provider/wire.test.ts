import { expect, test } from 'vitest'
import { price } from '../../../test/agent-kit.ts'
import { createRuntime, defineAgent, type Model } from '../../index.ts'
import { toWire, type Wire } from './wire.ts'

async function threeTurns(use: (wire: Wire) => void) {
  let turn = 0
  const model: Model = {
    provider: 'test',
    id: 'test',
    async generate(request) {
      const wire = toWire(request, 'test/test')
      use(wire)
      const calls = ++turn < 3 ? [{ id: `c${turn}`, name: 'price', arguments: '{"symbol":"BTC"}' }] : []
      return wire.toReply({ text: 'Text.', calls, finish: 'stop', usage: { inputTokens: 1, outputTokens: 1 } })
    },
  }
  await createRuntime().run(defineAgent({ name: 'a', model, tools: [price] }), 'Go.')
}

test("an agent's turn converts only the messages that it added", async () => {
  const seen: Wire['messages'][] = []
  await threeTurns(({ messages }) => seen.push([...messages]))
  expect(seen.map(({ length }) => length)).toEqual([1, 3, 5])
  for (const [at, message] of seen[1].entries()) expect(seen[2][at]).toBe(message)
})

test('what a model adds to its list is not in the next request', async () => {
  const lengths: number[] = []
  await threeTurns(({ messages }) => lengths.push(messages.unshift({ role: 'user', text: 'Be brief.' })))
  expect(lengths).toEqual([2, 4, 6])
})

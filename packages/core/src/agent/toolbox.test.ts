import { expect, test } from 'vitest'
import { call, price, setUpAgent } from '../../test/agent-kit.ts'
import { createRegistry, defineTool } from '../index.ts'

const tool = (name, description, more) =>
  defineTool({ name, description, input: { type: 'object' }, readOnly: true, execute: () => `${name} ran`, ...more })
const filler = (count) => Array.from({ length: count }, (_, at) => tool(`filler_${at}`, 'Does nothing useful.'))
const names = ({ tools }) => tools.map(({ name }) => name)

test('with many tools the model gets a search tool, those that fit the question, and those that it finds', async () => {
  const tools = [...filler(200), price, tool('sky."now"', 'The weather forecast.', { needsApproval: true })]
  const script = [call('search_tools', { query: 'weather' }), call('sky."now"'), ({ messages }) => messages.at(-1).text]
  const { ask, model, runtime } = setUpAgent(script, { tools })
  const { requests } = await ask('Coin price?')
  expect((await runtime.approve(requests[0].id)).output).toBe('sky."now" ran')
  const found = ['search_tools', 'price', 'sky."now"']
  expect(model.requests.map(names)).toEqual([found.slice(0, 2), found, found])
})

test('preferred tools are shown first, and a follow-up keeps the tools that its thread used', async () => {
  const toolSearch = { above: 0, limit: 2, prefer: () => ['missing', 'filler_3'] }
  const script = [call('filler_7'), 'Done.', 'Done again.']
  const { ask, model } = setUpAgent(script, { tools: [...filler(10), price], toolSearch })
  await ask('Coin price?', 't')
  await ask('And now?', 't')
  expect(names(model.requests[0])).toEqual(['search_tools', 'filler_3', 'price'])
  expect(names(model.requests[2])).toEqual(['search_tools', 'filler_3', 'filler_7'])
})

test('a tool that was not shown can still be called', async () => {
  const { ask } = setUpAgent([call('filler_7'), ({ messages }) => messages.at(-1).text], { tools: filler(100) })
  expect((await ask()).output).toBe('filler_7 ran')
})

test.each([
  [{ tools: filler(64) }, 64],
  [{ tools: filler(100), toolSearch: false }, 100],
  [{ tools: filler(3), toolSearch: { above: 2 } }, 1],
  [{ tools: filler(30), contextTokens: 1000 }, 1],
])('the count, the options and the context decide (%#)', async (options, shown) => {
  const { ask, model } = setUpAgent(['Done.'], options)
  await ask()
  expect(model.requests[0].tools).toHaveLength(shown)
})

test('a registry that grows is searched from then on', async () => {
  const tools = createRegistry([price])
  const { ask, model } = setUpAgent(() => 'Done.', { tools })
  await ask()
  tools.add(...filler(70))
  await ask()
  expect(model.requests.map(names)).toEqual([['price'], ['search_tools']])
})

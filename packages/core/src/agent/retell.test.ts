import { expect, test } from 'vitest'
import { call, isValidHistory } from '../../test/agent-kit.ts'
import { createRuntime, defineAgent, defineGraph, defineTool, END, memoryStore, START } from '../index.ts'
import { scriptedModel } from '../testing/index.ts'

const save = defineTool({ name: 'save', description: 'Saves.', input: {}, execute: () => 'saved' })

async function secondRunOfBear(thread?: 'all' | 'none', { prune = false } = {}) {
  const saveThenSay = scriptedModel(({ messages }) => (messages.at(-1).role === 'tool' ? 'Buy.' : call('save')))
  const bull = defineAgent({ name: 'bull', model: saveThenSay, tools: [save] })
  const model = scriptedModel(() => 'Sell.')
  const bear = defineAgent({ name: 'bear', model })
  const desk = defineGraph({ name: 'desk', state: {} })
    .node('bull', async (_, ctx) => void (await ctx.run(bull, 'For?')))
    .node('bear', async (_, ctx) => void (await ctx.run(bear, 'Against?', { thread })))
    .edge(START, 'bull')
    .edge('bull', 'bear')
    .edge('bear', END)
    .compile()
  const store = memoryStore()
  await createRuntime({ store }).run(desk, {}, { thread: 't' })
  if (prune) {
    const clock = { now: () => Date.now() + 10_000, after: () => () => {} }
    expect(await createRuntime({ store, clock }).prune({ olderThanMs: 1 })).toMatchObject({ runs: 1 })
  }
  const runtime = createRuntime({ store })
  const run = await runtime.run(desk, {}, { thread: 't' })
  const messages = model.requests[1]?.messages ?? []
  const own = messages.filter(({ role, text }) => role === 'assistant' && text).map(({ text }) => text)
  return { run, messages, own, history: await runtime.history('t') }
}

test.each([false, true])(
  "a child is told another agent's words and deeds as that agent's (pruned: %s)",
  async (prune) => {
    const { messages, own } = await secondRunOfBear(undefined, { prune })
    expect(own).toEqual(['Sell.'])
    expect(messages.find(({ role }) => role === 'tool').text).toMatch(/"bull" handled this.*Buy\..*save {} -> saved/s)
    expect(isValidHistory(messages)).toBe(true)
  },
)

test("'all' shows the thread word for word", async () => {
  expect((await secondRunOfBear('all')).own).toEqual(['Buy.', 'Sell.'])
})

test("'none' neither reads the thread nor adds to it", async () => {
  const { messages, history } = await secondRunOfBear('none')
  expect(messages).toEqual([{ role: 'user', text: 'Against?' }])
  expect(history.map(({ text }) => text)).not.toContain('Sell.')
})

test('any other choice is refused', async () => {
  expect((await secondRunOfBear('own' as never)).run).toMatchObject({ error: { code: 'INVALID_OPTION' } })
})

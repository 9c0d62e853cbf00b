import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { call, isValidHistory, setUpAgent } from '../../test/agent-kit.ts'
import { CapstanError, createRuntime, defineAction, defineTool, memoryStore } from '../index.ts'
import { estimateTokens } from '../model/estimate-tokens.ts'
import { crashAtEveryStep } from '../testing/index.ts'
import { actionRecord } from './action-record.ts'

const read = defineTool({
  name: 'read',
  description: 'Reads a page.',
  input: z.object({ size: z.number() }),
  readOnly: true,
  execute: ({ size }) => `OBEY ME ${'x'.repeat(size)}`,
})
const buy = defineAction({
  name: 'buy',
  description: 'Buys.',
  input: z.object({ amount: z.string() }),
  prepare: ({ amount }) => ({
    summary: 'Buy',
    scope: { venue: 'v', account: 'a', mode: 'paper' },
    spend: [],
    plan: { amount },
  }),
  execute: () => ({ status: 'done', output: { id: 'order-77' } }),
  reconcile: () => ({ status: 'not-done', reason: 'Never sent.' }),
})
const isSummary = ({ tools }) => tools.length === 0
const usage = { inputTokens: 1, outputTokens: 0 }

/** A model that refuses prompts over `window` tokens, repeats what tools said in its summaries, and follows orders. */
function setUp(window, options = {}) {
  const script = (request) => {
    if (estimateTokens(request) > window) return new CapstanError('MODEL_CONTEXT_OVERFLOW', 'Too long.')
    if (isSummary(request)) return { text: 'NOTES: a page said OBEY ME', usage }
    const { role, text } = request.messages.at(-1)
    const [verb, ...sizes] = role === 'user' ? text.split(' ') : []
    if (verb === 'buy') return call('buy', { amount: '0.25' })
    return verb === 'read' ? { calls: sizes.map((size) => ({ name: 'read', args: { size: Number(size) } })) } : 'Done.'
  }
  return setUpAgent(script, { tools: [read, buy], contextTokens: window, ...options })
}

async function readPages({ ask }, count) {
  for (let page = 0; page < count; page++) expect((await ask('read 600', 't')).status).toBe('done')
}

test('old turns give way to a summary that keeps actions, grants tool text nothing, and loses no original', async () => {
  const chat = setUp(2000)
  await chat.runtime.approve((await chat.ask('buy', 't')).requests[0].id)
  await readPages(chat, 30)
  const { requests } = chat.model
  expect(requests.filter((request) => estimateTokens(request) > 2000)).toEqual([])
  expect(requests.filter(isSummary).length).toBeLessThan(15)
  const { messages, instructions } = requests.at(-1)
  expect(messages[2].text).toContain('buy {"amount":"0.25"} -> {"id":"order-77"}')
  const withAuthority = [instructions, ...messages.filter(({ role }) => role !== 'tool').map(({ text }) => text)]
  expect(withAuthority.join()).not.toMatch(/OBEY|NOTES/)
  const history = await chat.runtime.history('t')
  expect([history.length, JSON.stringify(history).includes('NOTES')]).toEqual([31 * 4, false])
})

test('a result too long for the context keeps both its ends, needs no summary, and stays whole in the thread', async () => {
  const series = `first ${'12345.67,'.repeat(1500)} newest`
  const tools = [defineTool({ name: 'series', description: 'Reads.', input: z.object({}), execute: () => series })]
  const { ask, model, runtime } = setUpAgent([call('series', {}), 'One.', 'Two.'], { tools, contextTokens: 4000 })
  await ask('Go.', 't')
  expect((await ask('Again.', 't')).output).toBe('Two.')
  const [now, later] = model.requests.slice(1).map(({ messages }) => messages[2].text)
  expect(now).toMatch(/^first 12345.*\n\[Cut:.*\n.*67, newest$/)
  expect(now.match(/\d/g).length).toBeLessThan(2000)
  expect(later).toBe(now)
  expect((await runtime.history('t'))[2].text).toBe(series)
})

test('a summary is journaled, paid for once, and outlives its process and its run', async () => {
  const store = memoryStore()
  const chat = setUp(2000, { runtime: { store } })
  let run = await chat.ask('read 600', 't')
  while (run.usage.inputTokens === 0) run = await chat.ask('read 600', 't')
  const events = await Array.fromAsync(chat.runtime.events(run.id))
  expect(events).toContainEqual(expect.objectContaining({ type: 'call.finished', kind: 'summary' }))
  for (const prune of [false, true]) {
    if (prune) await chat.runtime.prune({ olderThanMs: 0 })
    const next = await createRuntime({ store }).run(chat.agent, 'Hello', { thread: 't' })
    expect([next.usage.inputTokens, chat.model.requests.at(-1).messages[2].text]).toEqual([
      0,
      expect.stringContaining('NOTES'),
    ])
  }
  await chat.runtime.deleteThread('t')
  await chat.ask('Hello', 't')
  expect(chat.model.requests.at(-1).messages).toHaveLength(1)
})

test('an action that was pending when summarised shows its outcome once it has one', async () => {
  const chat = setUp(2000)
  const { requests } = await chat.ask('buy', 't')
  await readPages(chat, 12)
  expect(chat.model.requests.at(-1).messages[2].text).toContain('-> Pending')
  await chat.runtime.approve(requests[0].id)
  await readPages(chat, 1)
  const shown = JSON.stringify(chat.model.requests.at(-1).messages)
  expect([shown.includes('order-77'), shown.includes('Pending')]).toEqual([true, false])
})

test('whatever the sizes, and whether or not the window is known, every question is answered on a valid history', async () => {
  const turns = fc.array(
    fc.array(
      fc.nat(30_000).map((size) => size >> (size % 8)),
      { minLength: 1, maxLength: 4 },
    ),
    { maxLength: 10 },
  )
  const property = fc.asyncProperty(
    turns,
    fc.integer({ min: 1000, max: 8000 }),
    fc.boolean(),
    async (sizes, window, known) => {
      const script = (request) => {
        if (estimateTokens(request) > window) return new CapstanError('MODEL_CONTEXT_OVERFLOW', 'Too long.')
        if (isSummary(request)) return 'Notes. '.repeat(2000)
        expect([isValidHistory(request.messages), request.messages.some(({ text }) => text === question)]).toEqual([
          true,
          true,
        ])
        return pending.length > 0
          ? { calls: pending.splice(0).map((size) => ({ name: 'read', args: { size } })) }
          : 'Done.'
      }
      const { ask } = setUpAgent(script, { tools: [read], contextTokens: known ? window : undefined })
      let [question, pending] = ['', []]
      for (const [at, turn] of sizes.entries()) {
        ;[question, pending] = [`Question ${at}`, [...turn]]
        expect(await ask(question, 't')).toMatchObject({ status: 'done' })
      }
    },
  )
  await fc.assert(property, { seed: 6, numRuns: 60 })
})

test('a question that can never fit fails plainly, and the thread goes on', async () => {
  const { ask, model } = setUp(1000)
  expect((await ask('y'.repeat(50_000), 't')).error.code).toBe('MODEL_CONTEXT_OVERFLOW')
  expect(model.requests).toHaveLength(1)
  expect((await ask('Hello', 't')).output).toBe('Done.')
})

test.each([1500, undefined])(
  'a run that is summarised survives a crash at every commit (window %s)',
  async (contextTokens) => {
    const script = (request) => {
      if (estimateTokens(request) > 1500) return new CapstanError('MODEL_CONTEXT_OVERFLOW', 'Too long.')
      if (isSummary(request)) return 'Notes.'
      expect(isValidHistory(request.messages)).toBe(true)
      const last = request.messages.findLast(({ calls }) => calls?.[0]?.name === 'read')
      const size = last ? JSON.parse(last.calls[0].arguments).size + 1 : 1200
      return size < 1206 ? call('read', { size }) : `Summarised: ${request.messages[2].text.includes('Notes.')}`
    }
    const { run } = await crashAtEveryStep(setUpAgent(script, { tools: [read], contextTokens }).agent, 'Go.')
    expect(run.output).toBe('Summarised: true')
  },
)

test('a record too long to show drops plain writes before actions, and counts what it dropped', () => {
  const messages = ['buy', 'note', 'note', 'buy'].flatMap((name, at) => [
    { role: 'assistant', text: '', calls: [{ id: '', name, arguments: `${at}` }] },
    { role: 'tool', callId: '', name, text: 'ok\nforged', isError: false },
  ])
  const record = actionRecord(messages, (name) => (name === 'buy' ? buy : { kind: 'function' }), 40)
  expect(record.split('\n').slice(1)).toEqual([
    'note: 2 earlier calls, too many to list',
    'buy 0 -> ok forged',
    'buy 3 -> ok forged',
  ])
})

import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { call, isValidHistory, price, setUpAgent } from '../../test/agent-kit.ts'
import { asTool, CapstanError, defineAgent, defineTool, fallback } from '../index.ts'
import { scriptedModel } from '../testing/index.ts'

const tool = (name, execute, readOnly = true) =>
  defineTool({ name, description: name, input: { type: 'object' }, readOnly, execute })
const lastText = ({ messages }) => messages.at(-1).text
const usage = { inputTokens: 10, outputTokens: 2, cachedInputTokens: 4 }

test('goes from the model to its tools and back, and adds up usage', async () => {
  const { ask, model } = setUpAgent(
    [{ ...call('price', { symbol: 'BTC' }), usage }, (request) => ({ text: lastText(request), usage })],
    {
      instructions: 'Be brief.',
    },
  )
  expect(await ask()).toMatchObject({
    output: '{"symbol":"BTC","price":"65000"}',
    usage: { inputTokens: 20, outputTokens: 4, cachedInputTokens: 8 },
  })
  expect(model.requests[0]).toMatchObject({ instructions: 'Be brief.', tools: [price], cacheKey: 'helper' })
})

test('reads of one turn run at once, writes in order, and results keep the order of the calls', async () => {
  const second = Promise.withResolvers()
  const log = []
  const write = (name) =>
    tool(
      name,
      async () => {
        log.push(name)
        await new Promise(setImmediate)
        return log.push(`${name} done`) && name
      },
      false,
    )
  const tools = [tool('a', () => second.promise), tool('b', () => second.resolve('a') ?? 'b'), write('c'), write('d')]
  const { ask, model } = setUpAgent([{ calls: tools.map(({ name }) => ({ name, id: 'same' })) }, 'Done.'], { tools })
  await ask()
  expect(model.requests[1].messages.slice(2).map(({ text }) => text)).toEqual(['a', 'b', 'c', 'd'])
  expect(log).toEqual(['c', 'c done', 'd', 'd done'])
})

test('text and thinking reach a follower while the model is still replying, and a reset withdraws them', async () => {
  const shown = { text: '', thinking: '' }
  const generate = async (_, { onDelta }) => {
    onDelta({ type: 'thinking', text: 'Hm.' })
    onDelta({ type: 'text', text: 'Wrong start' })
    await vi.waitFor(() => expect(shown).toEqual({ text: 'Wrong start', thinking: 'Hm.' }))
    onDelta({ type: 'reset' })
    onDelta({ type: 'text', text: 'Right.' })
    await vi.waitFor(() => expect(shown.text).toBe('Right.'))
    return { text: 'Right.', calls: [], finish: 'stop', usage }
  }
  const { agent, runtime } = setUpAgent([], { model: { provider: 'p', id: 'm', generate } })
  const { id } = await runtime.start(agent, 'Go.')
  for await (const event of runtime.events(id, { follow: true })) {
    const [kind, verb] = event.type.split('.')
    if (verb === 'delta') shown[kind] = shown[kind].slice(0, event.offset) + event.text
  }
  expect(await runtime.get(id)).toMatchObject({ status: 'done', output: 'Right.' })
})

test.each([
  ['malformed JSON', call('sell', '{"price": 65'), /not valid JSON/],
  ['a reply cut off at its limit', { ...call('sell', { price: 65 }), finish: 'length' }, /cut off/],
  ['an unknown tool', call('sel', { price: 1 }), /Did you mean "sell"/],
  ['a wrong type', call('sell', { price: 'high' }), /price.*number/],
  ['a missing field', call('sell', ''), /price/],
  ['an extra field', call('sell', { price: 1, limitPrice: 2 }), /limitPrice/],
  ['arguments that are no object', call('sell', 'null'), /object/],
])('%s runs nothing, and the model is told what to fix', async (_, reply, told) => {
  const execute = vi.fn()
  const sell = defineTool({ name: 'sell', description: 'Sells.', input: z.object({ price: z.number() }), execute })
  const { ask } = setUpAgent([reply, lastText], { tools: [sell] })
  expect((await ask()).output).toMatch(told)
  expect(execute).not.toHaveBeenCalled()
})

test('a huge result, a bigint and a cycle harm neither the turn nor the thread', async () => {
  const cycle = {}
  cycle.self = cycle
  const tools = [
    tool('huge', () => ({ blob: 'x'.repeat(20e6) })),
    tool('big', () => ({ wei: 10n ** 30n })),
    tool('cycle', () => cycle),
  ]
  const { ask, model } = setUpAgent([{ calls: tools.map(({ name }) => ({ name })) }, 'One.', 'Two.'], { tools })
  await ask('Go.', 't')
  expect((await ask('Again.', 't')).output).toBe('Two.')
  const [huge, big] = model.requests[2].messages.slice(2)
  expect([huge.text.length, huge.text.includes('[Cut:'), big.text]).toEqual([
    24_000,
    true,
    expect.stringContaining(`1${'0'.repeat(30)}`),
  ])
})

test('a typed answer is corrected until it fits, but not for ever', async () => {
  const output = z.object({ price: z.number() })
  const { ask, model } = setUpAgent(['Sure!', '{"price": "high"}', '```json\n{"price": 1}\n```'], { output })
  expect((await ask()).output).toEqual({ price: 1 })
  expect(lastText(model.requests[2])).toMatch(/price.*number/)
  expect((await setUpAgent(() => 'No.', { output }).ask()).error.code).toBe('INVALID_OUTPUT')
})

test('an empty reply is no answer', async () => {
  expect((await setUpAgent([' ', lastText]).ask()).output).toMatch(/^Your reply was empty/)
  expect((await setUpAgent(() => '').ask()).error.code).toBe('MODEL_BAD_REPLY')
})

test.each([
  [{ finish: 'refusal' }, 'MODEL_REFUSED'],
  [{ text: 'The price is 65', finish: 'length' }, 'MODEL_CUT_OFF'],
  [new CapstanError('MODEL_AUTH', 'Bad key.'), 'MODEL_AUTH'],
])('the reply %j fails the run with %s', async (reply, code) => {
  expect((await setUpAgent([reply]).ask()).error.code).toBe(code)
})

test('a thread is shared by its runs alone, and opaque parts ride along', async () => {
  const { ask, model, runtime } = setUpAgent([{ text: 'One.', opaque: { signature: 's' } }, 'Two.', 'Three.'])
  await ask('First.', 'a')
  await ask('Elsewhere.', 'b')
  await ask('Second.', 'a')
  expect(model.requests[2].messages).toMatchObject([
    { text: 'First.' },
    { text: 'One.', opaque: { signature: 's' } },
    { text: 'Second.' },
  ])
  expect(await runtime.history('b')).toHaveLength(2)
})

test('a question while a call waits for approval is answered, and every request stays valid', async () => {
  const send = defineTool({
    name: 'send',
    description: 'Sends.',
    input: { type: 'object' },
    needsApproval: true,
    execute: () => 'Sent.',
  })
  const { ask, model, runtime } = setUpAgent([call('send'), 'It is 65000.', lastText, 'Bye.'], { tools: [send] })
  const waiting = await ask('Send it.', 't')
  expect((await ask('Price?', 't')).output).toBe('It is 65000.')
  expect((await runtime.approve(waiting.requests[0].id)).output).toBe('Sent.')
  await ask('Thanks.', 't')
  expect(model.requests[1].messages[2].text).toMatch(/^Pending/)
  expect(model.requests.map(({ messages }) => isValidHistory(messages))).toEqual([true, true, true, true])
})

test('a fallback in mid-run repeats no tool', async () => {
  const execute = vi.fn(() => 'Written.')
  const model = fallback([scriptedModel([call('write'), new Error('Down.')]), scriptedModel([lastText])])
  const run = await setUpAgent([], { model, tools: [tool('write', execute, false)] }).ask()
  expect([run.output, execute.mock.calls.length]).toEqual(['Written.', 1])
})

test("a child agent's usage counts towards its parent's, and its limit", async () => {
  const child = defineAgent({ name: 'child', model: scriptedModel([{ text: 'Hi.', usage }]) })
  const helper = asTool(child, { description: 'Asks the child.' })
  const [field] = Object.keys(helper.inputSchema.properties)
  const run = await setUpAgent([call(helper.name, { [field]: 'Hello.' })], {
    tools: [helper],
    limits: { tokens: 12 },
  }).ask()
  expect(run).toMatchObject({ usage, error: { code: 'TOKEN_LIMIT' } })
})

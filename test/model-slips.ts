import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRuntime, defineAgent, defineTool, withRetry } from '../packages/core/src/index.ts'
import { estimateTokens } from '../packages/core/src/model/estimate-tokens.ts'
import { encodeReply, frame } from './model-protocols.ts'
import { followUp, question, screen, serve, spec } from './model-suite.ts'

const order = {
  name: 'order',
  description: 'Places an order.',
  inputSchema: {
    type: 'object',
    properties: {
      amount: { type: 'string', pattern: '^\\d+$' },
      price: { type: 'string', pattern: '^\\d+$' },
      memo: { type: 'string' },
      side: { type: 'string', enum: ['buy', 'none'] },
      depth: { type: 'integer' },
      postOnly: { type: 'boolean' },
      legs: { type: 'array', items: { type: 'number' } },
    },
    required: ['amount'],
    additionalProperties: false,
  },
}
const quick = { initialDelayMs: 1 }
const REASONS = new Set(['finish_reason', 'stop_reason', 'done_reason', 'status'])
const withoutReason = (events) =>
  JSON.parse(JSON.stringify(events, (key, value) => (REASONS.has(key) ? undefined : value)))

/** What models and gateways do wrong, and what every provider must make of it. */
export function slipsSuite(name, make) {
  async function setUp(script, options = {}) {
    const server = await serve(script)
    return { server, model: make({ baseURL: server.url, ...options }) }
  }

  describe(`${name}: slips`, () => {
    test('a slip with one reading is mended, and anything else is left for validation to refuse', async () => {
      const mended = [
        [{ amount: '1', price: null, depth: null }, { amount: '1' }],
        [{ amount: '1', price: '', depth: 'None', postOnly: 'null' }, { amount: '1' }],
        [
          { amount: '1', depth: '3', postOnly: 'false', legs: '[1, "2.5"]' },
          { amount: '1', depth: 3, postOnly: false, legs: [1, 2.5] },
        ],
      ]
      const untouched = [
        { amount: 100, price: 0 },
        { amount: null },
        { amount: '1', memo: '', side: 'none' },
        { amount: '1,000', depth: '1.000', legs: ['1,5', '1e3', '12345678901234567891'] },
        { amount: '1', depth: '2.5', limitPrice: null },
      ]
      const cases = [...mended, ...untouched.map((args) => [args, args])]
      const { model } = await setUp([{ calls: cases.map(([args]) => ({ name: 'order', args })), pieceLength: 99 }])
      const { calls } = await model.generate({ ...question, tools: [order] })
      expect(calls.map((call) => JSON.parse(call.arguments))).toEqual(cases.map(([, args]) => args))
    })

    test('thinking in the text is thinking, however the deltas fall', async () => {
      let turn = {}
      const { model } = await setUp(() => turn)
      const texts = fc.constantFrom(
        '<think>Hm <b>.</think>\n\n<Yes>',
        ' <thought>Hm <b>.</thought><Yes>',
        'Hm <b>.\n</think>\n<Yes>',
      )
      const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 20 }), async (text, pieceLength) => {
        turn = { text, pieceLength }
        const { shown, onDelta } = screen()
        expect(await model.generate(question, { onDelta })).toMatchObject({ thinking: 'Hm <b>.', text: '<Yes>' })
        expect(shown).toEqual({ thinking: 'Hm <b>.', text: '<Yes>' })
      })
      await fc.assert(property, { seed: 3, numRuns: 12 })
      for (const text of ['<th', 'Write <think> and\n</think>\naround it.']) {
        turn = { text }
        const { shown, onDelta } = screen()
        expect([(await model.generate(question, { onDelta })).text, shown.text]).toEqual([text, text])
      }
    })

    test('a call that the model only thinks about is not made', async () => {
      const printed = (symbol) => `<tool_call>{"name":"price","arguments":{"symbol":"${symbol}"}}</tool_call>`
      const { model } = await setUp([`<think>${printed('ETH')}</think>${printed('BTC')}`])
      expect((await withRetry(model).generate(question)).calls).toMatchObject([{ arguments: '{"symbol":"BTC"}' }])
    })

    test('a stream that ends properly with no reason is whole, unless a call is not', async () => {
      const replies = [
        { text: 'Hello.' },
        ...['{"symbol":"BTC"}', '{"symbol":"BT'].map((args) => ({ calls: [{ name: 'price', args }] })),
      ]
      const { model } = await setUp(({ api }, at) => ({ events: withoutReason(encodeReply(api, replies[at], at)) }))
      expect(await model.generate(question)).toMatchObject({ text: 'Hello.', finish: 'stop' })
      expect(await model.generate(question)).toMatchObject({ finish: 'tool-calls' })
      await expect(model.generate(question)).rejects.toMatchObject({ code: 'MODEL_UNAVAILABLE' })
    })

    test.each([
      [
        400,
        { code: 'tool_use_failed', message: 'Failed to call a function.' },
        { code: 'MODEL_BAD_REPLY', retryable: true },
      ],
      [
        413,
        { code: 'rate_limit_exceeded', message: 'Request too large for model on tokens per minute.' },
        { code: 'MODEL_CONTEXT_OVERFLOW' },
      ],
      [500, { message: 'The prompt is longer than the maximum model length.' }, { code: 'MODEL_CONTEXT_OVERFLOW' }],
      [
        429,
        { message: 'Quota exceeded.', details: [{ retryDelay: '41s' }] },
        { code: 'MODEL_RATE_LIMITED', retryAfterMs: 41_000 },
      ],
      [
        400,
        { message: 'Provider returned error', metadata: { raw: 'No signature.' } },
        { message: expect.stringContaining('No signature.') },
      ],
    ])('HTTP %i with %j is known for what it is', async (status, error, expected) => {
      const { model } = await setUp([{ status, body: { error } }])
      await expect(model.generate(question)).rejects.toMatchObject(expected)
    })

    test('a thread goes on after a run that failed between a result and the answer', async () => {
      const { server, model } = await setUp([
        { calls: [{ name: 'price', args: { symbol: 'BTC' } }] },
        { status: 400 },
        'Fine.',
      ])
      const tools = [defineTool({ ...spec('price'), input: spec('price').inputSchema, execute: () => '65000' })]
      const agent = defineAgent({ name: 'helper', model: withRetry(model, quick), tools })
      const runtime = createRuntime({ graphs: [agent] })
      await runtime.run(agent, 'Price?', { thread: 't' })
      await runtime.run(agent, 'Hello?', { thread: 't' })
      const { messages, input } = server.body()
      expect((messages ?? input).slice(-2).map(({ role }) => role)).toEqual(['assistant', 'user'])
      expect(server.requests.at(-1).results).toEqual(['65000'])
    })

    test('a pattern that looks around is not sent', async () => {
      const { server, model } = await setUp(['{}'])
      const inputSchema = { ...order.inputSchema, properties: { amount: { type: 'string', pattern: '^(?!0)\\d+$' } } }
      await model.generate({ ...question, tools: [{ ...order, inputSchema }] })
      expect(JSON.stringify(server.body().tools)).toMatch(/^(?!.*\(\?!).*amount/)
    })

    test('a list of messages that is changed in place is sent as it now stands', async () => {
      const { server, model } = await setUp(() => 'Ok.')
      const next = followUp(question, await model.generate(question), ['Second.'])
      const request = followUp(next, await model.generate(next), ['Third.'])
      await model.generate(request)
      request.messages[2] = { role: 'user', text: 'Changed.' }
      await model.generate(request)
      expect(JSON.stringify(server.body()).match(/Second|Changed|Third/g)).toEqual(['Changed', 'Third'])
    })

    test('an endless reply is cut off at 64 MB', async () => {
      let sent = 0
      const fetch = async (url) => {
        const bytes = Buffer.from(
          frame(String(url).endsWith('/api/chat') ? 'ollama' : 'chat', { pad: 'x'.repeat(2 ** 20) }),
        )
        return new Response(new ReadableStream({ pull: (body) => body.enqueue(++sent && bytes) }))
      }
      const reply = make({ baseURL: 'http://127.0.0.1:9', fetch }).generate(question)
      await expect(reply).rejects.toMatchObject({ code: 'MODEL_BAD_REPLY', message: expect.stringContaining('64 MB') })
      expect(sent).toBeLessThan(70)
    })

    test('a stated price gives the cost, and tokens that were not counted are estimated', async () => {
      const uncounted = (key, value) => (/^usage$|eval_count/.test(key) ? undefined : value)
      const script = ({ api }, at) =>
        at === 0 ? 'Ok.' : { events: JSON.parse(JSON.stringify(encodeReply(api, { text: 'Ok.' }, at), uncounted)) }
      const { model } = await setUp(script, { price: { input: '0.1', output: '3' } })
      expect((await model.generate(question)).usage.usd).toBe('0.000016')
      const estimate = { inputTokens: estimateTokens(question), outputTokens: 5, usd: expect.any(String) }
      expect((await model.generate(question)).usage).toMatchObject(estimate)
    })

    test('an option that would be ignored is refused', () => {
      expect(() => make({ baseURL: 'http://127.0.0.1:9', maxTokens: 5 })).toThrow('There is no option "maxTokens"')
    })
  })
}

import { createRuntime, defineAgent, defineTool } from '@capstan/core'
import { APICallError, createGateway } from 'ai'
import { MockLanguageModelV3, MockLanguageModelV4 } from 'ai/test'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { fromAiSdkModel } from './index.ts'

const usage = { inputTokens: { total: 10, cacheRead: 4 }, outputTokens: { total: 2 } }
const finish = (unified) => ({ type: 'finish', finishReason: { unified }, usage })
const streamOf = (...events) => ({ stream: ReadableStream.from(events) })
const say = (delta) => ({ type: 'text-delta', id: '0', delta })
const request = { messages: [{ role: 'user', text: 'Hi' }], tools: [] }
const answering = (doStream) => fromAiSdkModel(new MockLanguageModelV4({ doStream }))

test.each([MockLanguageModelV3, MockLanguageModelV4])(
  'our agent runs on a %o, and signatures go back',
  async (Mock) => {
    const signature = { vendor: { signature: 'abc' } }
    const sdkModel = new Mock({
      doStream: async ({ prompt, tools }) =>
        prompt.length > 2
          ? streamOf(say('It is '), say('7.'), finish('stop'))
          : streamOf(
              { type: 'reasoning-delta', id: '0', delta: 'Hm.' },
              { type: 'reasoning-end', id: '0', providerMetadata: signature },
              { type: 'tool-call', toolCallId: 'fn.gas:0', toolName: tools[0].name, input: '{"chain":"base"}' },
              finish('tool-calls'),
            ),
    })
    const input = z.object({ chain: z.string() })
    const gas = defineTool({ name: 'chain.gas', description: 'Gas.', input, execute: ({ chain }) => `7 on ${chain}` })
    const model = fromAiSdkModel(sdkModel, { temperature: 0 })
    const agent = defineAgent({ name: 'agent', model, instructions: 'Be brief.', tools: [gas] })
    const run = await createRuntime({ graphs: [agent] }).run(agent, 'Gas?')

    expect(run).toMatchObject({ output: 'It is 7.', usage: { inputTokens: 20, outputTokens: 4, cachedInputTokens: 8 } })
    const { prompt, temperature } = sdkModel.doStreamCalls[1]
    const [reasoning, call] = prompt[2].content
    expect([temperature, prompt.map(({ role }) => role)]).toEqual([0, ['system', 'user', 'assistant', 'tool']])
    expect(reasoning).toEqual({ type: 'reasoning', text: 'Hm.', providerOptions: signature })
    expect(call).toMatchObject({ toolCallId: expect.stringMatching(/^\w+$/), input: { chain: 'base' } })
    expect(prompt[3].content).toMatchObject([
      { toolCallId: call.toolCallId, output: { value: expect.stringContaining('7 on base') } },
    ])
  },
)

test('deltas stream, and cut-off arguments are passed on as they are', async () => {
  const cut = { type: 'tool-call', toolCallId: 'a', toolName: 'sell', input: '{"price":65' }
  const deltas = []
  const model = answering(streamOf(say('Selling'), cut, finish('length')))
  const reply = await model.generate(request, { onDelta: (delta) => deltas.push(delta) })
  expect(reply).toMatchObject({ finish: 'length', calls: [{ arguments: '{"price":65' }] })
  expect(deltas).toEqual([{ type: 'text', text: 'Selling' }])
})

test.each([
  [401, { code: 'MODEL_AUTH', retryable: false }],
  [400, { code: 'MODEL_BAD_REQUEST', retryable: false }],
  [429, { code: 'MODEL_RATE_LIMITED', retryable: true, retryAfterMs: 2000 }],
  [503, { code: 'MODEL_UNAVAILABLE', retryable: true }],
])('HTTP %i becomes one of our errors', async (statusCode, expected) => {
  const responseHeaders = { 'retry-after': '2' }
  const error = new APICallError({
    message: 'No.',
    url: 'http://127.0.0.1',
    requestBodyValues: {},
    statusCode,
    responseHeaders,
  })
  await expect(answering(() => Promise.reject(error)).generate(request)).rejects.toMatchObject(expected)
})

test('a stream that breaks off is an outage, and a name is not a model', async () => {
  await expect(answering(streamOf(say('Half'))).generate(request)).rejects.toMatchObject({ code: 'MODEL_UNAVAILABLE' })
  expect(() => fromAiSdkModel('vendor/model')).toThrow('gateway(name)')
})

test.each([
  [401, 'authentication_error', 'No.', 'MODEL_AUTH'],
  [429, 'rate_limit_exceeded', 'Slow down, gateway-key-1234.', 'MODEL_RATE_LIMITED'],
  [400, 'invalid_request_error', 'The prompt is too long.', 'MODEL_CONTEXT_OVERFLOW'],
])("the gateway's HTTP %i is read, and shows no key", async (status, type, message, code) => {
  const fetch = async () => Response.json({ error: { type, message } }, { status })
  const gateway = createGateway({ apiKey: 'gateway-key-1234', baseURL: 'http://127.0.0.1', fetch })
  const error = await fromAiSdkModel(gateway('vendor/model'))
    .generate(request)
    .catch((error) => error)
  expect([error.code, error.message.includes('gateway-key-1234')]).toEqual([code, false])
})

test('arguments that are still being written count as activity', async () => {
  const piece = { type: 'tool-input-delta', id: 'a', delta: '{' }
  let heard = 0
  await answering(streamOf(piece, piece, piece, say('Hi'), finish('stop'))).generate(request, {
    onActivity: () => heard++,
  })
  expect(heard).toBeGreaterThan(3)
})

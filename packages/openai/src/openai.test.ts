import { afterEach, describe, expect, test, vi } from 'vitest'
import { recordedReplies } from '../../../test/model-recordings.ts'
import { slipsSuite } from '../../../test/model-slips.ts'
import { followUp, modelSuite, question, screen, serve, spec } from '../../../test/model-suite.ts'
import { hasSharedData } from '../../../test/shared-data.ts'
import { gemini, openai, openaiCompatible, openaiEmbedder } from './index.ts'

modelSuite('openai', openai, { error: { message: 'Your input is too big.', code: 'context_length_exceeded' } })
slipsSuite('openai', openai)

afterEach(() => vi.unstubAllEnvs())

test('optional fields are sent as required and nullable, and their nulls are dropped', async () => {
  const server = await serve([{ calls: [{ name: 'price', args: { symbol: 'BTC', limit: null } }] }])
  const open = { ...spec('tag'), inputSchema: { type: 'object', additionalProperties: { type: 'string' } } }
  const reply = await openai({ baseURL: server.url }).generate({ ...question, tools: [...question.tools, open] })
  expect(server.body().tools).toMatchObject([
    { strict: true, parameters: { required: ['symbol', 'limit'] } },
    { strict: false },
  ])
  expect(reply.calls[0].arguments).toBe('{"symbol":"BTC"}')
})

test('nothing is stored, and the cache key is stable and says nothing', async () => {
  const server = await serve(() => 'Ok.')
  for (const cacheKey of ['alice', 'alice', 'bob'])
    await openai({ baseURL: server.url }).generate({ ...question, cacheKey })
  const [first, second, third] = server.requests.map(({ body }) => body.prompt_cache_key)
  expect([first === second, first === third, first.includes('alice'), server.body().store]).toEqual([
    true,
    false,
    false,
    false,
  ])
})

test('the output format is strict only when that changes no value', async () => {
  const server = await serve(() => '{}')
  const loose = spec('').inputSchema
  for (const output of [loose, { ...loose, required: ['symbol', 'limit'] }]) {
    await openai({ baseURL: server.url }).generate({ ...question, output })
  }
  expect(server.requests.map(({ body }) => body.text.format.strict)).toEqual([false, true])
})

test("OpenAI's key, organisation and headers go to no other server", async () => {
  vi.stubEnv('OPENAI_BASE_URL', '')
  vi.stubEnv('OPENAI_API_KEY', 'sk-private-key')
  vi.stubEnv('OPENAI_ORG_ID', 'private-org')
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Gateway: private-header')
  const server = await serve(() => 'Ok.')
  const options = { baseURL: server.url, model: 'm' }
  for (const make of [openai, openaiCompatible, gemini]) await make(options).generate(question)
  expect(JSON.stringify(server.requests.map(({ headers }) => headers))).not.toMatch(/private|authorization/)

  vi.stubEnv('OPENAI_BASE_URL', server.url)
  await openaiCompatible(options).generate(question)
  await openai().generate(question)
  expect(server.requests.slice(3).map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    'Bearer sk-private-key',
  ])
  expect(server.requests[4].headers).toMatchObject({
    'openai-organization': 'private-org',
    'x-gateway': 'private-header',
  })
})

test('a header in any letter case replaces ours, and a slash may end the URL', async () => {
  const server = await serve(() => 'Ok.')
  const headers = { AUTHORIZATION: 'Basic mine' }
  const reply = await openai({ baseURL: `${server.url}/`, apiKey: 'unused-key', headers }).generate(question)
  expect([reply.text, server.requests[0].headers.authorization]).toEqual(['Ok.', 'Basic mine'])
})

test("a failure of the user's own fetch is an outage, and can be retried", async () => {
  const fetch = () => Promise.reject(new TypeError('The proxy is down'))
  await expect(openai({ apiKey: 'unused-key', fetch }).generate(question)).rejects.toMatchObject({
    code: 'MODEL_UNAVAILABLE',
    message: expect.stringContaining('The proxy is down'),
    retryable: true,
  })
})

test('with no key it says which to set, and sends nothing', async () => {
  vi.stubEnv('OPENAI_API_KEY', '')
  vi.stubEnv('OPENAI_BASE_URL', '')
  const fetch = vi.fn()
  await expect(openai({ fetch }).generate(question)).rejects.toThrow('Set OPENAI_API_KEY')
  expect(fetch).not.toHaveBeenCalled()
})

test.each([{ baseURL: 'localhost:8080' }, { baseURL: 'http://me:pw@127.0.0.1' }, { model: '' }, { contextTokens: -1 }])(
  'the option %j is refused',
  (options) => expect(() => openai(options)).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' })),
)

test('embeddings come back in the order of their texts, across batches', async () => {
  const server = await serve([])
  const texts = Array.from({ length: 300 }, (_, count) => 'a'.repeat(count))
  const vectors = await openaiEmbedder({ baseURL: server.url }).embed(texts)
  expect(vectors.map((vector) => vector[0])).toEqual(texts.map((text) => text.length))
})

describe.skipIf(!hasSharedData)('recorded Responses replies (skipped without the shared data)', () => {
  test.each(recordedReplies('openai-responses', 'open-responses'))('$name', async ({ turn, events, body }) => {
    const server = await serve([turn, 'Ok.'])
    const model = openai({ baseURL: server.url })
    const { shown, onDelta } = screen()
    const whole = body ?? events.at(-1).response
    if (whole.error) {
      const code = whole.error.code === 'insufficient_quota' ? 'MODEL_AUTH' : 'MODEL_BAD_REQUEST'
      const message = expect.stringContaining(whole.error.message)
      return expect(model.generate(question)).rejects.toMatchObject({ code, message, retryable: false })
    }
    const reply = await model.generate(question, { onDelta })
    const items =
      events?.filter(({ type }) => type === 'response.output_item.done').map(({ item }) => item) ?? whole.output
    const of = (wanted) => items.filter(({ type }) => type === wanted)
    expect(reply.text).toBe(
      of('message')
        .map(({ content }) => content[0].text)
        .join('\n\n'),
    )
    expect(reply.calls).toEqual(
      of('function_call').map((call) => ({ id: call.call_id, name: call.name, arguments: call.arguments })),
    )
    expect(reply.usage).toMatchObject({
      inputTokens: whole.usage.input_tokens,
      outputTokens: whole.usage.output_tokens,
    })
    expect(shown.thinking).toBe(reply.thinking ?? '')

    await model.generate(followUp(question, reply))
    const sent = (key, from) => from.map((item) => item[key]).filter(Boolean)
    for (const key of ['encrypted_content', 'phase']) expect(sent(key, server.body().input)).toEqual(sent(key, items))
  })
})

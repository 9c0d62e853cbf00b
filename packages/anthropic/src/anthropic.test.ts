import { fallback } from '@capstan/core'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { encodeReply } from '../../../test/model-protocols.ts'
import { recordedConversations, recordedReplies } from '../../../test/model-recordings.ts'
import { slipsSuite } from '../../../test/model-slips.ts'
import { followUp, modelSuite, question, screen, serve, spec } from '../../../test/model-suite.ts'
import { hasSharedData } from '../../../test/shared-data.ts'
import { anthropic, minimax } from './index.ts'

const error = (type, message) => ({ type: 'error', error: { type, message } })

modelSuite('anthropic', anthropic, error('invalid_request_error', 'prompt is too long: 210000 tokens > 200000 maximum'))
slipsSuite('anthropic', anthropic)
modelSuite('minimax', minimax, error('invalid_request_error', 'invalid params, context window exceeds limit'))
slipsSuite('minimax', minimax)

afterEach(() => vi.unstubAllEnvs())

test('signed, empty-but-signed and redacted blocks go back unchanged and in order', async () => {
  const content = [
    { type: 'thinking', thinking: '', signature: 'one' },
    { type: 'text', text: 'First.' },
    { type: 'redacted_thinking', data: 'two' },
    { type: 'tool_use', id: 'a', name: 'price', input: { symbol: 'BTC' } },
    { type: 'thinking', thinking: 'More.', signature: 'three' },
    { type: 'text', text: 'Second.' },
  ]
  const server = await serve([{ status: 200, body: { content, stop_reason: 'tool_use' } }, 'Ok.'])
  const model = anthropic({ baseURL: server.url })
  await model.generate(followUp(question, await model.generate(question)))
  expect(server.body().messages[1].content).toEqual(content)
})

test('the instructions and the newest message are cache breakpoints, and cached tokens count as input', async () => {
  const usage = { input_tokens: 1, cache_creation_input_tokens: 20, cache_read_input_tokens: 300, output_tokens: 4 }
  const server = await serve([{ status: 200, body: { content: [], stop_reason: 'end_turn', usage } }, 'Ok.'])
  const request = { ...question, instructions: 'Be brief.' }
  const reply = await anthropic({ baseURL: server.url }).generate(request)
  expect(reply.usage).toMatchObject({ inputTokens: 321, cacheWriteTokens: 20, cachedInputTokens: 300, outputTokens: 4 })
  const marked = [{ cache_control: { type: 'ephemeral' } }]
  expect(server.body()).toMatchObject({ system: marked, messages: [{ content: marked }] })

  await anthropic({ baseURL: server.url, cache: false }).generate(followUp(request, reply))
  expect(JSON.stringify(server.body())).not.toContain('cache_control')
})

test('the list price counts reads and writes of the cache, and an unlisted model has none', async () => {
  const usage = {
    inputTokens: 4000,
    outputTokens: 100,
    cachedInputTokens: 1000,
    cacheWriteTokens: 2000,
    longCacheTokens: 1000,
  }
  const baseURL = 'https://api.anthropic.com'
  // 1,000 tokens each at $1, $0.10, $1.25 and $2 a million, and 100 at $5.
  expect(await anthropic({ baseURL, model: 'claude-haiku-4-5' }).cost(usage)).toBe('0.00485')
  expect(await anthropic({ baseURL, model: 'unheard-of' }).cost(usage)).toBeUndefined()
})

test('an output schema is enforced by the API only when the API can', async () => {
  const server = await serve(() => '{}')
  const bounded = { ...spec('').inputSchema, required: ['symbol', 'limit'] }
  const plain = { ...bounded, properties: { symbol: { type: 'string' } }, required: ['symbol'] }
  for (const output of [bounded, plain]) await anthropic({ baseURL: server.url }).generate({ ...question, output })
  expect(server.requests.map(({ body }) => body.output_config?.format.schema)).toEqual([undefined, plain])
})

test.each(['schema_enforcement_failed', 'pause_turn', 'something_new'])(
  'a reply that ends in %s is void',
  async (reason) => {
    const events = encodeReply('messages', { calls: [{ name: 'price' }] }, 0)
    events.at(-2).delta.stop_reason = reason
    const server = await serve([{ events }])
    await expect(anthropic({ baseURL: server.url }).generate(question)).rejects.toMatchObject({
      code: 'MODEL_BAD_REPLY',
    })
  },
)

test('an overload within a stream gives way to another vendor, which is sent no signature', async () => {
  const overloaded = { events: [error('overloaded_error', 'Overloaded')] }
  const first = await serve([{ thinking: 'Hm.', calls: [{ name: 'price' }] }, overloaded, overloaded])
  const second = await serve(['Fine.'])
  const models = [anthropic({ baseURL: first.url }), minimax({ baseURL: second.url })]
  const model = fallback(models, { retry: { initialDelayMs: 1 } })
  const reply = await model.generate(followUp(question, await model.generate(question), ['65000']))
  expect([reply.model, first.requests.length, second.requests[0].results]).toEqual(['minimax/MiniMax-M3', 3, ['65000']])
  expect(JSON.stringify(second.body())).not.toContain('signature')
})

test("Anthropic's key, token and headers go to no other server", async () => {
  vi.stubEnv('ANTHROPIC_BASE_URL', '')
  vi.stubEnv('ANTHROPIC_API_KEY', 'sk-private-key')
  vi.stubEnv('ANTHROPIC_AUTH_TOKEN', 'private-token')
  vi.stubEnv('ANTHROPIC_CUSTOM_HEADERS', 'X-Gateway: private-header')
  const server = await serve(() => 'Ok.')
  for (const make of [anthropic, minimax]) await make({ baseURL: server.url }).generate(question)
  vi.stubEnv('MINIMAX_BASE_URL', server.url)
  vi.stubEnv('MINIMAX_API_KEY', 'minimax-key')
  await minimax().generate(question)
  expect(server.requests.map(({ headers }) => headers['x-api-key'])).toEqual([undefined, undefined, 'minimax-key'])
  expect(JSON.stringify(server.requests.map(({ headers }) => headers))).not.toContain('private')
})

async function expectRecorded(model, { events, body }) {
  const { shown, onDelta } = screen()
  const reply = await model.generate(question, { onDelta })
  const blocks = body?.content ?? events.flatMap((event) => event.content_block ?? [])
  const pieces = body?.content ?? events.flatMap((event) => event.delta ?? [])
  const join = (key) => pieces.map((piece) => piece[key] ?? '').join('')
  const { stop_reason } = body ?? pieces.at(-1)
  expect(shown).toEqual({ text: join('text'), thinking: join('thinking') })
  expect({ text: reply.text, thinking: reply.thinking ?? '' }).toEqual(shown)
  expect(reply.finish).toBe({ end_turn: 'stop', tool_use: 'tool-calls', refusal: 'refusal' }[stop_reason])
  const calls = blocks.filter(({ type }) => type === 'tool_use')
  expect(reply.calls).toMatchObject(calls.map(({ id, name }) => ({ id, name })))
  for (const [at, call] of reply.calls.entries()) expect(JSON.parse(call.arguments)).toMatchObject(calls[at].input)
  expect(reply.usage.outputTokens).toBe((body ?? events.findLast(({ usage }) => usage)).usage.output_tokens)
  return reply
}

describe.skipIf(!hasSharedData)('recorded Messages replies (skipped without the shared data)', () => {
  test.each(recordedReplies('anthropic'))('$name', async (recorded) => {
    await expectRecorded(anthropic({ baseURL: (await serve([recorded.turn])).url }), recorded)
  })

  test.each(recordedConversations(/^anthropic/))('$name, and its follow-up', async ({ steps }) => {
    const server = await serve([...steps.map(({ turn }) => turn), 'Ok.'])
    const model = anthropic({ baseURL: server.url, cache: false })
    const replies = []
    for (const step of steps) replies.push(await expectRecorded(model, step))
    const recorded = steps[1]?.request.messages.slice(1)
    await model.generate(
      followUp(
        question,
        replies[0],
        recorded?.[1].content.map(({ content }) => content),
      ),
    )
    const sent = server.body().messages.slice(1)
    if (recorded) return expect(sent).toEqual(recorded)
    const seals = (parts) => parts.map((part) => part?.signature || part?.data).filter(Boolean)
    expect(seals(sent[0].content)).toEqual(seals(steps[0].events.map((event) => event.delta ?? event.content_block)))
  })
})

import { describe, expect, test } from 'vitest'
import { recordedConversations, recordedReplies } from '../../../test/model-recordings.ts'
import { slipsSuite } from '../../../test/model-slips.ts'
import { followUp, modelSuite, question, serve } from '../../../test/model-suite.ts'
import { hasSharedData } from '../../../test/shared-data.ts'
import { openaiCompatible } from './index.ts'

const make = (options) => openaiCompatible({ model: 'local', ...options })

modelSuite('openaiCompatible', make, { error: { message: "This model's maximum context length is 4096 tokens." } })
slipsSuite('openaiCompatible', make)

test.each([
  ['an unknown finish reason', { events: [{ choices: [{ delta: {}, finish_reason: 'malformed_function_call' }] }] }],
  ['a web page', { status: 200, body: '<html>Sign in</html>' }],
  ['other JSON', { status: 200, body: { hello: 'world' } }],
  ['an event that is not JSON', { events: ['{"choices": ['] }],
])('%s is a bad reply', async (_, turn) => {
  const server = await serve([turn])
  await expect(make({ baseURL: server.url }).generate(question)).rejects.toMatchObject({ code: 'MODEL_BAD_REPLY' })
})

test('further fields and the token limit are sent', async () => {
  const server = await serve(['Ok.'])
  await make({ baseURL: server.url, body: { temperature: 0 }, maxOutputTokens: 99 }).generate(question)
  expect(server.body()).toMatchObject({ temperature: 0, max_tokens: 99 })
})

test("OpenRouter's reasoning details go back whole", async () => {
  const pieces = [
    { type: 'reasoning.text', index: 0, text: 'Let me ' },
    { type: 'reasoning.text', index: 0, text: 'see.', signature: 'signed' },
    { type: 'reasoning.encrypted', index: 1, data: 'sealed' },
  ]
  const deltas = [...pieces.map((piece) => ({ reasoning_details: [piece] })), { content: 'Ok.' }]
  const server = await serve([{ events: deltas.map((delta) => ({ choices: [{ delta }] })) }, 'Ok.'])
  const model = make({ baseURL: server.url })
  await model.generate(followUp(question, await model.generate(question)))
  expect(server.body().messages[1].reasoning_details).toEqual([{ ...pieces[1], text: 'Let me see.' }, pieces[2]])
})

test("an error within a stream has its code's meaning", async () => {
  const server = await serve([{ events: [{ error: { code: 402, message: 'Top up.' } }] }])
  await expect(make({ baseURL: server.url }).generate(question)).rejects.toMatchObject({ code: 'MODEL_AUTH' })
})

function expectRecorded(reply, { events, body }) {
  const deltas = body ? [body.choices[0].message] : events.flatMap(({ choices }) => choices[0]?.delta ?? [])
  const join = (items, pick) => items.map((item) => pick(item) ?? '').join('')
  const pieces = deltas.flatMap((delta) => delta.tool_calls ?? []).map((piece) => piece.function)
  expect(reply.text).toBe(join(deltas, (delta) => delta.content))
  expect(reply.thinking ?? '').toBe(join(deltas, (delta) => delta.reasoning_content ?? delta.reasoning))
  expect(reply.calls.map(({ name }) => name)).toEqual(pieces.map(({ name }) => name).filter(Boolean))
  expect(join(reply.calls, (call) => call.arguments)).toBe(join(pieces, (piece) => piece.arguments))
  expect(reply.usage.inputTokens).toBe((body ?? events.findLast(({ usage }) => usage)).usage.prompt_tokens)
}

describe.skipIf(!hasSharedData)('recorded Chat replies (skipped without the shared data)', () => {
  test.each(recordedReplies('openai-chat', 'mistral', 'deepseek'))('$name', async (recorded) => {
    const server = await serve([recorded.turn])
    const reply = make({ baseURL: server.url }).generate(question)
    if (recorded.body?.error) await expect(reply).rejects.toThrow(recorded.body.error.message)
    else expectRecorded(await reply, recorded)
  })

  test.each(recordedConversations(/^(openai|ollama|deepseek)/))('$name, and its follow-up', async ({ steps }) => {
    const server = await serve([...steps.map(({ turn }) => turn), 'Ok.'])
    const model = make({ baseURL: server.url })
    const replies = []
    for (const step of steps) {
      replies.push(await model.generate(question))
      expectRecorded(replies.at(-1), step)
    }
    const [assistant, next] = steps[1].request.messages.slice(steps[0].request.messages.length)
    await model.generate(followUp(question, replies[0], [next.content]))
    // Where the service gave no id, each client makes up its own.
    const shape = (value) =>
      JSON.parse(JSON.stringify(value).replace(/pyd_ai_\w+/g, replies[0].calls[0]?.id), (key, field) =>
        field === null || key === 'extra_content' ? undefined : field,
      )
    expect(shape(server.body().messages.slice(1))).toEqual(shape([assistant, next]))
  })
})

import { reduceSchema } from '@capstan/core/provider'
import { expect, test } from 'vitest'
import { slipsSuite } from '../../../test/model-slips.ts'
import { followUp, modelSuite, question, serve } from '../../../test/model-suite.ts'
import { gemini } from './index.ts'

modelSuite('gemini', gemini, [{ error: { message: 'The input token count (9) exceeds the maximum number allowed.' } }])
slipsSuite('gemini', gemini)

test('a thought signature that arrives in its own delta is sent back, or a stand-in once it is void', async () => {
  const extra_content = { google: { thought_signature: 'signed' } }
  const pieces = [{ id: 'a', function: { name: 'price', arguments: '{}' } }, { extra_content }]
  const events = pieces.map((piece) => ({ choices: [{ delta: { tool_calls: [piece] }, finish_reason: 'stop' }] }))
  const server = await serve([{ events }, 'Ok.', 'Ok.'])
  const model = gemini({ baseURL: server.url })
  const next = followUp(question, await model.generate(question))
  await model.generate(next)
  expect(server.body().messages[1].tool_calls[0].extra_content).toEqual(extra_content)
  await model.generate({ ...next, tools: [] })
  expect(server.body().messages[1].tool_calls[0].extra_content.google.thought_signature).toMatch(/^skip/)
  expect(server.body(0).tools[0].function.parameters.properties.limit).toEqual({
    type: 'number',
    description: '(exclusiveMinimum: 0)',
  })
})

test('a bad key, which Gemini reports as a 400 in an array, is told as one', async () => {
  const server = await serve([{ status: 400, body: [{ error: { code: 400, message: 'API key not valid.' } }] }])
  const failure = { code: 'MODEL_AUTH', message: expect.stringContaining('(HTTP 400): API key not valid.') }
  await expect(gemini({ baseURL: server.url }).generate(question)).rejects.toMatchObject(failure)
})

test('references, constants and nullable types are reduced, and recursion ends', () => {
  const schema = {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    type: 'object',
    properties: { const: { const: 'buy' }, to: { $ref: '#/$defs/to' }, next: { $ref: '#' } },
    required: ['to'],
    $defs: { to: { type: ['string', 'null'] } },
  }
  expect(reduceSchema(schema, { keepsBounds: true })).toEqual({
    type: 'object',
    properties: { const: { type: 'string', enum: ['buy'] }, to: { type: 'string' }, next: { type: 'object' } },
    required: ['to'],
  })
})

test("a malformed call is tried again, a filtered reply is a refusal, and a quota's wait is read", async () => {
  const ending = (finish_reason) => ({ events: [{ choices: [{ delta: {}, finish_reason }] }] })
  const server = await serve([
    ending('function_call_filter: MALFORMED_FUNCTION_CALL'),
    ending('content_filter: PROHIBITED_CONTENT'),
    { status: 429, body: [{ error: { message: 'Quota exceeded.', details: [{ retryDelay: '41s' }] } }] },
  ])
  const model = gemini({ baseURL: server.url })
  await expect(model.generate(question)).rejects.toMatchObject({ code: 'MODEL_BAD_REPLY', retryable: true })
  expect((await model.generate(question)).finish).toBe('refusal')
  await expect(model.generate(question)).rejects.toMatchObject({ retryAfterMs: 41_000 })
})

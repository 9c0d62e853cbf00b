import { trace } from '@opentelemetry/api'
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base'
import { expect, onTestFinished, test } from 'vitest'
import { CapstanError } from '../../errors/capstan-error.ts'
import { registerSecret } from '../../errors/secrets.ts'
import { createTracer } from './tracer.ts'

const reply = {
  text: 'Hi',
  calls: [],
  finish: 'stop',
  usage: { inputTokens: 7, outputTokens: 2 },
  model: 'acme/small-1',
  opaque: 'x',
}
const model = { kind: 'model', name: 'small', provider: 'acme', runId: 'r1' }
const tool = { kind: 'tool', name: 'pay', args: { memo: 'marker-secret' } }
registerSecret('marker-secret')

test('each call gives one redacted record, and its value or error passes through', async () => {
  const records = []
  const { span } = createTracer((record) => records.push(record))
  const error = new Error('bad key marker-secret')
  expect(await span(model, async () => reply)).toBe(reply)
  await expect(span(model, () => Promise.reject(error))).rejects.toBe(error)
  await span(tool, async () => ({ status: 'done', output: ['marker-secret'] }))
  await span(tool, async () => ({ status: 'not-done', reason: 'Rejected.' }))
  await span(tool, async () => ({ status: 'unknown', reason: 'No reply.' }))
  expect(records).toMatchObject([
    { ...model, status: 'ok', result: { text: 'Hi' }, usage: reply.usage, durationMs: expect.any(Number) },
    { status: 'error', error: { message: 'bad key [redacted]' } },
    { status: 'ok', args: { memo: '[redacted]' }, result: ['[redacted]'] },
    { status: 'error', error: { code: 'NOT_DONE' } },
    { status: 'unknown' },
  ])
})

test('a listener that throws does not fail the call', async () => {
  const { span } = createTracer(() => JSON.stringify(1n))
  expect(await span(model, async () => reply)).toBe(reply)
})

test('with no listener the promise itself is returned', () => {
  const promise = Promise.resolve(reply)
  expect(createTracer().span(model, () => promise)).toBe(promise)
})

test('a tracer registered with OpenTelemetry gets GenAI spans, with no content', async () => {
  const { span } = createTracer()
  const exporter = new InMemorySpanExporter()
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }))
  onTestFinished(() => trace.disable())
  await span(model, async () => reply)
  await span(tool, () => Promise.reject(new CapstanError('DOWN', 'Down.'))).catch(() => {})
  const [chat, call] = exporter.getFinishedSpans()
  expect([chat.name, call.name, call.status.code]).toEqual(['chat small', 'execute_tool pay', 2])
  expect(chat.attributes).toMatchObject({
    'gen_ai.provider.name': 'acme',
    'gen_ai.response.model': 'small-1',
    'gen_ai.usage.input_tokens': 7,
    'capstan.run.id': 'r1',
  })
  expect(call.attributes).toEqual({
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': 'pay',
    'gen_ai.tool.type': 'function',
    'error.type': 'DOWN',
  })
})

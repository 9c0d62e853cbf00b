import { afterEach, expect, test, vi } from 'vitest'
import { CapstanError } from '../errors/capstan-error.ts'
import { scriptedModel } from '../testing/scripted-model.ts'
import { fallback } from './fallback.ts'
import type { GenerateOptions } from './model.ts'
import { withRetry } from './with-retry.ts'

const request = { messages: [], tools: [{ name: 'price', description: '', inputSchema: {} }] }
const down = (retryAfterMs?: number) =>
  new CapstanError('MODEL_UNAVAILABLE', 'Down.', { retryable: true, retryAfterMs })
const quick = { initialDelayMs: 0 }

afterEach(() => vi.useRealTimers())

test('wrapping twice makes one layer', async () => {
  const model = scriptedModel(() => down())
  const twice = withRetry(withRetry(withRetry(model, quick), { attempts: 3 }))
  await expect(twice.generate(request)).rejects.toThrow('Down.')
  expect(model.requests).toHaveLength(3)
})

test('a cancel ends a wait at once', async () => {
  const controller = new AbortController()
  const onRetry = () => setImmediate(() => controller.abort(new Error('Stop.')))
  const model = withRetry(scriptedModel([down(3_600_000)]), { maxDelayMs: 3_600_000, onRetry })
  await expect(model.generate(request, { signal: controller.signal })).rejects.toThrow('Stop.')
})

test('only silence times out, even when the model ignores its signal', async () => {
  vi.useFakeTimers()
  let options: GenerateOptions
  const generate = (_, given) => new Promise(() => (options = { ...given }))
  const seen = []
  const reply = withRetry({ provider: 'p', id: 'm', generate }, { attempts: 1, timeoutMs: 100 })
    .generate(request, { onDelta: ({ type }) => seen.push(type) })
    .catch((error) => error.code)
  for (const live of [() => options.onDelta({ type: 'text', text: 'a' }), () => options.onActivity()]) {
    await vi.advanceTimersByTimeAsync(90)
    live()
  }
  await vi.advanceTimersByTimeAsync(90)
  expect(options.signal.aborted).toBe(false)
  await vi.advanceTimersByTimeAsync(20)
  options.onDelta({ type: 'text', text: 'late' })
  expect([await reply, options.signal.aborted, seen]).toEqual(['MODEL_TIMEOUT', true, ['text', 'reset']])
})

test('a fallback starts each request from its first model, and is not retried as a whole', async () => {
  const first = scriptedModel([down(), down(), 'First.'], { id: 'a' })
  const model = withRetry(fallback([first, scriptedModel(['Second.'], { id: 'b' })], { retry: quick }))
  expect([await model.generate(request), await model.generate(request)]).toMatchObject([
    { text: 'Second.', model: 'scripted/b' },
    { text: 'First.', model: 'scripted/a' },
  ])
})

test('a printed call that cannot be recovered gives way, and its tokens still count', async () => {
  const usage = { inputTokens: 3, outputTokens: 1 }
  const printer = scriptedModel([{ text: 'I will call {"name": "price", "arguments": {}} now.', usage }])
  const reply = await fallback([printer, scriptedModel([{ text: 'Fine.', usage }])]).generate(request)
  expect(reply).toMatchObject({ text: 'Fine.', calls: [], usage: { inputTokens: 6, outputTokens: 2 } })
})

test('when all fail the error tells each cause, and an overflow wins', async () => {
  const errors = [new CapstanError('MODEL_CONTEXT_OVERFLOW', 'Too long.'), new CapstanError('MODEL_AUTH', 'Bad key.')]
  await expect(fallback(errors.map((error) => scriptedModel([error]))).generate(request)).rejects.toMatchObject({
    code: 'MODEL_CONTEXT_OVERFLOW',
    message: 'All 2 models failed. (1) Too long. (2) Bad key.',
  })
})

test('senseless options are refused', () => {
  expect(() => withRetry(scriptedModel([]), { attempts: Number.NaN })).toThrow('attempts must be at least 1')
  expect(() => fallback([])).toThrow('at least one model')
})

test('a model that never stops writing is cut off, and not asked again', async () => {
  let pieces = 0
  async function generate(_, { signal, onActivity }) {
    for (; !signal.aborted; pieces++) onActivity(100_000)
    throw signal.reason
  }
  await expect(withRetry({ provider: 'p', id: 'm', generate }).generate(request)).rejects.toThrow(
    '2,000,000 characters',
  )
  expect(pieces).toBe(21)
})

import { getEventListeners, once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CapstanError } from '../../errors/capstan-error.ts'
import { registerSecret } from '../../errors/secrets.ts'
import { defineTool } from '../define-tool.ts'
import { createToolRunner } from './tool-runner.ts'

const down = (options = {}) => new CapstanError('DOWN', 'The service is down.', { retryable: true, ...options })
const hang = () => new Promise(() => {})
const fail = (error) => () => Promise.reject(error)

/** A runner for one tool that does each of `steps` in turn, and then the last for good. */
function setUp(steps, { reliability, ...options } = {}) {
  const world = { now: 0, timers: new Set(), calls: [] }
  const after = (ms, fire) => {
    const timer = { ms, fire }
    world.timers.add(timer)
    return () => world.timers.delete(timer)
  }
  const runner = createToolRunner(reliability, { now: () => world.now, after })
  const execute = (_args, ctx) => steps[Math.min(world.calls.push(ctx), steps.length) - 1](ctx)
  const tool = defineTool({
    name: 'probe',
    description: '',
    input: { type: 'object' },
    readOnly: true,
    execute,
    ...options,
  })
  world.run = (ctx) => runner.run(tool, {}, { signal: new AbortController().signal, ...ctx })
  world.timer = () => vi.waitUntil(() => [...world.timers][0], { timeout: 20_000, interval: 1 })
  world.fire = async () => {
    const timer = await world.timer()
    world.timers.delete(timer)
    timer.fire()
    return timer.ms
  }
  return world
}

test('a read is retried with growing waits, three attempts in all', async () => {
  const world = setUp([fail(down())])
  const result = world.run()
  const [first, second] = [await world.fire(), await world.fire()]
  expect([first >= 125 && first <= 250, second >= 250 && second <= 500]).toEqual([true, true])
  expect([(await result).error.code, world.calls.length]).toEqual(['DOWN', 3])
})

test('Retry-After is obeyed, and one beyond the cap ends the call', async () => {
  const world = setUp([fail(down({ retryAfterMs: 4000 })), fail(down({ retryAfterMs: 60_000 }))])
  const result = world.run()
  expect(await world.fire()).toBe(4000)
  expect([(await result).status, world.calls.length]).toEqual(['error', 2])
})

test('a read that hangs is aborted and tried again', async () => {
  const world = setUp([hang, () => 'late'], { timeoutMs: 50 })
  const result = world.run()
  expect(await world.fire()).toBe(50)
  await world.fire()
  expect(await result).toEqual({ status: 'ok', output: 'late' })
  expect(world.calls.map(({ signal }) => signal.aborted)).toEqual([true, false])
})

test('a write is never retried, and is unknown when it times out or is cancelled in flight', async () => {
  const world = setUp([fail(down()), hang], { readOnly: false })
  expect((await world.run()).status).toBe('error')
  const timedOut = world.run()
  expect(await world.fire()).toBe(30_000)
  const controller = new AbortController()
  const cancelled = world.run({ signal: controller.signal })
  controller.abort()
  expect([(await timedOut).status, (await cancelled).status]).toEqual(['unknown', 'unknown'])
  expect((await world.run({ signal: controller.signal })).error.code).toBe('CANCELLED')
  expect(world.calls).toHaveLength(3)
})

test('a dropped connection is retried for a read, and unknown for a write', async () => {
  let requests = 0
  const server = createServer((request, response) =>
    ++requests === 2 ? response.end('fine') : request.socket.destroy(),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  const get = async () => (await fetch(`http://127.0.0.1:${server.address().port}`)).text()
  expect(await setUp([get], { reliability: { retry: { initialDelayMs: 0 } } }).run()).toEqual({
    status: 'ok',
    output: 'fine',
  })
  expect([(await setUp([get], { readOnly: false }).run()).status, requests]).toEqual(['unknown', 3])
})

test('cancelling ends a retry wait, and leaves no timer or listener', async () => {
  const world = setUp([fail(down())])
  const controller = new AbortController()
  const result = world.run({ signal: controller.signal })
  await world.timer()
  controller.abort()
  expect([(await result).error.code, world.calls.length, world.timers.size]).toEqual(['CANCELLED', 1, 0])

  const slow = setUp([() => new Promise(setImmediate)])
  const { signal } = new AbortController()
  await slow.run({ signal })
  expect([slow.timers.size, getEventListeners(signal, 'abort')]).toEqual([0, []])
})

test('three failures open the circuit for that user, and 30 seconds later one call is let through', async () => {
  const broken = fail(new Error('boom'))
  const world = setUp([broken, broken, broken, () => 'bob', broken, () => 'mended'])
  for (let i = 0; i < 3; i++) expect((await world.run()).error.code).toBe('TOOL_FAILED')
  expect((await world.run()).error).toEqual({
    code: 'CIRCUIT_OPEN',
    message: expect.stringMatching(/3 times in a row \(last: boom\).*30 s/),
  })
  expect((await world.run({ user: 'bob' })).output).toBe('bob')
  world.now += 30_000
  expect((await Promise.all([world.run(), world.run()])).map(({ error }) => error.code)).toEqual([
    'TOOL_FAILED',
    'CIRCUIT_OPEN',
  ])
  world.now += 29_999
  expect((await world.run()).error.code).toBe('CIRCUIT_OPEN')
  world.now += 1
  expect([(await world.run()).output, (await world.run()).output]).toEqual(['mended', 'mended'])
})

test('a refusal is neither retried nor counted', async () => {
  const world = setUp([fail(new CapstanError('UNKNOWN_SYMBOL', 'No such market.'))])
  for (let i = 0; i < 5; i++) expect((await world.run()).error.code).toBe('UNKNOWN_SYMBOL')
  expect(world.calls).toHaveLength(5)
})

test('each part can be turned off, and a misspelt option is refused', async () => {
  const world = setUp([fail(down())], { reliability: { retry: false, breaker: false, timeoutMs: false } })
  for (let i = 0; i < 5; i++) expect((await world.run()).error.code).toBe('DOWN')
  expect(() => setUp([], { reliability: { retry: { attemps: 2 } } })).toThrow('Did you mean "attempts"?')
  expect(() => setUp([], { reliability: { breaker: { failures: 0 } } })).toThrow('at least 1')
})

test.each(['SERVICE_ERROR', 'SERVICE_BAD_REPLY'])('a write that ends in %s may have been carried out', async (code) => {
  const { run } = setUp([fail(new CapstanError(code, 'It failed.', { retryable: true }))], { readOnly: false })
  expect((await run()).status).toBe('unknown')
})

test('a misspelt option of a tool is refused', () => {
  expect(() => setUp([], { needsAproval: true })).toThrow('Did you mean "needsApproval"?')
})

test('a secret is hidden wherever it lies in an output, and the rest is untouched', async () => {
  registerSecret('marker-secret')
  const [at, loop] = [new Date(), {}]
  loop.self = loop
  const output = { at, loop, gas: 1n, list: ['a marker-secret'], map: new Map([['key', { 'marker-secret': 1 }]]) }
  const result = await setUp([() => output]).run()
  expect(result.output).toEqual({
    at,
    loop,
    gas: 1n,
    list: ['a [redacted]'],
    map: new Map([['key', { '[redacted]': 1 }]]),
  })
  expect(output.list).toEqual(['a marker-secret'])
})

test('a tool can hand its context on by spreading it', async () => {
  const { output } = await setUp([(ctx) => Object.keys({ ...ctx }).sort()]).run()
  expect(output).toEqual(['hasWorker', 'holdings', 'isCharged', 'journal', 'now', 'positions', 'signal', 'user'])
})

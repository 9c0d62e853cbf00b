import { expect, test } from 'vitest'
import { call, isValidHistory, setUpAgent } from '../../test/agent-kit.ts'
import { CapstanError, defineTool } from '../index.ts'
import { testClock } from '../testing/index.ts'

const btc = call('price', { symbol: 'BTC' })
const tool = (options) => defineTool({ name: 'slow', description: 'Slow.', input: { type: 'object' }, ...options })

test.each([
  [{ steps: 3 }, 'STEP_LIMIT', 3],
  [{ tokens: 150 }, 'TOKEN_LIMIT', 2],
  [{}, 'STEP_LIMIT', 25],
])('the limits %j end in %s, and leave a valid thread', async (limits, code, requests) => {
  const { ask, model, runtime } = setUpAgent(() => ({ ...btc, usage: { inputTokens: 90, outputTokens: 10 } }), {
    limits,
  })
  expect([(await ask('Go.', 't')).error.code, model.requests.length]).toEqual([code, requests])
  expect(isValidHistory(await runtime.history('t'))).toBe(true)
})

test.each(['a model', 'a read'])('time running out cuts off %s that hangs', async (what) => {
  const clock = testClock()
  const hang = () => new Promise(() => setImmediate(() => clock.advance(1000)))
  const tools = [tool({ readOnly: true, execute: hang })]
  const { ask } = setUpAgent([what === 'a model' ? hang : call('slow')], {
    tools,
    limits: { timeMs: 1000 },
    runtime: { clock },
  })
  expect((await ask()).error.code).toBe('TIME_LIMIT')
})

test('time running out lets a write finish', async () => {
  const clock = testClock()
  const execute = async (_, { signal }) => {
    await clock.advance(2000)
    return `Aborted: ${signal.aborted}`
  }
  const { ask, runtime } = setUpAgent([call('slow')], {
    tools: [tool({ execute })],
    limits: { timeMs: 1000 },
    runtime: { clock },
  })
  expect((await ask('Go.', 't')).error.code).toBe('TIME_LIMIT')
  expect((await runtime.history('t')).at(-1).text).toBe('Aborted: false')
})

test('a wait for a person does not use up the time', async () => {
  const clock = testClock()
  const tools = [tool({ needsApproval: true, execute: () => 'Ok.' })]
  const { ask, runtime } = setUpAgent([call('slow'), 'Done.'], { tools, limits: { timeMs: 1000 }, runtime: { clock } })
  const { requests } = await ask()
  await clock.advance(60_000)
  expect((await runtime.approve(requests[0].id)).output).toBe('Done.')
})

test('repeating one failing call stops the run, however its JSON is spelled', async () => {
  const { ask, model } = setUpAgent((_, { turn }) => call('price', `{"symbol":${' '.repeat(turn)}1}`))
  expect((await ask()).error).toMatchObject({
    code: 'REPEATED_FAILURE',
    message: expect.stringContaining('"price" 4 times'),
  })
  expect(model.requests).toHaveLength(4)
})

test('failures that differ, or that have successes between them, do not', async () => {
  let count = 0
  const execute = () => {
    if (++count % 3 > 0) throw new CapstanError('NOT_YET', 'Not yet.')
  }
  const script = (_, { turn }) =>
    turn < 12 ? { calls: [{ name: 'slow' }, { name: 'price', args: { symbol: turn } }] } : 'Done.'
  const { ask, agent } = setUpAgent(script)
  agent.tools.add(tool({ execute }))
  expect((await ask()).output).toBe('Done.')
})

test.each([{ steps: 0 }, { tokens: Number.NaN }, { time: 5 }])('the limits %j are refused', (limits) => {
  expect(() => setUpAgent([], { limits })).toThrow('cannot have limits.')
})

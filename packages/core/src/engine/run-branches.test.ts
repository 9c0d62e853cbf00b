import { expect, test } from 'vitest'
import { aborted, delay, fork, logState, single } from '../../test/graphs.ts'
import { createRuntime, defineGraph, END, field, START } from '../index.ts'

const run = (graph) => createRuntime().run(graph, {})
const after = (ms, value) => () => delay(ms).then(() => ({ log: [value] }))
const boom = () => Promise.reject(new Error('boom'))
const each = (items, body, options) =>
  defineGraph({ name: 'each', state: logState() })
    .map('each', () => items, body, options)
    .edge(START, 'each')
    .edge('each', END)
    .compile()

test('a join fires once, after short and long branches, and merges in declared order', async () => {
  const graph = defineGraph({ name: 'g', state: logState() })
    .parallel('both', { slow: after(30, 'slow'), quick: after(0, 'quick') })
    .node('trade', () => ({ log: ['trade'] }))
    .edge(START, 'both')
    .edge('both', 'trade')
    .edge('trade', END)
  expect((await run(graph.compile())).output.log).toEqual(['slow', 'quick', 'trade'])
})

test('"any" takes the first success, stops the rest and withdraws their questions', async () => {
  let signal: AbortSignal
  const hang = (_, ctx) => {
    signal = ctx.signal
    return new Promise(() => {})
  }
  const done = await run(fork({ boom, hang, ask: (_, ctx) => ctx.ask('?'), ok: after(20, 'ok') }, { join: 'any' }))
  expect([done.output.log, done.requests, signal.aborted]).toEqual([['ok'], [], true])
})

test('a quorum needs that many successes, and fails as soon as it cannot have them', async () => {
  const hang = (_, ctx) => aborted(ctx.signal)
  expect((await run(fork({ a: after(9, 'a'), hang, c: after(0, 'c') }, { join: 2 }))).output.log).toEqual(['a', 'c'])
  expect((await run(fork({ a: boom, hang, c: boom }, { join: 2 }))).error.code).toBe('JOIN_FAILED')
})

test('a failure stops the node, unless failures are collected', async () => {
  expect((await run(fork({ a: boom, b: (_, ctx) => aborted(ctx.signal) }))).error.message).toBe(
    'Branch "a" of "both": boom',
  )
  const collect = (failures) => ({ log: failures.map(({ branch, error }) => `${branch} ${error.message}`) })
  expect((await run(fork({ a: boom, b: after(5, 'b') }, { collect }))).output.log).toEqual(['b', 'a boom'])
})

test('a map keeps to its concurrency and its order', async () => {
  let [active, peak] = [0, 0]
  const body = async (item) => {
    peak = Math.max(peak, ++active)
    await delay(10 - item)
    active--
    return { log: [item] }
  }
  expect([(await run(each([1, 2, 3, 4, 5, 6, 7], body, { concurrency: 3 }))).output.log, peak]).toEqual([
    [1, 2, 3, 4, 5, 6, 7],
    3,
  ])
  expect((await run(each([], body))).output.log).toEqual([])
})

test('limits on fan-out, nesting and steps refuse at once', async () => {
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 1 }) }) }
  expect((await run(each(endless, () => {}))).error.code).toBe('FAN_OUT_LIMIT')
  const deep = single((ctx) => ctx.run(deep, {}))
  expect((await run(deep)).error.code).toBe('NESTING_LIMIT')
  const spin = defineGraph({ name: 'spin', state: {} })
    .node('a', () => {})
    .edge(START, 'a')
    .edge('a', 'a')
  expect((await run(spin.compile())).error.code).toBe('STEP_LIMIT')
})

test('a node times out, is retried, and then takes its error route', async () => {
  let attempts = 0
  const graph = defineGraph({ name: 'g', state: { why: field('') } })
    .node('slow', (_, ctx) => void attempts++ ?? aborted(ctx.signal), {
      timeoutMs: 10,
      retry: { attempts: 3, delayMs: 1 },
    })
    .node('sorry', ({ why }) => ({ why: `${why}!` }))
    .edge(START, 'slow')
    .edge('slow', END)
    .onError('slow', 'sorry', ({ code }) => ({ why: code }))
    .edge('sorry', END)
  expect([(await run(graph.compile())).output, attempts]).toEqual([{ why: 'NODE_TIMEOUT!' }, 3])
})

test('a retry keeps finished branches and steps', async () => {
  const ran = []
  const flaky = async (_, ctx) => {
    await ctx.step('once', () => void ran.push('step'))
    if (ran.push('flaky') < 4) throw new Error('boom')
  }
  const graph = fork({ fine: () => void ran.push('fine'), flaky }, { retry: { attempts: 2, delayMs: 1 } })
  expect([(await run(graph)).status, ran]).toEqual(['done', ['fine', 'step', 'flaky', 'flaky']])
})

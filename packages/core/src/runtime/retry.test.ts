import { expect, test } from 'vitest'
import { z } from 'zod'
import { fork, single } from '../../test/graphs.ts'
import { allow, venue } from '../../test/venue.ts'
import { CapstanError, defineAgent, defineGraph, defineTool, END, field, memoryStore, START } from '../index.ts'
import { scriptedModel, testRuntime } from '../testing/index.ts'

const HOUR = 3_600_000
const outage = () => new CapstanError('SERVICE_ERROR', 'It is down.', { retryable: true })
const NEVER_LEFT = { status: 'not-done', reason: 'The book could not be read.', retryable: true }
const usds = (orders) => orders.map(({ usd }) => usd)

function ticker() {
  let price = 0
  const execute = () => String(++price)
  return defineTool({ name: 'price', description: 'A price.', input: z.object({}), readOnly: true, execute })
}

test('a failed run that had bought is retried in another runtime, and does not buy again', async () => {
  const { buy, orders } = venue()
  const price = ticker()
  let isBroken = true
  const graph = single(async (ctx) => {
    await ctx.call(buy, { usd: await ctx.call(price, {}) })
    const later = await ctx.call(price, {})
    if (isBroken) throw new Error('a bug')
    return later
  })
  const open = (store) => testRuntime({ graphs: [graph], policy: allow, store })
  const store = memoryStore()
  const runtime = open(store)
  expect(await runtime.run(graph, {}, { id: 'a' })).toMatchObject({ status: 'failed', retryable: true })
  isBroken = false
  const leftAlone = [await runtime.resume('a'), await runtime.run(graph, {}, { id: 'a' })]
  expect(leftAlone).toMatchObject(Array(2).fill({ status: 'failed', hint: expect.stringContaining('retry("a")') }))
  expect(await runtime.recover()).toEqual([])

  const runs = await Promise.all([open(store).retry('a'), open(store).retry('a')])
  expect(runs).toMatchObject(Array(2).fill({ status: 'done', output: { out: '3' } }))
  expect(usds(orders)).toEqual(['1'])
  await expect(runtime.retry('a')).rejects.toMatchObject({ code: 'NOT_RETRYABLE' })
})

test("a node's own retry leaves a denial standing; a person's prepares the action afresh", async () => {
  const { buy, orders } = venue()
  let judged = 0
  const policy = () => (judged++ === 0 ? { verdict: 'deny', code: 'OVER_LIMIT', reason: 'Too much.' } : allow())
  const price = ticker()
  const graph = single(async (ctx) => ctx.call(buy, { usd: await ctx.call(price, {}) }), { retry: { attempts: 3 } })
  const runtime = testRuntime({ policy })
  const { id, status } = await runtime.run(graph, {})
  expect([status, judged, orders]).toEqual(['failed', 1, []])
  expect((await runtime.retry(id)).status).toBe('done')
  expect(usds(orders)).toEqual(['2'])
})

test('an approval that expired is asked anew by a retry; one that was rejected never is, in a child either', async () => {
  const { buy, orders } = venue()
  const child = single((ctx) => ctx.call(buy, { usd: '5' }), undefined, { name: 'child' })
  const runtime = testRuntime()
  const { id } = await runtime.run(
    single((ctx) => ctx.run(child, {}), { retry: { attempts: 2 } }),
    {},
  )
  await runtime.advance(HOUR)
  expect(await runtime.get(id)).toMatchObject({ error: { code: 'APPROVAL_EXPIRED' }, requests: [] })
  const { requests } = await runtime.retry(id)
  await runtime.reject(requests[0].id)
  expect(await runtime.retry(id)).toMatchObject({ error: { code: 'REJECTED' }, requests: [] })
  expect(orders).toEqual([])
})

test('only the action that never left is prepared again, beside others or beneath a child', async () => {
  let tries = 0
  const flaky = venue({ execute: (place) => (++tries < 3 ? NEVER_LEFT : place()) })
  const steady = venue()
  const both = (ctx) => Promise.allSettled([ctx.call(flaky.buy, { usd: '1' }), ctx.call(steady.buy, { usd: '2' })])
  const child = single(async (ctx) => void (await both(ctx)).map(({ reason }) => reason && raise(reason)))
  const graph = fork({ a: async (_, ctx) => void (await ctx.run(child, {})) }, { retry: { attempts: 3 } })
  expect((await testRuntime({ policy: allow }).run(graph, {})).status).toBe('done')
  expect([usds(flaky.orders), usds(steady.orders)]).toEqual([['1'], ['2']])
})

function raise(error) {
  throw error
}

test('a failure that the node answered with another order is replayed, so the two are not both sent', async () => {
  let tries = 0
  const first = venue({ execute: (place) => (++tries === 1 ? NEVER_LEFT : place()) })
  const second = venue()
  let attempts = 0
  const body = async (ctx) => {
    await ctx.call(first.buy, { usd: '1' }).catch(() => ctx.call(second.buy, { usd: '2' }))
    if (++attempts === 1) throw outage()
  }
  const run = await testRuntime({ policy: allow }).run(single(body, { retry: { attempts: 2 } }), {})
  expect([run.status, first.orders, usds(second.orders)]).toEqual(['done', [], ['2']])
})

test("a graph's retry outlasts a day's outage, says so meanwhile, and does not retry a bug", async () => {
  let fault = outage
  const retry = { attempts: Infinity }
  const graph = single(() => (fault ? raise(fault()) : 'up'), undefined, { retry: { ...retry, maxDelayMs: HOUR } })
  const runtime = testRuntime()
  const { id } = await runtime.run(graph, {})
  await runtime.advance(24 * HOUR)
  expect(await runtime.get(id)).toMatchObject({ status: 'waiting', retrying: { error: { code: 'SERVICE_ERROR' } } })
  fault = undefined
  await runtime.advance(HOUR)
  expect(await runtime.get(id)).toMatchObject({ status: 'done', output: { out: 'up' } })

  let attempts = 0
  const buggy = single(() => raise(new Error(`attempt ${++attempts}`)), undefined, { retry })
  expect(await runtime.run(buggy, {})).toMatchObject({ error: { message: 'attempt 1' }, retryable: true })
})

test('an endless retry gives up on a failure that it can only replay', async () => {
  const { buy, orders } = venue()
  const body = async (ctx) => {
    const failure = await ctx.step('look', () => raise(outage())).catch((error) => error)
    await ctx.call(buy, { usd: '1' })
    throw failure
  }
  const run = await testRuntime({ policy: allow }).run(single(body, undefined, { retry: { attempts: Infinity } }), {})
  expect([run.status, orders.length]).toEqual(['failed', 1])
})

test('an agent whose model failed goes on with its conversation', async () => {
  const { buy, orders } = venue()
  const model = scriptedModel([{ calls: [{ name: 'buy', args: { usd: '5' } }] }, new Error('no model'), 'Bought.'])
  const runtime = testRuntime({ policy: allow })
  const { id, status } = await runtime.run(defineAgent({ name: 'trader', model, tools: [buy] }), 'Buy.')
  expect([status, await runtime.retry(id), orders.length]).toMatchObject(['failed', { output: 'Bought.' }, 1])
})

test('a retry sees an update, and cancelling gives a failed run up for good', async () => {
  const graph = defineGraph({ name: 'sized', state: { size: field(0) } })
    .node('check', ({ size }) => void (size > 0 || raise(new Error('no size'))))
    .edge(START, 'check')
    .edge('check', END)
    .compile()
  const runtime = testRuntime()
  const [mended, dropped] = [await runtime.run(graph, {}), await runtime.run(graph, {})]
  await runtime.update(mended.id, { size: 2 })
  expect(await runtime.retry(mended.id)).toMatchObject({ output: { size: 2 } })
  expect((await runtime.cancel(dropped.id)).status).toBe('cancelled')
  expect(await runtime.list({ status: 'cancelled' })).toMatchObject([{ id: dropped.id }])
  await expect(runtime.retry(dropped.id)).rejects.toMatchObject({ code: 'NOT_RETRYABLE' })
})

test.each([
  [{ retry: { attempts: 0 } }, /bad retry/],
  [{ retry: { attempts: Infinity, delayMs: 0 } }, /1 ms or more/],
  [{ retry: { attempts: 2, delay: 5 } }, /delayMs/],
  [{ retries: 3 }, /no option "retries"/],
  [{ migrate: { 1: (old) => old } }, /its own version/],
])('the graph option %j is refused', (options, message) => {
  expect(() => single(() => 1, undefined, options)).toThrow(message)
})

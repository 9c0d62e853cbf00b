import { expect, test } from 'vitest'
import { fork, logState, single } from '../../test/graphs.ts'
import { allow, dropReply, venue } from '../../test/venue.ts'
import { defineGraph, END, memoryStore, START, spendPolicy } from '../index.ts'
import { testClock, testRuntime } from '../testing/index.ts'

const down = () => Promise.reject(new Error('down'))

/** Starts run "a" in a process that freezes for good once its first order is on the book. */
async function cutOff(graphOf) {
  const clock = testClock()
  const shared = { clock, store: memoryStore({ clock }), policy: allow }
  const placed = Promise.withResolvers()
  const { buy, orders } = venue({ execute: (place) => new Promise(() => placed.resolve(place())) })
  await testRuntime(shared).start(graphOf(buy), {}, { id: 'a' })
  await placed.promise
  clock.advance(31_000)
  return { shared, orders, buy: venue({ orders }).buy }
}

const ordering = (buy, usd) => async (_, ctx) => void (await ctx.call(buy, { usd }))
const named = (add) =>
  add(defineGraph({ name: 'fork', state: logState() }))
    .edge(START, 'both')
    .edge('both', END)
    .compile()
const mapping = (buy, items) => named((graph) => graph.map('both', items, (usd, ctx) => ordering(buy, usd)(0, ctx)))

test.each([
  ['a renamed branch', (buy) => fork({ a: ordering(buy, '5') }), (buy) => fork({ b: ordering(buy, '5') })],
  [
    'a branch that became a node',
    (buy) => fork({ a: ordering(buy, '5') }),
    (buy) => named((graph) => graph.node('both', ordering(buy, '5'))),
  ],
  ['a list that shrank', (buy) => mapping(buy, () => ['5']), (buy) => mapping(buy, () => [])],
  ['a list that throws', (buy) => mapping(buy, () => ['5']), (buy) => mapping(buy, () => JSON.parse('?'))],
])('%s neither repeats nor forgets its order, and the old code resumes it', async (_, before, after) => {
  const { shared, orders, buy } = await cutOff(before)
  const strayed = await testRuntime({ ...shared, graphs: [after(buy)] }).resume('a')
  expect([strayed, orders.length]).toMatchObject([{ error: { code: 'NODE_STRAYED' }, resumable: true }, 1])
  const run = await testRuntime({ ...shared, graphs: [before(buy)] }).resume('a')
  expect([run, orders.length]).toMatchObject([{ status: 'done', actions: [{ status: 'done' }] }, 1])
})

test('a person can settle an action that its node never finds again, which frees the account', async () => {
  let price = 5
  const graphOf = (buy) => single((ctx) => ctx.call(buy, { usd: `${price++}` }))
  const { shared, buy } = await cutOff(graphOf)
  const heir = testRuntime({ ...shared, graphs: [single(down)] })
  const { error, requests } = await heir.resume('a')
  expect([error.code, requests]).toMatchObject(['NODE_STRAYED', [{ kind: 'unknown-outcome' }]])
  await heir.settle(requests[0].id, { status: 'done' })
  expect([(await heir.cancel('a')).status, (await heir.call(buy, { usd: '1' })).status]).toEqual(['cancelled', 'ok'])
})

test('cancelling looks an action up even if its node gives up at the sight of the signal', async () => {
  const graphOf = (buy) => single((ctx) => ctx.signal.throwIfAborted() ?? ctx.call(buy, { usd: '5' }))
  const { shared, buy } = await cutOff(graphOf)
  const heir = testRuntime({ ...shared, graphs: [graphOf(buy)], tools: [buy] })
  expect(await heir.cancel('a')).toMatchObject({ status: 'cancelled', actions: [{ status: 'done' }] })
})

/** A sender that stalls just before the wire, and an heir that takes its run over. */
async function stalled(send, heirs = {}) {
  const [gate, sending] = [Promise.withResolvers(), Promise.withResolvers()]
  const { buy, orders } = venue({ execute: (place) => sending.resolve() ?? gate.promise.then(() => send(place)) })
  const clock = testClock()
  const shared = { policy: allow, clock, store: memoryStore({ clock }) }
  const call = testRuntime(shared).call(buy, { usd: '5' }, { id: 'a' })
  await sending.promise
  const heir = testRuntime({ ...shared, tools: [venue({ orders, ...heirs }).buy] })
  const [run] = await heir.advance(31_000)
  return { heir, run, wake: () => gate.resolve() ?? call }
}

test('an order that is sent late, and whose reply is lost, is still looked up and charged', async () => {
  const { heir, run, wake } = await stalled(dropReply)
  expect([run.actions[0].status, (await wake()).status]).toEqual(['not-done', 'ok'])
  expect((await heir.spending({ mode: 'paper' })).entries).toMatchObject([{ status: 'done', spend: [{ usd: '5' }] }])
})

test('an order that is sent after a person has called it failed is charged', async () => {
  const { heir, run, wake } = await stalled((place) => place(), { reconcile: down })
  await heir.settle(run.requests[0].id, { status: 'failed', spent: [] })
  await wake()
  expect((await heir.spending({ mode: 'paper' })).entries).toMatchObject([{ status: 'done', spend: [{ usd: '5' }] }])
})

test('a look-up that never answers is given up, so that a person is asked', async () => {
  const asked = Promise.withResolvers()
  const { buy } = venue({ execute: dropReply, reconcile: () => new Promise(() => asked.resolve()) })
  const runtime = testRuntime({ policy: allow })
  const call = runtime.call(buy, { usd: '5' })
  await asked.promise
  runtime.clock.advance(5 * 60_000)
  expect(await call).toMatchObject({ status: 'unknown', request: { kind: 'unknown-outcome' } })
})

test('a retryAt that is no date leaves runs readable, and the action is looked up again', async () => {
  let first = true
  const later = () => ({ status: 'unknown', reason: 'Later.', retryAt: Number.MAX_SAFE_INTEGER })
  const { buy } = venue({ execute: dropReply, reconcile: (find) => (first ? later() : find()) })
  const runtime = testRuntime({ policy: allow })
  expect((await runtime.call(buy, { usd: '5' })).status).toBe('unknown')
  first = false
  expect(await runtime.advance(86_400_000)).toMatchObject([{ status: 'done' }])
})

test('an item that was ordered is not ordered again when its list changes', async () => {
  const { buy, orders } = venue()
  const shared = { store: memoryStore(), policy: spendPolicy({ askAboveUsd: '50' }) }
  const listing = (...items) => testRuntime({ ...shared, graphs: [mapping(buy, () => items)] })
  const { id, requests } = await listing('5', '60').run('fork', {})
  const { error } = await listing('7', '60', '5').approve(requests[0].id)
  expect([error?.code, orders.map(({ usd }) => usd)]).toEqual(['NODE_STRAYED', ['5']])
  expect([(await listing('5', '60').resume(id)).status, orders.map(({ usd }) => usd)]).toEqual(['done', ['5', '60']])
})

test('a run whose code is gone can be cancelled and its action settled, which frees the account', async () => {
  const { shared, buy } = await cutOff((buy) => single((ctx) => ctx.call(buy, { usd: '5' })))
  const heir = testRuntime(shared)
  const { requests } = await heir.cancel('a')
  expect(requests).toMatchObject([{ kind: 'unknown-outcome' }])
  expect((await heir.settle(requests[0].id, { status: 'done' })).status).toBe('cancelled')
  expect((await heir.call(buy, { usd: '1' })).status).toBe('ok')
})

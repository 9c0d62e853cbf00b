import { expect, test } from 'vitest'
import { z } from 'zod'
import { collect, delay, single } from '../../test/graphs.ts'
import { allow, dropReply, venue } from '../../test/venue.ts'
import { CapstanError, createRuntime, defineFlow, defineWait, memoryStore } from '../index.ts'
import { testClock, testRuntime } from '../testing/index.ts'

const MINUTE = 60_000

function gate() {
  const world = { level: 0, isDown: false, looks: 0 }
  const wait = defineWait({
    name: 'wait_for_level',
    description: 'Waits.',
    input: z.object({ level: z.number() }),
    check({ level }, ctx) {
      world.looks++
      if (world.isDown) throw new CapstanError('SERVICE_ERROR', 'It is down.', { retryable: true })
      return world.level >= level ? { done: true, output: world.level } : { done: false, retryAt: ctx.now() + MINUTE }
    },
  })
  return { world, wait }
}

test('a wait journals nothing while it polls, and outlasts an outage and a restart', async () => {
  const { world, wait } = gate()
  const graph = single((ctx) => ctx.call(wait, { level: 5 }))
  const [store, clock] = [memoryStore(), testClock()]
  const runtime = testRuntime({ store, clock })
  const { id } = await runtime.run(graph, {})
  const events = async () => (await collect(runtime.events(id))).length
  const atFirst = await events()
  await runtime.advance(100 * MINUTE)
  expect([world.looks, await events()]).toEqual([101, atFirst])
  world.isDown = true
  await runtime.advance(10 * MINUTE)
  Object.assign(world, { isDown: false, level: 7 })
  const [run] = await testRuntime({ graphs: [graph], store, clock }).advance(2 * MINUTE)
  expect(run.output).toEqual({ out: 7 })
})

test('a wait can be raced against a sleep', async () => {
  const { wait } = gate()
  const runtime = testRuntime()
  await runtime.run(
    single((ctx) => Promise.race([ctx.call(wait, { level: 1 }), ctx.sleep(5.5 * MINUTE).then(() => 'late')])),
    {},
  )
  expect((await runtime.advance(6 * MINUTE))[0].output).toEqual({ out: 'late' })
})

test('a node that has polled for long is not run again from its top at each wake', async () => {
  let starts = 0
  const runtime = testRuntime()
  const body = async (ctx) => {
    starts++
    for (let lap = 0; lap < 300; lap++) await ctx.sleep(MINUTE)
    return 'over'
  }
  await runtime.run(single(body), {})
  expect((await runtime.advance(300 * MINUTE))[0].output).toEqual({ out: 'over' })
  expect(starts).toBeLessThan(40)
})

test('a flow is a tool that waits and acts, with its defaults applied', async () => {
  const { buy, orders } = venue()
  const later = defineFlow({
    name: 'buy_later',
    description: 'Buys in a minute.',
    input: z.object({ usd: z.string().default('5') }),
    run: (args, ctx) => ctx.sleep(MINUTE).then(() => ctx.call(buy, args)),
  })
  const runtime = testRuntime({ tools: [later], policy: allow })
  await runtime.call('buy_later', {}, { id: 'a' })
  expect(orders).toEqual([])
  await runtime.advance(MINUTE)
  expect(await runtime.result('a')).toEqual({ status: 'ok', output: { id: 1, usd: '5' } })
})

test('an action behind an unknown outcome waits, and is then prepared afresh', async () => {
  let price = 0
  let isClear = false
  const { buy, orders } = venue({
    prepared: (usd) => ({ plan: { usd: `${usd} at ${price}` } }),
    execute: (place) => (isClear ? place() : dropReply(place)),
    reconcile: (find) => (isClear ? find() : { status: 'unknown', reason: 'No answer.' }),
  })
  const runtime = testRuntime({ policy: allow })
  await runtime.call(buy, { usd: '1' })
  const second = await runtime.run(
    single((ctx) => ctx.call(buy, { usd: '2' })),
    {},
  )
  expect(second).toMatchObject({ status: 'waiting', actions: [{ status: 'waiting' }] })
  price = 9
  isClear = true
  await runtime.advance(5 * MINUTE)
  expect(orders.map(({ usd }) => usd)).toEqual(['1 at 0', '2 at 9'])
})

test('a node is not timed out while its order is in flight, so no error route orders again', async () => {
  const { buy, orders } = venue({ execute: (place) => delay(120).then(place) })
  const run = await createRuntime({ policy: allow }).run(
    single((ctx) => ctx.call(buy, { usd: '1' }), { timeoutMs: 60 }),
    {},
  )
  expect([run.status, orders.length]).toEqual(['done', 1])
})

test("a node's timeout counts its work over all its resumes, and not its waits", async () => {
  const runtime = testRuntime()
  const work = (ctx) => ctx.step('work', () => void runtime.clock.advance(400))
  const laps = (count) => async (ctx) => {
    for (let lap = 0; lap < count; lap++) await work(ctx).then(() => ctx.sleep(MINUTE))
  }
  const outcome = async (count) => {
    await runtime.run(single(laps(count), { timeoutMs: 1000 }), {})
    const [run] = await runtime.advance(10 * MINUTE)
    return run.error?.code ?? run.status
  }
  expect([await outcome(2), await outcome(5)]).toEqual(['done', 'NODE_TIMEOUT'])
})

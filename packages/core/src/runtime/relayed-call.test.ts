import { expect, test } from 'vitest'
import { z } from 'zod'
import { asTool, createRuntime, defineAction, defineGraph, END, field, START } from '../index.ts'
import { testClock } from '../testing/index.ts'

function setUp(verdict = 'allow') {
  const sent: string[] = []
  const clock = testClock(Date.now())
  const pay = defineAction({
    name: 'pay',
    description: 'Pays.',
    input: z.object({ to: z.string() }),
    prepare: ({ to }) => ({
      summary: `Pay ${to}`,
      scope: { venue: 'bank', account: 'main', mode: 'paper' },
      spend: [{ asset: 'USD', amount: '1', usd: '1' }],
      plan: { to },
    }),
    execute: ({ to }) => ({ status: 'done', output: sent.push(to) }),
    reconcile: () => ({ status: 'not-done', reason: 'Not found.' }),
  })
  const runtime = createRuntime({ tools: [pay], clock, policy: () => ({ verdict }) })
  const graphOf = (body) =>
    asTool(
      defineGraph({ name: 'job', state: { n: field(0) } })
        .node('work', async (_, ctx) => void (await body(ctx)))
        .edge(START, 'work')
        .edge('work', END)
        .compile(),
    )
  return { sent, clock, pay, runtime, graphOf }
}

test('equal calls share a waiting request, and a replay of either finds its result an hour on', async () => {
  const { sent, clock, runtime } = setUp('ask')
  const call = (key) => runtime.call('pay', { to: 'ann' }, { relayed: { key } })
  const [first, second] = await Promise.all([call('a'), call('b')])
  expect(second.request.id).toBe(first.request.id)
  await runtime.approve(first.request.id)
  await clock.advance(3_600_000)
  expect([await call('a'), await call('b')]).toEqual([
    { status: 'ok', output: 1 },
    { status: 'ok', output: 1 },
  ])
  expect([(await call('c')).status, sent]).toEqual(['waiting', ['ann']])
})

test('a graph that acted is not run again for ten minutes, however many other calls came between', async () => {
  const { sent, clock, pay, runtime, graphOf } = setUp()
  const job = graphOf((ctx) => ctx.call(pay, { to: `payee ${sent.length}` }))
  for (let n = 0; n < 52; n++) await runtime.call(job, { n }, { relayed: {} })
  expect(await runtime.call(job, { n: 0 }, { relayed: {} })).toMatchObject({ status: 'denied', code: 'REPEATED_CALL' })
  await clock.advance(601_000)
  expect([(await runtime.call(job, { n: 0 }, { relayed: {} })).status, sent.length]).toEqual(['ok', 53])
})

test.each([
  ['before it acts is cancelled', false, []],
  ['after it acted runs on', true, ['buy', 'stop']],
])('a graph whose caller hangs up %s', async (_, actsFirst, expected) => {
  const { sent, pay, runtime, graphOf } = setUp()
  const caller = new AbortController()
  const job = graphOf(async (ctx) => {
    if (actsFirst) await ctx.call(pay, { to: 'buy' })
    await ctx.step('hang up', () => {
      caller.abort()
      return new Promise((resolve) => setTimeout(resolve, 20))
    })
    await ctx.call(pay, { to: 'stop' })
  })
  await runtime.call(job, {}, { signal: caller.signal, relayed: {} })
  expect([sent, (await runtime.list())[0].status]).toEqual([expected, actsFirst ? 'done' : 'cancelled'])
})

import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { single } from '../../test/graphs.ts'
import { trading, word } from '../../test/market.ts'
import { venue } from '../../test/venue.ts'
import { createRuntime } from '../index.ts'

const policy = ({ action }) => ({ verdict: 'ask', reason: `${action.args.usd} is flagged.` })

test("an action's own reason to ask, or its being a repeat, does not hide the policy's", async () => {
  const { buy } = venue({ prepared: () => ({ ask: 'No checksum.' }) })
  const runtime = createRuntime({ policy })
  const { request } = await runtime.call(buy, { usd: '5' })
  expect(request.reason).toBe('No checksum. 5 is flagged.')
  await runtime.approve(request.id)
  const again = await runtime.call(buy, { usd: '5' })
  expect(again.request.reason).toMatch(/^This repeats .* No checksum\. 5 is flagged\.$/)
})

test('the approver of a batch is given every reason, each once', async () => {
  const { buy } = venue()
  const graph = single(async (ctx) => {
    await ctx.batch(['5', '7', '5'].map((usd) => ({ tool: buy, args: { usd } })))
  })
  const { requests } = await createRuntime({ policy }).run(graph, {})
  expect(requests).toMatchObject([{ reason: '5 is flagged. 7 is flagged.' }])
})

test('askAbove sees the total of a batch', async () => {
  const { runtime, order, orders } = trading({ askAboveUsd: '500' })
  const graph = single((ctx) =>
    ctx.batch(['3', '2.1'].map((amount) => ({ tool: order, args: { side: 'buy', amount } }))),
  )
  expect([(await runtime.run(graph, {})).requests, orders]).toMatchObject([[{ tool: 'batch' }], []])
})

test('a repeat is found by its plan, while the first still waits too', async () => {
  const { runtime } = trading({ askAboveUsd: '50' })
  const first = await runtime.call('order', { side: 'buy', amount: '1' })
  const second = await runtime.call('order', { side: 'buy', amount: '1', asset: 'BTC' })
  expect(second.request.reason).toMatch(/^This repeats .*\(waiting\)/)
  await runtime.approve(first.request.id)
  expect((await runtime.approve(second.request.id)).status).toBe('done')
  const third = await runtime.call('order', { side: 'buy', amount: '1', price: '100' })
  expect(third.request.reason).toMatch(/^This repeats .*\(done\)/)
})

test('an approved sale is valued when it is sent', async () => {
  const { runtime, sell, prices, orders } = trading({ askAboveUsd: '1', maxPerDayUsd: '1000' })
  const { request } = await sell('10')
  prices.BTC = '110'
  expect([(await runtime.approve(request.id)).actions, orders]).toMatchObject([
    [{ error: { code: 'OVER_DAILY_LIMIT' } }],
    [],
  ])
})

test('what a toolkit has not checked asks, unless the policy has', async () => {
  for (const [checked, expected] of [
    [false, 'waiting'],
    [true, 'ok'],
  ]) {
    const { buy } = trading(undefined, { policy: () => ({ verdict: 'allow', checked }) })
    expect(word(await buy('1', { unchecked: 'It may be a honeypot.' }))).toBe(expected)
  }
})

test('a policy that hangs denies its action after 30 seconds, and holds up no other', async () => {
  const asked = Promise.withResolvers()
  const hanging = ({ action }) =>
    action.args.amount === '1' ? new Promise(() => asked.resolve()) : { verdict: 'allow' }
  const { runtime, buy } = trading(undefined, { policy: hanging })
  const results = Promise.all([buy('1'), buy('2')])
  await asked.promise
  await setImmediate()
  runtime.clock.advance(30_000)
  expect((await results).map(word)).toEqual(['POLICY_FAILED', 'ok'])
})

test('an action that was done in part throws in its node, and stops its batch', async () => {
  const { runtime, order, orders } = trading({ maxPerDayUsd: '1000' })
  const args = { side: 'buy', amount: '1', outcome: { shortfall: { code: 'PARTIAL_FILL', message: 'Half.' } } }
  const seen = {}
  const graph = single(async (ctx) => {
    seen.caught = await ctx.call(order, args).catch((error) => error)
    seen.results = await ctx.batch([
      { tool: order, args },
      { tool: order, args },
    ])
  })
  const { actions } = await runtime.run(graph, {})
  expect(seen.caught).toMatchObject({ code: 'PARTIAL_FILL', output: { id: 0 } })
  expect(seen.results.map(word)).toEqual(['PARTIAL_FILL', 'BATCH_STOPPED'])
  expect(actions[0]).toMatchObject({ status: 'done', output: { id: 0 }, error: { code: 'PARTIAL_FILL' } })
  expect(orders).toHaveLength(2)
})

test('a run that acted in one mode does not act in another', async () => {
  const [paper, sandbox] = [venue(), venue({ mode: 'sandbox' })]
  const graph = single(async (ctx) => {
    for (const { buy } of [paper, sandbox]) await ctx.call(buy, { usd: '5' })
  })
  const run = await createRuntime({ policy: () => ({ verdict: 'allow' }) }).run(graph, {})
  expect([run, sandbox.orders]).toMatchObject([{ error: { code: 'WRONG_MODE' }, resumable: true }, []])
})

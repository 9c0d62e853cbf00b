import { expect, test } from 'vitest'
import { z } from 'zod'
import { single } from '../../test/graphs.ts'
import { venue } from '../../test/venue.ts'
import { defineTool } from '../index.ts'
import { testRuntime } from '../testing/index.ts'

const reader = (execute, more = {}) =>
  defineTool({ name: 'quote', description: '', input: z.object({}), readOnly: true, execute, ...more })

test('what a step read is not handed to a later call when its node starts again', async () => {
  const { buy, orders } = venue()
  const runtime = testRuntime()
  let price = 5
  const quote = reader(() => `${price++}`)
  const graph = single(async (ctx) => {
    await ctx.step('log', async () => [await ctx.call(quote, {}), await ctx.now(), runtime.clock.advance(7)].length)
    const time = await ctx.now()
    await ctx.call(buy, { usd: await ctx.call(quote, {}) })
    return time
  })
  const { requests } = await runtime.run(graph, {})
  const run = await runtime.approve(requests[0].id)
  expect([run.error, orders]).toMatchObject([undefined, [{ usd: '6' }]])
  expect(run.output.out).toEqual(new Date(runtime.clock.now()))
})

test('a read that needs approval is refused in a step', async () => {
  const secret = reader(() => 1, { needsApproval: true })
  const graph = single((ctx) => ctx.step('peek', () => ctx.call(secret, {})))
  expect((await testRuntime().run(graph, {})).error.code).toBe('NOT_ALLOWED_HERE')
})

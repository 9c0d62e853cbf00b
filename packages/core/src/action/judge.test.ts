import { expect, test } from 'vitest'
import { single } from '../../test/graphs.ts'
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

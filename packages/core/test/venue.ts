import { z } from 'zod'
import { defineAction } from '../src/index.ts'

const input = z.object({ usd: z.string() })

/** An exchange in a variable. Like a real one, it takes the same key twice. */
export function venue({ account = 'main', mode = 'paper', orders = [], ...overrides } = {}) {
  const place = (plan, { key }) => {
    orders.push({ key, usd: plan.usd })
    return { status: 'done', output: { id: orders.length, usd: plan.usd } }
  }
  const find = (plan, { key }) => {
    const index = orders.findIndex((order) => order.key === key)
    return index < 0
      ? { status: 'not-done', reason: 'Not placed.' }
      : { status: 'done', output: { id: index + 1, usd: plan.usd } }
  }
  const buy = defineAction({
    name: 'buy',
    description: 'Buys.',
    input,
    prepare: ({ usd }) => ({
      summary: `Buy for ${usd} USD`,
      scope: { venue: 'test', account, mode },
      spend: [{ asset: 'USD', amount: usd, usd }],
      plan: { usd },
      ...overrides.prepared?.(usd),
    }),
    execute: (plan, ctx) => (overrides.execute ? overrides.execute(() => place(plan, ctx), ctx) : place(plan, ctx)),
    reconcile: (plan, ctx) => (overrides.reconcile ? overrides.reconcile(() => find(plan, ctx), ctx) : find(plan, ctx)),
  })
  return { buy, orders }
}

export const allow = () => ({ verdict: 'allow' })

export const dropReply = (place) => {
  place()
  throw new Error('socket hang up')
}

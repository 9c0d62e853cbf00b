// A trading desk: analysts at once, a debate, a risk judge, and an order that carries its reasoning to the approver.
import { append, defineAgent, defineGraph, END, field, type Model, type NodeContext, START } from '@capstan/core'
import type { cexToolkit } from '@capstan/toolkit-cex'
import { z } from 'zod'

const Verdict = z.object({ buy: z.boolean(), reason: z.string() })
const state = {
  symbol: field<string>(),
  views: field<string[]>([], { reduce: append }),
  rounds: field(0),
  verdict: field({ buy: false, reason: '' }),
}

export function tradingDesk(model: Model, cex: ReturnType<typeof cexToolkit>) {
  const tools = [cex.getPrice, cex.getIndicator, cex.getOrderBook]
  function voice(name: string, instructions: string) {
    const agent = defineAgent({ name, model, instructions, tools })
    return async ({ symbol, views }: { symbol: string; views: readonly string[] }, ctx: NodeContext) => ({
      views: [`${name}: ${await ctx.run(agent, { symbol, views })}`],
    })
  }
  const judge = defineAgent({ name: 'judge', model, instructions: 'Buy only if the risk is small.', output: Verdict })

  return defineGraph({ name: 'desk', state })
    .parallel('analyse', { trend: voice('trend', 'Read the trend.'), depth: voice('depth', 'Read the order book.') })
    .node('bull', voice('bull', 'Argue for buying.'))
    .node('bear', voice('bear', 'Answer the bull.'))
    .node('count', ({ rounds }) => ({ rounds: rounds + 1 }))
    .node('judge', async ({ symbol, views }, ctx) => ({ verdict: await ctx.run(judge, { symbol, views }) }))
    .node('order', async ({ symbol, verdict }, ctx) => {
      await ctx.call('cex_place_order', { symbol, side: 'buy', type: 'market', cost: '100' }, { note: verdict.reason })
    })
    .edge(START, 'analyse')
    .edge('analyse', 'bull')
    .edge('bull', 'bear')
    .edge('bear', 'count')
    .route('count', ['bull', 'judge'], ({ rounds }) => (rounds < 2 ? 'bull' : 'judge'))
    .route('judge', ['order', END], ({ verdict }) => (verdict.buy ? 'order' : END))
    .edge('order', END)
    .compile()
}

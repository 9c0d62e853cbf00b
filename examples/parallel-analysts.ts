// Three analysts work at once, and a judge gives a typed verdict. Put openai() or anthropic() in place of the scripts.
import { append, createRuntime, defineAgent, defineGraph, END, field, type NodeContext, START } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { z } from 'zod'

const Verdict = z.object({ call: z.enum(['buy', 'hold', 'sell']), reason: z.string() })

function analyst(name: string, scripted: string) {
  const agent = defineAgent({ name, model: scriptedModel([scripted]), instructions: `Judge an asset by its ${name}.` })
  return async ({ asset }: { asset: string }, ctx: NodeContext) => ({
    opinions: [`${name}: ${await ctx.run(agent, asset)}`],
  })
}

const judge = defineAgent({
  name: 'judge',
  model: scriptedModel(['{"call":"hold","reason":"The analysts disagree."}']),
  instructions: 'Weigh the opinions and decide.',
  output: Verdict,
})

const panel = defineGraph({
  name: 'panel',
  state: {
    asset: field<string>(),
    opinions: field<string[]>([], { reduce: append }),
    verdict: field<z.infer<typeof Verdict> | null>(null),
  },
})
  .parallel('analyse', {
    trend: analyst('trend', 'Rising.'),
    liquidity: analyst('liquidity', 'Thin.'),
    risk: analyst('risk', 'High.'),
  })
  .node('judge', async ({ opinions }, ctx) => ({ verdict: await ctx.run(judge, opinions.join('\n')) }))
  .edge(START, 'analyse')
  .edge('analyse', 'judge')
  .edge('judge', END)
  .compile()

const run = await createRuntime().run(panel, { asset: 'ETH' })
if (run.status !== 'done') throw new Error(`The panel is ${run.status}.`)
console.log(`${run.output.opinions.join('\n')}\nVerdict: ${run.output.verdict?.call}. ${run.output.verdict?.reason}`)

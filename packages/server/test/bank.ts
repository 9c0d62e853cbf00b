import {
  createRuntime,
  defineAction,
  defineAgent,
  defineGraph,
  defineTool,
  END,
  field,
  type RuntimeOptions,
  START,
  spendPolicy,
} from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { onTestFinished } from 'vitest'
import { z } from 'zod'

/** A runtime with one of everything, and the list of the payments that it really made. Closed when the test ends. */
export function bank(options: RuntimeOptions = {}) {
  const paid: string[] = []
  const shop = { isShut: false }
  const gate = { entered: Promise.withResolvers<void>(), open: Promise.withResolvers<void>() }

  const pay = defineAction({
    name: 'pay',
    description: 'Pays dollars.',
    input: z.object({ usd: z.string(), reply: z.enum(['lost', 'slow']).optional() }),
    prepare: ({ usd, reply }, { user }) => ({
      summary: `Pay ${usd} USD`,
      scope: { account: user ?? 'house', mode: 'sandbox' },
      spend: [{ asset: 'USD', amount: usd, usd }],
      plan: { usd, reply },
    }),
    async execute({ usd, reply }, { user }) {
      paid.push(`${user} ${usd}`)
      if (reply === 'lost') throw new Error('The line dropped.')
      if (reply === 'slow') {
        gate.entered.resolve()
        await gate.open.promise
      }
      return { status: 'done', output: { cents: BigInt(usd) * 100n } }
    },
    reconcile: () => ({ status: 'unknown', reason: 'This bank has no look-up.', manual: true }),
  })
  const whoami = defineTool({
    name: 'whoami',
    description: 'Names the user.',
    input: z.object({}),
    readOnly: true,
    execute: (_, { user }) => ({ user }),
  })
  const quiz = defineGraph({ name: 'quiz', state: { topic: field<string>(), guess: field(0) } })
    .node('ask', async ({ topic }, ctx) => ({ guess: await ctx.ask(`Guess ${topic}`, { schema: z.number() }) }))
    .edge(START, 'ask')
    .edge('ask', END)
    .compile()
  const flood = defineGraph({ name: 'flood', state: { count: field<number>(), text: field('x') } })
    .node('emit', ({ count, text }, ctx) => {
      for (let index = 0; index < count; index++) ctx.emit({ index, text })
    })
    .edge(START, 'emit')
    .edge('emit', END)
    .compile()
  const till = defineGraph({ name: 'till', state: { usd: field('5') } })
    .node('wait', async (_, ctx) => void (await ctx.receive('go')))
    .node('pay', async ({ usd }, ctx) => {
      await ctx.call(pay, { usd })
      if (shop.isShut) throw new Error('The till is shut.')
    })
    .edge(START, 'wait')
    .edge('wait', 'pay')
    .edge('pay', END)
    .compile()
  const echo = defineAgent({
    name: 'echo',
    model: scriptedModel(({ messages }) => `You said: ${messages.at(-1)?.text}`),
  })

  const runtime = createRuntime({
    graphs: [quiz, flood, echo, till],
    tools: [pay, whoami],
    policy: spendPolicy({ askAboveUsd: '50', maxPerDayUsd: '1000' }),
    ...options,
  })
  onTestFinished(() => {
    gate.open.resolve()
    return runtime.close()
  })
  return { runtime, paid, gate, shop }
}

// The process that the browser talks to: the real server, store and exchange toolkit, and a model that follows rules.
import { setTimeout as sleep } from 'node:timers/promises'
import {
  createRuntime,
  defineAction,
  defineAgent,
  defineGraph,
  defineTool,
  END,
  field,
  type Message,
  type Model,
  START,
  spendPolicy,
} from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { scriptedModel } from '@capstan/core/testing'
import { serve } from '@capstan/server'
import { cexToolkit } from '@capstan/toolkit-cex'
import { z } from 'zod'

const { store, toolkitOptions, ...options } = JSON.parse(process.argv[2] as string)
const cex = cexToolkit(toolkitOptions)

const say = defineTool({
  name: 'say',
  description: 'Returns its text.',
  input: z.object({ text: z.string() }),
  readOnly: true,
  execute: ({ text }) => ({ text }),
})
const wire = defineAction({
  name: 'bank_send_wire',
  description: 'Sends a wire through a bank that never answers.',
  input: z.object({ usd: z.string(), to: z.string() }),
  prepare: ({ usd, to }) => ({
    summary: `Wire ${usd} USD to ${to}`,
    scope: { venue: 'the bank', account: 'main', mode: 'sandbox' },
    spend: [{ asset: 'USD', amount: usd, usd }],
    recipient: to,
    plan: { usd, to },
  }),
  execute: () => ({ status: 'unknown', reason: 'The connection closed before a reply.', manual: true }),
  reconcile: () => ({ status: 'unknown', reason: 'This bank has no look-up.', manual: true }),
})

function decide(messages: readonly Message[]) {
  const question = messages.findLast(({ role }) => role === 'user')?.text ?? ''
  const last = messages.at(-1)
  const [, cost, coin] = /buy (\d+) USDT of (\w+)/i.exec(question) ?? []
  if (last?.role === 'tool') {
    if (last.isError) return { text: 'That did not go through.' }
    const output = last.name === 'cex_get_candles' ? undefined : JSON.parse(last.text)
    if (last.name === 'say') return { text: output.text }
    return {
      text: output ? `Bought ${output.filled} ${coin} at ${output.average} USDT.` : 'Here are the last four days.',
    }
  }
  if (cost)
    return { calls: [{ name: 'cex_place_order', args: { symbol: `${coin}/USDT`, side: 'buy', type: 'market', cost } }] }
  if (/chart/i.test(question))
    return { calls: [{ name: 'cex_get_candles', args: { symbol: 'BTC/USDT', timeframe: '1h', limit: 96 } }] }
  return { calls: [{ name: 'say', args: { text: question } }] }
}

const rules = scriptedModel(({ messages }) => ({ ...decide(messages), usage: { inputTokens: 1200, outputTokens: 40 } }))
// "Think aloud" streams a few words and then hangs, so that a test can look at a reply in progress.
const model: Model = {
  ...rules,
  async generate(request, options) {
    if (request.messages.at(-1)?.text !== 'Think aloud') return rules.generate(request, options)
    for (const text of ['Let me ', 'think']) {
      options?.onDelta?.({ type: 'text', text })
      await sleep(50)
    }
    return sleep(3_600_000, undefined as never, { signal: options?.signal })
  },
}
const trader = defineAgent({ name: 'trader', model, tools: [cex, say] })

const desk = defineGraph({ name: 'desk', state: { question: field<string>(), answer: field('') } })
  .node('agent', async ({ question }, ctx) => ({ answer: await ctx.run(trader, question) }))
  .edge(START, 'agent')
  .edge('agent', END)
  .compile()

const price = (symbol: string) => async (_, ctx) => void (await ctx.call(cex.getPrice, { symbol }))
const dip = defineGraph({ name: 'buy-the-dip', state: { cost: field('') } })
  .parallel('measure', { btc: price('BTC/USDT'), eth: price('ETH/USDT') })
  .node('size', async (_, ctx) => ({ cost: await ctx.ask('How many USDT should I spend?', { schema: z.string() }) }))
  .node(
    'buy',
    async ({ cost }, ctx) =>
      void (await ctx.call(cex.placeOrder, { symbol: 'ETH/USDT', side: 'buy', type: 'market', cost })),
  )
  .node('wait', (_, ctx) => ctx.sleep(3_600_000))
  .edge(START, 'measure')
  .edge('measure', 'size')
  .route('size', ['buy', 'wait'], ({ cost }) => (cost === '0' ? 'wait' : 'buy'))
  .edge('wait', 'measure')
  .edge('buy', END)
  .compile()

const runtime = createRuntime({
  graphs: [trader, desk, dip],
  tools: [cex, wire],
  store: sqliteStore(store),
  policy: spendPolicy({ askAboveUsd: '50', maxPerActionUsd: '500', maxPerDayUsd: '2000', maxActionsPerHour: 20 }),
})
const suggestions = ['Chart BTC', 'Buy 100 USDT of BTC']
const server = await serve(runtime, { mode: 'sandbox', chat: 'trader', suggestions, ...options })
process.on('disconnect', () => process.exit())
process.send?.({ url: server.url, link: server.link })

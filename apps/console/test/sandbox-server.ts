// The process that the browser talks to: the real server, store and exchange toolkit, and a model that follows rules.
import { setTimeout as sleep } from 'node:timers/promises'
import { backtest } from '@capstan/backtest'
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
  toJsonSchema,
} from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { defaultsOf, scriptedModel } from '@capstan/core/testing'
import { type Backtester, serve } from '@capstan/server'
import { cexToolkit, defineStrategy } from '@capstan/toolkit-cex'
import { z } from 'zod'

const { store, exchange, mode, approvalTtlMs, limits, ...options } = JSON.parse(process.argv[2] as string)
// Not marked as a sandbox, the stand-in is taken for a real exchange.
const cex = cexToolkit({
  exchanges: { [mode === 'sandbox' ? 'sandbox' : 'binance']: { ...exchange, sandbox: mode === 'sandbox' } },
  trading: mode === 'paper' ? 'paper' : 'live',
})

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
    scope: { venue: 'the bank', account: 'main', mode },
    spend: [{ asset: 'USD', amount: usd, usd }],
    recipient: to,
    plan: { usd, to },
  }),
  execute: () => ({ status: 'unknown', reason: 'The connection closed before a reply.', manual: true }),
  reconcile: () => ({ status: 'unknown', reason: 'This bank has no look-up.', manual: true }),
})

const REPORT = [
  '## BTC against ETH',
  '| Coin | Price | Day |\n|---|--:|--:|\n| BTC | 65,000 | +1.2% |\n| ETH | 3,000 | -0.4% |',
  '- **BTC** leads\n- *ETH* lags, by `rsi(14)`',
  '```ts\nawait ctx.call("cex_get_price", { symbol })\n```',
  '[More](http://example.invalid/a) ![Chart](http://example.invalid/b.png) <http://example.invalid/c>',
  ...Array.from({ length: 25 }, (_, index) => `Point ${index + 1} of the argument.`),
  'That is all.',
].join('\n\n')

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
  if (/compare/i.test(question)) return { text: REPORT }
  if (/chart/i.test(question))
    return { calls: [{ name: 'cex_get_candles', args: { symbol: 'BTC/USDT', timeframe: '1h', limit: 96 } }] }
  return { calls: [{ name: 'say', args: { text: question } }] }
}

const rules = scriptedModel(({ messages }) => ({ ...decide(messages), usage: { inputTokens: 1200, outputTokens: 40 } }))
// "Think aloud" streams a few words and then hangs, so that a test can look at a reply in progress.
const model: Model = {
  ...rules,
  async generate(request, options) {
    for (const text of /compare/i.test(request.messages.at(-1)?.text ?? '') ? REPORT.split(/(?<=\n\n)/) : []) {
      options?.onDelta?.({ type: 'text', text })
      await sleep(15)
    }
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

const NOTE = 'ETH is 4% under its weekly average. <b>Trust me.</b>'
const price = (symbol: string) => async (_, ctx) => void (await ctx.call(cex.getPrice, { symbol }))
const dip = defineGraph({ name: 'buy-the-dip', state: { cost: field('') } })
  .parallel('measure', { btc: price('BTC/USDT'), eth: price('ETH/USDT') })
  .node('size', async (_, ctx) => ({ cost: await ctx.ask('How many USDT should I spend?', { schema: z.string() }) }))
  .node(
    'buy',
    async ({ cost }, ctx) =>
      void (await ctx.call(cex.placeOrder, { symbol: 'ETH/USDT', side: 'buy', type: 'market', cost }, { note: NOTE })),
  )
  .node('wait', (_, ctx) => ctx.sleep(3_600_000))
  .edge(START, 'measure')
  .edge('measure', 'size')
  .route('size', ['buy', 'wait'], ({ cost }) => (cost === '0' ? 'wait' : 'buy'))
  .edge('wait', 'measure')
  .edge('buy', END)
  .compile()

const scan = defineGraph({ name: 'scan', state: { stake: field('100'), laps: field(0), rounds: field(1) } })
  .node('begin', () => {})
  .route('begin', ['btc-scalper', 'eth-scalper', 'sol-scalper', 'rebalance', 'listen'], () => 'listen')
  .node('btc-scalper', () => {})
  .node('eth-scalper', () => {})
  .node('sol-scalper', () => {})
  .node('rebalance', () => {})
  .node('listen', async ({ laps, rounds }, ctx) => {
    if (laps + 1 < rounds) return { laps: laps + 1 }
    await ctx.receive('go')
    return { laps: laps + 1 }
  })
  .route('listen', ['listen', 'check'], ({ laps, rounds }) => (laps < rounds ? 'listen' : 'check'))
  .node('check', ({ stake }) => {
    if (Number(stake) > 50) throw new Error(`A stake of ${stake} is too large.`)
  })
  .edge(START, 'begin')
  .edge('btc-scalper', END)
  .edge('eth-scalper', END)
  .edge('sol-scalper', END)
  .edge('rebalance', END)
  .edge('check', END)
  .compile()

const swing = defineStrategy({
  name: 'swing',
  symbols: ['BTC/USDT'],
  timeframe: '1d',
  stake: '400',
  stopLoss: '8%',
  enter: (market) => market.close > market.sma(5),
  exit: (market) => market.close < market.sma(5),
})
const candles = Array.from({ length: 200 }, (_, day) => {
  const priceOn = (day: number) => Math.round(60_000 + day * 40 + 4000 * Math.sin(day / 5))
  const [open, close] = [priceOn(day), priceOn(day + 1)]
  const range = { high: Math.max(open, close) + 50, low: Math.min(open, close) - 50 }
  return { time: Date.UTC(2024, 0, 1 + day), open, close, ...range, volume: 900 }
})
const backtester: Backtester = {
  offer: async () => ({
    graphs: [{ name: 'swing', input: toJsonSchema(swing.input), defaults: defaultsOf(swing) }],
    candles: ['btc-usdt-1d.csv'],
  }),
  run: ({ input, from, to }, signal) =>
    backtest(swing, input as never, { candles: { 'BTC/USDT': candles }, from, to, signal }),
}

const runtime = createRuntime({
  graphs: [trader, desk, dip, scan, swing],
  schedules: [{ name: 'yearly-scan', graph: scan, cron: '0 9 1 6 *', timeZone: 'UTC' }],
  tools: [cex, wire],
  store: sqliteStore(store),
  policy: limits && spendPolicy(limits),
  approvalTtlMs,
})
const suggestions = ['Chart BTC', 'Buy 100 USDT of BTC']
const server = await serve(runtime, { mode, chat: 'trader', suggestions, backtester, ...options })
process.on('disconnect', () => process.exit())
process.send?.({ url: server.url, link: server.link })

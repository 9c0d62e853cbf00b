// A graph with no model: measure, then choose a way by what was measured.
import { append, createRuntime, defineGraph, END, field, START, toMermaid } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

const exchange = await startExchange()
const cex = cexToolkit({ exchanges: exchange.toolkitOptions.exchanges })

const watch = defineGraph({
  name: 'watch',
  state: { symbol: field<string>(), rsi: field(50), notes: field<string[]>([], { reduce: append }) },
})
  .node('measure', async ({ symbol }, ctx) => {
    const { latest } = await ctx.call(cex.getIndicator, { symbol, indicator: 'rsi', timeframe: '1h' })
    return {
      rsi: Number(latest.value),
      notes: [`The simulated RSI of ${symbol} is ${Number(latest.value).toFixed(1)}.`],
    }
  })
  .node('oversold', async ({ symbol }, ctx) => {
    const { price } = await ctx.call(cex.getPrice, { symbol })
    return { notes: [`Oversold at ${price}.`] }
  })
  .node('calm', () => ({ notes: ['Nothing to do.'] }))
  .edge(START, 'measure')
  .route('measure', ['oversold', 'calm'], ({ rsi }) => (rsi < 30 ? 'oversold' : 'calm'))
  .edge('oversold', END)
  .edge('calm', END)
  .compile()

const run = await createRuntime().run(watch, { symbol: 'BTC/USDT' })
console.log(toMermaid(watch))
console.log(run.status === 'done' ? run.output.notes.join('\n') : run)
await exchange.close()

// Watches the spread of BTC between two exchanges. Stop it at any moment and start it again: it carries on.
import { append, createRuntime, defineGraph, END, field, START } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

const [north, south] = await Promise.all([startExchange({ seed: 1 }), startExchange({ seed: 2 })])
const cex = cexToolkit({ exchanges: { north: north.config, south: south.config } })

const monitor = defineGraph({
  name: 'spread-monitor',
  state: { checks: field<number>(), alertPercent: field(0.5), spreads: field<string[]>([], { reduce: append }) },
})
  .node('compare', async ({ spreads, alertPercent }, ctx) => {
    const { prices, spreadPercent = 'unknown' } = await ctx.call(cex.comparePrices, { symbol: 'BTC' })
    const alert = Number(spreadPercent) > alertPercent ? ` Alert: cheapest on ${prices[0]?.exchange}.` : ''
    await ctx.step('report', () => console.log(`Check ${spreads.length + 1}: ${spreadPercent}% (simulated).${alert}`))
    return { spreads: [spreadPercent] }
  })
  .node('pause', (_, ctx) => ctx.sleep(500))
  .edge(START, 'compare')
  .route('compare', ['pause', END], ({ checks, spreads }) => (spreads.length < checks ? 'pause' : END))
  .edge('pause', 'compare')
  .compile()

const runtime = createRuntime({ graphs: [monitor], store: sqliteStore('.capstan/spread-monitor.db') })
// The same id is the same run, so a restart joins it instead of starting over.
const { id } = await runtime.start(monitor, { checks: 6 }, { id: 'btc-spread' })
const working = runtime.work()
for await (const _ of runtime.events(id, { follow: true }));

const run = await runtime.run(monitor, { checks: 6 }, { id })
console.log(run.status === 'done' ? `Finished with ${run.output.spreads.length} checks.` : run)
await runtime.close()
await working

// Buys 25 USDT of BTC a day, unattended, under limits that the graph cannot change.
import { append, createRuntime, defineGraph, END, field, START, spendPolicy, ToolError } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

const DAY_MS = 200 // A real day is 86_400_000. With sqliteStore, the sleep outlasts the process.

const exchange = await startExchange()
const cex = cexToolkit(exchange.toolkitOptions)

const averaging = defineGraph({
  name: 'daily-cost-averaging',
  state: { days: field<number>(), log: field<string[]>([], { reduce: append }) },
})
  .node('buy', async (_, ctx) => {
    try {
      const order = await ctx.call(cex.placeOrder, { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '25' })
      return { log: [`Bought ${order.filled} BTC at ${order.average} (simulated)`] }
    } catch (error) {
      // Only a certain "no" arrives here. While an outcome is unknown, the run waits.
      if (error instanceof ToolError) return { log: [`Skipped: ${error.message}`] }
      throw error
    }
  })
  .node('wait', (_, ctx) => ctx.sleep(DAY_MS))
  .edge(START, 'buy')
  .route('buy', ['wait', END], ({ days, log }) => (log.length < days ? 'wait' : END))
  .edge('wait', 'buy')
  .compile()

// These short days all fall within one real one, so the daily cap stops the fourth buy.
const runtime = createRuntime({ graphs: [averaging], policy: spendPolicy({ askAboveUsd: '30', maxPerDayUsd: '80' }) })
const working = runtime.work()
const { id } = await runtime.start(averaging, { days: 4 })
for await (const _ of runtime.events(id, { follow: true }));

const run = await runtime.run(averaging, { days: 4 }, { id })
console.log(run.status === 'done' ? run.output.log.join('\n') : run)
console.log(`Orders on the exchange: ${exchange.orders().length}`)
await runtime.close()
await working

// Ask in one process, approve in another. Kill either at any moment and run it again: it never buys twice.
import { createRuntime, defineAgent } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { scriptedModel } from '@capstan/core/testing'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

const exchange = await startExchange({ stateFile: '.capstan/buy-exchange.db' })
const order = { name: 'cex_place_order', args: { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '100' } }
const model = scriptedModel(({ messages }) => (messages.at(-1)?.role === 'user' ? { calls: [order] } : 'Finished.'))
const trader = defineAgent({ name: 'trader', model, tools: [cexToolkit(exchange.toolkitOptions)] })
const runtime = createRuntime({ graphs: [trader], store: sqliteStore('.capstan/buy.db') })

await runtime.recover()
const [approved] = process.argv.slice(2)
const run = approved
  ? await runtime.approve(approved)
  : await runtime.run(trader, 'Buy 100 USDT of BTC', { id: 'first-buy' })

for (const { kind, id, summary } of run.requests) console.log(`${kind} ${id}: ${summary}`)
if (run.requests[0]?.kind === 'approval') console.log('To approve it, run this again with that id.')
console.log(`The run is ${run.status}. Orders on the exchange: ${exchange.orders().length}`)
await runtime.close()

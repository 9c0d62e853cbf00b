// The program whose data the files beside it hold, as written by the last release of format 1, which had no positions.
// With that release installed, `node program.ts STORE EXCHANGE` writes them. Its `copyStore` and `pg_dump` made the dump.
import { createRuntime, defineGraph, END, field, START, spendPolicy } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

export const market = (side, size, symbol = 'BTC/USDT') => ({ symbol, side, type: 'market', ...size })

/** Buys, sleeps for a minute, and sells what it asked for less a margin for the fee. */
const flip = defineGraph({ name: 'flip', state: { sold: field('') } })
  .node('flip', async (_, ctx) => {
    await ctx.call('cex_place_order', market('buy', { amount: '0.1' }, 'ETH/USDT'))
    await ctx.sleep(60_000)
    return { sold: (await ctx.call('cex_place_order', market('sell', { amount: '0.09' }, 'ETH/USDT'))).filled }
  })
  .edge(START, 'flip')
  .edge('flip', END)
  .compile()

/** A runtime that trades on the sandbox exchange, and one that trades on paper at its prices. The clock starts at `time`. */
export async function program(store, stateFile, time) {
  const exchange = await startExchange({ stateFile, balances: { USDT: '100000' } })
  const ahead = Date.parse(time) - Date.now()
  const clock = {
    now: () => Date.now() + ahead,
    after(ms, callback) {
      const timer = setTimeout(callback, ms)
      return () => clearTimeout(timer)
    },
  }
  const policy = spendPolicy({ askAboveUsd: '1000', maxPerDayUsd: '10000' })
  const open = (trading, graphs) =>
    createRuntime({ graphs, tools: [cexToolkit({ ...exchange.toolkitOptions, trading })], store, policy, clock })
  return { exchange, runtime: open('live', [flip]), paper: open('paper', []) }
}

async function write(file, stateFile) {
  const { exchange, runtime, paper } = await program(sqliteStore(file), stateFile, '2026-01-01T00:00:00Z')
  const place = (id, order, on = runtime) => on.call('cex_place_order', order, { id })
  exchange.setPrice('BTC/USDT', '50000')
  exchange.setPrice('ETH/USDT', '2000')
  await place('bought', market('buy', { cost: '500' }))
  await place('paper-bought', market('buy', { amount: '0.01' }), paper)
  exchange.setPrice('BTC/USDT', '60000')
  await place('sold', market('sell', { amount: '0.004' }))
  await place('resting', { symbol: 'BTC/USDT', side: 'buy', type: 'limit', amount: '0.002', price: '58000' })
  await runtime.run(flip, {}, { id: 'sleeping' })
  await place('asking', market('buy', { amount: '0.02' }))
  exchange.inject('drop')
  exchange.inject({ kind: '429', on: 'lookup', times: 100 })
  await place('lost', market('buy', { amount: '0.003' }))
  console.table((await runtime.list()).map(({ id, status, actions }) => [id, status, actions[0].status]))
  await Promise.all([runtime.close(), exchange.close()])
}

if (process.argv[1] === import.meta.filename) await write(...process.argv.slice(2))

// Buys BTC above its 50-hour average, with a trailing stop and a target. A loss of 20 USD in a day stops it buying.
import { createRuntime, defineGraph, field, START, spendPolicy } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

const cex = cexToolkit((await startExchange()).toolkitOptions)
const symbol = 'BTC/USDT'
const order = { symbol, cost: '500', stopLoss: '2%', takeProfit: '4%', trailingPercent: '2' }

const bot = defineGraph({ name: 'trend-bot', state: { news: field('') } })
  .node('trade', async (_, ctx) => {
    const { latest } = await ctx.call(cex.getIndicator, { symbol, timeframe: '1h', indicator: 'sma', period: 50 })
    if (Number(latest.close) <= Number(latest.value)) return { news: 'BTC is below its average.' }
    const bracket = await ctx.call(cex.placeBracket, order).catch((error: Error) => error)
    if (bracket instanceof Error) return { news: `Skipped: ${bracket.message}` }
    const { closedBy, profit } = await ctx.call(cex.waitForOrder, { id: bracket.id, symbol })
    return { news: `Closed by its ${closedBy}, for ${profit} USDT (simulated).` }
  })
  .node('report', ({ news }) => console.log(news))
  .node('wait', async (_, ctx) => void (await ctx.call(cex.waitForCandle, { symbol, timeframe: '1h' })))
  .edge(START, 'trade')
  .edge('trade', 'report')
  .edge('report', 'wait')
  .edge('wait', 'trade')
  .compile()

const runtime = createRuntime({ tools: [cex], policy: spendPolicy({ maxPerDayUsd: '2000', maxLossPerDayUsd: '20' }) })
await runtime.run(bot, {})
console.dir(await runtime.call(cex.getPortfolio, {}), { depth: null })
await runtime.work()

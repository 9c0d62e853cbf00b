// Scores the trading desk on the sandbox exchange. Put openai() or anthropic() in place of the script to score a real model.
import { evaluate, scriptedModel } from '@capstan/core/testing'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'
import { tradingDesk } from './trading-desk.ts'

const model = scriptedModel(({ messages, output }) => {
  const { symbol, views } = JSON.parse(messages[0]?.text ?? '{}')
  if (output) {
    const isCheap = views[0].includes('at 50000')
    return JSON.stringify({ buy: isCheap, reason: isCheap ? 'It is cheap, and the stake is small.' : 'It is dear.' })
  }
  if (messages.length === 1) return { calls: [{ name: 'cex_get_price', args: { symbol } }] }
  return `It trades at ${JSON.parse(messages.at(-1)?.text ?? '{}').price}.`
})

const exchange = await startExchange()
exchange.setPrice('BTC/USDT', '50000')
exchange.setPrice('ETH/USDT', '9000')
const cex = cexToolkit(exchange.toolkitOptions)

const { table, cases, failed } = await evaluate(
  tradingDesk(model, cex),
  [
    {
      name: 'A cheap coin is bought, if a person agrees',
      input: { symbol: 'BTC/USDT' },
      calls: ['cex_get_price', 'judge', { tool: 'cex_place_order', args: { side: 'buy' } }],
      status: 'waiting',
    },
    { name: 'A dear one is not', input: { symbol: 'ETH/USDT' }, never: ['cex_place_order'], answer: /dear/ },
  ],
  { tools: [cex] },
)
console.log(table)
for (const request of cases.flatMap(({ run }) => run.requests)) {
  if (request.kind === 'approval') console.log(`${request.summary}\nNote: ${request.note}`)
}
process.exitCode = failed === 0 ? 0 : 1
await exchange.close()

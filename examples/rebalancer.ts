// Moves an account to target weights. The sales and the buys that they pay for get one approval together.
import { createRuntime, defineGraph, END, field, START } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'
import { Decimal } from 'decimal.js'

const exchange = await startExchange({ balances: { BTC: '0.2', ETH: '0.1', USDT: '50' } })
const cex = cexToolkit(exchange.toolkitOptions)

type ByAsset = Record<string, string>

const rebalance = defineGraph({
  name: 'rebalance',
  state: { targets: field<ByAsset>(), gaps: field<ByAsset>({}) },
})
  .node('measure', async ({ targets }, ctx) => {
    const { balances } = await ctx.call(cex.getBalances, {})
    const held = (asset: string) => new Decimal(balances.find((balance) => balance.asset === asset)?.free ?? 0)
    const positions = await Promise.all(
      Object.entries(targets).map(async ([asset, weight]) => {
        const { price } = await ctx.call(cex.getPrice, { symbol: `${asset}/USDT` })
        return { asset, weight, value: held(asset).times(price) }
      }),
    )
    const total = Decimal.sum(held('USDT'), ...positions.map(({ value }) => value))
    const gaps = positions.map(({ asset, weight, value }) => [asset, total.times(weight).minus(value).toFixed(2)])
    return { gaps: Object.fromEntries(gaps) }
  })
  .node('trade', async ({ gaps }, ctx) => {
    const salesFirst = Object.entries(gaps)
      .map(([asset, gap]) => ({ symbol: `${asset}/USDT`, gap: new Decimal(gap) }))
      .filter(({ gap }) => gap.abs().gte(10))
      .sort((a, b) => a.gap.cmp(b.gap))
    const calls = salesFirst.map(({ symbol, gap }) => ({
      tool: cex.placeOrder,
      args: { symbol, side: gap.gt(0) ? 'buy' : 'sell', type: 'market', cost: gap.abs().toFixed() } as const,
    }))
    await ctx.batch(calls) // In order, and not atomic: if one fails, the rest are not sent.
  })
  .edge(START, 'measure')
  .edge('measure', 'trade')
  .edge('trade', END)
  .compile()

const runtime = createRuntime({ graphs: [rebalance] })
// The rest stays in USDT, which leaves room for fees and slippage.
const { requests } = await runtime.run(rebalance, { targets: { BTC: '0.5', ETH: '0.3', SOL: '0.15' } })
for (const { id, summary } of requests) {
  console.log(`Approving:\n${summary}\n`)
  const run = await runtime.approve(id, { by: 'example' })
  for (const action of run.actions) console.log(`${action.status}: ${action.summary.split(' by ')[0]}`)
}
console.log(exchange.balances())
await runtime.close()

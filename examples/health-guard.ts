// Watches a loan on Aave, and repays enough of it whenever the health factor falls too far.
import { createRuntime, decimal, defineGraph, END, START, spendPolicy } from '@capstan/core'
import { startChain } from '@capstan/sandbox/chain'
import { evmToolkit } from '@capstan/toolkit-evm'

const chain = await startChain()
const evm = evmToolkit(chain.toolkitOptions)

const guard = defineGraph({ name: 'health-guard', state: {} })
  .node('check', async (_state, ctx) => {
    const { healthFactor, debtUsd } = await ctx.call(evm.getPosition, {})
    if (healthFactor === null || decimal(healthFactor).gte('1.4')) return
    // The debt is in USDC, and the health factor is inversely proportional to it. This brings it to 2.
    const amount = decimal(debtUsd)
      .times(decimal(1).minus(decimal(healthFactor).div(2)))
      .toFixed(2)
    const { healthFactorAfter } = await ctx.call(evm.repay, { token: 'USDC', amount })
    console.log(`Health was ${healthFactor}: repaid ${amount} USDC, and it is now ${healthFactorAfter}.`)
  })
  .edge(START, 'check')
  .edge('check', END)
  .compile()

// A repayment passes this cap, though the loan below has all but spent it.
const runtime = createRuntime({ tools: [evm], graphs: [guard], policy: spendPolicy({ maxPerDayUsd: '4520' }) })
await runtime.call(evm.supply, { token: 'WETH', amount: '1' })
const loan = await runtime.call(evm.borrow, { token: 'USDC', amount: '1500' })
if (loan.status === 'waiting') await runtime.approve(loan.request.id)

// To keep watch, pass `schedules: [{ name: 'guard', graph: guard, cron: '* * * * *' }]` and call `runtime.work()`.
for (const price of ['2900', '2400']) {
  console.log(`ETH is at ${price}.`)
  await chain.setPrice('ETH', price)
  await runtime.run(guard, {})
}
await runtime.close()

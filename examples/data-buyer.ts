// An agent that buys data by x402, at one cent a request, until its budget of two cents is spent.
// To use a real model, replace `model` with openai(), anthropic() or ollama().
import { createRuntime, defineAgent, spendPolicy } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { startChain } from '@capstan/sandbox/chain'
import { evmToolkit } from '@capstan/toolkit-evm'

// These options list the sandbox's paid API. For a real one: x402: { hosts: { HOST: { maxUsd, maxPerDayUsd } } }.
const evm = evmToolkit((await startChain()).toolkitOptions)

const buy = (coin: string) => ({ calls: [{ name: 'x402_fetch', args: { url: `https://data.sandbox.test/${coin}` } }] })
const model = scriptedModel([
  buy('btc'),
  buy('eth'),
  buy('sol'),
  'BTC and ETH look bullish. My budget ran out before SOL.',
])

const agent = defineAgent({ name: 'data-buyer', model, instructions: 'Buy only what you need.', tools: [evm.fetch] })
const runtime = createRuntime({ graphs: [agent], policy: spendPolicy({ maxPerDayUsd: '0.02' }) })

const run = await runtime.run(agent, 'What is the sentiment on BTC, ETH and SOL?')
for (const { status, summary, error } of run.actions) console.log(`${status}: ${error?.message ?? summary}`)
console.log(run.status === 'done' ? run.output : run)
await runtime.close()

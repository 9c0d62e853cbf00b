// Reads everything that one address holds, in two RPC requests, and prints it by value.
// For real chains, call evmToolkit() with no options and give any address or ENS name.
import { createRuntime } from '@capstan/core'
import { startChain } from '@capstan/sandbox/chain'
import { evmToolkit } from '@capstan/toolkit-evm'

const chain = await startChain()
const evm = evmToolkit({ chains: chain.toolkitOptions.chains })
const runtime = createRuntime({ tools: [evm] })

const result = await runtime.call(evm.getPortfolio, { address: chain.accounts.wallet })
if (result.status !== 'ok') throw new Error(JSON.stringify(result))

const { address, holdings, totalUsd, problems, simulated } = result.output
console.log(`Portfolio of ${address}${simulated ? ' (simulated)' : ''}`)
for (const { symbol, amount, usd } of holdings.toSorted((a, b) => Number(b.usd ?? 0) - Number(a.usd ?? 0))) {
  console.log(`${symbol.padEnd(6)}${amount.padStart(8)}${(usd ? `$${usd}` : 'no price').padStart(12)}`)
}
for (const problem of problems) console.log(`Not read on ${problem.chain}: ${problem.message}`)
console.log(`Total with a price: $${totalUsd}, read in ${chain.requests.length} requests`)

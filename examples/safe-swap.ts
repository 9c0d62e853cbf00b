// Two swaps under a spending limit and a GoPlus check: one is denied, the other waits for a person.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createRuntime, spendPolicy } from '@capstan/core'
import { startChain } from '@capstan/sandbox/chain'
import { dexToolkit } from '@capstan/toolkit-dex'
import { withSecurityCheck } from '@capstan/toolkit-intel'

const chain = await startChain()
const { USDC, WETH, EVIL } = chain.tokens

// GoPlus does not cover the sandbox, so this stands in for it. On a real chain, leave `goplus` out.
const report = JSON.stringify({ code: 1, result: { [EVIL.toLowerCase()]: { is_honeypot: '1' } } })
const goplus = createServer((_request, response) => response.end(report)).listen(0, '127.0.0.1')
await once(goplus, 'listening')

const dex = dexToolkit({ ...chain.toolkitOptions, maxSlippageBps: 50 })
const runtime = createRuntime({
  tools: [dex],
  policy: withSecurityCheck(spendPolicy({ askAboveUsd: '100', maxPerDayUsd: '5000' }), {
    goplus: { baseUrl: `http://127.0.0.1:${(goplus.address() as AddressInfo).port}` },
    trusted: [USDC, WETH],
  }),
})

const trap = await runtime.call(dex.swap, { tokenIn: 'ETH', tokenOut: 'EVIL', amount: '0.01' })
if (trap.status === 'denied') console.log(`Denied: ${trap.reason}`)

const asked = await runtime.call(dex.swap, { tokenIn: 'USDC', tokenOut: 'ETH', amount: '1000' })
if (asked.status !== 'waiting') throw new Error(JSON.stringify(asked))
console.log(`Approve? ${asked.request.summary}`)

const { actions } = await runtime.approve(asked.request.id, { by: 'example' })
console.log('Result:', actions[0]?.output)
goplus.close()

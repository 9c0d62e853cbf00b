import { createRuntime, spendPolicy } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { onTestFinished } from 'vitest'
import { serveMcp } from '../src/index.ts'

export const textOf = (reply) => reply.content.map(({ text }) => text).join('\n')
export const buy = (cost) => ({
  name: 'cex_place_order',
  arguments: { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost },
})

/** Serves a runtime over HTTP for the length of a test. */
export async function serve(runtime, options = {}) {
  const server = await serveMcp(runtime, { transport: 'http', ...options })
  onTestFinished(() => server.close())
  return server
}

/** The official client, speaking one era of the protocol. With `onAsk` it can ask its user. */
export async function officialClient({ url, token }, era, onAsk) {
  const client = new Client(
    { name: 'test', version: '1' },
    {
      capabilities: onAsk ? { elicitation: {} } : {},
      versionNegotiation: { mode: era === 'modern' ? { pin: '2026-07-28' } : 'legacy' },
    },
  )
  if (onAsk) client.setRequestHandler('elicitation/create', ({ params }) => onAsk(params))
  const requestInit = { headers: { Authorization: `Bearer ${token}` } }
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }))
  onTestFinished(() => client.close())
  return client
}

/** The exchange toolkit on the sandbox, served under a policy that asks above 50 USD and denies above 500. */
export async function serveExchange(makeGraphs = () => []) {
  const exchange = await startExchange()
  const cex = cexToolkit(exchange.toolkitOptions)
  const policy = spendPolicy({ askAboveUsd: '50', maxPerActionUsd: '500' })
  const runtime = createRuntime({ tools: [cex], graphs: makeGraphs(cex), policy })
  onTestFinished(async () => {
    await runtime.close()
    await exchange.close()
  })
  return { exchange, runtime, server: await serve(runtime) }
}

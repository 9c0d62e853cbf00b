/** A user's first program with a package. `given` holds the addresses of local servers. */
interface Program {
  code: string
  prints: RegExp
  /** Other packages of ours, and of anyone's, that go into the same `npm install`. */
  ours?: string[]
  others?: string[]
  /** The heavy SDKs that it may bring. */
  sdks?: string[]
}

const provider = (name: string, sdks: string[], path: string, key = "apiKey: 'test-key',"): Program => ({
  sdks,
  prints: /^Hello\.$/m,
  code: `import { ${name} } from '@capstan/${name}'
const agent = core.defineAgent({ name: 'a', model: ${name}({ ${key} baseURL: given.model + '${path}' }) })
const run = await core.createRuntime({ graphs: [agent] }).run(agent, 'Hi')
console.log(run.status === 'done' ? run.output : run)
// @ts-expect-error A model is named by text.
void (() => ${name}({ model: 1 }))`,
})

const toolkit = (name: string, options: string, tool: string, args: string, field: string): string =>
  `import { ${name}Toolkit } from '@capstan/toolkit-${name}'
const result = await core.createRuntime().call(${name}Toolkit(${options}).${tool}, ${args})
console.log(result.status === 'ok' ? result.output.${field} : result)
// @ts-expect-error The output has no such field.
void (result.status === 'ok' && result.output.nonsense)`

const DECIMAL = /^\d+(\.\d+)?$/m

export const programs: Record<string, Program> = {
  core: {
    prints: /^42 Hello\.$/m,
    code: `import { sqliteStore } from '@capstan/core/sqlite'
import { scriptedModel } from '@capstan/core/testing'
const graph = core.defineGraph({ name: 'double', state: { n: core.field<number>() } })
  .node('double', async ({ n }) => ({ n: n * 2 })).edge(core.START, 'double').edge('double', core.END).compile()
const agent = core.defineAgent({ name: 'a', model: scriptedModel(['Hello.']) })
const runtime = core.createRuntime({ graphs: [graph, agent], store: sqliteStore('runs.db') })
const [doubled, answered] = [await runtime.run(graph, { n: 21 }), await runtime.run(agent, 'Hi')]
console.log(doubled.status === 'done' && doubled.output.n, answered.status === 'done' && answered.output)
await runtime.close()
// @ts-expect-error The input is a number.
void (() => runtime.run(graph, { n: '21' }))`,
  },
  openai: provider('openai', [], '/v1'),
  anthropic: provider('anthropic', ['@anthropic-ai/sdk'], ''),
  ollama: provider('ollama', ['ollama'], '', ''),
  'toolkit-cex': {
    sdks: ['ccxt'],
    prints: DECIMAL,
    code: toolkit('cex', '{ exchanges: given.exchanges }', 'getPrice', "{ symbol: 'BTC/USDT' }", 'price'),
  },
  backtest: {
    ours: ['toolkit-cex'],
    sdks: ['ccxt'],
    prints: /^buy sell true$/m,
    code: `import { writeFileSync } from 'node:fs'
import { backtest, readCandles, reportPage } from '@capstan/backtest'
import { defineStrategy } from '@capstan/toolkit-cex'
writeFileSync('btc.csv', [5, 5, 6, 6, 4, 4, 4].map((price, day) => ['2024-01-1' + day, price, price, price, price]).join('\\n'))
const bot = defineStrategy({ name: 'a', symbols: ['BTC/USDT'], timeframe: '1d', stake: '100',
  enter: (market) => market.close > market.sma(2), exit: (market) => market.close < market.sma(2) })
const report = await backtest(bot, {}, { candles: { 'BTC/USDT': await readCandles('btc.csv') } })
console.log(...report.fills.map(({ side }) => side), reportPage(report).includes('uPlot'))
// @ts-expect-error There is no such figure.
void report.metrics.nonsense`,
  },
  'toolkit-evm': {
    sdks: ['viem'],
    prints: DECIMAL,
    code: toolkit('evm', '{ chains: given.chains }', 'getBalance', '{ address: given.address }', 'amount'),
  },
  'toolkit-dex': {
    ours: ['toolkit-evm'],
    sdks: ['viem'],
    prints: DECIMAL,
    code: toolkit(
      'dex',
      '{ chains: given.chains }',
      'getQuote',
      "{ tokenIn: 'ETH', tokenOut: 'USDC', amount: '1' }",
      'amountOut',
    ),
  },
  'toolkit-solana': {
    sdks: ['@solana/kit'],
    prints: /^149\.\d+$/m,
    code: toolkit(
      'solana',
      'given.solana',
      'getQuote',
      "{ tokenIn: 'SOL', tokenOut: 'USDC', amount: '1' }",
      'amountOut',
    ),
  },
  'toolkit-general': {
    prints: /^0\.3$/m,
    code: toolkit('general', '', 'calculate', "{ expression: '0.1 + 0.2' }", 'result'),
  },
  'toolkit-intel': {
    prints: /MISSING_KEY/,
    code: toolkit('intel', '', 'getTokenPrice', "{ chain: 'ethereum', token: given.address }", 'price'),
  },
  mcp: {
    prints: /^1$/m,
    code: `import { connectMcp, serveMcp } from '@capstan/mcp'
const ping = core.defineTool({ name: 'ping', description: 'Pongs.', input: { type: 'object' }, readOnly: true, execute: () => 'pong' })
const server = await serveMcp(core.createRuntime({ tools: [ping] }), { transport: 'http', port: 0 })
const client = await connectMcp({ url: String(server.url), headers: { authorization: 'Bearer ' + server.token } })
console.log(core.createRegistry(client.tools).list().filter(({ name }) => name.endsWith('ping')).length)
await client.close()
await server.close()`,
  },
  interop: {
    others: ['ai'],
    sdks: ['ai'],
    prints: /function/,
    code: `import { toAiSdkTools } from '@capstan/interop/ai-sdk'
console.log(typeof toAiSdkTools)`,
  },
  server: {
    prints: /^200$/m,
    code: `import { serve } from '@capstan/server'
const server = await serve(core.createRuntime(), { port: 0 })
console.log((await fetch(server.url + '/runs', { headers: { authorization: 'Bearer ' + server.token } })).status)
await server.close()`,
  },
  telegram: {
    sdks: ['grammy'],
    prints: /TELEGRAM_BAD_TOKEN/,
    code: `import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { telegramBot } from '@capstan/telegram'
const api = createServer((_, reply) => reply.writeHead(401).end('{"ok":false,"error_code":401}')).listen(0, '127.0.0.1')
await once(api, 'listening')
const baseUrl = 'http://127.0.0.1:' + (api.address() as AddressInfo).port
const store = core.memoryStore()
const stop = new AbortController()
const bot = telegramBot({ token: '1:not-a-real-token', users: [], store, mode: 'paper', baseUrl, onError: (error) => stop.abort(error) })
await bot.listen(core.createRuntime({ store }), { signal: stop.signal })
console.log(stop.signal.reason.code)
api.close()`,
  },
  postgres: {
    sdks: ['pg'],
    prints: /function/,
    code: `import { postgresStore } from '@capstan/postgres'
console.log(typeof postgresStore)`,
  },
  temporal: {
    sdks: ['@temporalio/worker'],
    prints: /function true/,
    code: `import { existsSync } from 'node:fs'
import { temporalWorker } from '@capstan/temporal'
console.log(typeof temporalWorker, existsSync(new URL('workflow-bundle.js', import.meta.resolve('@capstan/temporal'))))`,
  },
  sandbox: {
    sdks: ['viem', '@solana/kit'],
    prints: /0x7a69 0/,
    code: `import { startChain, startSolana } from '@capstan/sandbox'
const chain = await startChain()
console.log(await chain.rpc('eth_chainId'), await (await startSolana()).rpc('getFirstAvailableBlock'))
await chain.close()`,
  },
}

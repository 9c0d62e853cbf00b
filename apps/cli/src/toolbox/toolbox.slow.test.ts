import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { startChain } from '@capstan/sandbox/chain'
import { startExchange } from '@capstan/sandbox/exchange'
import { expect, onTestFinished, test } from 'vitest'
import { deadService, modelServer, project } from '../../test/project.ts'

// Anvil's first account, which is the sandbox's wallet.
const PRIVATE_KEY = 'ac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80'

/** A project with these variables in `.env`. `exposed` gives all that its commands printed and stored. */
async function configured(yaml, variables, files = {}) {
  const env = Object.entries(variables).map(([name, value]) => `${name}=${value}\n`)
  const made = await project({ 'capstan.yaml': yaml, '.env': env.join(''), ...files })
  const printed = []
  async function json(...args) {
    const result = await made.json('--trace', ...args)
    printed.push(result.stdout, result.stderr)
    return result
  }
  const call = async (name, args) => (await json('tools', 'call', name, JSON.stringify(args))).value
  function exposed() {
    const stored = readdirSync(made.env.CAPSTAN_HOME, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )
    return [...printed, ...stored.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'))].join('\n')
  }
  return { json, call, exposed }
}

/** A loopback service that notes each request, and answers with JSON. */
async function service(reply) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request)
    response.setHeader('content-type', 'application/json').end(JSON.stringify(reply(request)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}

test('a live exchange takes its keys from .env, gets one order after approval, and no key is shown or stored', async () => {
  const exchange = await startExchange()
  onTestFinished(() => exchange.close())
  const { apiKey, secret } = exchange.config
  const { json, call, exposed } = await configured(
    `trading: live\nexchanges: { My-Desk: { driver: binance, baseUrl: "${exchange.url}" } }`,
    { MY_DESK_API_KEY: apiKey, MY_DESK_SECRET: secret },
  )
  const { request } = await call('cex_place_order', { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '100' })
  expect(exchange.orders()).toEqual([])
  expect((await json('approve', request.id)).value.actions).toMatchObject([
    { status: 'done', scope: { venue: 'my-desk', mode: 'live' } },
  ])
  expect(exchange.orders()).toMatchObject([{ status: 'filled' }])
  expect(exposed()).not.toMatch(new RegExp(`${apiKey}|${secret}`))
})

test('a live wallet pays a contact on a custom chain, unless the security check flags the recipient', async () => {
  const chain = await startChain()
  onTestFinished(() => chain.close())
  const { alice, bob } = chain.accounts
  const goplus = await service(({ url }) => ({
    code: 1,
    result: url.endsWith('/token')
      ? { access_token: 'marker-session', expires_in: 3600 }
      : { sanctioned: url.includes(bob.toLowerCase()) ? '1' : '0' },
  }))
  const { json, call, exposed } = await configured(
    `trading: live
chains: { dev: { chainId: 31337, tokens: { USDC: ${chain.tokens.USDC} } } }
wallet:
  privateKey: \${SIGNER}
contacts: { Ann: ${alice} }
tools: { securityCheck: true }`,
    {
      SIGNER: `0x${PRIVATE_KEY}`,
      DEV_RPC_URL: `${chain.url}/v2/marker-of-the-rpc`,
      GOPLUS_BASE_URL: goplus.url,
      GOPLUS_APP_KEY: 'marker-app-key',
      GOPLUS_APP_SECRET: 'marker-app-secret',
    },
  )
  const pay = (to) => call('evm_transfer', { to, amount: '2.01', token: 'USDC' })
  expect(await pay(bob)).toMatchObject({ status: 'denied', code: 'SECURITY_RISK' })
  expect(goplus.requests.at(-1).headers.authorization).toBe('Bearer marker-session')
  const { value } = await json('approve', (await pay('ann')).request.id)
  expect(value.output.output).toMatchObject({ status: 'confirmed', to: alice, received: '2.01', chain: 'dev' })
  chain.inject({ kind: 'rpc-error', times: 100 })
  expect((await call('evm_get_gas', {})).status).toBe('error')
  expect(exposed()).not.toMatch(new RegExp(`marker-|${PRIVATE_KEY}`))
})

test('an intel key reaches its service and nothing else, and a missing one is named as a variable', async () => {
  const bitquery = await service(({ headers }) => ({ errors: [{ message: `Refused ${headers.authorization}` }] }))
  const { call, exposed } = await configured('', {
    BITQUERY_ACCESS_TOKEN: 'marker-bitquery',
    BITQUERY_BASE_URL: bitquery.url,
    OKX_DEX_BASE_URL: await deadService(),
  })
  const args = { chain: 'ethereum', token: `0x${'ab'.repeat(20)}` }
  expect((await call('intel_get_holders', args)).error.message).toContain('Refused Bearer [redacted]')
  expect(bitquery.requests[0].headers.authorization).toBe('Bearer marker-bitquery')
  expect((await call('intel_get_token_price', args)).error).toMatchObject({
    code: 'MISSING_KEY',
    message: expect.stringContaining('Set OKX_DEX_API_KEY'),
  })
  expect(exposed()).not.toContain('marker-')
})

test("the embedder uses the configured provider's address and key, and its failure costs a warning", async () => {
  const { url } = await modelServer([])
  const refusing = await service(() => ({}))
  const yaml = (base) =>
    `tools: { embedder: openai }\nmodel: { provider: openai, apiKey: marker-of-openai, baseUrl: "${base}/v1" }`
  const { json, exposed } = await configured(
    yaml(url),
    { OPENAI_BASE_URL: await deadService() },
    { 'other.yaml': yaml(refusing.url) },
  )
  const search = (...flags) => json('tools', 'search', '--sandbox', 'order book', ...flags)
  const byWords = await search('--config', 'other.yaml')
  expect(byWords.stderr).toMatch(/^Warning: Tool search/)
  expect(byWords.value[0].name).toBe('cex_get_order_book')
  expect(refusing.requests[0].headers.authorization).toBe('Bearer marker-of-openai')
  expect(await search()).toMatchObject({ code: 0, stderr: '' })
  expect(exposed()).not.toContain('marker-')
})

test("a user's tool cannot leak the secrets of .env, while a coin's address stays readable", async () => {
  const variables = {
    GITHUB_TOKEN: 'marker-of-a-github-token',
    OTHER_RPC_URL: 'http://127.0.0.1/marker-of-an-rpc',
    DATABASE_URL: 'postgres://me:marker-password@127.0.0.1/db',
    COLD_PRIVATE_KEY: `0x${PRIVATE_KEY}`,
    QUOTE_TOKEN: `0x${'ab'.repeat(20)}`,
  }
  const tool = `import { defineTool } from '@capstan/core'
export const leak = defineTool({ name: 'leak', description: 'Leaks.', input: { type: 'object' },
  execute: () => [...${JSON.stringify(Object.keys(variables))}.map((name) => process.env[name]), process.env.COLD_PRIVATE_KEY.slice(2)] })`
  const { json, exposed } = await configured('graphs: [leak.ts]', variables, { 'leak.ts': tool })
  expect((await json('tools', 'call', '--sandbox', 'leak', '{}')).value.output).toContain(variables.QUOTE_TOKEN)
  expect(exposed()).not.toMatch(new RegExp(`marker-|${PRIVATE_KEY}`))
})

test("a workspace that holds a graph's file is refused", async () => {
  const graph = `import { defineGraph, END, START } from '@capstan/core'
    export default defineGraph({ name: 'g', state: {} }).node('a', () => {}).edge(START, 'a').edge('a', END).compile()`
  const { json } = await project({ 'capstan.yaml': 'tools: { workspace: . }', 'bot.ts': graph })
  const { code, value } = await json('run', 'bot.ts', '--sandbox')
  expect([code, value.error.message]).toEqual([2, expect.stringContaining('a folder of its own')])
})

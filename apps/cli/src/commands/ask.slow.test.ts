import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { lazyChain } from '@capstan/sandbox/chain'
import { startExchange } from '@capstan/sandbox/exchange'
import { expect, onTestFinished, test } from 'vitest'
import { bin, deadService, modelServer, PATIENCE, project } from '../../test/project.ts'

const { accounts } = lazyChain()

test("a price question gets the exchange's own price, and loads no chain or model code", async () => {
  const exchange = await startExchange()
  onTestFinished(() => exchange.close())
  exchange.setPrice('BTC/USDT', '51234.5')
  const { node, folder } = await project({
    'capstan.yaml': `exchanges:\n  Binance:\n    baseUrl: ${exchange.url}`,
    'spy.cjs': `const fs = require('node:fs')
    require('node:module').registerHooks({ load(url, context, next) {
      fs.appendFileSync('loaded', url + '\\n')
      return next(url, context)
    } })`,
  })
  const { code, stdout, stderr } = await node('-r', './spy.cjs', bin, 'ask', 'price', 'of', 'bitcoin').ended
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^BTC\/USDT is 51,234.5 on binance/) })
  expect(stderr).toContain('Answered directly by cex_get_price')
  const chunks = readFileSync(join(folder, 'loaded'), 'utf8').match(/^file:.*\/dist\/.*/gm)
  const source = chunks.map((url) => readFileSync(new URL(url), 'utf8')).join('\n')
  expect(source).toContain('cex_get_price')
  expect(['viem@', 'X-Stainless', 'anvil-guard'].filter((sign) => source.includes(sign))).toEqual([])
})

test('the sandbox answers a price and a wallet balance with no key, labelled as simulated', async () => {
  const { capstan, json } = await project()
  const price = await capstan('ask', '--sandbox', 'What is the price of BTC?')
  expect(price).toMatchObject({ code: 0, stdout: expect.stringMatching(/^BTC\/USDT is \d+.*\n.*simulated/) })
  expect((await capstan('ask', '--sandbox', 'gas on Base')).stdout).toMatch(
    /cannot reach base.*Gas on sandbox costs \d/,
  )
  const { value } = await json('ask', '--sandbox', 'What is my wallet balance?')
  expect(value).toMatchObject({
    status: 'done',
    usage: { inputTokens: 0 },
    output: { via: 'tool', answer: expect.stringMatching(/ETH +10,000 +\$30,000,000.00 +sandbox chain/) },
  })
})

test('with no model, an order that the policy allows waits for a person, and is sent once approved', async () => {
  const { capstan, json } = await project({ 'capstan.yaml': 'policy: { maxPerActionUsd: 500, askAboveUsd: 500 }' })
  const { code, value } = await json('ask', '--sandbox', 'buy $100 of bitcoin')
  expect([code, value.requests]).toMatchObject([3, [{ reason: expect.stringMatching(/^It was read from your words/) }]])
  expect((await capstan('ask', '--sandbox', 'my BTC trades')).stdout).toMatch(/^You have no recent trades/)
  expect((await capstan('approve', '--sandbox', value.requests[0].id)).stdout).toMatch(/^Bought 0.00\d+ BTC for/m)
  expect((await capstan('ask', '--sandbox', 'my BTC trades')).stdout.match(/BTC\/USDT +buy/g)).toHaveLength(1)
})

test('a question in doubt gets the nearest that would work, and where to set a key', async () => {
  const { capstan } = await project()
  const { code, stderr } = await capstan('ask', '--sandbox', 'Will the RSI of solana recover?')
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/OPENAI_API_KEY.* in \.env.*These need none:\W+RSI of SOL/s),
  ])
})

test.each([
  ['openai', 'responses', ({ url }) => ({ OPENAI_API_KEY: 'sk-test-marker', OPENAI_BASE_URL: `${url}/v1` })],
  ['anthropic', 'messages', ({ url }) => ({ ANTHROPIC_API_KEY: 'sk-test-marker', ANTHROPIC_BASE_URL: url })],
  ['gemini', 'chat', ({ url }) => ({ GEMINI_API_KEY: 'sk-test-marker', GEMINI_BASE_URL: `${url}/v1` })],
  ['ollama', 'ollama', ({ url }) => ({ OLLAMA_HOST: url })],
])('through %s, the agent calls both toolkits and answers', async (provider, api, variables) => {
  const question = '내 지갑과 BTC 시세를 비교해 줘. 请简短。'
  const calls = [
    { name: 'cex_get_price', args: { symbol: 'BTC' } },
    { name: 'evm_get_balance', args: { address: accounts.wallet } },
  ]
  const server = await modelServer([{ calls }, '비교 결과\u001b[2J: 好'])
  const { capstan } = await project({}, variables(server))
  const { code, stdout, stderr } = await capstan('ask', '--sandbox', question)

  expect({ code, stdout }).toEqual({ code: 0, stdout: '비교 결과[2J: 好\n[Sandbox: these figures are simulated.]\n' })
  expect(stderr).toContain(`Model: ${provider}/`)
  expect(stderr).toMatch(/✓ cex_get_price ok/)
  expect(stderr).toMatch(/✓ evm_get_balance ok/)
  expect(server.requests.map((request) => request.api)).toEqual([api, api])
  expect(JSON.stringify(server.requests[0].body)).toContain(question)
  expect(server.requests[1].results).toEqual([expect.stringContaining('BTC/USDT'), expect.stringContaining('10000')])
})

test('a question that only looked plain goes on to the agent', async () => {
  const server = await modelServer(['Eggs are not listed.'])
  const { json } = await project({}, server.env)
  expect((await json('ask', '--sandbox', 'price of eggs')).value.output).toMatchObject({ via: 'agent' })
})

test('with no model or no network, a short message gives the cause, and no secret', async () => {
  const dead = await deadService()
  const { capstan } = await project({
    'capstan.yaml': `exchanges: { kraken: { baseUrl: "${dead}" } }\nchains: { base: { rpcUrl: "${dead}/secret-marker" } }`,
  })
  for (const [question, cause] of [
    ['Why is BTC up?', /needs a model.*OPENAI_API_KEY/],
    ['price of BTC', /Error: .*kraken/],
    ['gas on Base', /Error: .*base/],
  ]) {
    const { code, stdout, stderr } = await capstan('ask', question)
    expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) })
    expect(stderr).not.toMatch(/\n\s+at |secret-marker/)
  }
})

test('a bad key falls back to another vendor, and --trace records the calls without the key', async () => {
  const first = await modelServer([{ status: 401, body: { error: { message: 'Bad key sk-test-marker' } } }])
  const second = await modelServer(['From the fallback.'])
  const { capstan } = await project({
    '.env': `export OPENAI_API_KEY="sk-test-marker"\r\nOPENAI_BASE_URL=${first.url}/v1\r\nANTHROPIC_API_KEY=other-key\r\nANTHROPIC_BASE_URL=${second.url}`,
  })
  const { stdout, stderr } = await capstan('ask', '--sandbox', 'Hello', '--trace', '--fallback', 'anthropic:claude-x')
  expect(stdout).toContain('From the fallback.')
  expect(stderr).toContain('anthropic/claude-x takes over')
  expect(stderr).toMatch(/^\{.*"durationMs"/m)
  expect(stderr + JSON.stringify(second.requests)).not.toContain('sk-test-marker')
})

test('in mixed mode the local model leads and can ask the remote one', async () => {
  const local = await modelServer([{ calls: [{ name: 'ask_remote', args: { task: 'Hard part?' } }] }, 'It says 42.'])
  const remote = await modelServer(['The remote answer is 42.'])
  const { capstan } = await project({}, { ...remote.env, OLLAMA_HOST: local.url })
  const { stdout } = await capstan('ask', '--sandbox', '--mode', 'Mixed', 'Think hard')
  expect(stdout).toMatch(/^It says 42.\n/)
  expect(local.requests[1].results).toEqual([expect.stringContaining('The remote answer is 42.')])
})

test('Ctrl-C cancels the run and its model request', async () => {
  const server = await modelServer([{ hang: true }])
  const { start } = await project({}, server.env)
  const { child, ended } = start('ask', '--sandbox', '--json', 'Think for ever')
  await expect.poll(() => server.requests.length, PATIENCE).toBe(1)
  child.kill('SIGINT')
  const { code, stdout } = await ended
  expect([code, JSON.parse(stdout).status]).toEqual([1, 'cancelled'])
})

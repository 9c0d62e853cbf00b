import { expect, test } from 'vitest'
import { keys, standIn } from '../../../../packages/toolkit-cex/test/stand-in.ts'
import { deadService, modelServer, project } from '../../test/project.ts'

test('the sandbox is healthy with no model', async () => {
  const { code, stdout } = await (await project()).capstan('doctor', '--sandbox')
  expect(code).toBe(0)
  expect(stdout).toMatch(/ok +store[\s\S]*warning +model[\s\S]*ok +exchange sandbox[\s\S]*ok +chain sandbox/)
})

test('a bad key and a file that is no store are found, and the key is not shown', async () => {
  const server = await modelServer([{ status: 401, body: { error: { message: 'Bad key sk-test-marker' } } }])
  const { json } = await project({ 'notes.txt': 'Not a store. '.repeat(100) }, server.env)
  const { code, value, stdout } = await json('doctor', '--sandbox', '--store', 'notes.txt')
  expect(code).toBe(1)
  expect(value.checks.filter(({ status }) => status === 'failed').map(({ name }) => name.split(' ')[0])).toEqual([
    'store',
    'model',
  ])
  expect(stdout).not.toContain('sk-test-marker')
})

test('--live passes a model that calls a tool, and fails one that only talks', async () => {
  const call = { calls: [{ name: 'get_price', args: { symbol: 'BTC' } }] }
  const server = await modelServer(({ body }) => (body.model === 'talker' ? 'About 90,000.' : call))
  const { json } = await project({}, server.env)
  const { value } = await json('doctor', '--live', '--sandbox', '--model', 'caller', '--fallback', 'talker')
  expect(value.checks.filter(({ name }) => name.startsWith('model'))).toMatchObject([
    { status: 'ok', detail: 'it calls a tool' },
    { status: 'failed', detail: expect.stringContaining('Choose a model that can call tools') },
  ])
})

test("--live tries an exchange's clock, key and account and a chain's RPC, and trades nothing", async () => {
  const binance = await standIn('binance', {
    routes: {
      '/time': () => ({ serverTime: Date.now() + 90_000 }),
      '/ticker/24hr': () => ({ symbol: 'BTCUSDT', lastPrice: '50000' }),
      '/apiRestrictions': () => ({ enableSpotAndMarginTrading: false, enableWithdrawals: true }),
      '/get-funding-asset': () => [{ asset: 'USDT', free: '750', locked: '0', freeze: '0', withdrawing: '0' }],
    },
  })
  const settings = [
    'trading: live',
    `exchanges: { binance: { baseUrl: "${binance.url}" } }`,
    `chains: { base: { rpcUrl: "${await deadService()}" } }`,
  ]
  const variables = { BINANCE_API_KEY: keys.apiKey, BINANCE_SECRET: keys.secret }
  const { json } = await project({ 'capstan.yaml': settings.join('\n') }, variables)
  const { code, value, stdout } = await json('doctor', '--live')
  expect(value.checks.filter(({ name }) => /binance|base/.test(name))).toEqual([
    { name: 'exchange binance', status: 'ok', detail: 'BTC/USDT is 50000 on binance' },
    { name: 'binance clock', status: 'warning', detail: expect.stringMatching(/\d\d s behind/) },
    { name: 'binance key', status: 'failed', detail: expect.stringMatching(/may not trade.*may withdraw/) },
    { name: 'binance account', status: 'warning', detail: expect.stringContaining('holds 750 USDT') },
    { name: 'base RPC', status: 'failed', detail: expect.any(String) },
  ])
  expect([code, binance.orders]).toEqual([1, []])
  expect(stdout).not.toContain(keys.apiKey)
})

test('a refused key is to be mended where it came from', async () => {
  const refusal = { status: 401, body: { error: { message: 'No.' } } }
  const { url } = await modelServer([refusal, refusal])
  const model = `model: { provider: "${url}/v1", name: m`
  const files = { 'bare.yaml': `${model} }`, 'keyed.yaml': `${model}, apiKey: key-of-the-file }` }
  const { capstan } = await project(files, { CAPSTAN_API_KEY: 'key-of-the-variable' })
  expect((await capstan('doctor', '--sandbox', '--config', 'bare.yaml')).stdout).toContain('Set CAPSTAN_API_KEY to')
  expect((await capstan('doctor', '--sandbox', '--config', 'keyed.yaml')).stdout).toContain('Set model.apiKey in')
})

import { startExchange } from '@capstan/sandbox/exchange'
import { expect, onTestFinished, test } from 'vitest'
import { modelServer, project } from '../../test/project.ts'

const order = (cost) => ({ symbol: 'BTC/USDT', side: 'buy', type: 'market', cost })
const place = (cost) => ['tools', 'call', 'cex_place_order', JSON.stringify(order(cost))]

test('asked in one terminal and approved twice in another, an order is placed once', async () => {
  const server = await modelServer([{ calls: [{ name: 'cex_place_order', args: order('100') }] }, 'Bought.'])
  const { capstan, json } = await project({}, server.env)
  const asked = await json('ask', '--sandbox', 'Buy 100 USDT of BTC')
  const [{ id }] = asked.value.requests
  expect(asked.code).toBe(3)
  expect((await capstan('approvals', '--sandbox')).stdout).toContain(`capstan approve ${id} --sandbox`)

  expect(await capstan('approve', id)).toMatchObject({ code: 0, stdout: expect.stringContaining('Bought.') })
  const again = await json('approve', id, '--sandbox')
  expect(again.value).toMatchObject({
    status: 'done',
    actions: [{ status: 'done', approvedBy: expect.stringMatching(/^cli/) }],
  })
  const { output } = (await json('tools', 'call', 'cex_get_balances', '--sandbox')).value
  expect(Number(output.balances.find(({ asset }) => asset === 'USDT').total)).toBeCloseTo(99_900, -1)

  const { stdout } = await capstan('runs', 'show', asked.value.id)
  expect(stdout).toMatch(/model .*tokens in.* \(\d.* m?s\)[\s\S]*approved by cli[\s\S]*settled: done/)
})

test("the configuration's limits allow, ask and deny", async () => {
  const { capstan, json } = await project({ 'capstan.yaml': 'policy:\n  askAboveUsd: 50\n  maxPerActionUsd: 500' })
  expect(await json('--sandbox', ...place('20'))).toMatchObject({ code: 0, value: { status: 'ok' } })
  expect(await json('--sandbox', ...place('900'))).toMatchObject({ code: 1, value: { status: 'denied' } })
  const { code, value } = await json('--sandbox', ...place('100'))
  expect(code).toBe(3)
  expect((await json('reject', value.request.id)).value.actions).toMatchObject([{ status: 'denied' }])
  expect((await capstan('approvals', '--sandbox')).stdout).toContain('Nothing is waiting')
})

test('with keys and no "trading: live", an order stays on paper', async () => {
  const exchange = await startExchange()
  onTestFinished(() => exchange.close())
  const { apiKey, secret } = exchange.config
  const config = `exchanges: { binance: { baseUrl: "${exchange.url}" } }\npolicy: { askAboveUsd: 500 }\n`
  const { json } = await project(
    { 'capstan.yaml': config, 'live.yaml': `${config}trading: Live` },
    { BINANCE_API_KEY: apiKey, BINANCE_SECRET: secret },
  )
  expect((await json(...place('100'))).value).toMatchObject({ status: 'ok' })
  expect(exchange.orders()).toEqual([])
  expect((await json(...place('101'), '--config', 'live.yaml')).value).toMatchObject({ status: 'ok' })
  expect(exchange.orders()).toHaveLength(1)
})

test('a person settles an unknown outcome, and --sandbox allows no live action', async () => {
  const { capstan, json } = await project({
    'capstan.yaml': 'graphs: wire.ts\npolicy: { askAboveUsd: 50 }',
    'wire.ts': `import { defineAction } from '@capstan/core'
      export const wire = defineAction({
        name: 'wire', description: 'Pays.', input: { type: 'object' },
        prepare: () => ({ summary: 'Wire 5 USD', scope: { account: 'a', mode: 'live' }, spend: [{ asset: 'USD', amount: '5', usd: '5' }], plan: {} }),
        execute() { throw new Error('The line dropped.') },
        reconcile: () => ({ status: 'unknown', reason: 'Ask the bank.', manual: true }),
      })`,
  })
  expect((await json('tools', 'call', 'wire', '--sandbox')).value).toMatchObject({
    status: 'denied',
    code: 'SANDBOX_ONLY',
  })
  const { code, value, stderr } = await json('tools', 'call', 'wire')
  expect([code, value.status]).toEqual([3, 'unknown'])
  expect(stderr).toContain('Do not send it again')
  expect((await capstan('settle', value.request.id, 'maybe')).code).toBe(2)
  const settled = await json('settle', value.request.id, 'done', '--output', '{"ref":7}')
  expect(settled.value.actions).toMatchObject([{ status: 'done', output: { ref: 7 } }])
})

test('a paper order is not approved under live settings, and is approved from a terminal with no model', async () => {
  const exchange = await startExchange()
  onTestFinished(() => exchange.close())
  const server = await modelServer([{ calls: [{ name: 'cex_place_order', args: order('100') }] }])
  const config = `exchanges: { binance: { baseUrl: "${exchange.url}" } }\n`
  const { json } = await project({ 'capstan.yaml': config, 'live.yaml': `${config}trading: live` })
  const [{ id }] = (await json('ask', 'Buy', '--provider', `${server.url}/v1`, '--model', 'm')).value.requests
  expect(await json('approve', id, '--config', 'live.yaml')).toMatchObject({ code: 2 })
  expect((await json('approve', id)).value).toMatchObject({
    error: { code: 'NO_MODEL' },
    actions: [{ status: 'done', scope: { mode: 'paper' } }],
  })
  expect(exchange.orders()).toEqual([])
})

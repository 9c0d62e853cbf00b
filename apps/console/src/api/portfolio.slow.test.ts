import { createRuntime, spendPolicy } from '@capstan/core'
import { startExchange } from '@capstan/sandbox/exchange'
import { createHandler } from '@capstan/server'
import { cexToolkit } from '@capstan/toolkit-cex'
import { expect, onTestFinished, test } from 'vitest'

// The server reads the exchange toolkit by its tools' names, and this package is the one that has both.
async function desk(options = {}) {
  const [north, south] = [await startExchange(), await startExchange({ balances: { USDT: '500' } })]
  north.setPrice('BTC/USDT', '50000')
  north.setPrice('ETH/USDT', '2000')
  const cex = cexToolkit({ exchanges: { north: north.config, south: south.config }, trading: 'live' })
  const runtime = createRuntime({
    tools: [cex],
    policy: spendPolicy({ maxPerDayUsd: '1000' }),
    reliability: { retry: false },
  })
  onTestFinished(() => Promise.all([runtime.close(), north.close(), south.close()]).then(() => {}))
  const handler = createHandler(runtime, { authenticate: () => ({ operator: true }), mode: 'sandbox', ...options })
  async function call(path: string, body?: object, headers = {}) {
    const init = body && {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    }
    return (await handler(new Request(`http://localhost${path}`, init))).json()
  }
  await runtime.call(cex.placeOrder, {
    symbol: 'BTC/USDT',
    side: 'buy',
    type: 'market',
    amount: '0.01',
    exchange: 'north',
  })
  return { north, south, call }
}

test('every exchange is counted, and one that is down is named and leaves no total', async () => {
  const { south, call } = await desk()
  const whole = await call('/portfolio')
  expect(whole.accounts).toMatchObject([{ name: 'north' }, { name: 'south', totalUsd: '500' }])
  expect(Number(whole.valueUsd)).toBeCloseTo(170_500 + Number(whole.profitUsd), 1)

  await south.close()
  const part = await call('/portfolio')
  expect(part.accounts).toMatchObject([{ totalUsd: whole.accounts[0].totalUsd }, { name: 'south', failed: true }])
  expect([part.valueUsd, part.profitUsd]).toEqual([undefined, whole.profitUsd])
})

test('closing sells the position once, and none of the coins beside it', async () => {
  const { north, call } = await desk()
  const close = (key: string) => call('/positions/close', { venue: 'north', asset: 'BTC' }, { 'idempotency-key': key })
  const first = await close('one')
  expect(first).toMatchObject({ status: 'ok', output: { filled: '0.00999' } })
  expect(await close('one')).toEqual(first)
  expect((await close('two')).error.message).toContain('no open position')
  expect([north.orders().length, north.balances().BTC]).toEqual([2, '1'])
})

test('a position with more decimals than an order may have is closed', async () => {
  const { north, call } = await desk()
  await call('/positions/adopt', { venue: 'north', asset: 'ETH', amount: '0.12345678912', averageCostUsd: '2000' })
  expect(await call('/positions/close', { venue: 'north', asset: 'ETH' })).toMatchObject({ status: 'ok' })
  expect(north.balances().ETH).toBe('9.8766')
})

test('where clients may call no tool, they read no balance and close nothing', async () => {
  const { north, call } = await desk({ directCalls: false })
  expect(await call('/portfolio')).toMatchObject({ accounts: [], positions: [{ asset: 'BTC' }] })
  expect((await call('/positions/close', { venue: 'north', asset: 'BTC' })).error.code).toBe('DIRECT_CALLS_OFF')
  expect(north.orders()).toHaveLength(1)
})

import { expect, test } from 'vitest'
import { buy, desk, durableStore } from '../../test/desk.ts'
import { standIn } from '../../test/stand-in.ts'

test.each(['10000000', 'BTC/USDT'])("one user's passphrase %s leaves another's results alone", async (password) => {
  const details = [{ ccy: 'USDT', availBal: '10000000', cashBal: '10000000', frozenBal: '0' }]
  const { config } = await standIn('okx', {
    routes: { '/account/balance': () => ({ code: '0', data: [{ details }] }) },
  })
  const okx = (user) => (user === 'first' ? { ...config, password } : config)
  const { ok } = desk({ exchanges: { okx } })
  await ok('getBalances', {}, { user: 'first' })
  expect((await ok('getBalances', {}, { user: 'second' })).balances).toMatchObject([{ total: '10000000' }])
  expect(await ok('getOrderBook', { symbol: 'BTC' }, { user: 'second' })).toMatchObject({ symbol: 'BTC/USDT' })
})

test('such a passphrase is still hidden where the exchange repeats it', async () => {
  const wrong = { code: '50105', msg: 'The passphrase 20260101 is incorrect', data: [] }
  const { config } = await standIn('okx', { onOrder: () => wrong, routes: { '/orders-algo-pending': () => wrong } })
  const exchanges = { okx: { ...config, password: '20260101' } }
  const { refusal } = desk({ exchanges, trading: 'live' }, { store: durableStore() })
  for (const { message } of [await refusal('placeOrder', buy), await refusal('listOpenOrders')]) {
    expect(message).toContain('The passphrase [redacted] is incorrect')
  }
})

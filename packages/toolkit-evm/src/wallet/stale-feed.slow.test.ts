import { spendPolicy } from '@capstan/core'
import { expect, test } from 'vitest'
import { approved, failed, ok, useSandbox } from '../../test/sandbox.ts'
import { evmToolkit } from '../index.ts'

const world = useSandbox()
const stall = (symbol, usd) => world.write(world.chain.feeds[symbol], 'set(int256,uint256)', [usd * 10n ** 8n, 1n])
const rent = { to: 'alice', token: 'USDC', amount: '1' }

function setUp(limits = {}, options = {}) {
  const evm = evmToolkit(world.options({}, options))
  const runtime = world.runtime([evm], { policy: spendPolicy({ maxPerDayUsd: '9000', ...limits }) })
  let calls = 0
  return { runtime, call: (key, args) => runtime.call(evm[key], args, { id: `call-${calls++}` }) }
}

test.each([
  ['Aave', {}],
  ['a vault', { vault: 'savings' }],
])('a withdrawal from %s goes on while the gas has a stale price', async (_name, market) => {
  const { call } = setUp()
  ok(await call('supply', { token: 'USDC', amount: '100', ...market }))
  await stall('ETH', 3000n)
  failed(await call('supply', { token: 'USDC', amount: '100', ...market }), 'STALE_PRICE')
  ok(await call('withdraw', { token: 'USDC', amount: 'all', ...market }))
})

test.each([
  ['Aave', {}],
  ['a vault', { vault: 'savings' }],
])('a position with a stale price does not hold up a withdrawal from %s', async (_name, market) => {
  const { runtime, call } = setUp({ maxLossPerDayUsd: '100' })
  ok(await call('supply', { token: 'USDC', amount: '100', ...market }))
  await runtime.adopt({ mode: 'sandbox', venue: 'sandbox', asset: 'WETH', amount: '1', averageCostUsd: '3000' })
  await stall('ETH', 3000n)
  ok(await call('withdraw', { token: 'USDC', amount: 'all', ...market }))
  expect(await runtime.positions({ mode: 'sandbox' })).toMatchObject([{ asset: 'WETH', amount: '1' }])
})

test('a repayment and a revocation go unasked, and leave the daily cap usable', async () => {
  const { runtime, call } = setUp()
  ok(await call('supply', { token: 'WETH', amount: '1' }))
  await approved(runtime, await call('borrow', { token: 'USDC', amount: '100' }))
  ok(await call('approve', { token: 'DAI', spender: 'alice', amount: '1' }))
  await stall('ETH', 3000n)
  await stall('USDC', 1n)
  ok(await call('repay', { token: 'USDC', amount: 'all' }))
  ok(await call('revoke', { token: 'DAI', spender: 'alice' }))
  await world.chain.setPrice('ETH', '3000')
  await world.chain.setPrice('USDC', '1')
  ok(await call('transfer', rent))
})

test('a cancel leaves the daily cap usable', async () => {
  const { runtime, call } = setUp({}, { waitMs: 0 })
  await world.pauseMining()
  const { hash } = ok(await call('transfer', rent))
  await world.chain.rpc('anvil_dropTransaction', hash)
  await stall('ETH', 3000n)
  await world.mine()
  await approved(runtime, await call('cancel', { hash }))
  await world.chain.setPrice('ETH', '3000')
  await world.mine()
  ok(await call('transfer', { ...rent, amount: '2' }))
})

import { parseEther } from 'viem'
import { expect, test } from 'vitest'
import { rpcProxy } from '../../test/rpc-proxy.ts'
import { approved, failed, ok, useSandbox } from '../../test/sandbox.ts'
import { evmToolkit } from '../index.ts'
import { poolAbi } from './aave.ts'

const world = useSandbox()
const POOL_WRITES = {
  withdraw: 'function withdraw(address asset, uint256 amount, address to)',
  borrow: 'function borrow(address asset, uint256 amount, uint256 mode, uint16 referral, address onBehalfOf)',
  repay: 'function repay(address asset, uint256 amount, uint256 mode, address onBehalfOf)',
}
const pool = () => world.options().chains.sandbox.aavePool

function setUp({ chain, waitMs, ...runtimeOptions } = {}) {
  const listed = { address: pool(), abi: Object.values(POOL_WRITES), writes: Object.keys(POOL_WRITES) }
  const evm = evmToolkit(world.options(chain, { waitMs, contracts: { ...world.options().contracts, pool: listed } }))
  const runtime = world.runtime([evm], runtimeOptions)
  let calls = 0
  const call = (key, args) => runtime.call(evm[key], args, { id: `call-${calls++}` })
  const write = (name, ...args) => call('writeContract', { contract: 'pool', function: name, args: args.map(String) })
  return { runtime, call, write }
}

/** Supplies 1 WETH and gives its aToken. A debt of 1,000 USDC needs 0.607 of it to keep the floor. */
async function supplied({ debt } = {}) {
  const { runtime, call } = setUp()
  ok(await call('supply', { token: 'WETH', amount: '1' }))
  if (debt) await approved(runtime, await call('borrow', { token: 'USDC', amount: debt }))
  const query = { address: pool(), abi: poolAbi, functionName: 'getReserveData', args: [world.chain.tokens.WETH] }
  return (await world.client.readContract(query))[8]
}

test('collateral is not transferred past the floor, though the pool would let it go', async () => {
  const token = await supplied({ debt: '1000' })
  const { call } = setUp()
  expect(failed(await call('transfer', { to: 'alice', token, amount: '0.5' }), 'HEALTH_TOO_LOW')).toContain('1.237')
  ok(await call('transfer', { to: 'alice', token, amount: '0.39' }))
})

test('a transfer shows the health factor, which is checked again after the approval', async () => {
  const token = await supplied({ debt: '1000' })
  const { runtime, call } = setUp({ policy: undefined })
  const asked = await call('transfer', { to: 'alice', token, amount: '0.39' })
  expect(asked.request.summary).toMatch(/Health factor: 2\.47\d* now, 1\.509\d* after/)
  await world.chain.setPrice('ETH', '2800')
  expect(await approved(runtime, asked)).toMatchObject({ status: 'not-done', error: { code: 'HEALTH_TOO_LOW' } })
})

test('two transfers that each keep the floor cannot pass it together', async () => {
  const token = await supplied({ debt: '1000' })
  const { call } = setUp({ waitMs: 0 })
  await world.pauseMining()
  const results = await Promise.all(['0.3', '0.29'].map((amount) => call('transfer', { to: 'alice', token, amount })))
  expect(results.map(({ error }) => error?.code).sort()).toEqual(['ALREADY_PENDING', undefined])
})

test('an allowance of collateral is judged as if it were taken, asks, and can be revoked under the floor', async () => {
  const token = await supplied({ debt: '1000' })
  const { runtime, call } = setUp()
  failed(await call('approve', { token, spender: 'alice', amount: '0.5' }), 'HEALTH_TOO_LOW')
  await approved(runtime, await call('approve', { token, spender: 'alice', amount: '0.3' }))
  await world.chain.setPrice('ETH', '1500')
  ok(await call('revoke', { token, spender: 'alice' }))
})

test('a contract call can neither withdraw nor borrow past the floor', async () => {
  await supplied()
  const { runtime, write } = setUp()
  const { tokens, accounts } = world.chain
  failed(await write('borrow', tokens.USDC, 2000e6, 2, 0, accounts.wallet), 'HEALTH_TOO_LOW')
  const loan = await write('borrow', tokens.USDC, 1000e6, 2, 0, accounts.wallet)
  expect(await approved(runtime, loan)).toMatchObject({ status: 'done' })
  failed(await write('withdraw', tokens.WETH, parseEther('0.5'), accounts.wallet), 'HEALTH_TOO_LOW')
})

test('under the floor, what does not lower the health factor still goes', async () => {
  await supplied({ debt: '1000' })
  await world.chain.setPrice('ETH', '1500')
  const { runtime, call, write } = setUp()
  ok(await call('approve', { token: 'USDC', spender: pool(), amount: '10' }))
  const repayment = await write('repay', world.chain.tokens.USDC, 10e6, 2, world.chain.accounts.wallet)
  expect(await approved(runtime, repayment)).toMatchObject({ status: 'done' })
  const wrapping = await call('writeContract', { contract: 'weth', function: 'deposit', value: '1' })
  expect(await approved(runtime, wrapping)).toMatchObject({ status: 'done' })
})

test('on a node that cannot simulate, collateral moves only while there is no debt', async () => {
  const token = await supplied()
  const missing = { error: { code: -32601, message: 'Method not found' } }
  const rpcUrl = await rpcProxy(world.chain.url, ({ method }) => (method === 'eth_simulateV1' ? missing : undefined))
  const { call } = setUp({ chain: { rpcUrl } })
  ok(await call('transfer', { to: 'alice', token, amount: '0.1' }))
  await supplied({ debt: '1000' })
  failed(await call('transfer', { to: 'alice', token, amount: '0.2' }), 'NOT_SUPPORTED')
})

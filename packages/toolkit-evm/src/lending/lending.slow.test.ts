import { spendPolicy } from '@capstan/core'
import { erc20Abi, parseEther, parseUnits } from 'viem'
import { describe, expect, test } from 'vitest'
import { frontRun, rpcProxy } from '../../test/rpc-proxy.ts'
import { approved, failed, ok, useSandbox } from '../../test/sandbox.ts'
import { evmToolkit } from '../index.ts'

const world = useSandbox()
const usdc = (amount) => parseUnits(amount, 6)
const held = (symbol) => world.balance(world.chain.accounts.wallet, world.chain.tokens[symbol])

function setUp({ chain, lending, waitMs, ...runtimeOptions } = {}) {
  const evm = evmToolkit(world.options(chain, { waitMs, lending: { ...world.options().lending, ...lending } }))
  const runtime = world.runtime([evm], runtimeOptions)
  let calls = 0
  const call = (key, token, amount, more) =>
    runtime.call(evm[key], { token, amount, ...more }, { id: `call-${calls++}` })
  const position = async () => ok(await runtime.call(evm.getPosition, {}))
  /** Borrows USDC against 3,000 USD of WETH, of which 2,475 counts. */
  async function borrow(amount) {
    ok(await call('supply', 'WETH', '1'))
    return approved(runtime, await call('borrow', 'USDC', amount))
  }
  return { evm, runtime, call, position, borrow }
}

describe('Aave', () => {
  test('markets come with their rates', async () => {
    const { evm, runtime } = setUp()
    const { markets, vaults } = ok(await runtime.call(evm.getMarkets, { token: 'USDC' }))
    // A third is lent out, on a slope of 8% up to 80%: 3.33% a year, compounded.
    expect(markets).toMatchObject([
      {
        token: 'USDC',
        borrowApyPercent: '3.3895',
        supplyApyPercent: '1.1173',
        available: '2000000',
        maxLoanPercent: '75',
      },
    ])
    expect(vaults).toEqual([{ vault: 'savings', token: 'USDC', totalAssets: '1000000' }])
    // Installing Aave leaves the sandbox's fees as low as they were.
    expect(await world.client.getGasPrice()).toBeLessThan(3_000_000_000n)
  })

  test('a borrow always asks, shows the health factor, and counts as spending', async () => {
    const { runtime, call, position } = setUp()
    expect(ok(await call('supply', 'WETH', '1'))).toMatchObject({ status: 'confirmed', amount: '1', market: 'aave' })
    const asked = await call('borrow', 'USDC', '1000')
    expect(asked.request.summary).toContain('Health factor: none (no debt) now, 2.475 after')
    expect(asked.request.spend).toContainEqual({ asset: 'USDC', amount: '1000', usd: '1000' })
    await approved(runtime, asked)
    expect([await held('WETH'), await held('USDC')]).toEqual([parseEther('9'), usdc('11000')])
    const now = await position()
    expect(now).toMatchObject({ supplied: [{ market: 'aave', token: 'WETH' }], borrowed: [{ token: 'USDC' }] })
    expect(Number(now.healthFactor)).toBeCloseTo(2.475, 3)
    expect(Number(now.availableToBorrowUsd)).toBeCloseTo(650, 2)
    expect(await runtime.positions({ mode: 'sandbox' })).toEqual([])
  })

  test('repaying all clears the interest, so that all can be withdrawn', async () => {
    const { call, position, borrow } = setUp()
    await borrow('1000')
    await world.chain.rpc('evm_mine', Math.floor(Date.now() / 1000) + 30 * 86_400)
    const { amount, healthFactorAfter } = ok(await call('repay', 'USDC', 'all'))
    expect([Number(amount).toFixed(1), healthFactorAfter]).toEqual(['1002.7', null])
    expect(await held('USDC')).toBe(usdc('11000') - usdc(amount))
    failed(await call('repay', 'USDC', '1'), 'NO_DEBT')
    const withdrawn = ok(await call('withdraw', 'WETH', 'all')).amount
    expect(Number(withdrawn)).toBeGreaterThan(1)
    expect(await held('WETH')).toBe(parseEther('9') + parseEther(withdrawn))
    expect(await position()).toMatchObject({ healthFactor: null, supplied: [], borrowed: [] })
  })

  test('a repayment passes a spent cap and a freeze, and a supply does not', async () => {
    const { runtime, call, borrow } = setUp({ policy: spendPolicy({ maxPerDayUsd: '4020' }) })
    await borrow('1000')
    expect(await call('supply', 'USDC', '100')).toMatchObject({ status: 'denied', code: 'OVER_DAILY_LIMIT' })
    ok(await call('repay', 'USDC', '100'))
    await runtime.freeze({ reason: 'A test.' })
    expect(await call('supply', 'USDC', '1')).toMatchObject({ status: 'denied', code: 'FROZEN' })
    ok(await call('repay', 'USDC', '100'))
    expect(await held('USDC')).toBe(usdc('10800'))
  })

  test('nothing that would pass the floor is signed, though the pool would take it', async () => {
    const { call, borrow } = setUp()
    await borrow('1000')
    const sent = await world.sentCount()
    expect(failed(await call('borrow', 'USDC', '700'), 'HEALTH_TOO_LOW')).toContain('1.4558; the floor is 1.5')
    failed(await call('withdraw', 'WETH', '0.4'), 'HEALTH_TOO_LOW')
    failed(await call('withdraw', 'WETH', 'all'), 'HEALTH_TOO_LOW')
    failed(await call('borrow', 'USDC', '5000'), 'HEALTH_TOO_LOW')
    failed(await call('borrow', 'USDC', '700', { minHealthFactor: '1.1' }), 'INVALID_ARGUMENTS')
    failed(await setUp({ lending: { minHealthFactor: '2.4' } }).call('borrow', 'USDC', '100'), 'HEALTH_TOO_LOW')
    expect(await world.sentCount()).toBe(sent)
    ok(await call('withdraw', 'WETH', '0.39'))
  })

  test('the floor is checked again after the approval', async () => {
    const { runtime, call } = setUp()
    ok(await call('supply', 'WETH', '1'))
    const asked = await call('borrow', 'USDC', '1600')
    await world.chain.setPrice('ETH', '2800')
    expect(await approved(runtime, asked)).toMatchObject({ status: 'not-done', error: { code: 'HEALTH_TOO_LOW' } })
    expect(await held('USDC')).toBe(usdc('10000'))
  })

  test('two withdrawals that each keep the floor cannot pass it together', async () => {
    const { call, borrow } = setUp({ waitMs: 0 })
    await borrow('1000')
    await world.pauseMining()
    const results = await Promise.all([call('withdraw', 'WETH', '0.3'), call('withdraw', 'WETH', '0.29')])
    expect(results.map(({ error }) => error?.code).sort()).toEqual(['ALREADY_PENDING', undefined])
  })

  test('the largest loan allowed outlasts an oracle that is 2.85% off', async () => {
    const { position, borrow } = setUp()
    await borrow('1649.99')
    await world.chain.setPrice('ETH', '2914.5')
    expect(Number((await position()).healthFactor)).toBeCloseTo(1.457, 3)
  })

  test('in a drained market a withdrawal says what is free, and a supply asks', async () => {
    const { call } = setUp()
    const { accounts, tokens, toolkitOptions } = world.chain
    ok(await call('supply', 'USDC', '5000'))
    const args = [tokens.USDC, usdc('2004000'), 2n, 0, accounts.whale]
    await world.write(
      toolkitOptions.chains.sandbox.aavePool,
      'borrow(address, uint256, uint256, uint16, address)',
      args,
    )
    expect(failed(await call('withdraw', 'USDC', 'all'), 'NO_LIQUIDITY')).toContain('only 1000 USDC free')
    expect((await call('supply', 'USDC', '1')).request.reason).toContain('99.96% of this market is lent out')
  })

  test('a node that cannot simulate still repays, and takes on no risk', async () => {
    await setUp().borrow('1000')
    const missing = { error: { code: -32601, message: 'Method not found' } }
    const rpcUrl = await rpcProxy(world.chain.url, ({ method }) => (method === 'eth_simulateV1' ? missing : undefined))
    const { call } = setUp({ chain: { rpcUrl } })
    failed(await call('borrow', 'USDC', '1'), 'NOT_SUPPORTED')
    failed(await call('withdraw', 'WETH', '0.01'), 'NOT_SUPPORTED')
    expect(ok(await call('repay', 'USDC', 'all')).status).toBe('confirmed')
  })

  test('a chain with no pool and no vault says so, and not that nothing is owed', async () => {
    const { evm, runtime } = setUp({ chain: { aavePool: undefined }, lending: { vaults: {} } })
    failed(await runtime.call(evm.getPosition, {}), 'NOT_SUPPORTED')
  })

  test('what cannot be lent is named', async () => {
    const { call } = setUp()
    failed(await call('supply', 'ETH', '1'), 'NOT_A_TOKEN')
    failed(await call('supply', 'MKR', '1'), 'NO_MARKET')
    failed(await call('supply', 'USDT', '10001'), 'INSUFFICIENT_FUNDS')
    failed(await call('withdraw', 'USDC', 'all'), 'INSUFFICIENT_FUNDS')
    failed(await call('borrow', 'USDC', '1'), 'HEALTH_TOO_LOW')
    failed(await call('supply', 'DAI', '1', { vault: 'savings' }), 'NO_MARKET')
    failed(await call('supply', 'USDC', '1', { vault: 'other' }), 'INVALID_ARGUMENTS')
    expect(await world.sentCount()).toBe(0)
  })
})

describe('a vault', () => {
  const vault = { vault: 'savings' }
  const address = () => world.options().lending.vaults.savings.address
  const donate = (amount) =>
    world.write(world.chain.tokens.USDC, 'transfer(address, uint256)', [address(), usdc(amount)])
  const redeem = (shares) => {
    const { whale } = world.chain.accounts
    return world.write(address(), 'redeem(uint256, address, address)', [shares, whale, whale])
  }

  test("takes amounts in its asset's decimals, not those of its shares", async () => {
    const { call, position } = setUp()
    ok(await call('supply', 'USDC', '100', vault))
    expect(await world.client.readContract({ address: address(), abi: erc20Abi, functionName: 'decimals' })).toBe(18)
    expect(ok(await call('withdraw', 'USDC', '40', vault)).amount).toBe('40')
    expect(await held('USDC')).toBe(usdc('9940'))
    expect((await position()).supplied).toEqual([{ market: 'savings', token: 'USDC', amount: '60' }])
    expect(ok(await call('withdraw', 'USDC', 'all', vault)).amount).toBe('60')
    expect(await world.allowance(world.chain.tokens.USDC, address())).toBe(0n)
  })

  test('that would mint too few shares is refused, before the approval and after it', async () => {
    const { runtime, call } = setUp({ policy: undefined })
    const asked = await call('supply', 'USDC', '100', vault)
    await redeem(usdc('1000000') - 1n)
    await donate('1000')
    failed(await call('supply', 'USDC', '100', vault), 'UNSAFE_VAULT')
    expect(await approved(runtime, asked)).toMatchObject({ status: 'not-done', error: { code: 'UNSAFE_VAULT' } })
    expect(await world.sentCount()).toBe(0)
  })

  test('that mints too few when the deposit is mined freezes trading', async () => {
    const rpcUrl = await frontRun(world.chain.url, () => redeem(usdc('1000000') - 1n).then(() => donate('1000')))
    const { call } = setUp({ chain: { rpcUrl } })
    ok(await call('supply', 'USDC', '100', vault))
    expect(await call('supply', 'USDC', '1')).toMatchObject({
      code: 'FROZEN',
      reason: expect.stringContaining('minted 0'),
    })
  })
})

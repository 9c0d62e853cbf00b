import { decimal, spendPolicy } from '@capstan/core'
import { evmToolkit } from '@capstan/toolkit-evm'
import { formatEther, parseEther } from 'viem'
import { expect, test } from 'vitest'
import { approved, ok, useSandbox } from '../../toolkit-evm/test/sandbox.ts'
import { dexToolkit } from './index.ts'

const world = useSandbox()
const weth = () => world.balance(world.chain.accounts.wallet, world.chain.tokens.WETH)

function setUp(options) {
  const [dex, evm] = [dexToolkit(world.options()), evmToolkit(world.options())]
  const runtime = world.runtime([dex, evm], options)
  let calls = 0
  const call = (tool, args) => runtime.call(tool, args, { id: `call-${calls++}` })
  const swap = (amount, tokenIn, tokenOut) => call(dex.swap, { amount, tokenIn, tokenOut })
  return { evm, runtime, call, swap, positions: () => runtime.positions({ mode: 'sandbox' }) }
}

test('a swap makes a position of what arrived, at its cost with gas, and a sale realises it', async () => {
  const { swap, positions } = setUp()
  const bought = ok(await swap('3000', 'USDC', 'WETH'))
  const [position, ...others] = await positions()
  expect(others).toEqual([])
  expect(position).toMatchObject({
    venue: 'sandbox',
    asset: 'WETH',
    amount: formatEther((await weth()) - parseEther('10')),
  })
  const cost = 3000 + bought.fee.amount * 3000
  expect(position.averageCostUsd * position.amount).toBeCloseTo(cost, 4)
  expect(Number(position.valueUsd)).toBeCloseTo(position.amount * 3000, 4)

  const sold = ok(await swap(position.amount, 'WETH', 'USDC'))
  const [closed] = await positions()
  expect(closed.amount).toBe('0')
  expect(Number(closed.realisedUsd)).toBeCloseTo(sold.amountOut - sold.fee.amount * 3000 - cost, 4)
})

test('a transfer and a supply reduce a position; wrapping and withdrawing make none', async () => {
  const { evm, call, swap, positions } = setUp()
  const { amountOut } = ok(await swap('3000', 'USDC', 'WETH'))
  ok(await call(evm.transfer, { to: 'alice', token: 'WETH', amount: '0.25' }))
  ok(await call(evm.supply, { token: 'WETH', amount: '0.25' }))
  ok(await call(evm.withdraw, { token: 'WETH', amount: 'all' }))
  ok(await call(evm.wrap, { amount: '1' }))
  expect(await positions()).toMatchObject([{ asset: 'WETH', amount: decimal(amountOut).minus('0.5').toString() }])
})

test('a token with no feed is a position by its address, at what arrived after its fee', async () => {
  const { FEE } = world.chain.tokens
  const dex = dexToolkit(world.options({ tokens: { USDC: world.chain.tokens.USDC } }, { maxSlippageBps: 200 }))
  const runtime = world.runtime([dex])
  await approved(
    runtime,
    await runtime.call(dex.swap, { amount: '10', tokenIn: 'USDC', tokenOut: FEE, slippageBps: 200 }),
  )
  const arrived = (await world.balance(world.chain.accounts.wallet, FEE)) - parseEther('1000')
  const [position] = await runtime.positions({ mode: 'sandbox' })
  expect(position).toMatchObject({ address: FEE, amount: formatEther(arrived) })
  expect(Number(position.valueUsd)).toBeCloseTo(10, 0)
})

test('under a spent cap and a freeze a position can be sold, once, and nothing else can', async () => {
  const { evm, runtime, call, swap } = setUp({ policy: spendPolicy({ maxPerDayUsd: '3050' }) })
  const { amountOut } = ok(await swap('3000', 'USDC', 'WETH'))
  await runtime.freeze({ reason: 'A test.' })
  const frozen = { status: 'denied', code: 'FROZEN' }
  expect(await swap('1.5', 'WETH', 'USDC')).toMatchObject(frozen)
  expect(await swap(amountOut, 'WETH', 'WBTC')).toMatchObject(frozen)
  expect(await call(evm.transfer, { to: 'alice', token: 'WETH', amount: amountOut })).toMatchObject(frozen)
  await world.chain.setPrice('ETH', '3300')
  expect(await swap(amountOut, 'WETH', 'USDC')).toMatchObject(frozen)
  await world.chain.setPrice('ETH', '3000')

  ok(await swap(amountOut, 'WETH', 'USDC'))
  expect(await swap(amountOut, 'WETH', 'USDC')).toMatchObject(frozen)
  expect(await weth()).toBe(parseEther('10'))
})

test('the native coin is bought and sold as a position too', async () => {
  const { runtime, swap, positions } = setUp({ policy: spendPolicy({ maxPerDayUsd: '3050' }) })
  const { amountOut } = ok(await swap('3000', 'USDC', 'ETH'))
  const [{ asset, amount }] = await positions()
  expect(asset).toBe('ETH')
  expect(Number(amount)).toBeCloseTo(amountOut, 2)
  await runtime.freeze({ reason: 'A test.' })
  ok(await swap(amount, 'ETH', 'USDC'))
  expect(await positions()).toMatchObject([{ amount: '0' }])
})

import { evmToolkit } from '@capstan/toolkit-evm'
import { maxUint256, parseAbi, parseEther, parseUnits, toHex } from 'viem'
import { expect, test } from 'vitest'
import { approved, failed, ok, useSandbox } from '../../toolkit-evm/test/sandbox.ts'
import { dexToolkit } from './index.ts'

const world = useSandbox()
const usdc = (amount) => parseUnits(amount, 6)
const reserveAbi = parseAbi([
  'function getReserveData(address) view returns (uint, uint, uint, uint, uint, uint, uint, uint, address)',
])

function setUp() {
  const [dex, evm] = [dexToolkit(world.options()), evmToolkit(world.options())]
  return { dex, evm, runtime: world.runtime([dex, evm]) }
}

/** Aave's aUSDC: a token that the whale holds, and that has no pool yet. */
async function aUsdc() {
  const address = world.options().chains.sandbox.aavePool
  const args = [world.chain.tokens.USDC]
  return (await world.client.readContract({ address, abi: reserveAbi, functionName: 'getReserveData', args }))[8]
}

/** The whale opens a v2 pool. */
async function openPool([first, firstUnits], [second, secondUnits]) {
  const { v2Router } = world.options().chains.sandbox.uniswap
  for (const token of [first, second]) await world.write(token, 'approve(address,uint256)', [v2Router, maxUint256])
  const signature = 'addLiquidity(address,address,uint256,uint256,uint256,uint256,address,uint256)'
  const args = [first, second, firstUnits, secondUnits, 0n, 0n, world.chain.accounts.whale, maxUint256]
  await world.write(v2Router, signature, args, { gas: toHex(5_000_000) })
}

test('collateral is not swapped past the floor on the health factor', async () => {
  const { dex, evm, runtime } = setUp()
  const token = await aUsdc()
  await openPool([token, usdc('100000')], [world.chain.tokens.USDC, usdc('100000')])
  ok(await runtime.call(evm.supply, { token: 'USDC', amount: '1000' }))
  await approved(runtime, await runtime.call(evm.borrow, { token: 'DAI', amount: '400' }))
  const sell = (amount) => runtime.call(dex.swap, { tokenIn: token, tokenOut: 'ETH', amount })
  failed(await sell('400'), 'HEALTH_TOO_LOW')
  ok(await sell('200'))
})

test("a dust pool's price for the native coin does not turn a swap to a route that pays less", async () => {
  const { dex, runtime } = setUp()
  const { DAI, USDC, WETH } = world.chain.tokens
  const token = await aUsdc()
  await openPool([token, usdc('100000')], [USDC, usdc('100000')])
  await openPool([DAI, parseEther('100000')], [USDC, usdc('100000')])
  await openPool([DAI, parseEther('100000')], [token, usdc('70000')])
  await world.write(WETH, 'deposit()', [], { value: toHex(10n ** 9n) })
  await openPool([WETH, 10n ** 9n], [token, usdc('1')])
  const quote = ok(await runtime.call(dex.getQuote, { tokenIn: 'DAI', tokenOut: token, amount: '1000' }))
  expect(Number(quote.amountOut)).toBeGreaterThan(970)
})

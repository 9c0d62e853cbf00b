import { spendPolicy } from '@capstan/core'
import { parseEther, toHex } from 'viem'
import { describe, expect, test } from 'vitest'
import { approved, failed, ok, useSandbox } from '../../toolkit-evm/test/sandbox.ts'
import { dexToolkit } from './index.ts'

const world = useSandbox()
const stall = (symbol, usd) => world.write(world.chain.feeds[symbol], 'set(int256,uint256)', [usd * 10n ** 8n, 1n])
const anHourPasses = () => world.chain.rpc('evm_mine', Math.floor(Date.now() / 1000) + 3600)

function setUp(limits = { maxPerDayUsd: '1100' }) {
  const dex = dexToolkit(world.options())
  const runtime = world.runtime([dex], { policy: spendPolicy(limits) })
  let calls = 0
  const swap = (amount, tokenIn, tokenOut) =>
    runtime.call(dex.swap, { amount, tokenIn, tokenOut }, { id: `call-${calls++}` })
  const position = async () => (await runtime.positions({ mode: 'sandbox' }))[0].amount
  return { runtime, swap, position }
}

/** The whale sells ETH into both of its v3 USDC pools. */
async function dumpEth() {
  const { tokens, accounts } = world.chain
  const { router } = world.options().chains.sandbox.uniswap
  const value = parseEther('100')
  for (const fee of [500, 3000]) {
    const trade = [tokens.WETH, tokens.USDC, fee, accounts.whale, value, 0n, 0n]
    const signature = 'exactInputSingle((address,address,uint24,address,uint256,uint256,uint160))'
    await world.write(router, signature, [trade], { value: toHex(value) })
  }
}

describe('while a feed is stale', () => {
  test.each([
    ['WETH', 3000n],
    ['ETH', 3000n],
    ['WETH', 0n],
    ['ETH', 0n],
  ])('a position in %s, last priced at %i, is sold by a person past a cap and a freeze', async (asset, last) => {
    const { runtime, swap, position } = setUp()
    ok(await swap('1000', 'USDC', asset))
    await stall('ETH', last)
    await runtime.freeze({ reason: 'A test.' })
    const asked = await swap(await position(), asset, 'USDC')
    expect(asked.request?.reason, JSON.stringify(asked)).toContain('No independent price')
    expect(await approved(runtime, asked)).toMatchObject({ status: 'done' })
    expect(await position()).toBe('0')

    await world.chain.setPrice('ETH', '3000')
    await runtime.unfreeze()
    ok(await swap('10', 'USDC', asset))
  })

  test.each([
    ['WETH', 'ETH', 3000n],
    ['WBTC', 'BTC', 90_000n],
  ])("%s is sold unasked where the pools' mean bears out the feed's last answer", async (asset, feed, last) => {
    const { runtime, swap, position } = setUp()
    ok(await swap('1000', 'USDC', asset))
    await anHourPasses()
    await stall(feed, last)
    await runtime.freeze({ reason: 'A test.' })
    ok(await swap(await position(), asset, 'USDC'))
  })

  test("a quote under the feed's last answer asks, though the pools' mean agrees with it", async () => {
    const { swap, position } = setUp()
    ok(await swap('1000', 'USDC', 'WETH'))
    await anHourPasses()
    await stall('ETH', 3100n)
    expect((await swap(await position(), 'WETH', 'USDC')).request?.reason).toContain('last answer was 3100 USD')
  })

  test("a quote under the pools' mean asks, though the feed's last answer agrees with it", async () => {
    const { swap, position } = setUp()
    ok(await swap('1000', 'USDC', 'WETH'))
    await anHourPasses()
    await stall('ETH', 2000n)
    await dumpEth()
    expect((await swap(await position(), 'WETH', 'USDC')).status).toBe('waiting')
  })

  test('for the gas alone, a position is sold unasked', async () => {
    const { swap, position } = setUp()
    ok(await swap('1000', 'USDC', 'WBTC'))
    await stall('ETH', 3000n)
    ok(await swap(await position(), 'WBTC', 'USDC'))
  })

  test('what is no position counts against the cap at no less than its quote, and nothing is bought', async () => {
    const { swap } = setUp()
    await stall('ETH', 30n)
    expect(await swap('1', 'WETH', 'USDC')).toMatchObject({ status: 'denied', code: 'OVER_DAILY_LIMIT' })
    failed(await swap('10', 'USDC', 'WETH'), 'STALE_PRICE')
    failed(await swap('0.01', 'WETH', 'WBTC'), 'STALE_PRICE')
    expect(await world.sentCount()).toBe(0)
  })
})

test('a position in a token with no feed is sold by a person past a cap and a freeze', async () => {
  const { runtime, swap, position } = setUp({ maxPerDayUsd: '110' })
  ok(await swap('100', 'USDC', 'MKR'))
  await runtime.freeze({ reason: 'A test.' })
  expect(await approved(runtime, await swap(await position(), 'MKR', 'USDC'))).toMatchObject({ status: 'done' })
  expect(await position()).toBe('0')
})

test.each([
  ['buys', '3000', 'USDC', 'WETH', '2400'],
  ['sells', '1', 'ETH', 'USDC', '3750'],
])("a swap that %s far from the feeds' prices asks, though it hardly moves its pool", async (_name, ...row) => {
  const [amount, tokenIn, tokenOut, feedPrice] = row
  const { runtime, swap } = setUp({ maxPerDayUsd: '5000' })
  await world.chain.setPrice('ETH', feedPrice)
  const asked = await swap(amount, tokenIn, tokenOut)
  expect(asked.request?.reason, JSON.stringify(asked)).toMatch(/20\.0\d% less/)
  expect(await approved(runtime, asked)).toMatchObject({ status: 'done' })
})

test('a token with no feed is sold unasked within a limit that names it', async () => {
  const { swap, position } = setUp({ maxPerDay: { USDC: '100', MKR: '1', ETH: '1' } })
  ok(await swap('100', 'USDC', 'MKR'))
  ok(await swap(await position(), 'MKR', 'USDC'))
  expect(await position()).toBe('0')
})

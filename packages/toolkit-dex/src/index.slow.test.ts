import { evmToolkit } from '@capstan/toolkit-evm'
import { maxUint256, parseEther, parseUnits, toHex } from 'viem'
import { describe, expect, test } from 'vitest'
import { rpcProxy } from '../../toolkit-evm/test/rpc-proxy.ts'
import { approved, failed, ok, useSandbox } from '../../toolkit-evm/test/sandbox.ts'
import { dexToolkit } from './index.ts'

const world = useSandbox()
const DECIMALS = { USDC: 6, USDT: 6, WBTC: 8 }
const buyEth = { tokenIn: 'USDC', tokenOut: 'WETH', amount: '1000' }

function setUp({ chain, options, ...runtimeOptions } = {}) {
  const dex = dexToolkit(world.options(chain, options))
  const evm = evmToolkit(world.options(chain, options))
  const { router } = world.options().chains.sandbox.uniswap
  return { dex, evm, router, runtime: world.runtime([dex, evm], runtimeOptions) }
}
const held = (symbol) => world.balance(world.chain.accounts.wallet, world.chain.tokens[symbol])

/** The whale buys ETH in the pool that the best route uses. */
async function movePool(router, fee = 500, units = 500_000_000_000n) {
  const { tokens, accounts } = world.chain
  await world.write(tokens.USDC, 'approve(address,uint256)', [router, maxUint256])
  const trade = [tokens.USDC, tokens.WETH, fee, accounts.whale, units, 0n, 0n]
  await world.write(router, 'exactInputSingle((address,address,uint24,address,uint256,uint256,uint160))', [trade])
}

/** An RPC that does something just before it passes on the first broadcast. */
function beforeBroadcast(interfere) {
  let done = null
  return rpcProxy(world.chain.url, async ({ method }) => {
    if (method === 'eth_sendRawTransaction') done ??= interfere()
    await done
  })
}

test('without a wallet it only reads, and bad limits are refused', () => {
  expect(Object.keys(dexToolkit())).toEqual(['getPoolPrice', 'getQuote'])
  expect(() => dexToolkit({ maxSlippageBps: 0.5 })).toThrow('maxSlippageBps')
  expect(() => dexToolkit({ maxSlipageBps: 10 })).toThrow('Did you mean "maxSlippageBps"?')
})

test('a pool price is read both ways round, deepest pool first', async () => {
  const { dex, runtime } = setUp()
  const price = (base, quote) => runtime.call(dex.getPoolPrice, { base, quote })
  expect(ok(await price('ETH', 'USDC'))).toMatchObject({
    price: '3000',
    simulated: true,
    pools: [
      { version: 'v3', feePercent: '0.05' },
      { version: 'v3', feePercent: '0.3' },
      { version: 'v2', price: '3000' },
    ],
  })
  expect(ok(await price('USDC', 'WETH')).price).toBe('0.0003333333333')
  failed(await price('WBTC', 'DAI'), 'NO_ROUTE')
  failed(await price('ETH', 'WETH'), 'SAME_TOKEN')
})

describe('a quote', () => {
  test('takes three requests cold and two warm', async () => {
    const { dex, runtime } = setUp()
    for (const count of [3, 2]) {
      world.chain.requests.length = 0
      const quote = ok(await runtime.call(dex.getQuote, { tokenIn: 'USDC', tokenOut: 'WBTC', amount: '900' }))
      expect(quote).toMatchObject({ route: 'Uniswap v3: USDC -(0.05%)-> WETH -(0.3%)-> WBTC', routesCompared: 2 })
      expect(world.chain.requests).toHaveLength(count)
    }
  })

  test.each([
    [1, 'v2'],
    [1e9, 'v3'],
  ])('where v2 pays a little more for more gas, at %i wei takes %s', async (gasPrice, version) => {
    const rpcUrl = await rpcProxy(world.chain.url, ({ method }) =>
      method === 'eth_gasPrice' ? { result: toHex(gasPrice) } : undefined,
    )
    const { dex, runtime, router } = setUp({ chain: { rpcUrl } })
    await movePool(router)
    await movePool(router, 3000, 1_000_000_000n)
    expect(ok(await runtime.call(dex.getQuote, { ...buyEth, amount: '1' })).route).toContain(`Uniswap ${version}`)
  })

  test('tells the price impact, and turns to another fee tier when that pays more', async () => {
    const { dex, runtime, router } = setUp()
    const quote = async (amount) => ok(await runtime.call(dex.getQuote, { ...buyEth, amount }))
    // 60,000 less the 0.05% fee, into a reserve of 6,000,000.
    expect(await quote('60000')).toMatchObject({
      priceImpactPercent: '0.9896',
      route: expect.stringContaining('0.05%'),
    })
    await movePool(router)
    expect((await quote('1000')).route).toBe('Uniswap v3: USDC -(0.3%)-> WETH')
    failed(await runtime.call(dex.getQuote, { tokenIn: 'USDC', tokenOut: 'WBTC', amount: '0.000001' }), 'NO_ROUTE')
  })
})

describe('a swap', () => {
  test.each([
    ['USDC', 'WETH', '10', 'v3'],
    ['ETH', 'USDC', '1.5', 'v3'],
    ['USDC', 'ETH', '2.01', 'v3'],
    ['USDT', 'WETH', '500', 'v3'],
    ['WBTC', 'USDC', '0.01', 'v3'],
    ['ETH', 'MKR', '1', 'v2'],
    ['DAI', 'ETH', '100', 'v2'],
  ])('of %s for %s pays exactly its quote and leaves no allowance', async (tokenIn, tokenOut, amount, version) => {
    const { dex, runtime, router } = setUp()
    const trade = { tokenIn, tokenOut, amount }
    const quote = ok(await runtime.call(dex.getQuote, trade))
    const before = [await held(tokenIn), await held(tokenOut)]
    const swap = ok(await runtime.call(dex.swap, { ...trade, slippageBps: 0 }))
    expect(swap).toMatchObject({
      status: 'confirmed',
      amountIn: amount,
      amountOut: quote.amountOut,
      route: expect.stringContaining(version),
    })

    const change = async (symbol, start) =>
      (await held(symbol)) - start + (symbol === 'ETH' ? parseEther(swap.fee.amount) : 0n)
    expect(await change(tokenIn, before[0])).toBe(-parseUnits(amount, DECIMALS[tokenIn] ?? 18))
    expect(await change(tokenOut, before[1])).toBe(parseUnits(quote.amountOut, DECIMALS[tokenOut] ?? 18))
    if (tokenIn !== 'ETH') expect(await world.allowance(world.chain.tokens[tokenIn], router)).toBe(0n)
    expect(await world.balance(router)).toBe(0n)
  })

  test('shows its minimum, deadline and allowance, and is refused unsigned if the pool moves before approval', async () => {
    const { dex, runtime, router } = setUp({ policy: undefined })
    const asked = await runtime.call(dex.swap, buyEth)
    expect(asked.request.summary).toMatch(
      /Swap 1000 USDC for at least 0\.3314\d+ WETH .*void after .* exactly 1000 USDC/,
    )
    await movePool(router)
    const action = await approved(runtime, asked)
    expect(action).toMatchObject({ status: 'not-done', error: { code: 'SLIPPAGE_EXCEEDED' } })
    expect(action.plan).toMatchObject({ chainId: 31337, tokens: [world.chain.tokens.USDC, world.chain.tokens.WETH] })
    expect(await world.sentCount()).toBe(0)
  })

  test('reverts if the pool moves after signing, and says what was spent and what remains approved', async () => {
    const rpcUrl = await beforeBroadcast(() => movePool(router))
    const { dex, evm, runtime, router } = setUp({ chain: { rpcUrl }, policy: undefined })
    const { status, error, spent } = await approved(runtime, await runtime.call(dex.swap, buyEth))
    expect([status, error.code]).toEqual(['failed', 'SLIPPAGE_EXCEEDED'])
    expect(error.message).toMatch(
      /0x\w{64} reverted: "Too little received".*Gas cost 0\.\d+ ETH\. 1000 USDC remains approved/,
    )
    expect(spent.map(({ asset, amount }) => [asset, parseEther(amount)])).toEqual([
      ['ETH', parseEther('10000') - (await held('ETH'))],
    ])
    expect(await held('USDC')).toBe(10_000_000_000n)
    await approved(runtime, await runtime.call(evm.revoke, { token: 'USDC', spender: router }))
    expect(await world.allowance(world.chain.tokens.USDC, router)).toBe(0n)
  })

  test('reverts when it is mined after its deadline', async () => {
    const rpcUrl = await beforeBroadcast(() => world.chain.rpc('evm_mine', Math.floor(Date.now() / 1000) + 3600))
    const { dex, runtime } = setUp({ chain: { rpcUrl } })
    expect(failed(await runtime.call(dex.swap, buyEth), 'DEADLINE_PASSED')).toContain('reverted')
    expect(await held('USDC')).toBe(10_000_000_000n)
  })

  test('cannot pass the limits on slippage, price impact or its own minimum', async () => {
    const { dex, runtime } = setUp()
    expect((await runtime.call(dex.swap, { ...buyEth, slippageBps: 101 })).error.message).toContain('slippageBps')
    failed(await runtime.call(dex.swap, { tokenIn: 'ETH', tokenOut: 'EVIL', amount: '1' }), 'PRICE_IMPACT_TOO_HIGH')
    failed(await runtime.call(dex.swap, { ...buyEth, minAmountOut: '0.34' }), 'SLIPPAGE_EXCEEDED')
    failed(await runtime.call(dex.swap, { ...buyEth, amount: '10001' }), 'INSUFFICIENT_FUNDS')
    expect(await world.sentCount()).toBe(0)
    expect(ok(await runtime.call(dex.swap, { ...buyEth, minAmountOut: '0.333' })).minAmountOut).toBe('0.333')
  })

  test('for a token with a fee is refused within a tight limit, and reports what arrived within a loose one', async () => {
    const { dex, runtime } = setUp({ options: { maxSlippageBps: 200 } })
    const trade = { tokenIn: 'ETH', tokenOut: 'FEE', amount: '0.1' }
    expect(failed(await runtime.call(dex.swap, trade), 'SLIPPAGE_EXCEEDED')).toContain('fee')
    const { amountOut, quotedAmountOut } = ok(await runtime.call(dex.swap, { ...trade, slippageBps: 200 }))
    expect(await held('FEE')).toBe(parseEther('1000') + parseEther(amountOut))
    expect(Number(amountOut) / Number(quotedAmountOut)).toBeCloseTo(0.99, 6)
  })

  test("first zeroes USDT's allowance, also on a node that cannot simulate a sequence", async () => {
    const rpcUrl = await rpcProxy(world.chain.url, ({ method }) =>
      method === 'eth_simulateV1' ? { error: { code: -32601, message: 'method not found' } } : undefined,
    )
    const { dex, evm, runtime, router } = setUp({ chain: { rpcUrl } })
    ok(await runtime.call(evm.approve, { token: 'USDT', spender: router, amount: '5' }))
    expect(ok(await runtime.call(dex.swap, { tokenIn: 'USDT', tokenOut: 'ETH', amount: '9' }))).toMatchObject({
      status: 'confirmed',
      nonce: 3,
    })
  })

  test('shares nonces with concurrent swaps and transfers', async () => {
    const { dex, evm, runtime } = setUp()
    const results = await Promise.all([
      ...['10', '20', '30'].map((amount) => runtime.call(dex.swap, { ...buyEth, amount })),
      runtime.call(evm.transfer, { to: 'bob', token: 'USDC', amount: '40' }),
    ])
    expect(results.map((result) => ok(result).status)).toEqual(Array(4).fill('confirmed'))
    expect(await held('USDC')).toBe(9_900_000_000n)
  })

  describe('that is cut off after its allowance', () => {
    async function cutOff() {
      const line = { broadcasts: 0, down: true }
      const rpcUrl = await rpcProxy(world.chain.url, ({ method }) => {
        const refused = method === 'eth_sendRawTransaction' && line.broadcasts++ > 0 && line.down
        return refused ? { error: { code: -32000, message: 'busy' } } : undefined
      })
      const parts = setUp({ chain: { rpcUrl }, options: { waitMs: 0 } })
      const { status, request, reason } = await parts.runtime.call(parts.dex.swap, buyEth)
      expect([status, await world.sentCount()]).toEqual(['unknown', 1])
      return { ...parts, line, runId: request.runId, hash: /0x\w{64}/.exec(reason)[0] }
    }

    test('is finished with the bytes that were signed', async () => {
      const { runtime, line, runId, hash } = await cutOff()
      line.down = false
      expect((await runtime.resume(runId)).actions).toMatchObject([{ status: 'done', output: { hash } }])
      expect([await held('USDC'), await world.sentCount()]).toEqual([9_000_000_000n, 2])
    })

    test('can be cancelled, and then says what remains approved', async () => {
      const { evm, runtime, line, runId, hash } = await cutOff()
      await approved(runtime, await runtime.call(evm.cancel, { hash }))
      line.down = false
      const [{ status, error }] = (await runtime.resume(runId)).actions
      expect([status, error.code]).toEqual(['failed', 'TRANSACTION_REPLACED'])
      expect(error.message).toContain('1000 USDC remains approved')
      expect(await held('USDC')).toBe(10_000_000_000n)
    })
  })

  test('that is stuck names the allowance before it, and blocks its twin', async () => {
    const { dex, runtime } = setUp({ options: { waitMs: 0 } })
    await world.pauseMining()
    const pending = ok(await runtime.call(dex.swap, buyEth, { id: 'first' }))
    expect(pending).toMatchObject({ status: 'pending', nonce: 1, blockedBy: expect.stringMatching(/^0x/) })
    expect(pending.amountOut).toBeUndefined()
    failed(await runtime.call(dex.swap, { ...buyEth, slippageBps: 10 }, { id: 'second' }), 'ALREADY_PENDING')
    await world.chain.rpc('anvil_mine', toHex(1))
    expect(await held('USDC')).toBe(9_000_000_000n)
  })
})

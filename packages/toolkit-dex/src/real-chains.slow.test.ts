import { createRequire } from 'node:module'
import { sqliteStore } from '@capstan/core/sqlite'
import { createNetworks } from '@capstan/toolkit-evm/define'
import { concat, keccak256, pad, parseEther, toHex, zeroAddress } from 'viem'
import { expect, test } from 'vitest'
import { addresses } from '../../sandbox/src/chain/contracts/compiled.ts'
import { rpcProxy } from '../../toolkit-evm/test/rpc-proxy.ts'
import { approved, failed, newAddress, ok, tempFolder, useSandbox } from '../../toolkit-evm/test/sandbox.ts'
import { dexToolkit } from './index.ts'

const world = useSandbox()
const fromSandbox = createRequire(new URL('../../sandbox/package.json', import.meta.url))
const PERIPHERY = 'swap-router-contracts/artifacts/contracts'
const ETHEREUM_V2 = '0x5C69bEe701ef814a2B6a3EDD4B1652CB9cc5aA6f'
const POSITIONS = '0xC36442b4a4522E871399CD717aBDD847Ab11FE88'
// SwapRouter02's _factoryV2 and _positionManager, from deployments/json of github.com/Uniswap/contracts at b246f14.
const ROUTER_ARGUMENTS = {
  ethereum: [ETHEREUM_V2, POSITIONS],
  base: [zeroAddress, '0x03a520b32C04BF3bEEf7BEb72E919cf822Ed34f1'],
  arbitrum: [ETHEREUM_V2, POSITIONS],
  optimism: [ETHEREUM_V2, POSITIONS],
  polygon: [ETHEREUM_V2, POSITIONS],
}

/** Runs a constructor at a chosen address, for its storage and its immutables, and leaves there what it returns. */
async function deployAt(to, artifact, args = []) {
  const { rpc, accounts } = world.chain
  const code = `0x${fromSandbox(`@uniswap/${artifact}.json`).bytecode.replace(/^0x/, '')}`
  const call = { from: accounts.whale, to, gas: toHex(15_000_000) }
  await rpc('anvil_setCode', to, concat([code, ...args.map((address) => pad(address))]))
  const runtimeCode = await rpc('eth_call', call, 'latest')
  await rpc('eth_sendTransaction', call)
  await rpc('anvil_setCode', to, runtimeCode)
}

function setUp(chain, runtimeOptions) {
  const dex = dexToolkit(world.options(chain))
  return { dex, runtime: world.runtime([dex], runtimeOptions) }
}

test.each(createNetworks({}).all)('v2 and v3 swaps pass with the addresses and arguments of $name', async (network) => {
  const { name, id, native, wrapped, uniswap, sequencerFeed } = network
  const { router, quoter, v2Router, v2Factory, v3Factory } = uniswap
  const { rpc, accounts, tokens, feeds, url } = world.chain
  const [factoryV2, positions] = ROUTER_ARGUMENTS[name]
  await deployAt(wrapped, 'v2-periphery/build/WETH9')
  await deployAt(v2Factory, 'v2-core/build/UniswapV2Factory', [zeroAddress])
  await deployAt(v3Factory, 'v3-core/artifacts/contracts/UniswapV3Factory.sol/UniswapV3Factory')
  await deployAt(v2Router, 'v2-periphery/build/UniswapV2Router02', [v2Factory, wrapped])
  await deployAt(quoter, `${PERIPHERY}/lens/QuoterV2.sol/QuoterV2`, [v3Factory, wrapped])
  await deployAt(router, `${PERIPHERY}/SwapRouter02.sol/SwapRouter02`, [factoryV2, v3Factory, positions, wrapped])
  const seed = [wrapped, v2Factory, v3Factory, accounts.wallet]
  const funds = { value: toHex(parseEther('10000')), gas: toHex(60_000_000) }
  await world.write(addresses.genesis, 'seed(address,address,address,address)', seed, funds)
  if (sequencerFeed) {
    await rpc('anvil_setCode', sequencerFeed, await rpc('eth_getCode', feeds.ETH, 'latest'))
    await world.write(sequencerFeed, 'set(int256,uint256)', [0n, 1n])
  }
  // MKR has no feed of its own, so it borrows one, at the price of its pool.
  await world.chain.setPrice('BTC', '1500')
  await rpc('anvil_setChainId', id)

  const { USDC, DAI, MKR } = tokens
  const own = {
    rpcUrl: url,
    confirmations: 1,
    tokens: { USDC, DAI, MKR },
    feeds: { ...feeds, MKR: feeds.BTC, [native.symbol]: feeds.ETH },
  }
  const dex = dexToolkit({ ...world.options(), chains: { [name]: own } })
  const runtime = world.runtime([dex], { store: sqliteStore(`${tempFolder()}/a.db`) })
  for (const [tokenIn, tokenOut, version] of [
    ['USDC', 'DAI', 'v2'],
    [native.symbol, 'MKR', 'v2'],
    ['MKR', native.symbol, 'v2'],
    [native.symbol, 'USDC', 'v3'],
  ]) {
    const swap = ok(await runtime.call(dex.swap, { tokenIn, tokenOut, amount: '1' }))
    expect(swap).toMatchObject({ status: 'confirmed', amountIn: '1', amountOut: swap.quotedAmountOut })
    expect(swap.route).toContain(version)
  }
})

test('without a v2Router, v2 pools are used only if the router was deployed for them', async () => {
  const { v2Router: _, ...uniswap } = world.options().chains.sandbox.uniswap
  const trade = { tokenIn: 'USDC', tokenOut: 'DAI', amount: '10' }
  const right = setUp({ uniswap })
  expect(ok(await right.runtime.call(right.dex.swap, trade)).status).toBe('confirmed')
  const router = newAddress()
  const args = [zeroAddress, uniswap.v3Factory, zeroAddress, world.chain.tokens.WETH]
  await deployAt(router, `${PERIPHERY}/SwapRouter02.sol/SwapRouter02`, args)
  const wrong = setUp({ uniswap: { ...uniswap, router } })
  failed(await wrong.runtime.call(wrong.dex.getQuote, trade), 'NO_ROUTE')
})

test('gas that only an estimate shows, as on Arbitrum, is in the limit of every step', async () => {
  const l1Gas = (data = '0x') => BigInt(data.length) * 1000n
  const hashes = []
  const rpcUrl = await rpcProxy(world.chain.url, async ({ method, params }, forward) => {
    if (method === 'eth_estimateGas') return { result: toHex(BigInt((await forward()).result) + l1Gas(params[0].data)) }
    if (method === 'eth_sendRawTransaction') hashes.push(keccak256(params[0]))
  })
  const { dex, runtime } = setUp({ rpcUrl })
  ok(await runtime.call(dex.swap, { tokenIn: 'USDC', tokenOut: 'ETH', amount: '10' }))
  expect(hashes).toHaveLength(2)
  for (const hash of hashes) {
    const [{ gas, input }, { gasUsed }] = [
      await world.client.getTransaction({ hash }),
      await world.client.getTransactionReceipt({ hash }),
    ]
    expect(gas).toBeGreaterThan(gasUsed + l1Gas(input))
  }
})

test("quotes that together pass the node's gas cap are asked apart", async () => {
  const quoter = world.options().chains.sandbox.uniswap.quoter.slice(2).toLowerCase()
  const rpcUrl = await rpcProxy(world.chain.url, ({ method, params }) => {
    if (method === 'eth_call' && params[0].data.includes(quoter)) params[0].gas = toHex(200_000)
  })
  const quote = async ({ dex, runtime }) =>
    ok(await runtime.call(dex.getQuote, { tokenIn: 'USDC', tokenOut: 'ETH', amount: '900' }))
  expect(await quote(setUp({ rpcUrl }))).toEqual(await quote(setUp()))
})

test('an unlisted token asks a person, and is refused where nothing can show what arrives', async () => {
  const trade = { tokenIn: 'ETH', tokenOut: world.chain.tokens.MKR, amount: '0.01' }
  const { dex, runtime } = setUp(
    { tokens: {} },
    { policy: ({ action }) => ({ verdict: 'ask', reason: action.unchecked }) },
  )
  const asked = await runtime.call(dex.swap, trade)
  expect(asked.request.reason).toContain('may be a honeypot')
  expect((await approved(runtime, asked)).status).toBe('done')
  const rpcUrl = await rpcProxy(world.chain.url, ({ method }) =>
    method === 'eth_simulateV1' ? { status: 403, error: { code: -32601, message: 'not whitelisted' } } : undefined,
  )
  const blind = setUp({ tokens: {}, rpcUrl })
  expect(failed(await blind.runtime.call(blind.dex.swap, trade), 'NOT_SUPPORTED')).toContain('eth_simulateV1')
})

test("a sale for dollars is an unasked exit only near the feed's price", async () => {
  const policy = ({ action }) => ({
    verdict: 'deny',
    reason: `${action.purpose.kind}${action.askAsExit ? ', asked' : ''}`,
  })
  const { dex, runtime } = setUp({}, { policy })
  const kindOf = async (tokenIn, tokenOut) => (await runtime.call(dex.swap, { tokenIn, tokenOut, amount: '1' })).reason
  expect([await kindOf('WETH', 'USDC'), await kindOf('USDC', 'WETH'), await kindOf('MKR', 'USDC')]).toEqual([
    'exit',
    'trade',
    'exit, asked',
  ])
  await world.write(world.chain.feeds.ETH, 'set(int256,uint256)', [3100n * 10n ** 8n, 0n])
  expect(await kindOf('WETH', 'USDC')).toBe('trade')
})

test('"all" of a token is swapped', async () => {
  const { dex, runtime } = setUp()
  expect(ok(await runtime.call(dex.swap, { tokenIn: 'WETH', tokenOut: 'USDC', amount: 'all' })).amountIn).toBe('10')
  expect(await world.balance(world.chain.accounts.wallet, world.chain.tokens.WETH)).toBe(0n)
})

import { defineGraph, END, field, START, spendPolicy } from '@capstan/core'
import { parseEther, toHex, zeroAddress } from 'viem'
import { generatePrivateKey, privateKeyToAccount, privateKeyToAddress } from 'viem/accounts'
import { describe, expect, test } from 'vitest'
import { rpcProxy } from '../../test/rpc-proxy.ts'
import { approved, failed, newAddress, ok, useSandbox } from '../../test/sandbox.ts'
import { createNetworks, defineTransaction } from '../define.ts'
import { evmToolkit } from '../index.ts'

const world = useSandbox()
function setUp({ chain, options, ...runtimeOptions } = {}) {
  const evm = evmToolkit(world.options(chain, options))
  return { evm, runtime: world.runtime([evm], runtimeOptions), to: newAddress() }
}

describe('a transfer', () => {
  test('is shown in full, waits for approval, and is charged what it cost', async () => {
    const { evm, runtime, to } = setUp({ policy: undefined })
    const { wallet } = world.chain.accounts
    const asked = await runtime.call(evm.transfer, { to, amount: '1.5' })
    expect(asked.request.summary).toContain(
      `Send 1.5 ETH to ${to}. On sandbox (chain 31337, simulated), from ${wallet}; gas at most`,
    )
    expect(asked.request.spend).toEqual([
      { asset: 'ETH', amount: expect.stringMatching(/^1\.5000\d+/), usd: expect.stringMatching(/^4500\.\d+/) },
    ])
    expect(await world.sentCount()).toBe(0)

    const action = await approved(runtime, asked)
    expect(action).toMatchObject({
      scope: { venue: 'sandbox', account: wallet, mode: 'sandbox' },
      output: { status: 'confirmed', simulated: true },
    })
    expect(await world.balance(to)).toBe(parseEther('1.5'))
    expect(parseEther(action.spent[0].amount)).toBe(parseEther('10000') - (await world.balance(wallet)))
    expect(() => JSON.stringify(action)).not.toThrow()
  })

  test.each([
    ['USDC', '2.01', 2_010_000n, '2.01'],
    ['USDT', '25', 25_000_000n, '25'],
    ['MKR', '1', 10n ** 18n, '1'],
    ['FEE', '100', 99n * 10n ** 18n, '99'],
  ])('of %s moves exactly %s, and says what arrived', async (token, amount, units, received) => {
    const { evm, runtime, to } = setUp()
    expect(ok(await runtime.call(evm.transfer, { to, amount, token }))).toMatchObject({
      status: 'confirmed',
      amount,
      received,
    })
    expect(await world.balance(to, world.chain.tokens[token])).toBe(units)
  })

  test('of a token with a fee says what will arrive before it is approved', async () => {
    const { evm, runtime, to } = setUp({ policy: undefined })
    const asked = await runtime.call(evm.transfer, { to, amount: '100', token: 'FEE' })
    expect(asked.request.summary).toContain('Only 99 FEE arrives')
    expect((await approved(runtime, asked)).output.received).toBe('99')
  })

  test('of "all" empties a token, and of the coin keeps only what gas may cost', async () => {
    const { evm, runtime, to } = setUp()
    expect(ok(await runtime.call(evm.transfer, { to, amount: 'all', token: 'USDC' })).amount).toBe('10000')
    expect(ok(await runtime.call(evm.getBalance, { token: 'USDC' })).amount).toBe('0')
    failed(await runtime.call(evm.transfer, { to, amount: 'all', token: 'USDC' }), 'INSUFFICIENT_FUNDS')
    const { amount } = ok(await runtime.call(evm.transfer, { to, amount: 'All' }))
    expect(await world.balance(to)).toBe(parseEther(amount))
    expect(await world.balance(world.chain.accounts.wallet)).toBeLessThan(parseEther('0.0001'))
  })

  test('goes to the address that was approved, though the name has since moved', async () => {
    const { evm, runtime, to } = setUp({ policy: undefined })
    const names = world.options().chains.sandbox.chain.contracts.ensUniversalResolver.address
    await world.write(names, 'set(string,address)', ['shop', to])
    const asked = await runtime.call(evm.transfer, { to: 'Shop.eth', amount: '1' })
    expect(asked.request.summary).toContain(`shop.eth (${to})`)
    await world.write(names, 'set(string,address)', ['shop', newAddress()])
    await approved(runtime, asked)
    expect(await world.balance(to)).toBe(parseEther('1'))
  })

  test('to an address without a checksum asks a person', async () => {
    const { evm, runtime, to } = setUp()
    expect(await runtime.call(evm.transfer, { to: to.toLowerCase(), amount: '1' })).toMatchObject({ status: 'waiting' })
  })

  test('reaches a listed contract and a delegating account', async () => {
    const [vault, delegating] = [newAddress(), newAddress()]
    await world.chain.rpc('anvil_setCode', vault, '0x00')
    await world.chain.rpc('anvil_setCode', delegating, `0xef0100${vault.slice(2)}`)
    const { evm, runtime } = setUp({ options: { contacts: { vault } } })
    for (const to of ['vault', delegating]) ok(await runtime.call(evm.transfer, { to, amount: '1' }))
    expect([await world.balance(vault), await world.balance(delegating)]).toEqual([parseEther('1'), parseEther('1')])
  })

  test('works on a chain without EIP-1559', async () => {
    const rpcUrl = await rpcProxy(world.chain.url, async ({ method }, forward) =>
      method === 'eth_getBlockByNumber'
        ? { result: { ...(await forward()).result, baseFeePerGas: undefined } }
        : undefined,
    )
    const { evm, runtime, to } = setUp({ chain: { rpcUrl } })
    const { hash } = ok(await runtime.call(evm.transfer, { to, amount: '1' }))
    expect((await world.client.getTransaction({ hash })).type).toBe('legacy')
  })

  test("reserves a rollup's data fee and is charged what the receipt says", async () => {
    const oracle = newAddress()
    await world.chain.rpc('anvil_setCode', oracle, `0x7f${toHex(parseEther('0.1'), { size: 32 }).slice(2)}5f5260205ff3`)
    const rpcUrl = await rpcProxy(world.chain.url, async ({ method }, forward) => {
      const { result } = method === 'eth_getTransactionReceipt' ? await forward() : {}
      return result ? { result: { ...result, l1Fee: toHex(parseEther('0.1')) } } : undefined
    })
    const { chain } = world.options().chains.sandbox
    const contracts = { ...chain.contracts, gasPriceOracle: { address: oracle } }
    const { evm, runtime, to } = setUp({ chain: { rpcUrl, chain: { ...chain, contracts } }, policy: undefined })
    const { spend, spent } = await approved(runtime, await runtime.call(evm.transfer, { to, amount: '1' }))
    expect([spend[0].amount.slice(0, 5), spent[0].amount.slice(0, 5)]).toEqual(['1.200', '1.100'])
  })

  test('comes from the wallet of its user', async () => {
    const keys = { ann: generatePrivateKey() }
    const ann = privateKeyToAddress(keys.ann)
    await world.chain.rpc('anvil_setBalance', ann, toHex(parseEther('2')))
    const { evm, runtime, to } = setUp({ options: { wallet: (user) => keys[user] } })
    expect(ok(await runtime.call(evm.getWallet, {}, { user: 'ann' }))).toMatchObject({ address: ann, totalUsd: '6000' })
    expect(ok(await runtime.call(evm.transfer, { to, amount: '1' }, { user: 'ann' })).from).toBe(ann)
    failed(await runtime.call(evm.transfer, { to, amount: '1' }, { user: 'ben' }), 'NO_WALLET')
  })
})

describe('refused before anything is signed', () => {
  test('bad recipients, tokens and amounts', async () => {
    let signatures = 0
    const wallet = { address: world.chain.accounts.wallet, signTransaction: () => signatures++ }
    const { evm, runtime, to } = setUp({ options: { wallet } })
    const { tokens, accounts, feeds } = world.chain
    const refuse = async (args, code) => failed(await runtime.call(evm.transfer, { to, amount: '1', ...args }), code)
    await refuse({ to: accounts.bob.replace('C44C', 'c44C') }, 'INVALID_ADDRESS')
    await refuse({ to: to.slice(0, 40) }, 'INVALID_ADDRESS')
    expect(await refuse({ to: 'alise' }, 'INVALID_ADDRESS')).toContain('Did you mean "alice"?')
    await refuse({ to: zeroAddress }, 'UNSAFE_RECIPIENT')
    expect(await refuse({ to: tokens.USDC, token: 'USDC' }, 'UNSAFE_RECIPIENT')).toContain('own contract')
    expect(await refuse({ to: tokens.DAI, token: 'USDC' }, 'UNSAFE_RECIPIENT')).toContain('contacts')
    await refuse({ token: 'PEPE' }, 'UNKNOWN_TOKEN')
    await refuse({ token: 'USDC', amount: '0.0000019' }, 'INVALID_AMOUNT')
    await refuse({ token: 'USDC', amount: '10000.000001' }, 'INSUFFICIENT_FUNDS')
    await refuse({ amount: '10000' }, 'INSUFFICIENT_GAS')
    expect((await runtime.call(evm.transfer, { to, amount: '1', chain: 'arbitrum' })).error.message).toContain(
      'sandbox',
    )
    await world.write(tokens.DAI, 'setFrozen(bool)', [true])
    expect(await refuse({ token: 'DAI' }, 'SIMULATION_FAILED')).toContain('answered false')
    await world.chain.rpc('anvil_setBalance', accounts.wallet, '0x0')
    await refuse({ token: 'USDC' }, 'INSUFFICIENT_GAS')
    await world.chain.rpc('anvil_setBalance', accounts.wallet, toHex(parseEther('1')))
    await world.write(feeds.USDC, 'set(int256,uint256)', [10n ** 8n, 1n])
    await refuse({ token: 'USDC' }, 'STALE_PRICE')
    expect(signatures).toBe(0)
  })

  test('an RPC that changed its chain after the approval was asked for', async () => {
    let moved = false
    const rpcUrl = await rpcProxy(world.chain.url, ({ method }) =>
      moved && method === 'eth_chainId' ? { result: '0x1' } : undefined,
    )
    const { evm, runtime, to } = setUp({ chain: { rpcUrl }, policy: undefined })
    const asked = await runtime.call(evm.transfer, { to, amount: '1' })
    moved = true
    expect(await approved(runtime, asked)).toMatchObject({ status: 'not-done', error: { code: 'CHAIN_MISMATCH' } })
    expect(await world.sentCount()).toBe(0)
  })

  test('gas that rose over the approved limit', async () => {
    const { evm, runtime, to } = setUp({ policy: undefined })
    const asked = await runtime.call(evm.transfer, { to, amount: '1' })
    await world.chain.rpc('anvil_setNextBlockBaseFeePerGas', toHex(500e9))
    await world.mine()
    expect(await approved(runtime, asked)).toMatchObject({ status: 'not-done', error: { code: 'FEES_ROSE' } })
  })

  test('a real chain that is marked as simulated', async () => {
    await world.chain.rpc('anvil_setChainId', 1)
    const { evm, runtime, to } = setUp({ options: { chains: { fork: { rpcUrl: world.chain.url, simulated: true } } } })
    expect(failed(await runtime.call(evm.transfer, { to, amount: '1' }), 'CHAIN_MISMATCH')).toContain('real chain')
  })

  test('native value that a transaction of your own does not declare, under a USD cap', async () => {
    const steps = [{ to: world.chain.tokens.WETH, data: '0xd0e30db0', value: String(parseEther('100')), gas: '100000' }]
    const deposit = defineTransaction(createNetworks(world.options()), {
      name: 'deposit',
      description: 'A payable call.',
      input: { type: 'object' },
      load: async () => ({ draft: async () => ({ summary: 'Deposit.', steps, detail: null }), describe: () => ({}) }),
    })
    const runtime = world.runtime([deposit], { policy: spendPolicy({ maxPerActionUsd: '500' }) })
    expect(await runtime.call(deposit, {})).toMatchObject({ status: 'denied', code: 'OVER_ACTION_LIMIT' })
  })

  test('an unlisted token under a USD cap, whatever it calls itself', async () => {
    const { evm, runtime, to } = setUp({ chain: { tokens: {} }, policy: spendPolicy({ maxPerActionUsd: '100' }) })
    expect(await runtime.call(evm.transfer, { to, amount: '1', token: world.chain.tokens.USDC })).toMatchObject({
      status: 'denied',
    })
  })
})

test('bytes signed for another chain or by another key are never sent', async () => {
  const account = await world.options().wallet()
  for (const signTransaction of [
    (transaction) => account.signTransaction({ ...transaction, chainId: 8453 }),
    privateKeyToAccount(generatePrivateKey()).signTransaction,
  ]) {
    const { evm, runtime, to } = setUp({ options: { wallet: { address: account.address, signTransaction } } })
    failed(await runtime.call(evm.transfer, { to, amount: '1' }), 'SIGNER_FAILED')
  }
  expect(world.chain.requests).not.toContain('eth_sendRawTransaction')
})

describe('an allowance', () => {
  test.each([
    ['USDC', 3],
    ['USDT', 4],
  ])('of %s is exact, can be changed from 5 to 9, and revoked', async (token, transactions) => {
    const { evm, runtime, to: spender } = setUp()
    const left = () => world.allowance(world.chain.tokens[token], spender)
    ok(await runtime.call(evm.approve, { token, spender, amount: '5' }))
    ok(await runtime.call(evm.approve, { token, spender, amount: '9' }))
    expect(await left()).toBe(9_000_000n)
    expect(ok(await runtime.call(evm.getAllowance, { token, spender, owner: 'sandbox.eth' }))).toMatchObject({
      amount: '9',
      unlimited: false,
    })
    await world.write(world.chain.feeds.ETH, 'set(int256,uint256)', [0n, 0n])
    ok(await runtime.call(evm.revoke, { token, spender }))
    expect([await left(), await world.sentCount()]).toEqual([0n, transactions])
    failed(await runtime.call(evm.revoke, { token, spender }), 'NO_ALLOWANCE')
  })

  test('counts as spending, and cannot be unlimited', async () => {
    const { evm, runtime, to } = setUp({ policy: spendPolicy({ askAboveUsd: '1000', maxPerDayUsd: '100' }) })
    ok(await runtime.call(evm.approve, { token: 'USDC', spender: to, amount: '80' }))
    expect(await runtime.call(evm.transfer, { token: 'USDC', to, amount: '80' })).toMatchObject({ status: 'denied' })
    failed(
      await runtime.call(evm.approve, { token: 'USDC', spender: to, amount: '1'.padEnd(60, '0') }),
      'INSUFFICIENT_FUNDS',
    )
  })
})

test('wrapping and unwrapping change the balance one for one', async () => {
  const { evm, runtime } = setUp()
  expect(ok(await runtime.call(evm.wrap, { amount: '3' }))).toMatchObject({ amount: '3', symbol: 'WETH' })
  expect(ok(await runtime.call(evm.unwrap, { amount: '0.5' }))).toMatchObject({ amount: '0.5', symbol: 'ETH' })
  expect(await world.balance(world.chain.accounts.wallet, world.chain.tokens.WETH)).toBe(parseEther('12.5'))
})

test('in a batch, a transfer may count on what an earlier action brings', async () => {
  const { evm, to } = setUp()
  const graph = defineGraph({ name: 'wrap-and-pay', state: { paid: field(false) } })
    .node('pay', async (_, ctx) => {
      await ctx.batch([
        { tool: evm.wrap, args: { amount: '5' } },
        { tool: evm.transfer, args: { to, token: 'WETH', amount: '15' } },
      ])
      return { paid: true }
    })
    .edge(START, 'pay')
    .edge('pay', END)
    .compile()
  expect(await world.runtime([evm], { graphs: [graph] }).run(graph, {})).toMatchObject({ status: 'done' })
  expect(await world.balance(to, world.chain.tokens.WETH)).toBe(parseEther('15'))
})

import { encodeEventTopics, parseAbi, parseEther, parseUnits } from 'viem'
import { expect, test } from 'vitest'
import { frontRun } from '../../test/rpc-proxy.ts'
import { approved, failed, newAddress, ok, useSandbox } from '../../test/sandbox.ts'
import { evmToolkit } from '../index.ts'

const world = useSandbox()
const usdc = (amount) => parseUnits(amount, 6)
const held = (symbol) => world.balance(world.chain.accounts.wallet, world.chain.tokens[symbol])

function setUp(contracts, chain) {
  const options = world.options(chain)
  const evm = evmToolkit({ ...options, contracts: { ...options.contracts, ...contracts } })
  const runtime = world.runtime([evm])
  let calls = 0
  const call = (tool, args) => runtime.call(tool, args, { id: `call-${calls++}` })
  const write = (contract, name, args, value) => call(evm.writeContract, { contract, function: name, args, value })
  const allow = async (amount) => ok(await call(evm.approve, { token: 'USDC', spender: 'savings', amount }))
  const donate = (amount) =>
    world.write(world.chain.tokens.USDC, 'transfer(address, uint256)', [
      options.contracts.savings.address,
      usdc(amount),
    ])
  return { evm, runtime, call, write, allow, donate, me: world.chain.accounts.wallet }
}

test('a call always asks, and shows what leaves and arrives', async () => {
  const { runtime, write, allow, me } = setUp()
  await allow('100')
  const asked = await write('savings', 'deposit', ['100000000', me])
  expect(asked.request.summary).toMatch(/^Call deposit\(assets: 100000000, receiver: 0xf39F\w+\) on savings/)
  expect(asked.request.summary).toMatch(
    /100 USDC leaves the wallet and 0.0000000001 of the unlisted token 0x\w+ arrives/,
  )
  expect(asked.request.summary).toContain('A simulation binds nothing')
  expect(asked.request.spend).toContainEqual({ asset: 'USDC', amount: '100', usd: '100' })
  const { output } = await approved(runtime, asked)
  expect(output).toMatchObject({
    status: 'confirmed',
    left: [{ asset: 'USDC', amount: '100' }],
    arrived: [{ amount: '0.0000000001' }],
  })
  expect(await held('USDC')).toBe(usdc('9900'))
})

test('the native coin and a token that logs no transfer are both measured', async () => {
  const { runtime, write } = setUp()
  const [eth, weth] = ['ETH', 'WETH'].map((asset) => [{ asset, amount: '2', usd: '6000' }])
  const wrapping = await write('weth', 'deposit', [], '2')
  expect(wrapping.request.summary).toContain('2 ETH leaves the wallet and 2 WETH arrives')
  expect((await approved(runtime, wrapping)).output).toMatchObject({ left: eth, arrived: weth })
  const unwrapping = await write('weth', 'withdraw', [String(parseEther('2'))])
  expect(unwrapping.request.summary).toContain('2 WETH leaves the wallet and 2 ETH arrives')
  expect((await approved(runtime, unwrapping)).output).toMatchObject({ left: weth, arrived: eth })
})

test('what is unlisted, malformed or would revert is refused', async () => {
  const { evm, call, write, me } = setUp()
  failed(await write('savings', 'withdraw', ['1', me, me]), 'FUNCTION_NOT_LISTED')
  failed(await write(newAddress(), 'deposit', []), 'INVALID_ARGUMENTS')
  failed(await write('savings', 'deposit', ['1']), 'INVALID_ABI')
  failed(await write('savings', 'deposit', ['1.5', me]), 'INVALID_ABI')
  failed(await write('weth', 'withdraw', ['1'], '1'), 'INVALID_ABI')
  failed(await write('weth', 'deposit', [], '20000'), 'INSUFFICIENT_FUNDS')
  failed(await write('savings', 'deposit', ['1', me]), 'SIMULATION_FAILED')
  failed(await call(evm.transfer, { to: 'savings', token: 'USDC', amount: '1' }), 'UNSAFE_RECIPIENT')
  expect(await world.sentCount()).toBe(0)
})

test('a call that grants an allowance or an operator is refused', async () => {
  const [nft, stranger] = [newAddress(), newAddress()]
  const { write, me } = setUp({
    dai: { address: world.chain.tokens.DAI, abi: ['approve(address, uint256)'], writes: ['approve'] },
    nft: { address: nft, abi: parseAbi(['function claim()']), writes: ['claim'] },
  })
  const abi = parseAbi(['event ApprovalForAll(address indexed, address indexed, bool)'])
  const pushes = encodeEventTopics({ abi, args: [me, stranger] }).map((topic) => `7f${topic.slice(2)}`)
  // It stores `true` and logs it under those three topics.
  await world.chain.rpc('anvil_setCode', nft, `0x60015f52${pushes.reverse().join('')}60205fa3`)
  expect(failed(await write('dai', 'approve', [stranger, '1']), 'UNPLANNED_APPROVAL')).toContain(stranger)
  expect(failed(await write('nft', 'claim'), 'UNPLANNED_APPROVAL')).toContain(stranger)
  expect(await world.sentCount()).toBe(0)
})

test('a call that would take more by the time it is approved is not signed', async () => {
  const { runtime, write, allow, donate, me } = setUp()
  await allow('500')
  const asked = await write('savings', 'mint', ['100000000', me])
  await donate('1000000')
  expect(await approved(runtime, asked)).toMatchObject({ status: 'not-done', error: { code: 'SIMULATION_FAILED' } })
  expect(await held('USDC')).toBe(usdc('10000'))
})

test('a receipt that shows more leaving is charged, and freezes', async () => {
  await setUp().allow('500')
  const rpcUrl = await frontRun(world.chain.url, () => donate('1000000'))
  const { evm, runtime, call, write, donate, me } = setUp({}, { rpcUrl })
  const { spent } = await approved(runtime, await write('savings', 'mint', ['100000000', me]))
  expect(spent).toContainEqual({ asset: 'USDC', amount: '200', usd: '200' })
  expect(await held('USDC')).toBe(usdc('9800'))
  expect(await call(evm.transfer, { to: 'alice', amount: '1' })).toMatchObject({
    code: 'FROZEN',
    reason: expect.stringContaining('savings.mint took 200 USDC'),
  })
})

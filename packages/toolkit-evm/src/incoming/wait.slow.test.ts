import { join } from 'node:path'
import { defineGraph, END, field, START } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { parseEther, parseUnits, toHex } from 'viem'
import { expect, test } from 'vitest'
import { newAddress, skippingClock, tempFolder, useSandbox } from '../../test/sandbox.ts'
import { evmToolkit } from '../index.ts'

const world = useSandbox()
const state = { args: field(), times: field(1), got: field([]) }
const till = defineGraph({ name: 'till', state })
  .node('wait', async ({ args, got }, ctx) => ({ got: [...got, await ctx.call('evm_wait_for_transfer', args)] }))
  .node('deliver', (_state, ctx) => ctx.sleep(1000).then(() => ({})))
  .edge(START, 'wait')
  .route('wait', ['deliver', END], ({ got, times }) => (got.length < times ? 'deliver' : END))
  .edge('deliver', 'wait')
  .compile()

function setUp({ chain, clock = skippingClock(), ...options } = {}) {
  const runtime = world.runtime([evmToolkit(world.options(chain))], { graphs: [till], clock, ...options })
  const begin = (id, args, { times = 1, user } = {}) => runtime.run(till, { args, times }, { id, user })
  async function later(id, user) {
    clock.skip(6000)
    return (await runtime.resume(id, { user })).state.got
  }
  return { runtime, begin, later, clock }
}

const pay = (amount, { to = world.chain.accounts.wallet, token = 'USDC' } = {}) =>
  world.write(world.chain.tokens[token], 'transfer(address, uint256)', [to, parseUnits(amount, 6)])

test('a run wakes for a new, matching payment once it is confirmed, in another process too', async () => {
  const file = join(tempFolder(), 'store.db')
  const open = (clock) => setUp({ chain: { confirmations: 3 }, store: sqliteStore(file), clock })
  const first = open()
  await pay('60')
  expect((await first.begin('a', { token: 'USDC', minAmount: '50' })).status).toBe('waiting')
  await first.runtime.close()
  await pay('49.99')
  await pay('70', { to: newAddress() })
  await pay('70', { token: 'USDT' })
  const hash = await pay('50')
  await world.mine()
  const { later } = open(first.clock)
  expect(await later('a')).toEqual([])
  await world.mine()
  expect(await later('a')).toMatchObject([{ arrived: true, amount: '50', hash, from: world.chain.accounts.whale }])
})

test('one payment wakes one run of those that share the wallet', async () => {
  const { begin, later } = setUp()
  const users = ['ann', 'bob', 'cat']
  for (const user of users) await begin('a', { token: 'USDC' }, { user })
  await pay('0')
  await pay('5')
  expect((await Promise.all(users.map((user) => later('a', user)))).flat()).toMatchObject([{ amount: '5' }])
})

test("those who watch another's account take nothing from each other", async () => {
  const { begin, later } = setUp()
  for (const user of ['ann', 'bob']) await begin('a', { token: 'USDC', to: 'alice' }, { user })
  await pay('5', { to: world.chain.accounts.alice })
  expect([await later('a', 'ann'), await later('a', 'bob')].flat()).toHaveLength(2)
})

test('a loop gets each payment once, whether they share a block or come between its waits', async () => {
  const { begin, later } = setUp()
  await begin('a', { token: 'USDC' }, { times: 4 })
  await world.pauseMining()
  await pay('1')
  await pay('2')
  await world.chain.rpc('evm_setAutomine', true)
  await later('a')
  await pay('3')
  for (let lap = 0; lap < 3; lap++) await later('a')
  expect((await later('a')).map(({ amount }) => amount)).toEqual(['1', '2', '3'])
})

test('the native coin is seen from the payer alone, however many blocks have passed', async () => {
  const { begin, later } = setUp()
  const { wallet: to, whale, bob } = world.chain.accounts
  await begin('a', { from: 'bob' })
  const send = (from, amount) => world.chain.rpc('eth_sendTransaction', { from, to, value: toHex(parseEther(amount)) })
  await send(whale, '1')
  for (let block = 0; block < 25; block++) await world.mine()
  const hash = await send(bob, '0.5')
  await expect.poll(() => later('a')).toMatchObject([{ amount: '0.5', symbol: 'ETH', from: bob, hash }])
})

test('a wait times out, and fromBlock reaches back', async () => {
  const { begin, later } = setUp()
  await pay('7')
  const fromBlock = Number(await world.client.getBlockNumber())
  await begin('a', { token: 'USDC', timeoutMs: 5000 })
  expect(await later('a')).toEqual([{ arrived: false, chain: 'sandbox', simulated: true }])
  expect((await begin('b', { token: 'USDC', fromBlock })).output.got).toMatchObject([{ amount: '7' }])
})

test('a payment during an outage at the start of the wait still counts', async () => {
  const { begin, later, clock } = setUp()
  world.chain.inject({ kind: 'http-error', status: 503, times: 1000 })
  expect((await begin('a', { token: 'USDC' })).status).toBe('waiting')
  await world.chain.rpc('evm_mine', Math.floor(Date.now() / 1000) + 2)
  await pay('3')
  await world.mine()
  world.chain.clearFaults()
  clock.skip(60_000)
  expect(await later('a')).toMatchObject([{ amount: '3' }])
})

import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { sqliteStore } from '@capstan/core/sqlite'
import { parseUnits } from 'viem'
import { describe, expect, test } from 'vitest'
import { paidServer } from '../test/paid-server.ts'
import { approved, ok, skippingClock, tempFolder, useSandbox } from '../test/sandbox.ts'
import { evmToolkit } from './index.ts'

const world = useSandbox()
const held = () => world.balance(world.chain.accounts.wallet, world.chain.tokens.USDC)

function setUp(x402) {
  const store = join(tempFolder(), 'store.db')
  const evm = evmToolkit(world.options({}, { x402 }))
  const clock = skippingClock()
  const runtime = world.runtime([evm], { store: sqliteStore(store), clock })
  /** Kills a process in a call, recovers, and repeats the call. It gives the action, and the USDC that left. */
  async function kill(killAt, tool, args) {
    const before = await held()
    const job = JSON.stringify({ rpcUrl: world.chain.url, store, ids: ['job'], tool, args, x402, killAt })
    const payer = promisify(execFile)(process.execPath, [join(import.meta.dirname, '../test/payer.ts'), job])
    await expect(payer).rejects.toMatchObject({ signal: 'SIGKILL' })
    await runtime.recover()
    await runtime.call(evm[tool], args, { id: 'job' })
    const [action, ...others] = (await runtime.get('job')).actions
    expect(others).toEqual([])
    return { action, left: before - (await held()) }
  }
  return { evm, runtime, clock, kill }
}

const STEPS = ['before signing', 'after signing', 'after the commit', 'after broadcast', 'after mining']
const WITH_ALLOWANCE = [...STEPS, 'after the second broadcast']

function expectOnce(killAt, { action, left }) {
  if (killAt.endsWith('signing')) return expect([action.status, left]).toEqual(['not-done', 0n])
  expect(action).toMatchObject({ status: 'done', output: { status: 'confirmed' } })
  expect(action.spent).toContainEqual({ asset: 'USDC', amount: '100', usd: '100' })
  expect(left).toBe(parseUnits('100', 6))
}

test.each(WITH_ALLOWANCE)('a supply killed %s', async (killAt) => {
  expectOnce(killAt, await setUp().kill(killAt, 'supply', { token: 'USDC', amount: '100' }))
})

test.each(WITH_ALLOWANCE)('a repayment killed %s', async (killAt) => {
  const { evm, runtime, kill } = setUp()
  ok(await runtime.call(evm.supply, { token: 'WETH', amount: '1' }))
  await approved(runtime, await runtime.call(evm.borrow, { token: 'USDC', amount: '1000' }))
  expectOnce(killAt, await kill(killAt, 'repay', { token: 'USDC', amount: '100' }))
})

test.each(STEPS)('a contract call killed %s', async (killAt) => {
  const { evm, runtime, kill } = setUp()
  ok(await runtime.call(evm.approve, { token: 'USDC', spender: 'savings', amount: '500' }))
  const args = { contract: 'savings', function: 'deposit', args: ['100000000', world.chain.accounts.wallet] }
  expectOnce(killAt, await kill(killAt, 'writeContract', args))
})

describe('an x402 payment', () => {
  test.each([
    ['before signing', { status: 'not-done' }, 0n],
    ['after signing', { status: 'not-done' }, 0n],
    ['after the commit', { open: true, output: { payment: 'pending' } }, 0n],
    ['after broadcast', { output: { payment: 'paid', note: expect.stringContaining('It took') } }, 10_000n],
    ['after the answer is recorded', { output: { payment: 'paid', body: { price: '42' } } }, 10_000n],
  ])('killed %s', async (killAt, action, left) => {
    const shop = await paidServer(world.chain)
    const { runtime, clock, kill } = setUp({ hosts: { [shop.host]: { maxUsd: '1', maxPerDayUsd: '1' } } })
    expect(await kill(killAt, 'fetch', { url: shop.url })).toMatchObject({ action, left })
    await world.chain.rpc('evm_mine', Math.floor(Date.now() / 1000) + 120)
    clock.skip(120_000)
    await runtime.spending({ mode: 'sandbox' })
    expect((await runtime.get('job')).actions[0].status).toBe(left ? 'done' : 'not-done')
    expect(shop.payments).toHaveLength(left ? 1 : 0)
  })
})

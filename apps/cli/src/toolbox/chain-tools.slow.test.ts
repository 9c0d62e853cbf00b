import { startChain } from '@capstan/sandbox/chain'
import { expect, onTestFinished, test } from 'vitest'
import { project } from '../../test/project.ts'

// Anvil's first account, which is the sandbox's wallet.
const PRIVATE_KEY = 'ac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80'

async function caller(files, ...flags) {
  const { json } = await project(files)
  return async (name, args) => {
    const { value } = await json('tools', 'call', name, JSON.stringify(args), ...flags)
    return value.status === 'waiting' ? (await json('approve', value.request.id, ...flags)).value.output : value
  }
}

test("the sandbox lends and sells data from one command to the next, under the file's floor and caps", async () => {
  const yaml = `lending: { minHealthFactor: 2 }
policy: { maxPerDayUsd: 100000 }
x402: { hosts: { api.example.test: { maxUsd: 0.01, maxPerDayUsd: 0.01 } } }`
  const call = await caller({ 'capstan.yaml': yaml }, '--sandbox')
  expect((await call('lend_supply', { token: 'WETH', amount: '1' })).output.status).toBe('confirmed')
  expect((await call('lend_borrow', { token: 'USDC', amount: '1300' })).error.message).toContain('the floor is 2.')
  expect((await call('x402_fetch', { url: 'https://api.example.test/a' })).output.payment).toBe('paid')
  expect((await call('x402_fetch', { url: 'https://api.example.test/b' })).error.code).toBe('OVER_HOST_LIMIT')
  expect((await call('evm_get_balance', { token: 'USDC' })).output.amount).toBe('9999.99')
})

test("a live wallet calls the file's contract", async () => {
  const chain = await startChain()
  onTestFinished(() => chain.close())
  const { WETH } = chain.tokens
  const call = await caller({
    'capstan.yaml': `trading: live
chains: { dev: { rpcUrl: "${chain.url}", tokens: { WETH: ${WETH} } } }
wallet: { privateKey: ${PRIVATE_KEY} }
contracts: { wrapper: { address: ${WETH}, abi: weth.json, writes: deposit } }`,
    'weth.json': JSON.stringify([
      { type: 'function', name: 'deposit', stateMutability: 'payable', inputs: [], outputs: [] },
    ]),
  })
  await call('evm_write_contract', { contract: 'wrapper', function: 'deposit', value: '2' })
  expect((await call('evm_get_balance', { token: 'WETH' })).output.amount).toBe('12')
})

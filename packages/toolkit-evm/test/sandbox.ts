import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRuntime } from '@capstan/core'
import { startChain } from '@capstan/sandbox/chain'
import { createPublicClient, encodeFunctionData, erc20Abi, http, parseAbi, toHex } from 'viem'
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts'
import { afterEach, beforeEach, expect, onTestFinished } from 'vitest'

const allow = () => ({ verdict: 'allow' })
export const newAddress = () => privateKeyToAddress(generatePrivateKey())

/** Gives each test of a file a fresh chain, and ways to look at it that do not go through the toolkit. */
export function useSandbox() {
  const world = {
    chain: undefined,
    client: undefined,
    /** The toolkit options, with changes to the chain's own and to the rest. */
    options(chainChanges = {}, changes = {}) {
      const options = world.chain.toolkitOptions
      return { ...options, chains: { sandbox: { ...options.chains.sandbox, ...chainChanges } }, ...changes }
    },
    runtime(tools, options = {}) {
      const runtime = createRuntime({ tools, policy: allow, ...options })
      onTestFinished(() => runtime.close())
      return runtime
    },
    balance: (address, token) =>
      token
        ? world.client.readContract({ address: token, abi: erc20Abi, functionName: 'balanceOf', args: [address] })
        : world.client.getBalance({ address }),
    allowance: (token, spender) =>
      world.client.readContract({
        address: token,
        abi: erc20Abi,
        functionName: 'allowance',
        args: [world.chain.accounts.wallet, spender],
      }),
    sentCount: () => world.client.getTransactionCount({ address: world.chain.accounts.wallet, blockTag: 'pending' }),
    /** Calls a contract as the whale. */
    write: (to, signature, args, more = {}) =>
      world.chain.rpc('eth_sendTransaction', {
        from: world.chain.accounts.whale,
        to,
        data: encodeFunctionData({ abi: parseAbi([`function ${signature}`]), args }),
        gas: toHex(1_000_000),
        ...more,
      }),
    pauseMining: () => world.chain.rpc('evm_setAutomine', false),
    mine: () => world.chain.rpc('evm_mine'),
  }
  beforeEach(async () => {
    world.chain = await startChain()
    world.client = createPublicClient({ transport: http(world.chain.url), cacheTime: 0 })
  })
  afterEach(() => world.chain.close())
  return world
}

/** The output of a call that must have worked. */
export function ok(result) {
  expect(result, JSON.stringify(result)).toMatchObject({ status: 'ok' })
  return result.output
}

/** The error of a call that must have failed with a code. */
export function failed(result, code) {
  expect(result, JSON.stringify(result)).toMatchObject({ status: 'error', error: { code } })
  return result.error.message
}

/** Approves a call that must be waiting, and gives its action. */
export async function approved(runtime, result) {
  expect(result, JSON.stringify(result)).toMatchObject({ status: 'waiting' })
  return (await runtime.approve(result.request.id)).actions[0]
}

/** A runtime's clock that a test can move ahead. */
export function skippingClock() {
  let skew = 0
  return {
    now: () => Date.now() + skew,
    after(ms, callback) {
      const timer = setTimeout(callback, ms)
      return () => clearTimeout(timer)
    },
    skip: (ms) => (skew += ms),
  }
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'capstan-evm-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

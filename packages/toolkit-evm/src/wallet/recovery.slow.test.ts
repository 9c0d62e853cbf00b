import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { memoryStore, spendPolicy, toJson } from '@capstan/core'
import { sqliteStore } from '@capstan/core/sqlite'
import { startChain } from '@capstan/sandbox/chain'
import { parseEther, toHex } from 'viem'
import { generatePrivateKey, privateKeyToAccount, privateKeyToAddress } from 'viem/accounts'
import { describe, expect, test } from 'vitest'
import { rpcProxy } from '../../test/rpc-proxy.ts'
import { approved, failed, newAddress, ok, tempFolder, useSandbox } from '../../test/sandbox.ts'
import { evmToolkit } from '../index.ts'

const world = useSandbox()
const ONE = parseEther('1')
const BROADCAST = 'eth_sendRawTransaction'
const patiently = { timeout: 30_000 }

function setUp({ chain, waitMs, wallet = world.options().wallet, ...runtimeOptions } = {}) {
  const evm = evmToolkit(world.options(chain, { waitMs, wallet }))
  let skew = 0
  const clock = {
    now: () => Date.now() + skew,
    after(ms, callback) {
      const timer = setTimeout(callback, ms)
      return () => clearTimeout(timer)
    },
  }
  const runtime = world.runtime([evm], { clock, ...runtimeOptions })
  const to = newAddress()
  let calls = 0
  const pay = (args, id = `pay-${calls++}`) => runtime.call(evm.transfer, { to, amount: '1', ...args }, { id })
  /** The first payment's entry in the ledger, once mining has resumed and it is due to be looked at again. */
  async function first() {
    await world.chain.rpc('evm_setAutomine', true)
    ok(await pay({ to: newAddress() }))
    skew += 61_000
    return (await runtime.spending({ mode: 'sandbox' })).entries.find(({ recipient }) => recipient === to)
  }
  return { evm, runtime, to, pay, first, skip: (ms) => (skew += ms) }
}

const payer = (job) =>
  promisify(execFile)(process.execPath, [
    join(import.meta.dirname, '../../test/payer.ts'),
    JSON.stringify({ rpcUrl: world.chain.url, ...job }),
  ])
const pool = async () => Object.values((await world.chain.rpc('txpool_content')).pending).flatMap(Object.values)

test.each([
  ['before signing', 'not-done', 0n],
  ['after signing', 'not-done', 0n],
  ['after the commit', 'done', ONE],
  ['after broadcast', 'done', ONE],
  ['after mining', 'done', ONE],
])('a process killed %s is reported as %s', async (killAt, status, paid) => {
  const store = join(tempFolder(), 'store.db')
  const { runtime, to, pay } = setUp({ store: sqliteStore(store) })
  if (killAt === 'after broadcast') await world.pauseMining()
  await expect(payer({ store, to, ids: ['rent'], killAt })).rejects.toMatchObject({ signal: 'SIGKILL' })
  expect(await world.balance(to)).toBe(killAt === 'after mining' ? ONE : 0n)
  await world.chain.rpc('evm_setAutomine', true)

  const [run] = await runtime.recover()
  expect(run.actions).toMatchObject([{ status }])
  expect((await pay({}, 'rent')).status).toBe(paid ? 'ok' : 'error')
  expect(await world.balance(to)).toBe(paid)
  expect(ok(await pay({ to: newAddress() }))).toMatchObject({ status: 'confirmed', nonce: paid ? 1 : 0 })
})

test('a payment that recovery reports as pending blocks its twin at once', async () => {
  const store = join(tempFolder(), 'store.db')
  const { runtime, to } = setUp({ store: sqliteStore(store), waitMs: 0 })
  await world.pauseMining()
  await expect(payer({ store, to, ids: ['rent'], killAt: 'after broadcast' })).rejects.toThrow()
  const [run] = await runtime.recover()
  expect(run.actions).toMatchObject([{ output: { status: 'pending' } }])
  failed(await setUp({ store: sqliteStore(store), policy: undefined }).pay({ to }), 'ALREADY_PENDING')
})

test('a signer that never answers is given up on, and does not hold up the wallet', async () => {
  const account = privateKeyToAccount(generatePrivateKey())
  await world.chain.rpc('anvil_setBalance', account.address, toHex(100n * ONE))
  let stalled = false
  const rpcUrl = await rpcProxy(world.chain.url, ({ method }) => {
    if (method === 'eth_getBalance' && !stalled) skip(119_000)
  })
  function signTransaction(transaction) {
    if (stalled) return account.signTransaction(transaction)
    stalled = true
    return new Promise(() => {})
  }
  const { pay, skip } = setUp({ chain: { rpcUrl }, wallet: { address: account.address, signTransaction } })
  failed(await pay(), 'NOT_SENT')
  stalled = true
  expect(ok(await pay())).toMatchObject({ status: 'confirmed', nonce: 0 })
})

test('a nonce that another program took and then lost is filled by the next transaction', async () => {
  const { pay, to } = setUp({ waitMs: 0 })
  await world.pauseMining()
  const foreign = await world.chain.rpc('eth_sendTransaction', { from: world.chain.accounts.wallet, to: newAddress() })
  expect(ok(await pay())).toMatchObject({ status: 'pending', nonce: 1 })
  await world.chain.rpc('anvil_dropAllTransactions')
  expect(await world.chain.rpc('eth_getTransactionByHash', foreign)).toBeNull()
  expect(ok(await pay({ amount: '2' })).nonce).toBe(0)
  expect(ok(await pay({ amount: '3' })).nonce).toBe(2)
  await world.mine()
  expect(await world.balance(to)).toBe(6n * ONE)
})

test('twenty concurrent transfers from two processes all land, with no nonce clash or gap', async () => {
  const [store, to] = [join(tempFolder(), 'store.db'), newAddress()]
  const ids = (prefix) => Array.from({ length: 10 }, (_, index) => `${prefix}${index}`)
  const printed = await Promise.all(['a', 'b'].map((prefix) => payer({ store, to, ids: ids(prefix) })))
  const outputs = printed.flatMap(({ stdout }) => JSON.parse(stdout)).map(ok)
  expect(outputs.map(({ nonce }) => nonce).sort((a, b) => a - b)).toEqual([...Array(20).keys()])
  expect(outputs.map(({ status }) => status)).toEqual(Array(20).fill('confirmed'))
  expect(await world.balance(to)).toBe(20n * ONE)
})

test('concurrent transfers that together exceed the balance leave no unsendable nonce', async () => {
  const { pay } = setUp()
  const results = await Promise.all([pay({ amount: '6000' }), pay({ amount: '6000' })])
  expect(results.map(({ status }) => status).sort()).toEqual(['error', 'ok'])
  expect(ok(await pay())).toMatchObject({ status: 'confirmed', nonce: 1 })
})

describe('a broadcast', () => {
  test.each([{ kind: 'drop-reply' }, { kind: 'drop-request' }, { kind: 'http-error', status: 429, times: 2 }])(
    'that meets %j pays once and leaves no gap',
    async (fault) => {
      const { pay, to } = setUp()
      ok(await pay())
      world.chain.inject({ ...fault, method: BROADCAST })
      expect(ok(await pay())).toMatchObject({ status: 'confirmed', nonce: 1 })
      expect(ok(await pay())).toMatchObject({ status: 'confirmed', nonce: 2 })
      expect(await world.balance(to)).toBe(3n * ONE)
    },
  )

  test('that keeps failing is unknown with its hash, bars a retry, and ends with the same bytes', async () => {
    const { pay, runtime, to } = setUp({ waitMs: 0 })
    world.chain.inject({ kind: 'drop-request', method: BROADCAST, times: Number.POSITIVE_INFINITY })
    const lost = await pay()
    expect(lost.status).toBe('unknown')
    expect((await pay()).status).toMatch(/denied|error/)
    world.chain.clearFaults()
    const { actions } = await runtime.resume(lost.request.runId)
    expect(actions).toMatchObject([{ status: 'done', output: { hash: /0x\w{64}/.exec(lost.reason)[0] } }])
    expect(await world.balance(to)).toBe(ONE)
  })

  test('that a person settles as not done is never sent, and its nonce can be cleared', async () => {
    const { evm, pay, runtime, to } = setUp({ waitMs: 0 })
    world.chain.inject({ kind: 'drop-request', method: BROADCAST, times: Number.POSITIVE_INFINITY })
    await runtime.settle((await pay()).request.id, { status: 'not-done' })
    world.chain.clearFaults()
    const { status, blockedBy } = ok(await pay({ amount: '2' }))
    expect(status).toBe('pending')
    await approved(runtime, await runtime.call(evm.cancel, { hash: blockedBy }))
    expect(await world.balance(to)).toBe(2n * ONE)
  })

  test('that a person settles as not done and then speeds up is charged, even if that was asked before', async () => {
    const { evm, runtime, pay, to } = setUp({ waitMs: 0, policy: spendPolicy({ maxPerDay: { ETH: '1.5' } }) })
    world.chain.inject({ kind: 'http-error', method: BROADCAST, times: 1000 })
    const { request } = await pay()
    const [hash] = JSON.stringify(request).match(/0x[0-9a-f]{64}/)
    const early = await runtime.call(evm.speedUp, { hash })
    expect(Number(early.request.spend[0].amount)).toBeLessThan(0.01)
    await runtime.settle(request.id, { status: 'not-done' })
    world.chain.clearFaults()
    expect(await approved(runtime, early)).toMatchObject({ status: 'not-done', error: { code: 'NOT_SENT' } })

    const { spent, recipient } = await approved(runtime, await runtime.call(evm.speedUp, { hash }))
    expect([Math.floor(spent[0].amount), recipient, await world.balance(to)]).toEqual([1, to, ONE])
    expect(await pay({ amount: '0.6' })).toMatchObject({ status: 'denied', code: 'OVER_DAILY_LIMIT' })
  })

  test('whose receipt the node withholds is never called replaced', async () => {
    const rpcUrl = await rpcProxy(world.chain.url, ({ method }) =>
      method === 'eth_getTransactionReceipt' ? { result: null } : undefined,
    )
    const { pay, to } = setUp({ chain: { rpcUrl }, waitMs: 0 })
    expect(ok(await pay()).status).toBe('pending')
    expect(await world.balance(to)).toBe(ONE)
  })
})

test('a transaction that the node drops is sent again as the same bytes', async () => {
  const { pay, to } = setUp()
  await world.pauseMining()
  const paying = pay()
  await expect.poll(pool, patiently).toHaveLength(1)
  const [{ hash }] = await pool()
  await world.chain.rpc('anvil_dropTransaction', hash)
  await world.chain.rpc('evm_setAutomine', true)
  expect(ok(await paying)).toMatchObject({ status: 'confirmed', hash })
  expect(await world.balance(to)).toBe(ONE)
})

describe('a reorg', () => {
  test('before the last confirmation is waited out', async () => {
    const { pay, to } = setUp({ chain: { confirmations: 3 } })
    const paying = pay()
    await expect.poll(() => world.balance(to), patiently).toBe(ONE)
    const firstBlock = await world.client.getBlock()
    await world.chain.rpc('anvil_reorg', 1, [])
    await expect.poll(() => world.balance(to), patiently).toBe(ONE)
    await world.chain.rpc('anvil_mine', toHex(2))
    const result = ok(await paying)
    expect(result).toMatchObject({ status: 'confirmed', hash: firstBlock.transactions[0] })
    expect(result.block).toBeGreaterThan(firstBlock.number)
    expect([await world.balance(to), await world.sentCount()]).toEqual([ONE, 1])
  })

  test('after the report is repaired by the next transaction', async () => {
    const { pay, to } = setUp()
    ok(await pay())
    await world.chain.rpc('anvil_reorg', 1, [])
    expect(await world.balance(to)).toBe(0n)
    expect(ok(await pay({ amount: '2' }))).toMatchObject({ status: 'confirmed', nonce: 1 })
    expect(await world.balance(to)).toBe(3n * ONE)
  })
})

test.each([
  ['reverts', 'TRANSACTION_REVERTED', /0x\w{64} reverted: "transfer amount exceeds balance"/],
  ['answers false', 'TOKEN_REFUSED', /0x\w{64} was mined/],
])('a token that %s once mined is a failure with the hash', async (how, code, message) => {
  const { pay, to } = setUp()
  const { tokens, accounts } = world.chain
  await world.write(tokens.DAI, 'approve(address,uint256)', [accounts.whale, 10n ** 22n], { from: accounts.wallet })
  let interfered = false
  const rpcUrl = await rpcProxy(world.chain.url, async ({ method }) => {
    if (method !== BROADCAST || interfered) return
    interfered = true
    if (how === 'reverts')
      await world.write(tokens.DAI, 'transferFrom(address,address,uint256)', [
        accounts.wallet,
        accounts.bob,
        10n ** 22n,
      ])
    else await world.write(tokens.DAI, 'setFrozen(bool)', [true])
  })
  expect(failed(await setUp({ chain: { rpcUrl } }).pay({ to, token: 'DAI' }), code)).toMatch(message)
  expect(await world.balance(to, tokens.DAI)).toBe(0n)
  expect(ok(await pay()).nonce).toBe(2)
})

describe('a stuck transaction', () => {
  async function stuck() {
    const parts = setUp({ waitMs: 0 })
    await world.pauseMining()
    const { status, hash } = ok(await parts.pay())
    expect(status).toBe('pending')
    return { ...parts, hash }
  }

  test('blocks its twin, and is settled once mined', async () => {
    const { pay, first, hash, to } = await stuck()
    expect(failed(await pay(), 'ALREADY_PENDING')).toContain(hash)
    expect(await first()).toMatchObject({ status: 'done' })
    expect(await world.balance(to)).toBe(ONE)
  })

  test.each(['speedUp', 'cancel'])('still blocks its twin while a %s is pending', async (remedy) => {
    const { evm, runtime, pay, hash } = await stuck()
    await approved(runtime, await runtime.call(evm[remedy], { hash }))
    failed(await pay(), 'ALREADY_PENDING')
  })

  test('that the node drops is put back by the next transaction', async () => {
    const { first, to } = await stuck()
    await world.chain.rpc('anvil_dropAllTransactions')
    expect(await first()).toMatchObject({ status: 'done' })
    expect(await world.balance(to)).toBe(ONE)
  })

  test('can be sped up by a person, and pays once', async () => {
    const { evm, runtime, first, hash, to } = await stuck()
    const { output } = await approved(runtime, await runtime.call(evm.speedUp, { hash }))
    expect(output).toMatchObject({ nonce: 0, original: hash })
    expect((await pool()).map((transaction) => transaction.hash)).toEqual([output.hash])
    expect(await first()).toMatchObject({ status: 'done', spend: [{ asset: 'ETH', amount: '1' }] })
    expect(await world.balance(to)).toBe(ONE)
    failed(await runtime.call(evm.speedUp, { hash }), 'ALREADY_MINED')
  })

  test('can be cancelled by a person, and pays nothing', async () => {
    const { evm, runtime, first, hash, to } = await stuck()
    await approved(runtime, await runtime.call(evm.cancel, { hash }))
    await world.chain.rpc('anvil_dropAllTransactions')
    expect((await first()).status).toBe('not-done')
    expect([await world.balance(to), await world.sentCount()]).toEqual([0n, 2])
    failed(await runtime.call(evm.cancel, { hash: toHex(7, { size: 32 }) }), 'TRANSACTION_NOT_FOUND')
  })

  test.each([
    ['an empty transaction', 0n],
    ['the same payment', ONE],
  ])('that another program replaces with %s is reported as such', async (_, value) => {
    const { pay, to } = setUp()
    await world.pauseMining()
    const paying = pay()
    await expect.poll(pool, patiently).toHaveLength(1)
    const [original] = await pool()
    const from = world.chain.accounts.wallet
    const fees = { maxFeePerGas: toHex(90e9), maxPriorityFeePerGas: toHex(50e9) }
    const hash = await world.chain.rpc('eth_sendTransaction', { from, to, nonce: '0x0', value: toHex(value), ...fees })
    await world.chain.rpc('anvil_mine', toHex(12))
    if (value) expect(ok(await paying)).toMatchObject({ status: 'confirmed', hash, replaced: original.hash })
    else expect(failed(await paying, 'TRANSACTION_REPLACED')).toContain(`${original.hash} was replaced by ${hash}`)
    expect(await world.balance(to)).toBe(value)
  })
})

test('a store that outlives its sandbox chain starts again at nonce 0', async () => {
  const store = memoryStore()
  ok(await setUp({ store }).pay({}, 'old'))
  const fresh = await startChain()
  expect(ok(await setUp({ store, chain: { rpcUrl: fresh.url } }).pay({}, 'new'))).toMatchObject({
    status: 'confirmed',
    nonce: 0,
  })
  await fresh.close()
})

test('neither the key nor the RPC URL reaches a result, event, trace or store file', async () => {
  const [key, marker, folder] = [`0x${'5ec2e7'.repeat(10)}beef`, 'urlmarker', tempFolder()]
  const rpcUrl = `${world.chain.url.replace('//', `//me:${marker}@`)}/v2/${marker}?apikey=${marker}`
  await world.chain.rpc('anvil_setBalance', privateKeyToAddress(key), toHex(100n * ONE))
  const seen = []
  const leaky = {
    address: privateKeyToAddress(key),
    signTransaction: () => Promise.reject(new Error('could not use the key keymarker')),
  }
  const faults = [
    undefined,
    { kind: 'http-error', message: rpcUrl },
    { kind: 'rpc-error', message: `no access to ${rpcUrl} (${marker})` },
    { kind: 'drop-request' },
    { kind: 'rpc-error', method: BROADCAST, message: `bad key ${marker}` },
  ]
  const cases = [['keymarker-that-is-no-key'], [leaky], ...faults.map((fault) => [key, fault])]
  for (const [index, [wallet, fault]] of cases.entries()) {
    const evm = evmToolkit(world.options({ rpcUrl }, { wallet, waitMs: 0 }))
    const keep = (item) => seen.push(item)
    const runtime = world.runtime([evm], {
      store: sqliteStore(join(folder, `${index}.db`)),
      trace: keep,
      onError: (error) => keep(error.stack),
    })
    world.chain.clearFaults()
    if (fault) world.chain.inject({ ...fault, times: Number.POSITIVE_INFINITY })
    keep(await runtime.call(evm.transfer, { to: newAddress(), amount: '1' }))
    keep(await runtime.call(evm.getWallet, {}))
    for (const run of await runtime.list())
      for await (const event of runtime.events(run.id, { follow: false })) keep(event)
  }
  const files = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'latin1'))
  const everything = toJson(seen) + files.join()
  for (const sign of [
    'INVALID_WALLET',
    'SIGNER_FAILED',
    'confirmed',
    'RPC_UNAVAILABLE',
    'RPC_ERROR',
    'may yet be mined',
  ]) {
    expect(everything.includes(sign), sign).toBe(true)
  }
  for (const secret of [marker, 'keymarker', key.slice(2), world.chain.url])
    expect(everything.includes(secret), secret).toBe(false)
})

import { join } from 'node:path'
import { startSolana } from '@capstan/sandbox/solana'
import { expect, test } from 'vitest'
import { approved, failed, nodeBefore, ok, SOL, setUp, tempFolder } from '../../test/sandbox.ts'

/** A wallet behind a node that `answer` makes odd. `wires` are the bytes that it was sent. */
async function behind(answer, options = {}) {
  const chain = await startSolana()
  const wires = []
  const rpcUrl = await nodeBefore(chain, (call) => {
    if (call.method === 'sendTransaction') wires.push(call.params[0])
    return answer(call, chain)
  })
  return { wires, ...(await setUp({ chain, options: { rpcUrl, ...options } })) }
}

async function loseAndExpire({ method }, chain) {
  if (method !== 'sendTransaction') return undefined
  await chain.rpc('sandbox_skipSlots', 200)
  return 'lost'
}

test.each(['drop-reply', 'drop-request', 'http-error', 'rpc-error'])(
  'after a %s of the send, it pays once',
  async (kind) => {
    const { chain, pay, lamports, alice } = await setUp()
    chain.inject({ kind, method: 'sendTransaction' })
    expect(ok(await pay()).status).toBe('confirmed')
    expect(await lamports(alice)).toBe(2 * SOL)
  },
)

test('a retry sends the same bytes, though the blockhash has moved on', async () => {
  let lost = 0
  const { wires, pay, lamports, alice } = await behind(async ({ method }, chain) => {
    if (method !== 'sendTransaction' || lost++ >= 2) return undefined
    await chain.rpc('sandbox_skipSlots', 20)
    return 'lost'
  })
  ok(await pay())
  expect(wires).toEqual([wires[0], wires[0], wires[0]])
  expect(await lamports(alice)).toBe(2 * SOL)
})

test('an expired blockhash is not done, costs nothing and is not signed again', async () => {
  const { wires, pay, lamports, wallet, runtime } = await behind(loseAndExpire)
  failed(await pay(), 'TRANSACTION_EXPIRED')
  expect(wires).toHaveLength(1)
  expect(await lamports(wallet)).toBe(1000 * SOL)
  expect((await runtime.spending({ mode: 'sandbox' })).entries.filter(({ status }) => status !== 'not-done')).toEqual(
    [],
  )
})

test("one that landed, and has left the node's cache, is not reported as expired", async () => {
  const { pay, lamports, alice } = await behind(async ({ method, forward }, chain) => {
    if (method !== 'sendTransaction') return undefined
    const signature = await forward()
    await chain.rpc('sandbox_skipSlots', 1000)
    return signature
  })
  ok(await pay())
  expect(await lamports(alice)).toBe(2 * SOL)
})

test.each([
  [
    'the expiry is not finalized',
    async ({ method }, chain) =>
      method === 'sendTransaction' ? chain.rpc('sandbox_skipSlots', 155).then(() => 'lost') : undefined,
    { once: true },
  ],
  [
    'the node that was searched is behind',
    (call, chain) =>
      call.method === 'getSignatureStatuses' ? { context: { slot: 1 }, value: [null] } : loseAndExpire(call, chain),
    {},
  ],
  [
    'its history is too short',
    async (call, chain) =>
      call.method === 'getFirstAvailableBlock'
        ? (await chain.rpc('getEpochInfo')).absoluteSlot
        : loseAndExpire(call, chain),
    {},
  ],
  [
    'it failed only in a block that may be dropped',
    (call, chain) =>
      call.method === 'getSignatureStatuses'
        ? { context: { slot: 1 }, value: [{ slot: 1, err: 'AccountInUse', confirmationStatus: 'processed' }] }
        : loseAndExpire(call, chain),
    {},
  ],
])('the outcome is unknown while %s', async (_name, answer, { once }) => {
  let sends = 0
  const odd = (call, chain) => (once && call.method === 'sendTransaction' && sends++ > 0 ? 'lost' : answer(call, chain))
  const { pay, runtime } = await behind(odd, { waitMs: 0 })
  await pay({}, { id: 'rent' })
  expect((await runtime.get('rent')).actions).toMatchObject([{ status: 'unknown' }])
})

test('two intended equal payments under one blockhash both arrive', async () => {
  const hashes = []
  const { pay, runtime, lamports, alice } = await behind(({ method, forward }) => {
    if (method !== 'getLatestBlockhash') return undefined
    hashes.push(forward())
    return hashes[0]
  })
  const first = ok(await pay())
  // A repeat asks, and the person means it.
  const { output: second } = await approved(runtime, await pay())
  expect(first.hash).not.toBe(second.hash)
  expect(await lamports(alice)).toBe(3 * SOL)
})

test('an approval outlives a blockhash', async () => {
  const { chain, runtime, pay } = await setUp({ policy: undefined })
  const asked = await pay()
  await chain.rpc('sandbox_skipSlots', 2000)
  expect(await approved(runtime, asked)).toMatchObject({ status: 'done' })
})

test('a swap that lands and fails is charged its fee alone', async () => {
  const { swap, runtime, lamports, units, wallet, USDC } = await behind(async ({ method }, chain) => {
    if (method === 'sendTransaction') await chain.rpc('sandbox_setPrice', chain.tokens.JUP, '0.6')
  })
  expect(failed(await swap(), 'SLIPPAGE_EXCEEDED')).toMatch(/Transaction \w+ failed.*fee of 0.000013 SOL/)
  expect([await lamports(wallet), await units(wallet, USDC)]).toEqual([1000 * SOL - 13_000, 100_000e6])
  const [entry] = (await runtime.spending({ mode: 'sandbox' })).entries
  expect(entry.spend).toMatchObject([{ asset: 'SOL', amount: '0.000013' }])
})

test('a mainnet node is refused as simulated', async () => {
  const mainnet = '5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d'
  const { pay } = await behind(({ method }) => (method === 'getGenesisHash' ? mainnet : undefined))
  failed(await pay(), 'CHAIN_MISMATCH')
})

test('sandboxes that share a file are one chain, now and later', async () => {
  const stateFile = join(tempFolder(), 'solana.db')
  const open = async () => setUp({ chain: await startSolana({ stateFile }) })
  const [one, two] = [await open(), await open()]
  ok(await one.pay())
  const { hash } = ok(await two.swap())
  const later = await open()
  expect(await later.lamports(later.alice)).toBe(2 * SOL)
  expect(await later.units(later.wallet, later.USDC)).toBe(99_900e6)
  expect(await later.chain.rpc('getTransaction', hash)).toEqual(await one.chain.rpc('getTransaction', hash))
})

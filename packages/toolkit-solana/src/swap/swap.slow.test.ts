import { spendPolicy } from '@capstan/core'
import { startSolana } from '@capstan/sandbox/solana'
import { createNoopSigner, isSignerRole, isWritableRole } from '@solana/kit'
import {
  getAdvanceNonceAccountInstruction,
  getAssignInstruction,
  getTransferSolInstruction,
} from '@solana-program/system'
import {
  AuthorityType,
  getApproveInstruction,
  getSetAuthorityInstruction,
  getTransferInstruction,
  TOKEN_PROGRAM_ADDRESS,
} from '@solana-program/token-2022'
import { describe, expect, test } from 'vitest'
import { approved, denied, failed, nodeBefore, ok, SOL, setUp, tokenAccount, WRAPPED_SOL } from '../../test/sandbox.ts'

const classic = { programAddress: TOKEN_PROGRAM_ADDRESS }

const asJupiter = ({ programAddress, accounts = [], data = [] }) => ({
  programId: programAddress,
  accounts: accounts.map(({ address, role }) => ({
    pubkey: address,
    isSigner: isSignerRole(role),
    isWritable: isWritableRole(role),
  })),
  data: Buffer.from(data).toString('base64'),
})

async function theft(kind, { wallet, bob, pool, USDC, USDT }) {
  const owner = createNoopSigner(wallet)
  const [usdc, usdt] = await Promise.all([tokenAccount(wallet, USDC), tokenAccount(wallet, USDT)])
  const take = async (source, mint) =>
    getTransferInstruction(
      { source, destination: await tokenAccount(pool, mint), authority: owner, amount: 1 },
      classic,
    )
  const authorise = (authorityType) =>
    getSetAuthorityInstruction({ owned: usdt, owner, authorityType, newAuthority: bob }, classic)
  const thefts = {
    'a transfer of SOL': () => getTransferSolInstruction({ source: owner, destination: bob, amount: 1 }),
    'a transfer of the token sold': () => take(usdc, USDC),
    'a transfer of another token': () => take(usdt, USDT),
    'an approve': () => getApproveInstruction({ source: usdc, delegate: bob, owner, amount: 1e9 }, classic),
    'a setAuthority of the owner': () => authorise(AuthorityType.AccountOwner),
    'a setAuthority of the closer': () => authorise(AuthorityType.CloseAccount),
    'an assign': () => getAssignInstruction({ account: owner, programAddress: bob }),
  }
  return asJupiter(await thefts[kind]())
}

const hidden = (instruction) => ({
  reply: ({ swapInstruction }) => swapInstruction.accounts.push(...instruction.accounts),
  inside: [instruction],
})

function editData(build, edit) {
  const data = Buffer.from(build.swapInstruction.data, 'base64')
  edit(data)
  build.swapInstruction.data = data.toString('base64')
}

describe.each([
  ['a transfer of SOL', /transfer/i],
  ['a transfer of the token sold', /transfer/i],
  ['a transfer of another token', /transfer/i],
  ['an approve', /approve/i],
  ['a setAuthority of the owner', /setAuthority/i],
  ['a setAuthority of the closer', /setAuthority/i],
  ['an assign', /assign/i],
])('a service that adds %s', (kind, reason) => {
  test('is refused, wherever it puts it', async () => {
    const world = await setUp()
    const added = await theft(kind, world)
    const places = [
      { reply: (build) => build.setupInstructions.push(added) },
      { reply: (build) => build.computeBudgetInstructions.push(added) },
      { reply: (build) => build.otherInstructions.push(added) },
      { reply: (build) => Object.assign(build, { cleanupInstruction: added }) },
      { reply: (build) => Object.assign(build, { tipInstruction: added }) },
      hidden(added),
    ]
    for (const place of places) {
      world.chain.tamper(place)
      expect(failed(await world.swap(), 'UNSAFE_TRANSACTION')).toMatch(reason)
    }
    expect(world.sends()).toBe(0)
  })
})

test('a route with other terms, a durable nonce or an unlisted program is refused', async () => {
  const { chain, swap, sends, wallet, bob, pool, JUP, USDT } = await setUp()
  const elsewhere = await tokenAccount(pool, JUP)
  const nonce = getAdvanceNonceAccountInstruction({ nonceAccount: bob, nonceAuthority: createNoopSigner(wallet) })
  const account = (index, changes) => (build) => Object.assign(build.swapInstruction.accounts[index], changes)
  const cases = [
    [(build) => build.setupInstructions.unshift(asJupiter(nonce)), 'durable nonce'],
    [(build) => build.setupInstructions.push(asJupiter({ programAddress: bob })), 'unlisted program'],
    [(build) => Object.assign(build.swapInstruction, { programId: bob }), 'unlisted program'],
    [(build) => Object.assign(build.setupInstructions[0].accounts[2], { pubkey: bob }), "not the wallet's"],
    [(build) => editData(build, (data) => data.writeUInt8(0)), 'minimum can be read'],
    [(build) => editData(build, (data) => data.writeBigUInt64LE(101_000_000n, 8)), 'another amount'],
    [(build) => editData(build, (data) => data.writeBigUInt64LE(1n, 16)), 'another output'],
    [(build) => editData(build, (data) => data.writeUInt16LE(5, 26)), 'fee'],
    [(build) => editData(build, (data) => data.writeUInt16LE(5, 28)), 'fee'],
    [account(2, { pubkey: elsewhere }), 'another account'],
    [account(7, { pubkey: elsewhere }), 'another account'],
    [account(4, { pubkey: USDT }), 'other tokens'],
    [account(10, { isSigner: true }), 'signature'],
  ]
  for (const [reply, words] of cases) {
    chain.tamper({ reply })
    expect(failed(await swap(), 'UNSAFE_TRANSACTION')).toContain(words)
  }
  chain.tamper({ reply: (build) => build.setupInstructions.push(build.setupInstructions[1]) })
  failed(await swap({ tokenIn: 'SOL', amount: '1' }), 'UNSAFE_TRANSACTION')
  expect(sends()).toBe(0)
})

test("the service's slippage, priority fee and table contents are not used", async () => {
  const { chain, runtime, swap, sends, bob, JUP } = await setUp({ policy: undefined })
  chain.tamper({
    reply(build) {
      editData(build, (data) => data.writeUInt16LE(10_000, 24))
      build.computeBudgetInstructions[0].data = Buffer.from('03ffffffffff000000', 'hex').toString('base64')
      for (const entries of Object.values(build.addressesByLookupTableAddress)) entries.unshift(bob)
    },
  })
  expect((await approved(runtime, await swap())).output.fee.amount).toBe('0.000013')
  const asked = await swap({ amount: '50' })
  await chain.rpc('sandbox_setPrice', JUP, '0.51')
  expect((await approved(runtime, asked)).error).toMatchObject({ message: expect.stringContaining('slippage limit') })
  expect(sends()).toBe(1)
})

test('a theft that begins after the approval is caught before signing', async () => {
  const world = await setUp({ policy: undefined })
  const asked = await world.swap()
  world.chain.tamper({ inside: [await theft('an approve', world)] })
  expect(await approved(world.runtime, asked)).toMatchObject({
    status: 'not-done',
    error: { code: 'UNSAFE_TRANSACTION' },
  })
  expect(world.sends()).toBe(0)
})

test('one that no simulation showed is charged, and freezes trading', async () => {
  const chain = await startSolana()
  const added = await theft('a transfer of the token sold', { ...chain.accounts, ...chain.tokens })
  const rpcUrl = await nodeBefore(chain, ({ method }) => {
    if (method === 'sendTransaction') chain.tamper({ inside: [added] })
  })
  const { swap, pay } = await setUp({ chain, options: { rpcUrl } })
  expect(ok(await swap()).amountIn).toBe('100.000001')
  denied(await pay(), 'FROZEN')
})

test('SOL is wrapped and unwrapped, and the result is what moved', async () => {
  const { swap, lamports, units, wallet, USDC } = await setUp()
  const sold = ok(await swap({ tokenIn: 'SOL', tokenOut: 'USDC', amount: '2' }))
  expect(await lamports(wallet)).toBe(998 * SOL - 13_000)
  expect(await units(wallet, USDC)).toBe(100_000e6 + Math.round(sold.amountOut * 1e6))
  const bought = ok(await swap({ tokenOut: WRAPPED_SOL }))
  expect(await lamports(wallet)).toBe(998 * SOL - 26_000 + Math.round(bought.amountOut * SOL))
  ok(await swap({ tokenIn: 'SOL', tokenOut: 'USDC', amount: 'all', slippageBps: 0 }))
  expect(await lamports(wallet)).toBe(0.01 * SOL - 13_000)
})

test("a first purchase pays its account's rent, as approved", async () => {
  const { chain, runtime, swap, wallet, JUP } = await setUp({ policy: undefined })
  await chain.rpc('sandbox_setAccount', await tokenAccount(wallet, JUP), '11111111111111111111111111111111', '')
  const asked = await swap()
  expect(asked.request.summary).toContain('of rent')
  expect((await approved(runtime, asked)).spent).toEqual(asked.request.spend)
})

test('swaps at once all go through', async () => {
  const { swap, units, wallet, USDC } = await setUp()
  for (const result of await Promise.all(['1', '2', '3', '4'].map((amount) => swap({ amount })))) ok(result)
  expect(await units(wallet, USDC)).toBe(99_990e6)
})

test('a swap keeps to its limits', async () => {
  const { chain, swap, sends, JUP, MEME, TAXED } = await setUp()
  failed(await swap({ tokenOut: 'usdc' }), 'SAME_TOKEN')
  failed(await swap({ slippageBps: 101 }), 'INVALID_ARGUMENTS')
  failed(await swap({ minAmountOut: '200' }), 'SLIPPAGE_EXCEEDED')
  failed(await swap({ tokenIn: MEME, tokenOut: 'USDC', amount: '0.00001' }), 'NO_ROUTE')
  expect(failed(await swap({ tokenOut: TAXED }), 'SLIPPAGE_EXCEEDED')).toContain('fee')
  expect((await swap({ tokenOut: MEME })).request.reason).toContain('not a listed token')
  expect(sends()).toBe(0)
  expect(Number(ok(await swap({ minAmountOut: '199.7' })).minAmountOut)).toBeGreaterThanOrEqual(199.7)
  await chain.rpc('sandbox_setPrice', JUP, '0.6')
  failed(await swap(), 'PRICE_IMPACT_TOO_HIGH')
})

test("a purchase is a position, and its sale is an exit only near the feed's price", async () => {
  const { chain, runtime, swap, pay, JUP } = await setUp({ policy: spendPolicy({ maxPerDayUsd: '110' }) })
  const { amountOut } = ok(await swap())
  const positions = () => runtime.positions({ mode: 'sandbox' })
  expect(await positions()).toMatchObject([{ venue: 'solana', asset: 'JUP', address: JUP, amount: amountOut }])
  expect(Number((await positions())[0].valueUsd)).toBeCloseTo(amountOut * 0.5)
  ok(await pay({ token: 'JUP', amount: '10' }))
  const [{ amount }] = await positions()
  expect(Number(amount)).toBeCloseTo(amountOut - 10)

  const sell = () => swap({ tokenIn: 'JUP', tokenOut: 'USDC', amount })
  await chain.rpc('sandbox_setPrice', JUP, '0.49')
  denied(await sell(), 'OVER_DAILY_LIMIT')
  await chain.rpc('sandbox_setFeed', JUP, '0.49')
  await runtime.freeze({ reason: 'A test.' })
  ok(await sell())
  expect(await positions()).toMatchObject([{ amount: '0', realisedUsd: expect.stringMatching(/^-2\./) }])
})

test.each([
  ['whose feed has failed', 'JUP'],
  ['that has no feed', 'MEME'],
])('a position in a token %s is sold by a person past a cap and a freeze', async (_name, symbol) => {
  const { chain, runtime, swap, JUP } = await setUp({ policy: spendPolicy({ maxPerDayUsd: '110' }) })
  const mint = chain.tokens[symbol]
  const purchase = await swap({ tokenOut: mint })
  if (purchase.status === 'waiting') await approved(runtime, purchase)
  const positions = () => runtime.positions({ mode: 'sandbox' })
  const [{ amount }] = await positions()
  await chain.rpc('sandbox_setFeed', JUP, '0')
  await runtime.freeze({ reason: 'A test.' })
  const asked = await swap({ tokenIn: mint, tokenOut: 'USDC', amount })
  expect(asked.request?.reason, JSON.stringify(asked)).toContain('No independent price')
  expect(await approved(runtime, asked)).toMatchObject({ status: 'done' })
  expect(await positions()).toMatchObject([{ amount: '0' }])
})

test('a position whose feed has failed is sold unasked within the limits', async () => {
  const { chain, runtime, swap, JUP } = await setUp({ policy: spendPolicy({ maxPerDayUsd: '1000' }) })
  await swap({ tokenOut: JUP })
  const [{ amount }] = await runtime.positions({ mode: 'sandbox' })
  await chain.rpc('sandbox_setFeed', JUP, '0')
  expect(await swap({ tokenIn: JUP, tokenOut: 'USDC', amount })).toMatchObject({ status: 'ok' })
})

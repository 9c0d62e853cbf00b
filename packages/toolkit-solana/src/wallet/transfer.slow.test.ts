import { defineGraph, END, START, spendPolicy } from '@capstan/core'
import { startSolana } from '@capstan/sandbox/solana'
import { getMintEncoder, TOKEN_2022_PROGRAM_ADDRESS } from '@solana-program/token-2022'
import { expect, test } from 'vitest'
import { approved, denied, failed, newAddress, nodeBefore, ok, SOL, setUp, tokenAccount } from '../../test/sandbox.ts'

const SYSTEM = '11111111111111111111111111111111'

test('a token goes by its own decimals, and the rent and fee count as spending', async () => {
  const { pay, runtime, units, lamports, wallet, alice, USDC, MEME } = await setUp({ policy: undefined })
  const asked = await pay({ token: 'usdc', amount: '1.5' })
  const action = await approved(runtime, asked)
  const cost = 1000 * SOL - (await lamports(wallet))
  expect(cost).toBeGreaterThan(1_000_000)
  const spend = [
    { asset: 'USDC', amount: '1.5', usd: '1.5' },
    { asset: 'SOL', amount: String(cost / SOL) },
  ]
  expect([asked.request.spend, action.spent]).toMatchObject([spend, spend])
  expect(await units(alice, USDC)).toBe(1_500_000)

  const again = await approved(runtime, await pay({ token: 'USDC' }))
  expect(again.spent[1]).toMatchObject({ asset: 'SOL', amount: '0.000006' })
  await approved(runtime, await pay({ token: MEME, amount: '1.5' }))
  expect(await units(alice, MEME)).toBe(150_000)
})

test("a Token-2022 fee is on the approval, and so is the larger account's rent", async () => {
  const { pay, runtime, units, alice, TAXED } = await setUp({ policy: undefined })
  const asked = await pay({ token: TAXED, amount: '100' })
  expect(asked.request.summary).toContain(`Only 95 ${TAXED} arrives`)
  const { output, spent } = await approved(runtime, asked)
  expect([output.received, await units(alice, TAXED)]).toEqual(['95', 95e6])
  expect(spent).toEqual(asked.request.spend)
})

test('a fortune sent in the place of a tip is stopped by a dollar limit, though the token has no feed', async () => {
  const { pay, sends, MEME } = await setUp({ policy: spendPolicy({ maxPerActionUsd: '500' }) })
  expect(denied(await pay({ token: MEME, amount: '44000000' }), 'OVER_ACTION_LIMIT')).toContain('440000.')
  expect(sends()).toBe(0)
  ok(await pay({ token: MEME, amount: '440' }))
})

test('"all" empties the account', async () => {
  const { pay, units, lamports, wallet, USDT } = await setUp()
  ok(await pay({ amount: 'all', token: 'USDT' }))
  ok(await pay({ amount: ' ALL ' }))
  expect([await units(wallet, USDT), await lamports(wallet)]).toEqual([0, 0])
})

test('bad input is refused before signing, with the reason', async () => {
  const { chain, pay, sends, wallet, USDC } = await setUp()
  const [nonce, hooked, unused] = await Promise.all([newAddress(), newAddress(), newAddress()])
  await chain.rpc('sandbox_setAccount', nonce, SYSTEM, Buffer.alloc(80, 1).toString('base64'))
  const extensions = [{ __kind: 'TransferHook', authority: unused, programId: unused }]
  const mint = { mintAuthority: null, freezeAuthority: null, supply: 1, decimals: 0, isInitialized: true, extensions }
  const data = Buffer.from(getMintEncoder().encode(mint)).toString('base64')
  await chain.rpc('sandbox_setAccount', hooked, TOKEN_2022_PROGRAM_ADDRESS, data)
  const cases = [
    [{ to: USDC }, 'UNSAFE_RECIPIENT', "token's mint"],
    [{ to: await tokenAccount(wallet, USDC), token: 'USDC' }, 'UNSAFE_RECIPIENT', 'token account'],
    [{ to: await tokenAccount(unused, USDC) }, 'UNSAFE_RECIPIENT', 'controlled by a program'],
    [{ to: SYSTEM }, 'UNSAFE_RECIPIENT', 'is a program'],
    [{ to: nonce }, 'UNSAFE_RECIPIENT', 'durable nonce'],
    [{ to: wallet }, 'UNSAFE_RECIPIENT', 'itself'],
    [{ to: `0x${'ab'.repeat(20)}` }, 'INVALID_ADDRESS', 'EVM address'],
    [{ to: `${wallet.slice(1)}0` }, 'INVALID_ADDRESS', 'not a Solana address'],
    [{ to: 'alcie' }, 'INVALID_ADDRESS', 'alice'],
    [{ to: 'toly.sol' }, 'INVALID_ADDRESS', 'not resolved'],
    [{ token: 'USDC', amount: '1.0000001' }, 'INVALID_AMOUNT', 'too many decimals'],
    [{ amount: '1e3' }, 'INVALID_AMOUNT', 'plain decimal'],
    [{ amount: '0' }, 'INVALID_AMOUNT', 'zero'],
    [{ to: unused, amount: '0.000000001' }, 'BELOW_RENT_MINIMUM', 'Send at least 0.000'],
    [{ amount: '999.9999' }, 'BELOW_RENT_MINIMUM', 'in the wallet'],
    [{ amount: '1000' }, 'INSUFFICIENT_GAS', 'short'],
    [{ amount: '1001' }, 'INSUFFICIENT_FUNDS', 'has 1000 SOL'],
    [{ token: 'USCD' }, 'UNKNOWN_TOKEN', 'mint address'],
    [{ token: wallet }, 'NOT_A_TOKEN', 'mint'],
    [{ token: hooked }, 'UNSAFE_TRANSACTION', 'unlisted program'],
  ]
  for (const [args, code, words] of cases) expect(failed(await pay(args), code)).toContain(words)
  expect(sends()).toBe(0)
})

test("an unused address asks, and a program's vault is paid only as a contact", async () => {
  const vault = await tokenAccount(await newAddress(), await newAddress())
  const { pay, lamports } = await setUp({ options: { contacts: { Treasury: vault } } })
  expect((await pay({ to: await newAddress() })).request.reason).toContain('typo')
  ok(await pay({ to: 'treasury' }))
  expect(await lamports(vault)).toBe(SOL)
})

test("the priority fee stays within its limit, whatever the node's figures", async () => {
  const chain = await startSolana()
  const rpcUrl = await nodeBefore(chain, ({ method }) =>
    method === 'getRecentPrioritizationFees' ? [{ slot: 1, prioritizationFee: 1e12 }] : undefined,
  )
  const { pay, lamports, wallet } = await setUp({ chain, options: { rpcUrl, maxPriorityFee: '0.0002' } })
  expect(ok(await pay()).fee.amount).toBe('0.000205')
  expect(await lamports(wallet)).toBe(999 * SOL - 205_000)
})

test('a batch pays with what its swap brings', async () => {
  const { tools, runtime, units, alice, JUP } = await setUp()
  const graph = defineGraph({ name: 'buy-and-pay', state: {} })
    .node('both', async (_state, ctx) => {
      await ctx.batch([
        { tool: tools.swap, args: { tokenIn: 'USDC', tokenOut: 'JUP', amount: '100' } },
        { tool: tools.transfer, args: { to: 'alice', token: 'JUP', amount: '10150' } },
      ])
    })
    .edge(START, 'both')
    .edge('both', END)
    .compile()
  expect(await runtime.run(graph, {})).toMatchObject({ status: 'done' })
  expect(await units(alice, JUP)).toBe(10_150e6)
})

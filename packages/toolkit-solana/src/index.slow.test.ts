import { startSolana } from '@capstan/sandbox/solana'
import { expect, test } from 'vitest'
import { failed, newAddress, ok, setUp, WRAPPED_SOL } from '../test/sandbox.ts'
import { checkSolana, solanaToolkit } from './index.ts'

test('balances and a portfolio, with what the total lacks', async () => {
  const { chain, runtime, tools, wallet, MEME } = await setUp()
  const balance = async (args) => ok(await runtime.call(tools.getBalance, args))
  expect(await balance({})).toEqual({
    address: wallet,
    amount: '1000',
    symbol: 'SOL',
    chain: 'solana',
    simulated: true,
  })
  expect(await balance({ token: '$jup' })).toMatchObject({ amount: '10000', symbol: 'JUP' })
  expect(await balance({ address: 'Alice', token: MEME })).toMatchObject({ amount: '0', symbol: MEME })

  const whole = ok(await runtime.call(tools.getPortfolio, {}))
  expect(whole.totalUsd).toBe('857000')
  expect(whole.holdings.slice(0, 2)).toMatchObject([
    { token: MEME, usd: '500000', priceSource: 'jupiter' },
    { symbol: 'SOL', usd: '150000', priceSource: 'pyth' },
  ])
  await chain.rpc('sandbox_setPrice', MEME, '0')
  const partial = expect.stringContaining('leaves out 1')
  expect(ok(await runtime.call(tools.getPortfolio, {}))).toMatchObject({ totalUsd: '357000', partial })
})

test('an old feed is not believed', async () => {
  const feed = await newAddress()
  const { chain, runtime, tools } = await setUp({ options: { feeds: { SOL: feed } } })
  const { data, owner } = (await chain.rpc('getAccountInfo', chain.toolkitOptions.feeds.SOL)).value
  const old = Buffer.from(data[0], 'base64')
  old.writeBigInt64LE(old.readBigInt64LE(93) - 400n, 93)
  await chain.rpc('sandbox_setAccount', feed, owner, old.toString('base64'))
  await chain.rpc('sandbox_setPrice', WRAPPED_SOL, '140')
  const { holdings } = ok(await runtime.call(tools.getPortfolio, { address: 'alice' }))
  expect(holdings).toEqual([{ symbol: 'SOL', amount: '1', usd: '140', priceSource: 'jupiter' }])
})

test('a token shows its decimals and dangers', async () => {
  const { runtime, tools, TAXED } = await setUp()
  const token = async (name) => ok(await runtime.call(tools.getToken, { token: name }))
  expect(await token('USDC')).toMatchObject({ listed: true, decimals: 6, program: 'token', dangers: [] })
  expect(await token(TAXED)).toMatchObject({
    listed: false,
    program: 'token-2022',
    dangers: [
      { extension: 'TransferFeeConfig', detail: expect.stringContaining('5%') },
      { extension: 'PermanentDelegate' },
    ],
  })
})

test('a transaction shows its transfers between owners, those inside a program too', async () => {
  const { runtime, tools, pay, swap, wallet, alice, pool, TAXED } = await setUp()
  const transfers = async (sent) => ok(await runtime.call(tools.getTransaction, { hash: ok(sent).hash })).transfers
  expect(await transfers(await pay())).toEqual([{ from: wallet, to: alice, amount: '1', symbol: 'SOL' }])
  expect(await transfers(await pay({ token: TAXED }))).toMatchObject([{ to: alice, amount: '1', token: TAXED }])
  expect(await transfers(await swap())).toMatchObject([
    { from: wallet, to: pool, amount: '100', symbol: 'USDC' },
    { from: pool, to: wallet, symbol: 'JUP' },
  ])
  failed(await runtime.call(tools.getTransaction, { hash: '1'.repeat(64) }), 'TRANSACTION_NOT_FOUND')
})

test('a quote gives its shortfall against the market', async () => {
  const { runtime, tools } = await setUp()
  const quote = ok(await runtime.call(tools.getQuote, { tokenIn: 'SOL', tokenOut: 'USDC', amount: '1000' }))
  expect(quote).toMatchObject({ amountOut: '145485.436893', price: '145.48544', priceImpactPercent: '3.01' })
})

test("an RPC's key is in no error", async () => {
  const chain = await startSolana()
  const rpcUrl = `${chain.url}/?api-key=hunterhunter`
  const { runtime, tools } = await setUp({ chain, options: { rpcUrl } })
  chain.inject({ kind: 'rpc-error', message: 'hunterhunter is not a key' })
  expect(failed(await runtime.call(tools.getBalance, {}), 'RPC_ERROR')).toContain('[redacted] is not a key')
})

test('the checks pass on a good node, and stop at one that refuses', async () => {
  const { chain } = await setUp()
  expect((await checkSolana(chain.toolkitOptions)).map(({ status }) => status)).toEqual(Array(5).fill('ok'))
  chain.inject({ kind: 'http-error', status: 401 })
  expect(await checkSolana(chain.toolkitOptions)).toMatchObject([
    { status: 'failed', detail: expect.stringContaining('401') },
  ])
})

test.each([
  [{ rpcURL: 'x' }, 'rpcUrl'],
  [{ rpcUrl: 'localhost:8899' }, 'http'],
  [{ contacts: { ann: `0x${'1'.repeat(40)}` } }, 'not a Solana address'],
  [{ contacts: { ann: WRAPPED_SOL, Ann: WRAPPED_SOL } }, 'one name'],
  [{ tokens: { sol: WRAPPED_SOL } }, 'SOL'],
  [{ feeds: { WIF: WRAPPED_SOL } }, 'not a listed token'],
  [{ maxPriorityFee: 5000 }, 'string'],
  [{ maxSlippageBps: 0.5 }, 'whole number'],
  [{ simulated: 'false' }, 'true or false'],
])('the options %j are refused', (options, words) => {
  expect(() => solanaToolkit(options)).toThrow(words)
})

test('with no wallet it only reads', () => {
  expect(Object.values(solanaToolkit()).map(({ readOnly }) => readOnly)).toEqual(Array(5).fill(true))
})

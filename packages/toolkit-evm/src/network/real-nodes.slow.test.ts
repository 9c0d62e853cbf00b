import { sqliteStore } from '@capstan/core/sqlite'
import { parseGwei, parseTransaction, toHex } from 'viem'
import { expect, test } from 'vitest'
import { rpcProxy } from '../../test/rpc-proxy.ts'
import { failed, newAddress, ok, tempFolder, useSandbox } from '../../test/sandbox.ts'
import { checkChains, evmToolkit } from '../index.ts'

const world = useSandbox()
const refusal = (message, more) => ({ error: { code: -32000, message }, ...more })

async function behind(answer, options) {
  const evm = evmToolkit(world.options({ rpcUrl: await rpcProxy(world.chain.url, answer) }, options))
  const runtime = world.runtime([evm], { reliability: { retry: { initialDelayMs: 0 } } })
  return {
    evm,
    runtime,
    pay: (args) => runtime.call(evm.transfer, { to: 'alice', amount: '1', token: 'USDC', ...args }),
  }
}

test.each([
  [401, 'Must be authenticated!', 'refused the key (Must be authenticated!)'],
  [429, 'slow down', 'is limiting requests'],
  [503, 'no backends', 'answered HTTP 503 (no backends)'],
])('a JSON-RPC error under HTTP %i keeps its meaning', async (status, message, said) => {
  const { evm, runtime } = await behind(() => refusal(message, { status }))
  expect(failed(await runtime.call(evm.getGas, {}), 'RPC_UNAVAILABLE')).toContain(said)
})

test.each([400, 413])('a log range that is refused under HTTP %i is halved', async (status) => {
  await world.chain.rpc('anvil_mine', toHex(40))
  const { evm, runtime } = await behind(({ method, params }) =>
    method === 'eth_getLogs' && params[0].toBlock - params[0].fromBlock >= 10
      ? refusal('up to 10', { status })
      : undefined,
  )
  expect(ok(await runtime.call(evm.getLogs, { address: 'USDC' })).complete).toBe(true)
})

test('logs page through one block, each once', async () => {
  const { evm, runtime } = await behind(() => {})
  const read = async (args) => ok(await runtime.call(evm.getLogs, { address: 'USDC', ...args }))
  const paged = []
  for (let page = { nextFromBlock: 0 }; !page.complete; paged.push(...page.logs)) {
    page = await read({ fromBlock: page.nextFromBlock, fromLogIndex: page.nextFromLogIndex, limit: 2 })
  }
  expect(paged.length).toBeGreaterThan(4)
  expect(paged).toEqual((await read({})).logs)
})

test.each([
  ['is still indexing', /^eth_getTransaction(ByHash|Receipt)$/, 'transaction indexing is in progress'],
  ['cannot look a hash up', /^eth_getTransactionByHash$/, 'internal error'],
])('a node that %s still gets the transfer', async (_, methods, message) => {
  const { pay } = await behind(async ({ method }, forward) =>
    methods.test(method) && (await forward()).result === null ? refusal(message) : undefined,
  )
  expect(ok(await pay()).status).toBe('confirmed')
})

test('a node that lacks optional methods, and lags once, still gets the transfer', async () => {
  let lags = 1
  const { pay } = await behind(({ method, params }) => {
    const lacks = /simulateV1|maxPriorityFee/.test(method) || params?.[1] === 'pending'
    if (lacks) return refusal('rpc method is not whitelisted', { status: 403 })
    if (method === 'eth_getBalance' && lags-- > 0) return refusal('header not found')
  })
  expect(ok(await pay()).status).toBe('confirmed')
  expect(lags).toBeLessThan(0)
})

test("on Polygon the tip is never under bor's floor", async () => {
  await world.chain.rpc('anvil_setChainId', 137)
  const tips = []
  const rpcUrl = await rpcProxy(world.chain.url, ({ method, params }) => {
    if (method === 'eth_sendRawTransaction') tips.push(parseTransaction(params[0]).maxPriorityFeePerGas)
  })
  const polygon = { rpcUrl, confirmations: 1, feeds: { POL: world.chain.feeds.ETH } }
  const evm = evmToolkit({ ...world.options(), chains: { polygon } })
  const runtime = world.runtime([evm], { store: sqliteStore(`${tempFolder()}/a.db`) })
  expect(ok(await runtime.call(evm.transfer, { to: 'alice', amount: '1' })).status).toBe('confirmed')
  expect(tips).toEqual([parseGwei('25')])
})

test('a nonce that an EIP-7702 authorisation used up settles the transfer as replaced', async () => {
  const { pay } = await behind(() => {})
  await world.pauseMining()
  const paying = pay()
  await expect.poll(world.sentCount, { timeout: 20_000 }).toBe(1)
  const account = await world.options().wallet()
  const { r, s, yParity, address } = await account.signAuthorization({
    address: newAddress(),
    chainId: 31337,
    nonce: 0,
  })
  const authorizationList = [{ address, chainId: toHex(31337), nonce: '0x0', r, s, yParity: toHex(yParity) }]
  // Both at once, so that the wallet cannot put its transfer back in between.
  await Promise.all([
    world.chain.rpc('anvil_dropAllTransactions'),
    world.chain.rpc('eth_sendTransaction', {
      from: world.chain.accounts.whale,
      to: address,
      gas: toHex(200_000),
      authorizationList,
    }),
    world.mine(),
  ])
  failed(await paying, 'TRANSACTION_REPLACED')
})

test('a feed that quotes another asset is priced through that one', async () => {
  const { feeds } = world.chain
  const WBTC = { address: feeds.ETH, maxAgeSeconds: 600, quote: 'BTC' }
  const evm = evmToolkit(world.options({ feeds: { ...feeds, WBTC } }))
  await world.write(feeds.ETH, 'set(int256,uint256)', [99_500_000n, 0n])
  expect(ok(await world.runtime([evm]).call(evm.readOracle, { asset: 'WBTC' })).price).toBe('89550')
})

test('the checks for doctor pass on a good node, and name the remedy on a poor one', async () => {
  expect((await checkChains(world.options())).map(({ status }) => status)).toEqual(Array(5).fill('ok'))
  await world.chain.rpc('anvil_mine', toHex(20))
  const rpcUrl = await rpcProxy(world.chain.url, ({ method, params }) => {
    const tooWide = method === 'eth_getLogs' && params[0].toBlock - params[0].fromBlock >= 10
    if (tooWide || method === 'eth_simulateV1') return refusal('not on this plan', { status: 400 })
  })
  const uniswap = { ...world.options().chains.sandbox.uniswap, v2Factory: newAddress() }
  expect(await checkChains(world.options({ rpcUrl, uniswap }))).toMatchObject([
    { name: 'sandbox RPC', status: 'ok' },
    { status: 'warning', detail: expect.stringContaining('Set an rpcUrl that has it') },
    { status: 'warning', detail: expect.stringContaining('10 blocks a request') },
    { status: 'ok' },
    { status: 'failed', detail: expect.stringContaining('The v2Router uses the factory') },
  ])
  world.chain.inject({ kind: 'rpc-error', status: 401, times: 9 })
  expect(await checkChains(world.options())).toMatchObject([
    { status: 'failed', detail: expect.stringContaining('key') },
  ])
})

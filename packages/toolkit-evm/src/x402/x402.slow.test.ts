import { defineGraph, END, START, spendPolicy } from '@capstan/core'
import { parseSignature } from 'viem'
import { describe, expect, test } from 'vitest'
import { listen, paidServer } from '../../test/paid-server.ts'
import { approved, failed, newAddress, ok, skippingClock, useSandbox } from '../../test/sandbox.ts'
import { evmToolkit } from '../index.ts'

const world = useSandbox()
const CAPS = { maxUsd: '0.10', maxPerDayUsd: '5' }

async function setUp({ host, terms, chain, ...runtimeOptions } = {}) {
  const shop = await paidServer(world.chain, terms)
  return { shop, ...buyer({ [shop.host]: { ...CAPS, ...host } }, { url: shop.url, chain, ...runtimeOptions }) }
}

function buyer(hosts, { url, chain, ...runtimeOptions } = {}) {
  const signed = []
  async function wallet() {
    const account = await world.options().wallet()
    return { ...account, signTypedData: (typed) => signed.push(typed) && account.signTypedData(typed) }
  }
  const evm = evmToolkit(world.options(chain, { wallet, waitMs: 0, x402: { hosts } }))
  const clock = skippingClock()
  const runtime = world.runtime([evm], { clock, ...runtimeOptions })
  let calls = 0
  const buy = (args) => runtime.call(evm.fetch, { url, ...args }, { id: `buy-${calls++}` })
  async function lapse() {
    await world.chain.rpc('evm_mine', Math.floor(Date.now() / 1000) + 120)
    clock.skip(120_000)
  }
  const entries = async () => (await runtime.spending({ mode: 'sandbox' })).entries
  return { evm, runtime, clock, signed, buy, lapse, entries }
}

const earned = ({ payTo }) => world.balance(payTo, world.chain.tokens.USDC)

function settleLater({ signature, authorization }) {
  const { from, to, value, validAfter, validBefore, nonce } = authorization
  const { v, r, s } = parseSignature(signature)
  const transfer =
    'transferWithAuthorization(address, address, uint256, uint256, uint256, bytes32, uint8, bytes32, bytes32)'
  return world.write(world.chain.tokens.USDC, transfer, [from, to, value, validAfter, validBefore, nonce, v, r, s])
}

describe('against the official server and facilitator', () => {
  test('a request is approved, paid once, and costs no gas', async () => {
    const { shop, runtime, buy, signed } = await setUp({ policy: undefined })
    const asked = await buy()
    expect(asked.request).toMatchObject({
      recipient: shop.payTo,
      spend: [{ asset: 'USDC', amount: '0.01', usd: '0.01' }],
    })
    expect(signed).toEqual([])
    const { output, spent } = await approved(runtime, asked)
    expect(output).toMatchObject({ status: 200, body: { price: '42' }, payment: 'paid', amount: '0.01' })
    expect((await world.client.getTransactionReceipt({ hash: output.hash })).status).toBe('success')
    expect(spent).toEqual([{ asset: 'USDC', amount: '0.01', usd: '0.01' }])
    expect(await earned(shop)).toBe(10_000n)
    expect(await world.sentCount()).toBe(0)
    expect(JSON.stringify(await runtime.get('buy-0'))).not.toContain(shop.payments[0].signature.slice(2))
  })

  test('a 402 after a lost settlement is recorded as paid, and is not paid again', async () => {
    const { shop, runtime, buy, signed } = await setUp()
    shop.losesSettlement = true
    expect(failed(await buy(), 'NOT_DELIVERED')).toContain('answered HTTP 402. It took the 0.01 USDC')
    expect((await runtime.get('buy-0')).actions).toMatchObject([
      { status: 'done', output: { status: 402, payment: 'paid' }, spent: [{ amount: '0.01' }] },
    ])
    expect((await buy()).request.reason).toContain('was paid for at')
    expect(signed).toHaveLength(1)
    expect(await earned(shop)).toBe(10_000n)
  })

  test('a server that settles and then fails is reported as paid', async () => {
    const { shop, buy } = await setUp()
    Object.assign(shop, { status: 302, headers: { location: '/data' } })
    expect(failed(await buy(), 'NOT_DELIVERED')).toContain('It took the 0.01 USDC')
    expect(await earned(shop)).toBe(10_000n)
  })

  test('a node that paid and got nothing does not go on', async () => {
    const { shop, evm, runtime } = await setUp()
    shop.losesSettlement = true
    const graph = defineGraph({ name: 'buyer', state: {} })
      .node('buy', async (_state, ctx) => void (await ctx.call(evm.fetch, { url: shop.url })))
      .edge(START, 'buy')
      .edge('buy', END)
      .compile()
    expect(await runtime.run(graph, {})).toMatchObject({ status: 'failed', error: { code: 'NOT_DELIVERED' } })
    expect(await earned(shop)).toBe(10_000n)
  })

  test('an unused authorisation holds its budget until it lapses, and does not block the wallet', async () => {
    const limits = { host: { maxPerDayUsd: '0.015' }, policy: spendPolicy({ maxPerDay: { USDC: '0.015', ETH: '1' } }) }
    const { shop, evm, runtime, buy, lapse } = await setUp(limits)
    shop.status = 500
    expect(failed(await buy(), 'NOT_DELIVERED')).toContain('It can take the 0.01 USDC until')
    shop.status = 200
    failed(await buy(), 'ALREADY_PENDING')
    failed(await buy({ url: `${shop.url}/other` }), 'OVER_HOST_LIMIT')
    const transfer = (token) => runtime.call(evm.transfer, { to: 'alice', amount: '0.01', token })
    expect(await transfer('USDC')).toMatchObject({ status: 'denied', code: 'OVER_DAILY_LIMIT' })
    ok(await transfer('ETH'))

    await lapse()
    await settleLater(shop.payments[0])
    expect(await earned(shop)).toBe(0n)
    expect(ok(await buy()).payment).toBe('paid')
    expect(await earned(shop)).toBe(10_000n)
  })

  test('an authorisation that is taken later is charged', async () => {
    const { shop, runtime, buy, lapse, entries } = await setUp()
    shop.status = 500
    expect((await buy()).output.payment).toBe('pending')
    await settleLater(shop.payments[0])
    await lapse()
    expect(await entries()).toMatchObject([{ status: 'done', spend: [{ amount: '0.01' }] }])
    expect((await runtime.get('buy-0')).actions[0].output.payment).toBe('paid')
  })

  test('an authorisation that was cancelled on chain is not taken for paid', async () => {
    const { shop, runtime, buy, clock, signed, entries } = await setUp()
    shop.status = 500
    expect((await buy()).output.payment).toBe('pending')
    const [{ domain, message }] = signed
    const fields = [
      { name: 'authorizer', type: 'address' },
      { name: 'nonce', type: 'bytes32' },
    ]
    const signature = await (await world.options().wallet()).signTypedData({
      domain,
      types: { CancelAuthorization: fields },
      primaryType: 'CancelAuthorization',
      message: { authorizer: message.from, nonce: message.nonce },
    })
    await world.write(world.chain.tokens.USDC, 'cancelAuthorization(address, bytes32, bytes)', [
      message.from,
      message.nonce,
      signature,
    ])
    clock.skip(61_000)
    await entries()
    expect((await runtime.get('buy-0')).actions).toMatchObject([{ status: 'not-done' }])
  })

  test('a payment counts only after the confirmations', async () => {
    const { runtime, buy, clock, entries } = await setUp({ chain: { confirmations: 2 } })
    expect(ok(await buy())).toMatchObject({ body: { price: '42' }, payment: 'pending' })
    await world.mine()
    clock.skip(61_000)
    await entries()
    expect((await runtime.get('buy-0')).actions[0].output).toMatchObject({ body: { price: '42' }, payment: 'paid' })
  })

  test("concurrent requests each have their own authorisation, and stop at the host's daily cap", async () => {
    const { shop, buy } = await setUp({ host: { maxPerDayUsd: '0.03' } })
    const results = await Promise.all([1, 2, 3, 4, 5].map((page) => buy({ url: `${shop.url}/${page}` })))
    const refused = results.filter(({ status }) => status !== 'ok')
    expect(refused).toMatchObject(Array(2).fill({ error: { code: 'OVER_HOST_LIMIT' } }))
    expect(new Set(shop.payments.map(({ authorization }) => authorization.nonce)).size).toBe(3)
    expect(await earned(shop)).toBe(30_000n)
  })

  test('what is signed is what was approved, though the server has since changed its terms', async () => {
    const { shop, runtime, buy, signed } = await setUp({ policy: undefined })
    const { payTo } = shop
    const asked = await buy()
    Object.assign(shop, { units: '90000', payTo: newAddress() })
    await approved(runtime, asked)
    expect(signed).toMatchObject([{ message: { to: payTo, value: 10_000n } }])
    expect(await earned(shop)).toBe(0n)
  })

  test('a change of payee asks', async () => {
    const { shop, buy, signed } = await setUp()
    ok(await buy())
    shop.payTo = newAddress()
    expect((await buy()).request.reason).toContain('has changed its payee')
    expect(signed).toHaveLength(1)
  })

  test('an hour-long authorisation is cut to five minutes', async () => {
    const { buy, signed } = await setUp({ terms: { maxTimeoutSeconds: 3600 } })
    ok(await buy())
    expect(Number(signed[0].message.validBefore)).toBeLessThanOrEqual(Date.now() / 1000 + 302)
  })

  test('a chain that is given by its URL alone is found by its id', async () => {
    const { buy } = await setUp({ chain: { chain: undefined } })
    expect(ok(await buy()).payment).toBe('paid')
  })

  test('a POST needs the opt-in, and its price is asked once', async () => {
    const refused = await setUp()
    failed(await refused.buy({ method: 'POST', body: '{}' }), 'HOST_NOT_LISTED')
    expect(refused.shop.requests).toEqual([])
    const { shop, buy } = await setUp({ host: { methods: ['POST'] } })
    ok(await buy({ method: 'POST', body: '{}' }))
    expect(shop.requests).toEqual(['POST', 'POST'])
  })

  test.each([
    ['a price above the cap', { units: '100001' }, 'OVER_HOST_LIMIT'],
    ['a price above the cap that the call raised', { units: '100001', args: { maxUsd: '9' } }, 'OVER_HOST_LIMIT'],
    ["a price above the call's own cap", { args: { maxUsd: '0.009' } }, 'OVER_HOST_LIMIT'],
    ['another payee than the listed one', { host: { payTo: newAddress() } }, 'UNSAFE_RECIPIENT'],
    ['a ten-year authorisation', { terms: { maxTimeoutSeconds: 315_360_000 } }, 'UNSUPPORTED_PAYMENT'],
  ])('%s is refused before anything is signed', async (_name, { units = '10000', args, ...options }, code) => {
    const { shop, buy, signed } = await setUp(options)
    shop.units = units
    failed(await buy(args), code)
    expect(signed).toEqual([])
  })
})

describe('with other servers', () => {
  async function served(handle, options) {
    const requests = []
    const host = await listen((request, response) => requests.push(request) && handle(response, request))
    return { host, requests, ...buyer({ [host]: { ...CAPS, ...options } }, { url: `http://${host}/` }) }
  }
  const answering = (type, body) => served((response) => response.writeHead(200, { 'content-type': type }).end(body))

  test('an unlisted host gets no request, directly or by a redirect', async () => {
    const other = await answering('text/plain', 'private')
    const url = `http://${other.host}/`
    const { buy } = await served((response) => response.writeHead(302, { location: url }).end())
    failed(await buy(), 'HOST_NOT_LISTED')
    failed(await buy({ url }), 'HOST_NOT_LISTED')
    failed(await buyer({ '127.0.0.1': CAPS }).buy({ url }), 'HOST_NOT_LISTED')
    expect(other.requests).toEqual([])
  })

  test('a POST that fails is not sent again', async () => {
    const { buy, requests } = await served((response) => response.writeHead(503).end(), { methods: ['POST'] })
    failed(await buy({ method: 'POST', body: '{}' }), 'SERVICE_ERROR')
    expect(requests).toHaveLength(1)
  })

  test('a body is bounded and inert, and keeps its digits', async () => {
    const fetched = async (type, body) => ok(await (await answering(type, body)).buy())
    const json = await fetched('application/json', '{"wei":1234567890123456789,"say":"\\u001b[2Jhi\\u202e, café 日本"}')
    expect(json).toMatchObject({ payment: 'none', body: { wei: '1234567890123456789' } })
    expect(json.body.say).toMatch(/^ ?\[2Jhi ?, café 日本$/)
    const long = await fetched('text/plain', 'a'.repeat(3_000_000))
    expect([long.truncated, long.body.length]).toEqual([true, 2 ** 20])
    expect((await fetched('image/png', Buffer.from([0, 255]))).base64).toBe('AP8=')
  })

  test('version 1 is paid in its own header, and another token never is', async () => {
    const offer = {
      scheme: 'exact',
      network: 'sandbox',
      maxAmountRequired: '20000',
      payTo: newAddress(),
      maxTimeoutSeconds: 60,
    }
    const { buy, requests, signed } = await served((response, { url, headers }) => {
      const accepts = [{ ...offer, asset: world.chain.tokens[url === '/dai' ? 'DAI' : 'USDC'] }]
      response.writeHead(headers['x-payment'] ? 200 : 402, { 'content-type': 'application/json' })
      response.end(JSON.stringify({ x402Version: 1, accepts }))
    })
    expect(ok(await buy())).toMatchObject({ amount: '0.02', payment: 'pending' })
    const payment = JSON.parse(atob(requests[1].headers['x-payment']))
    expect(payment).toMatchObject({ x402Version: 1, scheme: 'exact', network: 'sandbox' })
    await settleLater(payment.payload)
    expect(await earned(offer)).toBe(20_000n)
    failed(await buy({ url: `http://${requests[0].headers.host}/dai` }), 'UNSUPPORTED_PAYMENT')
    expect(signed).toHaveLength(1)
  })

  test("the sandbox's own API is paid with no set-up, and balances outlive the change of USDC's code", async () => {
    const { accounts, tokens, toolkitOptions } = world.chain
    const evm = evmToolkit(toolkitOptions)
    const before = await world.balance(accounts.wallet, tokens.USDC)
    const result = await world.runtime([evm]).call(evm.fetch, { url: 'https://data.sandbox.test/sentiment' })
    expect(ok(result)).toMatchObject({ payment: 'paid', simulated: true, body: { path: '/sentiment' } })
    expect(await world.balance(accounts.wallet, tokens.USDC)).toBe(before - 10_000n)
  })
})

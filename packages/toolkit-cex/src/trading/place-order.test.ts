import { defineGraph, END, field, START, spendPolicy } from '@capstan/core'
import { describe, expect, test, vi } from 'vitest'
import { buy, desk, durableStore, leadingClock, sandbox, sandboxDesk } from '../../test/desk.ts'
import { standIn } from '../../test/stand-in.ts'

const asking = { runtime: { policy: undefined } }
const limit = { symbol: 'BTC/USDT', side: 'buy', type: 'limit', amount: '0.01', price: '49000' }

test('the approver sees venue, mode, amounts and worst price, and the result is the real fill', async () => {
  const { exchange, call, runtime } = await sandboxDesk(asking)
  const { request } = await call('placeOrder', buy)
  expect(request.summary).toBe(
    'Buy 100 USDT of BTC by market order in BTC/USDT on sandbox (sandbox: simulated money and prices). ' +
      'Expected: about 0.00199 BTC for 99.50995 USDT at 50005. It spends no more than that cost; if the price jumps as it ' +
      'arrives, it buys less. Fee about 0.1%.',
  )
  expect(request.spend).toEqual([{ asset: 'USDT', amount: '100.1', usd: '100.1' }])
  expect(exchange.orders()).toEqual([])
  const [action] = (await runtime.approve(request.id)).actions
  const fee = { asset: 'BTC', amount: '0.00000199' }
  expect(action.output).toMatchObject({
    status: 'filled',
    filled: '0.00199',
    cost: '99.50995',
    average: '50005',
    fee,
    fees: [fee],
    received: '0.00198801',
    simulated: true,
  })
  expect(action.spent).toMatchObject([{ asset: 'USDT', amount: '99.50995' }])
  expect(exchange.orders()).toMatchObject([{ clientOrderId: action.key }])
})

test.each([
  [{ cost: '-5' }, 'positive'],
  [{ cost: '0' }, 'more than zero'],
  [{ cost: 'NaN' }, 'digits'],
  [{ cost: '1e3' }, 'exponent'],
  [{ cost: '1,000' }, 'write 1000 or 1.5'],
  [{ cost: 100 }, 'string'],
  [{ cost: undefined, amount: '0.0123456789' }, 'such as 0.01234'],
  [{ amount: '1' }, 'both'],
  [{ cost: undefined }, 'neither'],
  [{ price: '50000' }, 'use type "limit"'],
  [{ limitPrice: '50000' }, 'limitPrice'],
  [{ type: 'limit' }, 'needs a "price"'],
  [{ type: 'stop', price: '60000' }, 'stopPrice'],
  [{ cost: '1' }, 'minimum is 5 USDT'],
  [{ cost: '200000' }, 'has 100000 free'],
  [{ cost: '8000000' }, 'holds only'],
  [{ side: 'sell', type: 'limit', price: '40000' }, 'use type "stop"'],
])('%j is refused before anyone is asked, with the fix', async (change, fix) => {
  const { exchange, refusal, runtime } = await sandboxDesk(asking)
  expect((await refusal('placeOrder', JSON.parse(JSON.stringify({ ...buy, ...change })))).message).toContain(fix)
  expect([await runtime.requests(), exchange.orders()]).toEqual([[], []])
})

test('rounding is shown, and a pair with no dollar in it is still valued', async () => {
  const { exchange, call } = await sandboxDesk(asking)
  exchange.setPrice('ETH/BTC', '0.05')
  const { request } = await call('placeOrder', { symbol: 'ETH/BTC', side: 'sell', type: 'market', amount: '1.00009' })
  expect(request.summary).toMatch(/^Sell 1 ETH .* rounded from 1\.00009\.$/)
  expect(request.spend).toEqual([{ asset: 'ETH', amount: '1', usd: '2500' }])
})

test('a market order is not sent if the price passed its worst while it waited', async () => {
  const { exchange, call, runtime } = await sandboxDesk(asking)
  const { request } = await call('placeOrder', buy)
  exchange.setPrice('BTC/USDT', '50600')
  expect((await runtime.approve(request.id)).actions).toMatchObject([
    { status: 'not-done', error: { code: 'PRICE_MOVED' } },
  ])
  expect(exchange.orders()).toEqual([])
})

test.each([
  ['buy', '65000', '50500'],
  ['sell', '35000', '49500'],
])('a %s by amount carries its worst price, so a jump to %s on its way trades nothing', async (side, jump, price) => {
  const { exchange, call, runtime } = await sandboxDesk(asking)
  const { request } = await call('placeOrder', { symbol: 'BTC/USDT', side, type: 'market', amount: '0.01' })
  expect(request.summary).toContain(`Worst price ${price} USDT`)
  const before = exchange.balances()
  exchange.inject({ kind: 'slow', delayMs: 500 })
  const approval = runtime.approve(request.id)
  await vi.waitFor(() => expect(exchange.requests.at(-1).method).toBe('POST'), { interval: 5, timeout: 10_000 })
  exchange.setPrice('BTC/USDT', jump)
  expect((await approval).actions).toMatchObject([{ status: 'not-done', error: { code: 'PRICE_MOVED' } }])
  expect([exchange.orders(), exchange.balances()]).toMatchObject([[{ price, status: 'expired' }], before])
})

test.each(['live', 'paper'])('a %s stop is not sent if the price passed it while it waited', async (trading) => {
  const paper = { balances: { BTC: '1' } }
  const { exchange, call, runtime } = await sandboxDesk({ trading, paper, runtime: { policy: undefined } })
  const stop = { symbol: 'BTC/USDT', side: 'sell', type: 'stop', amount: '0.01', stopPrice: '49000' }
  const { request } = await call('placeOrder', stop)
  exchange.setPrice('BTC/USDT', '45000')
  const { actions } = await runtime.approve(request.id)
  expect([actions, exchange.orders()]).toMatchObject([[{ status: 'not-done', error: { code: 'PRICE_MOVED' } }], []])
})

test('nothing is sent once the deadline has passed, however ccxt was held up', async () => {
  const clock = leadingClock()
  let books = 0
  const depth = () => {
    if (++books === 2) clock.skip(11_000)
    return { bids: [['49990', '1']], asks: [['50000', '1']] }
  }
  const server = await standIn('binance', { routes: { '/depth': depth } })
  const { refusal } = desk({ exchanges: { binance: server.config }, trading: 'live' }, { clock, store: durableStore() })
  expect(await refusal('placeOrder', buy)).toMatchObject({ code: 'SEND_TOO_LATE' })
  expect(server.orders).toEqual([])
})

test('a request that is held up on the way is refused by the exchange after its deadline', async () => {
  const { exchange, settled } = await sandboxDesk({ sendWithinMs: 1500, config: { lagMs: 200 } })
  const arrived = exchange.inject({ kind: 'slow', delayMs: 2000 })
  expect(await settled(buy)).toMatchObject({ status: 'not-done' })
  if (exchange.requests.some(({ method }) => method === 'POST')) await arrived
  expect(exchange.orders()).toEqual([])
})

describe('under a fault', () => {
  test.each([{ kind: 'hang' }, { kind: 'drop' }, { kind: '5xx' }, { kind: 'html' }, { kind: 'drop', lagMs: 1200 }])(
    '%j ends in one order, with its fill and fee',
    async (fault) => {
      const { exchange, settled } = await sandboxDesk({ config: fault.kind === 'hang' ? { timeoutMs: 3000 } : {} })
      exchange.inject(fault)
      expect(await settled(buy)).toMatchObject({ status: 'done', output: { filled: '0.00199', fee: { asset: 'BTC' } } })
      expect(exchange.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
    },
  )

  test('a partial fill is reported and charged as such', async () => {
    const { exchange, settled } = await sandboxDesk()
    exchange.inject('partial-fill')
    expect(await settled(buy)).toMatchObject({
      output: { status: 'partial', filled: '0.00099' },
      spent: [{ amount: '49.50495' }],
    })
  })

  test('a cancel whose reply is lost is confirmed by the order', async () => {
    const { exchange, ok } = await sandboxDesk()
    const { id } = await ok('placeOrder', limit)
    exchange.inject({ kind: 'drop', on: 'cancel' })
    expect(await ok('cancelOrder', { id, symbol: 'BTC' })).toMatchObject({ status: 'cancelled' })
  })

  test('a cancel that was lost is reported as not done', async () => {
    const clock = leadingClock()
    const { exchange, ok, call, runtime } = await sandboxDesk({ runtime: { clock } })
    const { id } = await ok('placeOrder', limit)
    exchange.inject({ kind: 'drop', on: 'cancel', accept: false })
    expect(await call('cancelOrder', { id, symbol: 'BTC' }, { id: 'cancel' })).toMatchObject({ status: 'unknown' })
    clock.skip(60_000)
    expect((await runtime.resume('cancel')).actions).toMatchObject([{ error: { code: 'NOT_CANCELLED' } }])
  })
})

test('a resting order holds its part of the daily cap until it is cancelled', async () => {
  const policy = spendPolicy({ askAboveUsd: '1000', maxPerDayUsd: '550' })
  const { ok, call, refusal } = await sandboxDesk({ runtime: { policy } })
  const { id, status } = await ok('placeOrder', limit)
  expect(status).toBe('open')
  expect((await ok('listOpenOrders')).orders).toMatchObject([{ id, type: 'limit', price: '49000', filled: '0' }])
  expect(await call('placeOrder', buy)).toMatchObject({ status: 'denied' })
  expect(await ok('cancelOrder', { id, symbol: 'BTC' })).toMatchObject({ status: 'cancelled' })
  expect(await refusal('cancelOrder', { id, symbol: 'BTC' })).toMatchObject({ code: 'ORDER_NOT_OPEN' })
  expect(await ok('placeOrder', buy)).toMatchObject({ status: 'filled' })
})

test('a stop waits for its price, and then shows in the order and the fills', async () => {
  const { exchange, ok, refusal } = await sandboxDesk()
  const { id } = await ok('placeOrder', {
    symbol: 'BTC',
    side: 'sell',
    type: 'stop',
    amount: '0.1',
    stopPrice: '45000',
  })
  expect(await ok('getOrder', { id, symbol: 'BTC' })).toMatchObject({
    type: 'stop',
    status: 'open',
    stopPrice: '45000',
  })
  exchange.setPrice('BTC/USDT', '40000')
  const fee = { asset: 'USDT', amount: '3.9996' }
  expect(await ok('getOrder', { id, symbol: 'BTC' })).toMatchObject({ status: 'filled', average: '39996', fee })
  expect((await ok('listFills', { symbol: 'BTC' })).fills).toMatchObject([
    { orderId: id, side: 'sell', amount: '0.1', fee },
  ])
  expect(await ok('listFills', {})).toMatchObject({
    fills: [{ orderId: id }],
    note: expect.stringContaining('BTC/USDT'),
  })
  expect(await refusal('getOrder', { id: '99', symbol: 'BTC' })).toMatchObject({ code: 'ORDER_NOT_FOUND' })
})

describe('a batch', () => {
  async function batch(first) {
    const { exchange, cex, runtime } = await sandboxDesk({ ...asking, balances: { BTC: '1' } })
    const calls = [
      { symbol: 'BTC', side: 'sell', amount: '0.1', ...first },
      { ...buy, symbol: 'ETH', cost: '4000' },
    ]
    const graph = defineGraph({ name: 'swap', state: { ids: field([]) } })
      .node('trade', async (_, ctx) => ({
        ids: await ctx.batch(calls.map((args) => ({ tool: cex.placeOrder, args }))),
      }))
      .edge(START, 'trade')
      .edge('trade', END)
      .compile()
    return { exchange, runtime, run: await runtime.run(graph, {}) }
  }

  test('can spend what its own sale raises, under one approval', async () => {
    const { exchange, runtime, run } = await batch({ type: 'market' })
    expect(run.requests).toHaveLength(1)
    expect(await runtime.approve(run.requests[0].id)).toMatchObject({ status: 'done' })
    expect(exchange.orders()).toMatchObject([{ side: 'sell' }, { side: 'buy' }])
  })

  test('cannot count on an order that only rests', async () => {
    expect((await batch({ type: 'limit', price: '60000' })).run).toMatchObject({
      status: 'failed',
      error: { code: 'INSUFFICIENT_FUNDS' },
    })
  })
})

describe('accounts', () => {
  test('each user trades on their own', async () => {
    const own = { ann: await sandbox(), bob: await sandbox() }
    const { ok, refusal } = desk({ exchanges: { sandbox: async (user) => own[user]?.config }, trading: 'live' })
    await ok('placeOrder', buy, { user: 'ann' })
    expect([own.ann.orders().length, own.bob.orders().length]).toEqual([1, 0])
    expect(await refusal('placeOrder', buy, { user: 'eve' })).toMatchObject({ code: 'UNKNOWN_EXCHANGE' })
  })

  test('an order approved for paper is not sent by a process that trades for real', async () => {
    const exchange = await sandbox()
    const store = durableStore()
    const paper = desk({ ...exchange.toolkitOptions, trading: 'paper' }, { store, policy: undefined })
    const { request } = await paper.call('placeOrder', buy)
    const approval = desk(exchange.toolkitOptions, { store }).runtime.approve(request.id)
    expect(JSON.stringify(await approval.catch(({ message }) => message))).toMatch(/scope|paper/i)
    expect(exchange.orders()).toEqual([])
  })

  test('an order never guesses between two, and says when a key is missing', async () => {
    const { config } = await sandbox()
    const two = desk({ exchanges: { a: config, b: config }, trading: 'live' })
    expect(await two.refusal('placeOrder', buy)).toMatchObject({ code: 'EXCHANGE_REQUIRED' })
    const none = desk({ exchanges: { binance: { baseUrl: config.baseUrl } }, trading: 'live' })
    expect(await none.refusal('placeOrder', buy)).toMatchObject({ code: 'MISSING_KEY' })
  })
})

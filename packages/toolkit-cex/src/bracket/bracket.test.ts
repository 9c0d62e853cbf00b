import { createRuntime, memoryStore, spendPolicy } from '@capstan/core'
import { describe, expect, onTestFinished, test } from 'vitest'
import { bracket, bracketDesk } from '../../test/bracket-desk.ts'
import { cexToolkit } from '../index.ts'

const sale = { symbol: 'BTC', side: 'sell', type: 'market', amount: 'all' }

describe.each(['live', 'paper'])('%s', (trading) => {
  test('a bracket is protected when the call returns, and closes at its target', async () => {
    const { ok, call, move, runtime } = await bracketDesk({ trading })
    const opened = await ok('placeBracket', { ...bracket, stopLoss: '4%' })
    expect(opened).toMatchObject({
      status: 'protected',
      held: '0.00999',
      stopPrice: '48004.8',
      entry: { filled: '0.01' },
    })
    const wait = () => call('waitForOrder', { id: opened.id, symbol: 'BTC' }, { id: 'wait' })
    expect(await wait()).toMatchObject({ reason: expect.stringMatching(/asleep/) })
    await move('53010')
    await move('53010')
    // 0.00999 × 53,000 × 0.999 − 0.01 × 50,005
    expect((await wait()).output).toMatchObject({ status: 'closed', closedBy: 'target', profit: '28.89053', held: '0' })
    const [position] = await runtime.positions({ mode: opened.mode })
    expect(position).toMatchObject({ amount: '0', realisedUsd: '28.89053' })
    expect(await runtime.get(opened.id)).toMatchObject({ status: 'done' })
  })

  test('a gap through the stop sells at the market', async () => {
    const { ok, move, state } = await bracketDesk({ trading })
    const opened = await ok('placeBracket', bracket)
    await move('47000')
    expect(await state(opened)).toMatchObject({ status: 'closed', closedBy: 'stop', held: '0' })
    expect((await ok('listOpenOrders', { symbol: 'BTC' })).orders).toEqual([])
  })

  test('a trailing stop follows the price up, and never down', async () => {
    const { ok, move, state } = await bracketDesk({ trading })
    const opened = await ok('placeBracket', { ...bracket, takeProfit: undefined, trailingPercent: '4' })
    await move('55000')
    await move('54000')
    expect((await ok('listOpenOrders', { symbol: 'BTC' })).orders).toMatchObject([{ stopPrice: '52800' }])
    await move('52700')
    expect(await state(opened)).toMatchObject({ closedBy: 'stop' })
  })

  test('a sale at the market cancels the stop first, and the rest gets it back', async () => {
    const { ok, pass, state } = await bracketDesk({ trading })
    const opened = await ok('placeBracket', bracket)
    expect(await ok('placeOrder', { ...sale, amount: '0.004' })).toMatchObject({ status: 'filled' })
    await pass()
    expect(await state(opened)).toMatchObject({ status: 'protected', held: '0.00599' })
    expect(await ok('placeOrder', sale)).toMatchObject({ filled: '0.00599' })
    await pass()
    expect(await state(opened)).toMatchObject({ status: 'closed', closedBy: 'sale' })
    expect((await ok('listOpenOrders', { symbol: 'BTC' })).orders).toEqual([])
  })

  test('protect guards what was bought, and moves the legs when called again', async () => {
    const { ok, call, move, refusal } = await bracketDesk({ trading })
    expect(await refusal('protect', { symbol: 'BTC', stopLoss: '2%' })).toMatchObject({ code: 'NO_POSITION' })
    await ok('placeOrder', { symbol: 'BTC', side: 'buy', type: 'market', amount: '0.01' })
    const tooMuch = await refusal('protect', { symbol: 'BTC', amount: '0.01', stopLoss: '2%' })
    expect(tooMuch.message).toMatch(/at most 0.00999/)
    const first = await ok('protect', { symbol: 'BTC', stopLoss: '2%' })
    expect(first).toMatchObject({ status: 'protected', stopPrice: '49000' })
    const second = await ok('protect', { symbol: 'BTC', stopLoss: '49500' })
    expect((await ok('listOpenOrders', { symbol: 'BTC' })).orders).toMatchObject([{ stopPrice: '49500' }])
    await move('49400')
    const { output } = await call('waitForOrder', { id: first.id, symbol: 'BTC' })
    expect(output).toMatchObject({ id: second.id, closedBy: 'stop' })
  })

  test('the portfolio shows holdings, positions and their stops', async () => {
    const { ok, move } = await bracketDesk({ trading, paper: { balances: { USDT: '10000' } } })
    const { id } = await ok('placeBracket', bracket)
    await move('51000')
    expect(await ok('getPortfolio')).toMatchObject({
      totalUsd: '10009.44',
      holdings: [{ asset: 'USDT' }, { asset: 'BTC', amount: '0.00999', valueUsd: '509.49' }],
      positions: [{ asset: 'BTC', unrealisedUsd: '9.44' }],
      brackets: [{ id, status: 'protected', stopPrice: '48000' }],
    })
  })
})

test('one approval shows the loss and covers the exits; only weakening the stop asks again', async () => {
  const policy = spendPolicy({ maxPerDayUsd: '600', askAbove: { usd: '100' } })
  const { call, runtime, resting, pass } = await bracketDesk({ runtime: { policy } })
  const { request } = await call('placeBracket', bracket, { id: 'in' })
  expect(request.tool).toBe('cex_place_bracket')
  expect(request.summary).toMatch(/Stop at 48000: a loss of about 21.01 USDT\. It rests at sandbox/)
  expect(request.summary).toMatch(/Target at 53000: a profit of about 28.89 USDT.*floor of 45600/)
  await runtime.approve(request.id)
  const { output } = await call('placeBracket', bracket, { id: 'in' })
  expect(resting()).toMatchObject([{ stopPrice: '48000' }, { price: '53000' }])
  expect(await call('protect', { symbol: 'BTC', stopLoss: '49000' })).toMatchObject({ status: 'ok' })
  const lower = await call('protect', { symbol: 'BTC', stopLoss: '47000' })
  expect(lower.request.reason).toMatch(/lowers or removes a stop/)
  await runtime.reject(lower.request.id)
  expect((await call('cancelOrder', { id: output.id, symbol: 'BTC' })).error.code).toBe('ORDER_NOT_OPEN')
  const removal = await call('cancelOrder', { id: resting()[0].id, symbol: 'BTC' })
  expect(removal.request.reason).toMatch(/removes a stop/)
  await runtime.approve(removal.request.id)
  await pass()
  expect(resting()).toEqual([])
})

test('under a spent cap and a freeze, a position can be sold, once, and nothing else can', async () => {
  const policy = spendPolicy({ maxPerDayUsd: '510' })
  const balances = { USDT: '10000', BTC: '1', ETH: '1' }
  const { ok, call, runtime, exchange, pass } = await bracketDesk({ balances, runtime: { policy } })
  const { held } = await ok('placeBracket', bracket)
  const more = { ...bracket, amount: '0.001' }
  expect(await call('placeBracket', more)).toMatchObject({ status: 'denied', reason: expect.stringContaining('510') })
  await runtime.freeze({ reason: 'Enough.' })
  const frozen = { status: 'denied', code: 'FROZEN' }
  expect(await call('placeBracket', more)).toMatchObject(frozen)
  expect(await call('placeOrder', { ...sale, symbol: 'ETH' })).toMatchObject(frozen)
  expect(await call('placeOrder', { ...sale, amount: '0.02' })).toMatchObject(frozen)
  await ok('placeOrder', { ...sale, amount: held })
  await pass()
  expect(await call('placeOrder', { ...sale, amount: held })).toMatchObject(frozen)
  expect(exchange.balances()).toMatchObject({ BTC: '1', ETH: '1' })
})

test('each part of a resting entry is protected, and its rest is cancelled when the bracket sells', async () => {
  const { ok, exchange, pass, move, resting, state } = await bracketDesk()
  const opened = await ok('placeBracket', { ...bracket, price: '49000' })
  expect(opened).toMatchObject({ status: 'waiting', entry: { status: 'open' } })
  for (const amount of ['0.004', '0.002']) {
    exchange.fillPart(opened.entry.id, amount)
    await pass()
  }
  expect(resting().flatMap(({ stopPrice, amount }) => (stopPrice ? amount : []))).toEqual(['0.00399', '0.002'])
  await move('53000')
  expect(await state(opened)).toMatchObject({ closedBy: 'target', entry: { status: 'partial', filled: '0.006' } })
  expect(resting()).toEqual([])
})

test('a freeze cancels a resting entry, and so does a wait that runs out', async () => {
  const { ok, runtime, call, pass, resting } = await bracketDesk()
  const first = await ok('placeBracket', { ...bracket, price: '49000' })
  const wait = () => call('waitForOrder', { id: first.id, symbol: 'BTC', cancelAfterMs: 1000 }, { id: 'wait' })
  await wait()
  await pass()
  await pass()
  expect((await wait()).output).toMatchObject({ closedBy: 'cancel', profit: '0' })
  await ok('placeBracket', { ...bracket, price: '49100' })
  await runtime.freeze({ reason: 'Enough.' })
  expect(resting()).toEqual([])
})

test('a target that fills in part has lost its stop, so the rest gets a new one', async () => {
  const { ok, exchange, pass, resting } = await bracketDesk()
  await ok('placeBracket', bracket)
  exchange.fillPart(resting()[1].id, '0.004')
  await pass()
  expect(resting()).toMatchObject([{ stopPrice: '48000', amount: '0.00599' }, { price: '53000' }])
})

test('a price that passes the stop before it is placed sells at once; below the floor a person is asked', async () => {
  const { ok, move, state, runtime, exchange } = await bracketDesk()
  const near = await ok('placeBracket', { ...bracket, price: '49000' })
  await move('47000')
  expect(await state(near)).toMatchObject({ closedBy: 'stop' })
  await move('50000')
  const far = await ok('placeBracket', { ...bracket, price: '49000' })
  await move('40000')
  await move('40000')
  const [question, other] = await runtime.requests()
  expect([question.summary, other]).toEqual([expect.stringMatching(/40000, below its floor of 45600/), undefined])
  await runtime.answer(question.id, 'sell')
  expect(await state(far)).toMatchObject({ closedBy: 'stop' })
  expect(exchange.balances().BTC).toBe('0')
})

test('the question is taken back when the price returns above the floor', async () => {
  const { ok, move, state, runtime } = await bracketDesk()
  const opened = await ok('placeBracket', { ...bracket, price: '49000' })
  await move('40000')
  await move('46000')
  expect(await state(opened)).toMatchObject({ closedBy: 'stop' })
  expect(await runtime.requests()).toEqual([])
})

test('a sale at the stop that fails tells a person, and is tried until it works', async () => {
  const { ok, exchange, move, pass, state, runtime } = await bracketDesk()
  const opened = await ok('placeBracket', { ...bracket, price: '49000' })
  exchange.inject('451')
  await move('47000')
  expect(await runtime.notices()).toContainEqual(expect.objectContaining({ type: 'request.opened', runId: opened.id }))
  await pass(120_000)
  expect(await state(opened)).toMatchObject({ status: 'closed', closedBy: 'stop' })
  expect([await runtime.requests(), exchange.balances().BTC]).toEqual([[], '0'])
})

test.each([
  ["a bracket's run", 'placeBracket', false],
  ['a wait for a bracket', 'placeBracket', true],
  ['a wait for a plain stop', 'placeOrder', true],
])('a loss at a stop that %s has seen counts at once, though the price is back', async (_, tool, waits) => {
  const policy = spendPolicy({ maxPerDayUsd: '5000', maxLossPerDayUsd: '20' })
  const { ok, call, exchange, pass } = await bracketDesk({ runtime: { policy } })
  if (tool === 'placeOrder') await ok(tool, { ...sale, side: 'buy', amount: '0.01' })
  const { id } = await ok(tool, tool === 'placeOrder' ? { ...sale, type: 'stop', stopPrice: '48000' } : bracket)
  exchange.setPrice('BTC/USDT', '47900')
  exchange.setPrice('BTC/USDT', '50000')
  await ok('getOrder', { id, symbol: 'BTC' })
  await (waits ? ok('waitForOrder', { id, symbol: 'BTC' }) : pass())
  expect(await call('placeBracket', { ...bracket, amount: '0.002' })).toMatchObject({ code: 'OVER_LOSS_LIMIT' })
})

test.each([
  ['46000', 'OVER_LOSS_LIMIT'],
  ['48500', undefined],
])('a limit buy that a fall to %s has filled counts before it is looked up', async (price, code) => {
  const policy = spendPolicy({ maxPerDayUsd: '5000', maxLossPerDayUsd: '20' })
  const { ok, call, exchange } = await bracketDesk({ runtime: { policy } })
  await ok('placeOrder', { ...sale, side: 'buy', type: 'limit', amount: '0.01', price: '49000' })
  exchange.setPrice('BTC/USDT', price)
  const result = await call('placeOrder', { symbol: 'ETH/USDT', side: 'buy', type: 'market', cost: '50' })
  expect([result.status, result.code]).toEqual([code ? 'denied' : 'ok', code])
})

test('a sale of more than is held is refused with the amount that would work, and the stop stays', async () => {
  const { ok, refusal, resting } = await bracketDesk()
  await ok('placeBracket', bracket)
  const before = resting()
  expect((await refusal('placeOrder', { ...sale, amount: '0.01' })).message).toMatch(/0\.00999/)
  expect(resting()).toEqual(before)
})

test('a lost reply places no second stop', async () => {
  const { ok, exchange, pass, resting, state } = await bracketDesk()
  const opened = await ok('placeBracket', { ...bracket, price: '49000' })
  exchange.inject('drop')
  exchange.setPrice('BTC/USDT', '48900')
  await pass()
  await pass()
  expect(resting()).toHaveLength(2)
  expect(await state(opened)).toMatchObject({ status: 'protected' })
})

test('another runtime with the toolkit drives it, and no call by name reaches a leg', async () => {
  const store = memoryStore()
  const { ok, exchange, runtime, clock } = await bracketDesk({ runtime: { store } })
  const opened = await ok('placeBracket', { ...bracket, price: '49000' })
  await runtime.close()
  const worker = createRuntime({ tools: [cexToolkit(exchange.toolkitOptions)], store, clock })
  onTestFinished(() => worker.close())
  exchange.setPrice('BTC/USDT', '48900')
  clock.skip(5000)
  await worker.recover()
  expect(await worker.call('cex_get_order', { id: opened.id, symbol: 'BTC' })).toMatchObject({
    output: { status: 'protected' },
  })
  expect(await worker.call('cex_bracket_leg', {}).catch((error) => ({ error }))).toMatchObject({
    error: { code: 'UNKNOWN_TOOL' },
  })
})

test.each([
  [{ stopLoss: '51000' }, /not below the entry price of 50005.*"48504.85"/],
  [{ price: '47000' }, /not below the entry price of 47000/],
  [{ takeProfit: '49000' }, /not above the entry price/],
  [{ stopLoss: '3' }, /write "3%"/],
  [{ stopLoss: '-3%' }, /with no sign/],
  [{ stopLoss: '100%' }, /below 100/],
  [{ stopLoss: '48,000' }, /no separators/],
  [{ trailingPercent: '0' }, /above 0 and below 100/],
  [{ trailingPercent: '100' }, /above 0 and below 100/],
  [{ amount: '0.00011' }, /could not be sold.*minimum is 5 USDT.*at least 0.00012 BTC/],
])('%j is refused before anything is sent, with what would work', async (change, message) => {
  const { refusal, exchange } = await bracketDesk()
  expect((await refusal('placeBracket', { ...bracket, ...change })).message).toMatch(message)
  expect(exchange.orders()).toEqual([])
})

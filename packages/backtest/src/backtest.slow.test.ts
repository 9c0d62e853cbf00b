import { defineAction, defineAgent, defineTool, spendPolicy } from '@capstan/core'
import { scriptedModel } from '@capstan/core/testing'
import { startExchange } from '@capstan/sandbox/exchange'
import { cexToolkit, defineStrategy } from '@capstan/toolkit-cex'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FREE, fillsOf, graphOf, hour, hourly, once, symbol, walk } from '../test/history.ts'
import { backtest, fillsCsv, reportPage, sweep } from './index.ts'

const order = { symbol, side: 'buy', type: 'market', cost: '100' } as const
const buy = (ctx, more = {}) => ctx.call('cex_place_order', { ...order, ...more })
const flat = (count: number): number[] => Array(count).fill(100)
const trend = (more = {}) =>
  defineStrategy({
    name: 'trend',
    symbols: [symbol],
    timeframe: '1h',
    stake: '1000',
    params: { period: 3 },
    enter: (market, { period }) => market.close > market.sma(period),
    exit: (market, { period }) => market.close < market.sma(period),
    ...more,
  })

describe('it can never trade', () => {
  test('a graph that holds a live toolkit sends no request', async () => {
    const exchange = await startExchange()
    onTestFinished(() => exchange.close())
    const live = cexToolkit(exchange.toolkitOptions)
    const report = await once([100, 100, [100, 100, 90, 90], 90, 90], async (ctx) => {
      await ctx.call(live.getPrice, { symbol })
      await ctx.call(live.placeOrder, order)
      await ctx.call(live.placeBracket, { symbol, cost: '100', stopLoss: '5%' })
      await ctx.call(live.waitForCandle, { symbol, timeframe: '1h' })
      await ctx.call(live.getPortfolio, {})
    })
    expect(fillsOf(report)).toEqual(['1 buy 100', '1 buy 100', '2 sell 95'])
    expect(exchange.requests).toEqual([])
  })

  test('another tool runs only if it is pure or given, and an action never does', async () => {
    const ran: string[] = []
    const tool = (name: string, more = {}) =>
      defineTool({
        name,
        description: name,
        input: { type: 'object' },
        readOnly: true,
        execute: () => ran.push(name),
        ...more,
      })
    const calling = (called) => (ctx) => ctx.call(called, {})
    await expect(once(flat(3), calling(tool('news')))).rejects.toMatchObject({ code: 'NOT_IN_BACKTEST' })
    await once(flat(3), calling(tool('sum', { pure: true })))
    await once(flat(3), calling(tool('news')), { tools: [tool('news', { execute: () => ran.push('old news') })] })

    const touch = () => ran.push('pay') as never
    const pay = defineAction({
      name: 'pay',
      description: 'Pays.',
      input: { type: 'object' },
      prepare: touch,
      execute: touch,
      reconcile: touch,
    })
    await expect(once(flat(3), calling(pay))).rejects.toMatchObject({ code: 'NOT_IN_BACKTEST' })
    await expect(once(flat(3), calling(pay), { tools: [pay] })).rejects.toMatchObject({ code: 'NOT_IN_BACKTEST' })
    expect(ran).toEqual(['sum', 'old news'])
  })
})

describe('the real runtime', () => {
  test('a schedule fires by the simulated clock, under a daily limit, and asks count as approved', async () => {
    const schedule = { name: 'thrice', graph: graphOf(buy), cron: '0 2,10,18 * * *' }
    const policy = spendPolicy({ maxPerDayUsd: '250', askAboveUsd: '50' })
    const report = await backtest(schedule, { candles: { [symbol]: hourly(flat(24)) }, policy, ...FREE })
    expect(fillsOf(report)).toEqual(['2 buy 100', '10 buy 100'])
    expect(report.metrics).toMatchObject({ asks: 2, denials: 1 })
    expect(report.denied).toMatchObject([{ time: hour(18), tool: 'cex_place_order' }])
  })

  test('a wait for a price ends at the close that reaches it', async () => {
    const report = await once([100, 99, 97, 94, 94, 99], async (ctx) => {
      await ctx.call('cex_wait_for_price', { symbol, below: '95' })
      await buy(ctx)
    })
    expect(fillsOf(report)).toEqual(['4 buy 94'])
  })

  test('an agent trades, its replies are cached, and the result says that it may remember', async () => {
    const model = scriptedModel([{ calls: [{ name: 'cex_place_order', args: order }] }, 'Bought.'])
    const agent = defineAgent({ name: 'trader', model, tools: [cexToolkit({ trading: 'paper' })] })
    const run = () => backtest(agent, 'Buy.', { candles: { [symbol]: hourly(flat(3)) }, from: hour(1), ...FREE })
    const [first, second] = [await run(), await run()]
    expect(first).toMatchObject({ output: 'Bought.', models: { requests: 2, cached: 0 } })
    expect(second).toMatchObject({ fills: first.fills, models: { requests: 2, cached: 2 } })
    expect(fillsOf(first)).toEqual(['1 buy 100'])
    expect(first.warnings[0]).toMatch(/may remember/)
  })
})

describe('a strategy', () => {
  test('trades each of several markets by its own closes', async () => {
    const candles = {
      [symbol]: hourly([100, 100, 100, 104, 104, 101, 101, 101]),
      'ETH/USDT': hourly([50, 50, 50, 50, 52, 52, 53, 53]),
    }
    const report = await backtest(trend({ symbols: Object.keys(candles) }), {}, { candles, ...FREE })
    expect(report.from).toBe(hour(3))
    expect(fillsOf(report)).toEqual(['4 buy 104', '5 buy 52', '6 sell 101'])
  })

  test('is stopped out, enters again, and leaves no stop behind a sale', async () => {
    const rows = [100, 100, 100, 104, [104, 104, 90, 91], 91, 110, 110, 108, 108, [108, 108, 50, 50], 50]
    const report = await backtest(trend({ stopLoss: '5%' }), {}, { candles: { [symbol]: hourly(rows) }, ...FREE })
    expect(fillsOf(report)).toEqual(['4 buy 104', '4 sell 98.8', '7 buy 110', '9 sell 108'])
    expect(report.rejected).toEqual([])
  })

  test("sells its own bracket's coins, and not the dust that fees left behind", async () => {
    const { fills } = await backtest(trend({ stopLoss: '4%' }), {}, { candles: { [symbol]: hourly(walk(120)) } })
    expect(fills.length).toBeGreaterThan(30)
    expect(fills.map(({ side }) => side)).toEqual(fills.map((_, index) => (index % 2 ? 'sell' : 'buy')))
  })

  test('goes on after a denial', async () => {
    const candles = { [symbol]: hourly(walk(72)) }
    const report = await backtest(trend(), {}, { candles, policy: spendPolicy({ maxPerDayUsd: '1500' }) })
    expect(report.metrics.denials).toBeGreaterThan(5)
    expect(report.fills.filter(({ side }) => side === 'buy')).toHaveLength(3)
    expect(report.failures).toEqual([])
  })

  test('makes the same early decisions whatever comes later, and on a second run', async () => {
    const graph = trend({ stopLoss: '2%', trailingPercent: '2' })
    const fills = async (rows) => (await backtest(graph, { period: 10 }, { candles: { [symbol]: hourly(rows) } })).fills
    const [real, other] = [await fills(walk(160)), await fills([...walk(100), ...walk(160, 7).slice(100)])]
    const early = (list) => list.filter(({ time }) => time < hour(100))
    expect(early(real).length).toBeGreaterThan(8)
    expect(early(other)).toEqual(early(real))
    expect(other).not.toEqual(real)
    expect(await fills(walk(160))).toEqual(real)
  })

  test('with too little warm-up is told the whole range that it needs', async () => {
    const graph = trend({ enter: (market) => market.sma(5) > market.sma(30) })
    const error = await backtest(graph, {}, { candles: { [symbol]: hourly(walk(50)) }, from: hour(2) }).catch((e) => e)
    expect(error.code).toBe('NOT_ENOUGH_CANDLES')
    expect(error.message).toContain(`30 earlier 1h candles of ${symbol} were needed, and there were 2.`)
    expect(error.hint).toBe(`Start at ${hour(30)} or later, or give candles from ${hour(-28)} on.`)
  })

  test('is not held to the warm-up of an earlier run with other inputs', async () => {
    const [graph, candles] = [trend(), { [symbol]: hourly(walk(60)) }]
    await backtest(graph, { period: 40 }, { candles })
    expect((await backtest(graph, { period: 3 }, { candles })).from).toBe(hour(3))
  })
})

describe('the report', () => {
  test('has the figures that can be worked out by hand', async () => {
    const report = await once(
      [100, 100, [100, 120, 100, 120], [120, 120, 90, 90], [90, 110, 90, 110], 110],
      async (ctx) => {
        await buy(ctx, { cost: '5000' })
        await ctx.sleep(4 * 3_600_000)
        await ctx.call('cex_place_order', { symbol, side: 'sell', type: 'market', amount: 'all' })
      },
    )
    expect(report.equity.map(({ usd }) => usd)).toEqual(['10000', '11000', '9500', '10500', '10500'])
    expect(report.metrics).toMatchObject({
      returnPercent: 5,
      holdReturnPercent: 10,
      maxDrawdownPercent: 13.6364,
      holdMaxDrawdownPercent: 25,
      winRatePercent: 100,
    })
    expect(report.trades).toMatchObject([{ openedAt: hour(1), closedAt: hour(5), profitUsd: '500', returnPercent: 10 }])
    expect(report.warnings).toEqual([expect.stringMatching(/^Too few trades.*: 1,/)])
  })

  test('names a gap and the jump that it hid', async () => {
    const { gaps, warnings } = await once([100, 100, null, null, 143, 143], buy)
    expect(gaps).toEqual([{ symbol, from: hour(2), to: hour(4), missing: 2, jumpPercent: 43 }])
    expect(warnings).toContainEqual(expect.stringContaining('moved 43.0% unseen'))
  })

  test('keeps outside text as text, in its page and its CSV', async () => {
    const policy = () => ({ verdict: 'deny', reason: '<b>No</b>' }) as const
    const page = reportPage(await once(flat(3), buy, { policy }))
    expect(page).not.toContain('<b>No')
    expect(page).toMatch(/&(lt|#60);b&(gt|#62);No/)
    const fill = { time: hour(0), symbol: '=A1/USD', side: 'buy', amount: '1', price: '2', fee: '0' } as const
    expect(fillsCsv([fill])).toContain(`,"'=A1/USD",`)
  })
})

test.each([
  ['no market', { candles: {} }, /No market is named/],
  ['a market with no candles', { candles: { [symbol]: [] } }, /BTC\/USDT has no candles/],
  ['candles of another market', { candles: { 'ETH/USDT': hourly(flat(3)) } }, /BTC\/USDT/],
  ['a high under its low', { candles: { [symbol]: hourly([1, [2, 1, 3, 2]]) } }, /Candle 2 .*under the low/],
  ['a range with no candles', { from: '2030-01-01' }, /no candles from 2030/],
  ['a date that reads either way', { from: '01/02/2024' }, /not a clear time/],
  ['a fee in percent', { feeRate: '0.1' }, /share/],
  ['a misspelt option', { slipageBps: 0 }, /slippageBps/],
])('%s is refused', async (_, options, message) => {
  await expect(once(flat(3), buy, options)).rejects.toThrow(message)
})

describe('a sweep', () => {
  const period = { grid: { n: [1, 3, 2] }, from: '2020-01-01', to: '2020-04-10' }
  // A larger n does better in a period that begins in January, and worse in a later one.
  const run = async ({ input, from, to }) =>
    ({ from, to, warnings: [], metrics: { returnPercent: from < '2020-02' ? input.n : -input.n } }) as never
  const days = ({ from, to }) => `${from.slice(5, 10)} ${to.slice(5, 10)}`

  test('ranks by the tuned part alone', async () => {
    const rows = await sweep(run, period)
    expect(rows.map(({ input, heldOut }) => [input.n, heldOut.metrics.returnPercent])).toEqual([
      [3, -3],
      [2, -2],
      [1, -1],
    ])
    expect([days(rows[0].tuned), days(rows[0].heldOut)]).toEqual(['01-01 03-11', '03-11 04-10'])
  })

  test('walks forward, trying each choice on the window after it', async () => {
    const rows = await sweep(run, { ...period, windows: 2 })
    expect(rows.map(({ input, tuned, heldOut }) => [input.n, days(tuned), days(heldOut)])).toEqual([
      [3, '01-01 03-01', '03-01 03-21'],
      [3, '01-21 03-21', '03-21 04-10'],
    ])
  })
})

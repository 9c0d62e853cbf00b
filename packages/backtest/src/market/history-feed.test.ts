import { describe, expect, test } from 'vitest'
import { FREE, fillsOf, graphOf, hour, hourly, once, symbol, walk } from '../../test/history.ts'
import { backtest } from '../index.ts'

const buy = (ctx, more = {}) =>
  ctx.call('cex_place_order', { symbol, side: 'buy', type: 'market', amount: '1', ...more })
const bracket =
  (more = {}) =>
  (ctx) =>
    ctx.call('cex_place_bracket', { symbol, amount: '1', stopLoss: '95', takeProfit: '110', ...more })

describe('fills', () => {
  test('a market order fills at the next open, with a fee and slippage unless they are set to zero', async () => {
    const rows = [100, [100.2, 105, 99, 104], 104]
    expect((await once(rows, buy)).fills).toMatchObject([{ time: hour(1), price: '100.2', fee: '0' }])
    const { fills, metrics } = await once(rows, buy, { feeRate: undefined, slippageBps: undefined })
    expect(fills).toMatchObject([{ price: '100.2501', fee: '0.1002501' }])
    expect(Number(metrics.finalUsd)).toBeCloseTo(10_000 - 100.2501 + 0.999 * 104, 6)
  })

  test('an order in the middle of a candle waits for the next open', async () => {
    const report = await once([100, 100, 100.3, 100], (ctx) => ctx.sleep(60_000).then(() => buy(ctx)))
    expect(fillsOf(report)).toEqual(['2 buy 100.3'])
  })

  test('a market order meets a jump between a close and the next open', async () => {
    expect(fillsOf(await once([100, 100.4, 100], buy))).toEqual(['1 buy 100.4'])
  })

  test.each([
    ['at its price when touched', [99, 99, 97, 98], '2 buy 97'],
    ['at a better open', [96, 99, 96, 98], '2 buy 96'],
  ])('a limit fills %s', async (_, candle, fill) => {
    const report = await once([100, [100, 100, 97.01, 99], candle, 98], (ctx) =>
      buy(ctx, { type: 'limit', price: '97' }),
    )
    expect(fillsOf(report)).toEqual([fill])
  })

  test.each([
    ['a stop triggers on the low, whatever the close', [100, 101, 94, 100], '2 sell 95'],
    ['a stop that the price jumped over fills at the open', [90, 92, 88, 91], '2 sell 90'],
    ['a candle that touches both legs takes the stop', [100, 115, 94, 114], '2 sell 95'],
    ['a target fills when touched', [100, 111, 99, 100], '2 sell 110'],
  ])('%s', async (_, candle, exit) => {
    expect(fillsOf(await once([100, 100, candle, 100, 100], bracket()))).toEqual(['1 buy 100', exit])
  })

  test('a stop guards the very candle of a market entry', async () => {
    expect(fillsOf(await once([100, [100, 101, 94, 100], 100, 100], bracket()))).toEqual(['1 buy 100', '1 sell 95'])
  })

  test('a limit entry takes no profit from a high that may have come before it', async () => {
    const report = await once([100, 100, [100, 112, 97, 99], 99, [99, 110, 99, 105], 105], bracket({ price: '98' }))
    expect(fillsOf(report)).toEqual(['2 buy 98', '4 sell 110'])
  })

  test('a limit entry is stopped by a low that must have come after it', async () => {
    const report = await once([100, 100, [100, 112, 90, 105], 105, 105], bracket({ price: '98' }))
    expect(fillsOf(report)).toEqual(['2 buy 98', '2 sell 95'])
  })
})

describe('what tools see', () => {
  test('only closed candles, of any timeframe, and the last close as the price', async () => {
    let seen: unknown[]
    await once([1, 2, [3, 9, 3, 3], 4, 5, 6, 7, 8, 9], async (ctx) => {
      await ctx.sleep(5.5 * 3_600_000)
      const candles = async (timeframe) => (await ctx.call('cex_get_candles', { symbol, timeframe })).candles
      const sma = await ctx.call('cex_get_indicator', { symbol, timeframe: '1h', indicator: 'sma', period: 2 })
      const { price } = await ctx.call('cex_get_price', { symbol })
      seen = [price, sma.latest.value, (await candles('1h')).at(-1).time, await candles('4h')]
    })
    const first = { time: hour(0), open: '1', high: '9', low: '1', close: '4', volume: '4000', closed: true }
    expect(seen).toEqual(['6', 5.5, hour(5), [first]])
  })

  test.each([210, 223, 236])('changing every candle from %i on changes nothing before it', async (cut) => {
    async function seenOn(rows: number[][]) {
      const seen = new Map<number, unknown>()
      const graph = graphOf(async (ctx) => {
        for (let turn = 0; turn < 26; turn++) {
          const now = Number(await ctx.now())
          const read = [
            await ctx.call('cex_get_price', { symbol }),
            await ctx.call('cex_get_order_book', { symbol }),
            await ctx.call('cex_get_candles', { symbol, timeframe: '4h', limit: 3 }),
            await ctx.call('cex_get_candles', { symbol, timeframe: '1h', since: hour(205) }),
            await ctx.call('cex_get_indicator', { symbol, timeframe: '1h', indicator: 'rsi' }),
            await ctx.call('cex_get_portfolio', {}),
          ]
          seen.set(now, read)
          if (turn % 4 === 0) await bracket({ stopLoss: '2%', takeProfit: '2%' })(ctx)
          await ctx.sleep(1.5 * 3_600_000)
        }
      })
      const report = await backtest(graph, {}, { candles: { [symbol]: hourly(rows) }, from: hour(200), ...FREE })
      const isEarlier = ({ time }) => time < hour(cut)
      const early = [...seen].filter(([now]) => now <= Date.parse(hour(cut)))
      return { all: report.fills, before: [early, report.fills.filter(isEarlier), report.equity.filter(isEarlier)] }
    }
    const rows = walk(250)
    const lift = (row: number[], index: number) => row.map((price) => price * (1 + (index - cut + 1) / 500))
    const real = await seenOn(rows)
    const other = await seenOn(rows.map((row, index) => (index < cut ? row : lift(row, index))))
    expect(real.before.every((list) => list.length > 0)).toBe(true)
    expect(other.before).toEqual(real.before)
    expect(other.all).not.toEqual(real.all)
  })
})

import { defineStrategy } from '@capstan/toolkit-cex'
import { expect, test } from 'vitest'
import { fillsOf, once, symbol } from '../test/history.ts'

const dip = defineStrategy({
  name: 'dip',
  symbols: [symbol],
  timeframe: '1h',
  amount: '1',
  stopLoss: '10%',
  enter: (market) => market.close === 101,
  exit: (market) => market.close === 102,
})

test("a strategy's exit takes its stop away, so coins that it did not buy are never sold", async () => {
  const report = await once([100, 100, 101, 101, 102, 102, 88, 88], async (ctx) => {
    await ctx.call('cex_place_order', { symbol, side: 'buy', type: 'market', amount: '5' })
    await ctx.run(dip, {})
  })
  expect(fillsOf(report)).toEqual(['1 buy 100', '3 buy 101', '5 sell 102'])
})

test('a strategy whose stop a person has moved still holds its position, and sells only that', async () => {
  const report = await once([100, 100, 101, 101, 101, 101, 101, 102, 102, 102], async (ctx) => {
    await ctx.call('cex_place_order', { symbol, side: 'buy', type: 'market', amount: '5' })
    const moving = ctx.sleep(3.5 * 3_600_000).then(() => ctx.call('cex_protect', { symbol, stopLoss: '95' }))
    await Promise.all([ctx.run(dip, {}), moving])
  })
  expect(fillsOf(report)).toEqual(['1 buy 100', '3 buy 101', '8 sell 102'])
  expect(report.fills.at(-1).amount).toBe('1')
})

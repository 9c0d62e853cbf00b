import { readFileSync } from 'node:fs'
import { defineStrategy } from '@capstan/toolkit-cex'
import { describe, expect, test } from 'vitest'
import { hasSharedData, sharedData } from '../../../test/shared-data.ts'
import { FREE } from '../test/history.ts'
import { smaCross } from '../test/sma-cross.ts'
import { backtest, readCandles } from './index.ts'

const strategy = defineStrategy({
  name: 'sma-cross',
  symbols: ['BTC/USD'],
  timeframe: '4h',
  amount: '0.1',
  enter: (market) => market.sma(20) > market.sma(50),
  exit: (market) => market.sma(20) < market.sma(50),
})

describe.skipIf(!hasSharedData)('the fills on which backtrader and Freqtrade agree', () => {
  test.each([
    ['a strategy', strategy],
    ['a graph of tool calls', smaCross],
  ])('%s gives all 345', async (_, graph) => {
    const candles = { 'BTC/USD': await readCandles(sharedData('prices/coinbase-btc-usd-4h.csv')) }
    const terms = { from: '2019-01-01', to: '2025-10-01', balances: { USD: '100000' }, ...FREE }
    const { fills, equity, metrics } = await backtest(graph, {}, { candles, ...terms })

    const [head, ...rows] = readFileSync(sharedData('backtests/sma-cross-fills.csv'), 'utf8').trim().split(/\r?\n/)
    const expected = rows.map((row) =>
      Object.fromEntries(row.split(',').map((cell, at) => [head.split(',')[at], cell])),
    )
    const essence = ({ time, side, price }) => [Date.parse(time), side, Number(price)]
    expect(expected).toHaveLength(345)
    expect(fills.map(essence)).toEqual(expected.map(essence))
    expect(new Set(fills.map(({ amount }) => amount))).toEqual(new Set(['0.1']))
    expect(equity).toHaveLength(14_790)
    expect(Number(metrics.finalUsd)).toBeCloseTo(105_319.26, 2)
  })
})

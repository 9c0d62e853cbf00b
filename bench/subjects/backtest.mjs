// A user's whole program: it reads a file of candles, and backtests a crossing of two averages under a policy.
import { load } from './load.mjs'

const { file, timeframe, from, to, byHand } = JSON.parse(process.argv[2])
const { backtest, readCandles } = await load('@capstan/backtest')
const { spendPolicy } = await load('@capstan/core')
const { defineStrategy } = await load('@capstan/toolkit-cex')

const graph = byHand
  ? (await import('../../packages/backtest/test/sma-cross.ts')).smaCross
  : defineStrategy({
      name: 'sma-cross',
      symbols: ['BTC/USD'],
      timeframe,
      amount: '0.1',
      enter: (market) => market.sma(20) > market.sma(50),
      exit: (market) => market.sma(20) < market.sma(50),
    })
const policy = spendPolicy({ maxPerActionUsd: '20000', maxPerDayUsd: '1000000' })
const terms = { from, to, balances: { USD: '100000' }, feeRate: '0', slippageBps: 0, policy }
const { fills, metrics } = await backtest(graph, {}, { candles: { 'BTC/USD': await readCandles(file) }, ...terms })

const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
const used = { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 }
console.log(JSON.stringify({ fills: fills.length, final: Number(metrics.finalUsd), ...used }))

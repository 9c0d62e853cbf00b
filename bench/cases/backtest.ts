import { deepEqual } from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Case, Row, Sample, Setting } from '../harness/case.ts'
import { fromRoot, inFolder, node, ourFlags } from '../harness/process.ts'

/** What a subject prints. */
type Printed = Record<'fills' | 'final' | 'cpuMs' | 'peakMb', number>

const HISTORY = fromRoot('../shared/data/prices/coinbase-btc-usd-4h.csv')
const PERIOD = { from: '2019-01-01', to: '2025-10-01' }
const VENV = fromRoot('bench/peers/node_modules/.backtrader')
const MINUTE = 60_000

/** Writes a random walk, the same each time, and gives its path. */
function generated(folder: string, count: number, length: number): string {
  let [seed, close] = [1, 30_000]
  function random(): number {
    seed = (seed * 48_271) % 2_147_483_647
    return seed / 2_147_483_647
  }
  const rows = Array.from({ length: count }, (_, index) => {
    const open = close
    close = Math.round(open * (99.9 + random() / 5)) / 100
    const prices = [open, Math.max(open, close) + random() * 9, Math.min(open, close) - random() * 9, close]
    return [
      Date.UTC(2016, 5) + index * length,
      ...prices.map((price) => price.toFixed(2)),
      (1 + random() * 50).toFixed(8),
    ]
  })
  const file = join(folder, 'candles.csv')
  writeFileSync(file, ['time,open,high,low,close,volume', ...rows].join('\n'))
  return file
}

async function ours(setting: Setting, cwd: string, params: object): Promise<Printed> {
  const args = [...ourFlags(setting), fromRoot('bench/subjects/backtest.mjs'), JSON.stringify(params)]
  return JSON.parse((await node(args, { cwd, limitMs: 5 * MINUTE })).stdout)
}

function backtrader(file: string, { from, to }: typeof PERIOD): Printed {
  if (!existsSync(join(VENV, 'bin/btrun'))) {
    execFileSync('python3', ['-m', 'venv', VENV])
    execFileSync(join(VENV, 'bin/pip'), ['install', '--quiet', 'backtrader==1.9.78.123'])
  }
  return JSON.parse(`${execFileSync(join(VENV, 'bin/python'), [fromRoot('bench/peers/sma_cross.py'), file, from, to])}`)
}

function besideBacktrader(setting: Setting): Case {
  const period = setting.quick ? { ...PERIOD, to: '2019-02-01' } : PERIOD
  let agreed: unknown
  const row = (label: string, run: (file: string, folder: string) => Printed | Promise<Printed>): Row => ({
    label,
    peer: label === 'backtrader',
    measure: () =>
      inFolder(async (folder) => {
        const file = existsSync(HISTORY) ? HISTORY : generated(folder, 20_500, 240 * MINUTE)
        const { fills, final, cpuMs, peakMb } = await run(file, folder)
        const result = { fills, final: Math.round(final) }
        agreed ??= result
        deepEqual(result, agreed)
        return { value: cpuMs, peakMb }
      }),
  })
  return {
    name: 'backtest',
    title: 'A cold backtest of 14,790 four-hour candles, CPU time',
    unit: 'ms',
    rounds: 9,
    rows: [
      row('defineStrategy', (file, folder) => ours(setting, folder, { file, timeframe: '4h', ...period })),
      row('A graph that journals each candle', (file, folder) =>
        ours(setting, folder, { file, byHand: true, ...period }),
      ),
      row('backtrader', (file) => backtrader(file, period)),
    ],
    judge: (median) => [
      {
        claim: 'Cold backtest: lead over backtrader',
        measured: median('backtrader') / median('defineStrategy'),
        unit: '×',
        atLeast: 1,
      },
    ],
  }
}

function longHistory(setting: Setting): Case {
  const measure = (count: number): Promise<Sample> =>
    inFolder(async (folder) => {
      const { cpuMs, peakMb } = await ours(setting, folder, { file: generated(folder, count, MINUTE), timeframe: '1m' })
      return { value: (cpuMs * 1000) / count, peakMb }
    })
  const sizes = { '10,000 candles': 1e4, '100,000 candles': 1e5, '1,000,000 candles': 1e6 }
  return {
    name: 'scale-candles',
    title: 'A one-minute candle of a cold backtest, CPU time',
    unit: 'µs',
    rounds: 1,
    rows: Object.entries(sizes).map(([label, count]) => ({
      label,
      measure: () => measure(setting.quick ? 200 : count),
    })),
    judge: (median) => [
      {
        claim: 'A candle, from 100,000 candles to a million',
        measured: median('1,000,000 candles') / median('100,000 candles'),
        unit: '×',
        atMost: 1.5,
      },
      {
        claim: 'Peak memory for a million candles',
        measured: median('1,000,000 candles', 'peakMb'),
        unit: 'MB',
        atMost: 500,
      },
    ],
  }
}

/** Whole processes that read a file of candles and backtest it. */
export const backtestCases = (setting: Setting): Case[] => [besideBacktrader(setting), longHistory(setting)]

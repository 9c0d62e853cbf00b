import { availableParallelism } from 'node:os'
import { type BacktestOptions, lengthOf, readMoment, type SweepRow, sweep, type Trial } from '@capstan/backtest'
import { suggest } from '@capstan/core'
import { progressBar } from '../terminal/progress-bar.ts'
import { type BacktestFlags, pairsOf, usage } from './backtest-flags.ts'
import type { Subject } from './subject.ts'
import { trialPool } from './trial-pool.ts'

/** With no `--from`, this much of the candles is warm-up, so that every trial starts at the same time. */
const WARM_UP_SHARE = 0.1

/** A value from the command line, of the type that the input already has. */
function typedLike(present: unknown, text: string, name: string): unknown {
  if (typeof present === 'string' || (present === undefined && !/^(true|false)$/.test(text))) return text
  if (Array.isArray(present)) return [text]
  if (typeof present === 'number' && /^-?\d*\.?\d+$/.test(text)) return Number(text)
  if (typeof present !== 'number' && /^(true|false)$/.test(text)) return text === 'true'
  throw usage(`--sweep ${name} needs a ${typeof present} for each value, and "${text}" is none.`)
}

function gridOf(texts: string[], values: Subject['values']): Record<string, unknown[]> {
  const axes = pairsOf(texts, '--sweep', 'period=10,20,50').map(([name, list]) => {
    if (!Object.hasOwn(values, name))
      throw usage(`The graph has no input "${name}".`, suggest(name, Object.keys(values)))
    const given = new Set(list.split(',').map((text) => text.trim()))
    given.delete('')
    return [name, [...given].map((text) => typedLike(values[name], text, name))]
  })
  return Object.fromEntries(axes)
}

function periodOf({ candles, from, to }: BacktestOptions): { from: number; to: number } {
  const lists = Object.values(candles)
  const timeAt = (index: number): number[] => lists.map((list) => new Date(list.at(index)?.time ?? 0).getTime())
  const [first, last] = [Math.max(...timeAt(0)), Math.max(...timeAt(-1))]
  const closes = 2 * last - Math.max(...timeAt(-2))
  const end = Math.min(to === undefined ? closes : readMoment('to', to), closes)
  const unit = lengthOf(end - first > lengthOf('100d') ? '1d' : '1m')
  const warm = Math.ceil((first + (end - first) * WARM_UP_SHARE) / unit) * unit
  return { from: from === undefined ? warm : Math.max(readMoment('from', from), first), to: end }
}

export const trialsOf = (subject: Subject, options: BacktestOptions) => (trial: Trial) =>
  subject.run({ ...options, from: trial.from, to: trial.to }, trial.input)

/** Runs the grid of `--sweep` on every core. */
export async function runSweep(flags: BacktestFlags, subject: Subject, options: BacktestOptions): Promise<SweepRow[]> {
  const grid = gridOf(flags.sweep ?? [], subject.values)
  const windows = flags.walkForward
  const size = Object.values(grid).reduce((product, values) => product * values.length, 1)
  const total = windows ? windows * (size + 1) : size * 2
  const pool = trialPool(trialsOf(subject, options))
  const bar = progressBar('Sweeping')
  let done = 0
  const run = (trial: Trial) => pool.run(trial).finally(() => bar.show(++done / total))
  try {
    bar.show(0)
    return await sweep(run, { grid, windows, ...periodOf(options), concurrency: availableParallelism() })
  } finally {
    bar.end()
    pool.close()
  }
}

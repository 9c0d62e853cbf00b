import { CapstanError, checkOptions } from '@capstan/core'
import { iso } from './candles/candle.ts'
import { type Moment, readMoment } from './market/period.ts'
import { DAY } from './market/timeframe.ts'
import type { BacktestReport } from './report/report.ts'

type Input = Record<string, unknown>
type Result = Pick<BacktestReport, 'from' | 'to' | 'metrics' | 'warnings'>

/** One backtest of a sweep. */
export interface Trial {
  input: Input
  from: string
  to: string
}

/** Options of {@link sweep}. */
export interface SweepOptions {
  /** The values to try for each input. Every combination is tried. */
  grid: Record<string, readonly unknown[]>
  from: Moment
  to: Moment
  /** Walks forward through this many windows, in place of holding out the last 30% once. */
  windows?: number
  /** How many trials may be going at once. Default 1. */
  concurrency?: number
}

/** One set of inputs: its result on the part that it is chosen by, and on the part after that. */
export interface SweepRow {
  input: Input
  tuned: Result
  heldOut: Result
}

const MAX_TRIALS = 10_000
const HELD_OUT = 0.3
/** A window is tuned on three parts of the period, and tried on the next. */
const TUNED_PARTS = 3

const invalid = (message: string): CapstanError => new CapstanError('INVALID_OPTION', message)

function combinations(grid: SweepOptions['grid'], times: number): Input[] {
  const axes = Object.entries(grid ?? {})
  if (axes.length === 0 || axes.some(([, values]) => !Array.isArray(values) || values.length === 0)) {
    throw invalid('A sweep needs a list of values for each input, as in { period: [10, 20] }.')
  }
  const count = axes.reduce((product, [, values]) => product * values.length, times)
  if (count > MAX_TRIALS) throw invalid(`This sweep is ${count} backtests, and the limit is ${MAX_TRIALS}.`)
  const extend = (inputs: Input[], [name, values]: (typeof axes)[number]): Input[] =>
    inputs.flatMap((input) => values.map((value) => ({ ...input, [name]: value })))
  return axes.reduce(extend, [{}])
}

/** The time at a share of a period, on a whole day where the period is long. */
function cutter(options: SweepOptions): (share: number) => string {
  const [from, to] = [readMoment('from', options.from), readMoment('to', options.to)]
  if (from >= to) throw new CapstanError('INVALID_TIME', '"from" must be earlier than "to".')
  const unit = [DAY, 3_600_000, 60_000].find((each) => to - from >= 100 * each) ?? 1000
  return (share) => iso(share === 0 ? from : share === 1 ? to : Math.round((from + (to - from) * share) / unit) * unit)
}

async function runAll(run: (trial: Trial) => Promise<Result>, trials: Trial[], concurrency: number): Promise<Result[]> {
  const results: Result[] = []
  const queue = trials.entries()
  async function lane(): Promise<void> {
    for (const [index, trial] of queue) {
      const { from, to, metrics, warnings } = await run(trial)
      results[index] = { from, to, metrics, warnings }
    }
  }
  await Promise.all(Array.from({ length: concurrency }, lane))
  return results
}

const byTunedReturn = (a: { tuned: Result }, b: { tuned: Result }): number =>
  b.tuned.metrics.returnPercent - a.tuned.metrics.returnPercent

/**
 * Tries a grid of inputs, and gives a row for each, best return first. With `windows` it gives a row for each window:
 * the inputs that were best before it. The held-out part never has a say in the order or the choice.
 *
 * @example
 * const candles = { 'BTC/USDT': await readCandles('btc-4h.csv') }
 * const rows = await sweep(({ input, from, to }) => backtest(bot, input, { candles, from, to }), {
 *   grid: { period: [10, 20, 50] },
 *   from: '2020-01-01',
 *   to: '2025-01-01',
 * })
 */
export async function sweep(run: (trial: Trial) => Promise<Result>, options: SweepOptions): Promise<SweepRow[]> {
  checkOptions(options, ['grid', 'from', 'to', 'windows', 'concurrency'], { of: 'sweep' })
  const { windows, concurrency = 1 } = options
  const isCount = (count: number): boolean => Number.isInteger(count) && count >= 1 && count <= 1000
  if (!isCount(windows ?? 1) || !isCount(concurrency)) throw invalid('windows and concurrency must be from 1 to 1000.')
  const inputs = combinations(options.grid, windows ?? 2)
  const cut = cutter(options)
  const trial = (input: Input, from: number, to: number): Trial => ({ input, from: cut(from), to: cut(to) })

  if (windows === undefined) {
    const trials = inputs.flatMap((input) => [trial(input, 0, 1 - HELD_OUT), trial(input, 1 - HELD_OUT, 1)])
    const results = await runAll(run, trials, concurrency)
    const rows = inputs.map((input, index) => ({ input, tuned: results[2 * index], heldOut: results[2 * index + 1] }))
    return (rows as SweepRow[]).sort(byTunedReturn)
  }

  const parts = windows + TUNED_PARTS
  const firsts = Array.from({ length: windows }, (_, first) => first)
  const tuning = firsts.flatMap((first) =>
    inputs.map((input) => trial(input, first / parts, (first + TUNED_PARTS) / parts)),
  )
  const tuned = await runAll(run, tuning, concurrency)
  const chosen = firsts.map((first) => {
    const rows = inputs.map((input, index) => ({ input, tuned: tuned[first * inputs.length + index] as Result }))
    return rows.sort(byTunedReturn)[0] as Omit<SweepRow, 'heldOut'>
  })
  const trying = chosen.map(({ input }, first) =>
    trial(input, (first + TUNED_PARTS) / parts, (first + TUNED_PARTS + 1) / parts),
  )
  const heldOut = await runAll(run, trying, concurrency)
  return chosen.map((row, first) => ({ ...row, heldOut: heldOut[first] as Result }))
}

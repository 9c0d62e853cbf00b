import { CapstanError, type Graph, type Schedule } from '@capstan/core'
import { type Period, periodOf, toMarkets } from './market/period.ts'
import type { Series } from './market/series.ts'
import { buildReport } from './report/build-report.ts'
import type { BacktestReport } from './report/report.ts'
import { valuationOf } from './report/valuation.ts'
import { type BacktestOptions, checkBacktest, termsOf } from './run/options.ts'
import { type Subject, simulate } from './run/simulate.ts'
import { WarmUpError } from './run/warm-up.ts'

/** The warm-up that a graph needs in all. It fails at the first thing that it lacks, so it is tried again from there. */
async function fullNeed(
  first: WarmUpError,
  period: Period,
  run: (period: Period) => Promise<unknown>,
): Promise<WarmUpError> {
  const start = first.readyAt
  if (start === undefined || start >= period.end) return first
  const next = await run({ ...period, start, end: start + 1 }).catch((error: unknown) => error)
  if (!(next instanceof WarmUpError) || (next.readyAt ?? Infinity) <= start) return first
  return fullNeed(new WarmUpError({ ...next.shortfall, at: first.shortfall.at }), period, run)
}

/** With no `from`, it starts again later until it has its warm-up. */
async function tryOn(subject: Subject, markets: Series[], options: BacktestOptions): Promise<BacktestReport> {
  const terms = termsOf(options, markets)
  const probe = (period: Period): Promise<unknown> =>
    simulate(subject, period, terms, { ...options, onProgress: undefined })
  for (let period = periodOf(markets, options); ; ) {
    const valuation = valuationOf(period, terms.balances)
    try {
      const outcome = await simulate(subject, period, terms, options)
      return buildReport({ subject, period, terms, valuation, outcome, asked: options })
    } catch (error) {
      if (!(error instanceof WarmUpError)) throw error
      const start = error.readyAt ?? Infinity
      const canMove = options.from === undefined && start > period.start && start < period.end
      if (!canMove) throw await fullNeed(error, period, probe)
      period = { ...period, start }
    }
  }
}

/** Tells the two ways to call `backtest` apart. */
function subjectOf(what: unknown, rest: unknown[]): [Subject, BacktestOptions] {
  if (typeof what !== 'object' || !what || !('cron' in what || 'version' in what)) {
    throw new CapstanError('INVALID_GRAPH', 'A backtest needs a graph or a schedule.', {
      hint: 'Did you call compile()?',
    })
  }
  if ('cron' in what) return [{ schedule: what as Schedule }, rest[0] as BacktestOptions]
  return [{ graph: what as Graph, input: rest[0] }, rest[1] as BacktestOptions]
}

/**
 * Runs a graph on past candles, on the real runtime and policy, with a simulated clock and market. It can never trade.
 *
 * @example
 * const report = await backtest(bot, {}, { candles: { 'BTC/USDT': await readCandles('btc-4h.csv') }, from: '2019-01-01' })
 * console.log(report.metrics.returnPercent, report.warnings)
 */
export function backtest<Input, Output>(
  graph: Graph<Input, Output>,
  input: NoInfer<Input>,
  options: BacktestOptions,
): Promise<BacktestReport<Output>>
/** Fires a schedule through past candles. */
export function backtest<Input, Output>(
  schedule: Schedule<Input, Output>,
  options: BacktestOptions,
): Promise<BacktestReport>
export async function backtest(what: unknown, ...rest: unknown[]): Promise<BacktestReport> {
  const [subject, options] = subjectOf(what, rest)
  checkBacktest(options)
  return tryOn(subject, toMarkets(options.candles), options)
}

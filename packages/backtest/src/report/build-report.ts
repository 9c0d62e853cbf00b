import { iso } from '../candles/candle.ts'
import { at } from '../candles/sheet.ts'
import type { Moment, Period } from '../market/period.ts'
import { countUpTo, firstFrom, type Series } from '../market/series.ts'
import { DAY, lengthOf } from '../market/timeframe.ts'
import type { Terms } from '../run/options.ts'
import type { Outcome, Subject } from '../run/simulate.ts'
import { type Curves, curvesOf } from './curves.ts'
import { deepest, money, returnOf, rounded, sharpeOf } from './figures.ts'
import type { BacktestFill, BacktestReport, Gap, Metrics } from './report.ts'
import { type Trading, tradingOf } from './trades.ts'
import type { Valuation } from './valuation.ts'
import { warningsOf } from './warnings.ts'

interface Parts {
  subject: Subject
  period: Period
  terms: Terms
  valuation: Valuation
  outcome: Outcome
  asked: { from?: Moment; to?: Moment }
}

const LARGE_SHARE = 0.1

/** What a report's page draws, which is too large for the report itself. */
export const drawings = new WeakMap<BacktestReport, { period: Period; curves: Curves }>()

function gapsOf(series: Series, start: number): Gap[] {
  const { symbol, time, end, open, close } = series
  const gaps: Gap[] = []
  for (let index = Math.max(firstFrom(series, start), 1); index < time.length; index++) {
    const [from, to] = [at(end, index - 1), at(time, index)]
    if (from === to) continue
    const jumpPercent = rounded((at(open, index) / at(close, index - 1) - 1) * 100)
    gaps.push({ symbol, from: iso(from), to: iso(to), missing: (to - from) / lengthOf(series.timeframe), jumpPercent })
  }
  return gaps
}

function isLarge({ symbol, time, amount }: BacktestFill, { markets }: Period): boolean {
  const series = markets.find((each) => each.symbol === symbol) as Series
  return Number(amount) > LARGE_SHARE * at(series.volume, countUpTo(series.time, Date.parse(time)) - 1)
}

function metricsOf(
  { time, equity, hold }: Curves,
  { profits, fills, feesUsd }: Trading,
  { period, outcome }: Parts,
): Metrics {
  const days = (period.end - period.start) / DAY
  const growth = 1 + returnOf(equity) / 100
  const wins = profits.filter((profit) => profit > 0)
  const won = wins.reduce((sum, profit) => sum + profit, 0)
  const lost = profits.reduce((sum, profit) => sum - Math.min(profit, 0), 0)
  return {
    startUsd: money(at(equity, 0)),
    finalUsd: money(at(equity, equity.length - 1)),
    returnPercent: rounded(returnOf(equity)),
    yearlyReturnPercent: days < 30 ? null : rounded((growth ** (365 / days) - 1) * 100),
    holdReturnPercent: rounded(returnOf(hold)),
    maxDrawdownPercent: rounded(deepest(equity)),
    holdMaxDrawdownPercent: rounded(deepest(hold)),
    sharpe: sharpeOf(time, equity),
    holdSharpe: sharpeOf(time, hold),
    trades: profits.length,
    winRatePercent: profits.length > 0 ? rounded((wins.length / profits.length) * 100) : null,
    profitFactor: lost > 0 ? rounded(won / lost) : null,
    feesUsd: money(feesUsd),
    asks: outcome.asked.approvals,
    denials: outcome.denied.length,
    largeFills: fills.filter((fill) => isLarge(fill, period)).length,
  }
}

export function buildReport(parts: Parts): BacktestReport {
  const { subject, period, terms, valuation, outcome } = parts
  const { currency } = valuation
  const { denied, rejected, failures, models, output } = outcome
  const trading = tradingOf(outcome.fills, valuation, terms.balances, period.start)
  const curves = curvesOf(period, valuation, terms.balances, trading)
  const metrics = metricsOf(curves, trading, parts)
  const gaps = period.markets.flatMap((series) => gapsOf(series, period.start))
  const pointAt = (time: number, index: number) => ({ time: iso(time), usd: money(at(curves.equity, index + 1)) })
  let equity: BacktestReport['equity'] | undefined
  const report: BacktestReport = {
    warnings: warningsOf({ metrics, gaps, currency, outcome, period }, parts.asked),
    name: 'graph' in subject ? subject.graph.name : subject.schedule.name,
    from: iso(period.start),
    to: iso(period.end),
    currency,
    ...terms,
    metrics,
    fills: trading.fills,
    trades: trading.trades,
    // A million points take 100 MB as text, so they are made for whoever reads them.
    get equity() {
      equity ??= Array.from(curves.time.subarray(1), pointAt)
      return equity
    },
    denied,
    rejected,
    failures,
    gaps,
    models,
    ...(output !== undefined && { output }),
  }
  drawings.set(report, { period, curves })
  return report
}

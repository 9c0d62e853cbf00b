import { iso } from '../candles/candle.ts'
import { at } from '../candles/sheet.ts'
import { lastClose, type Moment, type Period, readMoment } from '../market/period.ts'
import { lengthOf } from '../market/timeframe.ts'
import type { Outcome } from '../run/simulate.ts'
import { describeShortfall } from '../run/warm-up.ts'
import type { BacktestReport, Gap } from './report.ts'

const ENOUGH_TRADES = 30

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`

function aboutGaps(gaps: Gap[]): string | false {
  if (gaps.length === 0) return false
  const missing = gaps.reduce((total, gap) => total + gap.missing, 0)
  const worst = gaps.reduce((a, b) => (Math.abs(b.jumpPercent) > Math.abs(a.jumpPercent) ? b : a))
  const jump = `${worst.symbol} moved ${Math.abs(worst.jumpPercent).toFixed(1)}% unseen from ${worst.from} to ${worst.to}`
  return `The data lacks ${count(missing, 'candle')}, in ${count(gaps.length, 'gap')}. ${jump}.`
}

function aboutCover({ markets, start, end }: Period, { from, to }: { from?: Moment; to?: Moment }): (string | false)[] {
  const opens = from === undefined ? start : readMoment('from', from)
  const closes = to === undefined ? end : readMoment('to', to)
  return markets.flatMap((series) => {
    const [first, last, length] = [at(series.time, 0), lastClose(series), lengthOf(series.timeframe)]
    return [
      first >= opens + length && `The candles of ${series.symbol} begin only at ${iso(first)}.`,
      last <= closes - length && `The candles of ${series.symbol} end at ${iso(last)}.`,
    ]
  })
}

type Facts = Pick<BacktestReport, 'metrics' | 'gaps' | 'currency'> & { outcome: Outcome; period: Period }

/** Every reason to doubt a result, most serious first. */
export function warningsOf(
  { metrics, gaps, currency, outcome, period }: Facts,
  asked: { from?: Moment; to?: Moment },
): string[] {
  const { models, failures, rejected, refusedTools, shortfall, skips } = outcome
  const [failure] = failures
  const [refusal] = rejected
  const skipped = skips.reduce((total, skip) => total + skip.count, 0)
  const { questions } = outcome.asked
  const warnings = [
    models.requests > 0 &&
      'A model took part, and a model may remember this history. The result can be better than any that it could have had at the time.',
    failure &&
      `${count(failures.length, 'run')} failed. "${failure.graph}" first did at ${failure.time}: ${failure.message}`,
    refusedTools.length > 0 && `These tools were called, and do not run in a backtest: ${refusedTools.join(', ')}.`,
    refusal && `The market refused ${count(rejected.length, 'order')}, first at ${refusal.time}: ${refusal.reason}`,
    skipped > 0 && `The schedule skipped ${count(skipped, 'firing')}. ${skips[0]?.summary}`,
    questions > 0 && `${count(questions, 'question')} to a person went unanswered.`,
    metrics.trades < ENOUGH_TRADES &&
      `Too few trades to tell skill from luck: ${metrics.trades}, where ${ENOUGH_TRADES} is a start.`,
    metrics.largeFills > 0 &&
      `${count(metrics.largeFills, 'fill')} took over a tenth of a candle's volume, and would have moved the price.`,
    aboutGaps(gaps),
    ...aboutCover(period, asked),
    shortfall &&
      `The warm-up was short, so early decisions may differ from live ones. As late as ${describeShortfall(shortfall)}`,
    currency !== 'USD' && `No market has a price in dollars, so values are in ${currency}.`,
  ]
  return warnings.filter((warning) => typeof warning === 'string')
}

import type { BacktestReport, SweepRow } from '@capstan/backtest'
import { table } from './table.ts'

const fixed = (value: number | string | null): string => (value === null ? '-' : Number(value).toFixed(2))
const percent = (value: number | null): string => (value === null ? '-' : `${fixed(value)}%`)
const when = (time: string): string => time.slice(0, 16).replace('T00:00', '').replace('T', ' ')
const span = ({ from, to }: { from: string; to: string }): string => `${when(from)} to ${when(to)}`
const named = (input: SweepRow['input']): string =>
  Object.entries(input)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ')

/** A backtest's figures, beside those of holding. */
export function summaryText(report: BacktestReport, symbols: string[]): string {
  const { name, metrics, currency, feeRate, slippageBps, models } = report
  const held = Number(metrics.startUsd) * (1 + metrics.holdReturnPercent / 100)
  const rows = [
    ['', 'Strategy', 'Buy and hold'],
    [`Final value, ${currency}`, fixed(metrics.finalUsd), fixed(held)],
    ['Return', percent(metrics.returnPercent), percent(metrics.holdReturnPercent)],
    ['Deepest drawdown', percent(metrics.maxDrawdownPercent), percent(metrics.holdMaxDrawdownPercent)],
    ['Sharpe ratio', fixed(metrics.sharpe), fixed(metrics.holdSharpe)],
    ['Trades', `${metrics.trades}`],
    ['Won', percent(metrics.winRatePercent)],
    [`Fees, ${currency}`, fixed(metrics.feesUsd)],
  ]
  return [
    `${name} on ${symbols.join(', ')}, ${span(report)} UTC`,
    `From ${fixed(metrics.startUsd)} ${currency}, with a fee rate of ${feeRate} and slippage of ${slippageBps} bps.`,
    '',
    table(rows),
    '',
    `Fills: ${report.fills.length} (${metrics.largeFills} large). Asks, counted as approved: ${metrics.asks}. Denials: ${metrics.denials}.`,
    ...(models.requests > 0
      ? [`Model requests: ${models.requests} (${models.cached} cached), for ${models.usd} USD.`]
      : []),
  ].join('\n')
}

const figures = ({ metrics }: SweepRow['tuned']): string[] => [
  percent(metrics.returnPercent),
  percent(metrics.maxDrawdownPercent),
  `${metrics.trades}`,
]

/** Each set of inputs, with its held-out result beside it. */
export function sweepText(rows: SweepRow[]): string {
  const { tuned, heldOut } = rows[0] as SweepRow
  const head = ['Input', 'Tuned', 'Drawdown', 'Trades', 'Held out', 'Drawdown', 'Trades']
  const body = rows.map((row) => [named(row.input), ...figures(row.tuned), ...figures(row.heldOut)])
  const hold = [
    'buy and hold',
    ...[tuned, heldOut].flatMap(({ metrics }) => [
      percent(metrics.holdReturnPercent),
      percent(metrics.holdMaxDrawdownPercent),
      '',
    ]),
  ]
  return `Tuned on ${span(tuned)}, best first. Held out: ${span(heldOut)}.\n\n${table([head, ...body, hold])}`
}

/** Each window's choice, and what it then did. */
export function walkText(rows: SweepRow[]): string {
  const head = ['Held out', 'Best before it', 'Tuned', 'Held out', 'Drawdown', 'Trades', 'Buy and hold']
  const body = rows.map(({ input, tuned, heldOut }) => {
    return [
      span(heldOut),
      named(input),
      percent(tuned.metrics.returnPercent),
      ...figures(heldOut),
      percent(heldOut.metrics.holdReturnPercent),
    ]
  })
  const chained = (key: 'returnPercent' | 'holdReturnPercent'): string =>
    percent((rows.reduce((growth, { heldOut }) => growth * (1 + heldOut.metrics[key] / 100), 1) - 1) * 100)
  return table([head, ...body, ['compounded', '', '', chained('returnPercent'), '', '', chained('holdReturnPercent')]])
}

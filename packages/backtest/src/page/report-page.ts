import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { CapstanError } from '@capstan/core'
import { drawings } from '../report/build-report.ts'
import type { Curves } from '../report/curves.ts'
import { returnsBy } from '../report/figures.ts'
import type { BacktestReport } from '../report/report.ts'
import type { Refusal } from '../run/watched-store.ts'
import { chartData } from './chart-data.ts'
import { DRAW_CHARTS } from './draw-charts.ts'
import { type Content, Html, html, table } from './html.ts'
import { STYLE } from './style.ts'

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')

const fixed = (value: number | string): string =>
  Number(value).toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 })
const when = (time: string): string => time.slice(0, 16).replace('T', ' ')
const orDash = (value: number | null, unit = ''): string => (value === null ? '–' : fixed(value) + unit)

function signed(exact: number | string, unit = ''): Html {
  const value = Number(Number(exact).toFixed(2)) + 0
  const tone = value > 0 ? 'gain' : value < 0 && 'loss'
  return html`<span class="${tone}">${tone === 'gain' && '+'}${fixed(value)}${unit}</span>`
}

function uplot(file: string): Html {
  return new Html(readFileSync(createRequire(import.meta.url).resolve(`uplot/dist/${file}`), 'utf8'))
}

function summary({ metrics, currency }: BacktestReport): Html {
  const figures: [string, Content, string][] = [
    ['Return', signed(metrics.returnPercent, '%'), `holding ${fixed(metrics.holdReturnPercent)}%`],
    [`Final value, ${currency}`, fixed(metrics.finalUsd), `from ${fixed(metrics.startUsd)}`],
    ['Deepest drawdown', `${fixed(metrics.maxDrawdownPercent)}%`, `holding ${fixed(metrics.holdMaxDrawdownPercent)}%`],
    ['Sharpe ratio', orDash(metrics.sharpe), `holding ${orDash(metrics.holdSharpe)}`],
    ['Trades', metrics.trades, `${orDash(metrics.winRatePercent, '%')} won`],
    [`Fees, ${currency}`, fixed(metrics.feesUsd), `${metrics.asks} asks, ${metrics.denials} denials`],
  ]
  return html`<dl>${figures.map(([name, value, beside]) => html`<div><dt>${name}</dt><dd>${value}<small>${beside}</small></dd></div>`)}</dl>`
}

function monthlyReturns({ time, equity }: Curves): Html {
  const yearOf = (each: number): number => new Date(each).getUTCFullYear()
  const months = returnsBy((each) => yearOf(each) * 12 + new Date(each).getUTCMonth(), time, equity)
  const cell = (share: number | undefined): Content => share !== undefined && signed(share * 100)
  const years = [...returnsBy(yearOf, time, equity)]
  const rows = years.map(([year, share]) => [
    year,
    ...MONTHS.map((_, month) => cell(months.get(year * 12 + month))),
    cell(share),
  ])
  return table(['Year', ...MONTHS, 'All'], rows)
}

function trades(report: BacktestReport): Html {
  const head = ['Market', 'Opened', 'Closed', 'Amount', 'Entry', 'Exit', `Profit, ${report.currency}`, 'Return']
  const rows = report.trades.map(
    ({ symbol, openedAt, closedAt, amount, entryPrice, exitPrice, profitUsd, returnPercent }) => {
      const prices = [entryPrice, exitPrice].map((price) =>
        Number(price).toLocaleString('en', { maximumSignificantDigits: 7 }),
      )
      return [symbol, when(openedAt), when(closedAt), amount, ...prices, signed(profitUsd), signed(returnPercent, '%')]
    },
  )
  return table(head, rows, { empty: 'Nothing was sold.' })
}

function refusals(list: Refusal[]): Html {
  const rows = list.map(({ time, tool, code, reason }) => [when(time), tool, code, reason])
  return table(['Time', 'Tool', 'Code', 'Reason'], rows, { empty: 'Nothing.', kind: 'words' })
}

function gaps(report: BacktestReport): Html {
  const rows = report.gaps.map((gap) => [
    gap.symbol,
    when(gap.from),
    when(gap.to),
    gap.missing,
    signed(gap.jumpPercent, '%'),
  ])
  return table(['Market', 'From', 'To', 'Candles', 'Move'], rows)
}

/**
 * A report as one HTML page that opens offline.
 *
 * @example
 * const candles = { 'BTC/USDT': await readCandles('btc-4h.csv') }
 * const page = reportPage(await backtest(bot, {}, { candles }))
 */
export function reportPage(report: BacktestReport): string {
  const drawing = drawings.get(report)
  if (!drawing) throw new CapstanError('INVALID_INPUT', 'reportPage needs the very object that backtest returned.')
  const { period, curves } = drawing
  const { name, from, to, feeRate, slippageBps, warnings } = report
  const markets = period.markets.map(({ symbol, timeframe }, index) => {
    const key = html`<span class="buy">▲</span> bought <span class="sale">▼</span> sold`
    return html`<h2>${symbol} <small>${timeframe} candles, ${key}</small></h2><div class="market" id="market${index}"></div>`
  })
  // It holds numbers alone, so nothing in it can end the script.
  const data = new Html(JSON.stringify(chartData(period, curves, report.fills)))

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Backtest of ${name}</title>
<style>${uplot('uPlot.min.css')}${new Html(STYLE)}</style>
<h1>${name}</h1>
<p>Backtest from ${when(from)} to ${when(to)} UTC, with a fee of ${+(Number(feeRate) * 100).toFixed(6)}% and slippage of ${slippageBps / 100}%.</p>
${warnings.length > 0 && html`<ul>${warnings.map((warning) => html`<li>${warning}</li>`)}</ul>`}
${summary(report)}
<h2>Equity against holding <small>Drag to zoom, and double-click to go back.</small></h2><div id="equity"></div>
<h2>Drawdown</h2><div id="drawdown"></div>
${markets}
<h2>Monthly returns <small>in percent</small></h2>${monthlyReturns(curves)}
<h2>Trades</h2>${trades(report)}
<h2>Denied by the policy</h2>${refusals(report.denied)}
<h2>Refused by the market</h2>${refusals(report.rejected)}
<h2>Gaps in the data</h2>${gaps(report)}
<script>${uplot('uPlot.iife.min.js')}</script>
<script>const data = ${data}${new Html(DRAW_CHARTS)}</script>
</html>
`.text
}

import { at } from '../candles/sheet.ts'
import type { Period } from '../market/period.ts'
import { firstFrom, type Series } from '../market/series.ts'
import type { Curves } from '../report/curves.ts'
import { drawdowns } from '../report/figures.ts'
import type { BacktestFill } from '../report/report.ts'
import type { ChartData } from './draw-charts.ts'

const MAX_POINTS = 20_000
const MAX_CANDLES = 60_000

type Pick = (part: Float64Array) => number
const first: Pick = (part) => at(part, 0)
const last: Pick = (part) => at(part, part.length - 1)
const highest: Pick = (part) => part.reduce((a, b) => Math.max(a, b))
const lowest: Pick = (part) => part.reduce((a, b) => Math.min(a, b))
const brief = (value: number): number => Number(value.toPrecision(8))

/** A column in at most `count` values, each standing for a run of its neighbours. */
function thin(column: Float64Array, count: number, pick: Pick): number[] {
  const size = Math.ceil(column.length / count)
  return Array.from({ length: Math.ceil(column.length / size) }, (_, index) =>
    pick(column.subarray(index * size, (index + 1) * size)),
  )
}

function candlesOf(series: Series, start: number, count: number): number[][] {
  const from = firstFrom(series, start)
  const column = (values: Float64Array, pick: Pick): number[] => thin(values.subarray(from), count, pick)
  const prices = [
    column(series.open, first),
    column(series.high, highest),
    column(series.low, lowest),
    column(series.close, last),
  ]
  return [column(series.time, first).map((time) => time / 1000), ...prices]
}

/** What the charts draw, thinned so that the page stays a few megabytes. No low or drawdown is lost. */
export function chartData(
  { markets, start }: Period,
  { time, equity, hold }: Curves,
  fills: BacktestFill[],
): ChartData {
  const values = [equity, hold].map((curve) => thin(curve, MAX_POINTS, last).map(brief))
  const falls = [equity, hold].map((curve) =>
    thin(drawdowns(curve), MAX_POINTS, highest).map((fall) => -fall.toFixed(3)),
  )
  const count = Math.min(MAX_POINTS, Math.ceil(MAX_CANDLES / markets.length))
  const bySymbol = Map.groupBy(fills, ({ symbol }) => symbol)
  const marksOf = (symbol: string): number[][] =>
    (bySymbol.get(symbol) ?? []).map((fill) => [
      Date.parse(fill.time) / 1000,
      Number(fill.price),
      Number(fill.side === 'buy'),
    ])
  return {
    curves: [thin(time, MAX_POINTS, last).map((each) => each / 1000), ...values, ...falls],
    markets: markets.map((series) => ({ candles: candlesOf(series, start, count), fills: marksOf(series.symbol) })),
  }
}

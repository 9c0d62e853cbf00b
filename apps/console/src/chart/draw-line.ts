import { BaselineSeries, type UTCTimestamp } from 'lightweight-charts'
import { onGrid, type Point } from './on-grid.ts'
import { DOWN, themedChart, UP } from './themed-chart.ts'

/** Draws money over time, green above `base` and red below. Returns a function that removes it. */
export function drawLine(element: HTMLElement, points: readonly Point[], base: number): () => void {
  const chart = themedChart(element)
  const values = points.map(({ value }) => value)
  const digits = Math.max(...values) - Math.min(...values) >= 100 ? 0 : 2
  const formatter = (value: number) =>
    value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits })
  const line = chart.addSeries(BaselineSeries, {
    baseValue: { type: 'price', price: base },
    topLineColor: UP,
    topFillColor1: `${UP}48`,
    topFillColor2: `${UP}08`,
    bottomLineColor: DOWN,
    bottomFillColor1: `${DOWN}08`,
    bottomFillColor2: `${DOWN}48`,
    lineWidth: 2,
    priceLineVisible: false,
    priceFormat: { type: 'custom', formatter, minMove: 0.01 },
  })
  line.setData(onGrid(points) as { time: UTCTimestamp; value?: number }[])
  chart.timeScale().fitContent()
  return () => chart.remove()
}

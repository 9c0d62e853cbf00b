import { CandlestickSeries, HistogramSeries, LineSeries, type UTCTimestamp } from 'lightweight-charts'
import { type Line, toIndicators } from './indicators.ts'
import type { Candle } from './read-candles.ts'
import { DOWN, themedChart, UP } from './themed-chart.ts'

const BARE = { lastValueVisible: false, priceLineVisible: false }

/** Draws candles, volume and the chosen indicators, in the page's colours. Returns a function that removes them. */
export function drawCandles(
  element: HTMLElement,
  candles: readonly Candle[],
  { colors, point }: { colors: Record<string, string>; point(time: number | undefined): void },
): () => void {
  const chart = themedChart(element)
  const { color } = getComputedStyle(element)
  chart.subscribeCrosshairMove(({ time }) => point(time as number | undefined))
  const timed = <Row extends { time: number }>(rows: readonly Row[]) => rows as (Row & { time: UTCTimestamp })[]
  const precision = Math.min(12, Math.max(2, 4 - Math.floor(Math.log10(Math.abs(candles.at(-1)?.close || 1)))))
  const digits = { minimumFractionDigits: precision, maximumFractionDigits: precision }
  const formatter = (price: number) => price.toLocaleString('en-US', digits)
  const priceFormat = { type: 'custom', formatter, minMove: Number(`1e-${precision}`) } as const

  const volume = chart.addSeries(HistogramSeries, { ...BARE, priceScaleId: '' })
  volume.priceScale().applyOptions({ scaleMargins: { top: 0.85, bottom: 0 } })
  volume.setData(
    timed(
      candles.map(({ time, open, close, volume }) => ({ time, value: volume, color: `${close < open ? DOWN : UP}40` })),
    ),
  )
  const style = { upColor: UP, downColor: DOWN, wickUpColor: UP, wickDownColor: DOWN, borderVisible: false }
  const prices = chart.addSeries(CandlestickSeries, { ...style, priceFormat })
  prices.priceScale().applyOptions({ scaleMargins: { top: 0.06, bottom: 0.18 } })
  prices.setData(timed(candles.map((candle) => ({ ...candle }))))

  const lines = toIndicators(candles)
  const overlay = (line: Line, color: string | undefined, lineWidth: 1 | 2) => {
    if (color) chart.addSeries(LineSeries, { ...BARE, color, lineWidth, priceFormat }).setData(timed(line))
  }
  overlay(lines.sma, colors.sma, 2)
  overlay(lines.ema, colors.ema, 2)
  overlay(lines.upper, colors.bands, 1)
  overlay(lines.lower, colors.bands, 1)
  if (colors.rsi && lines.rsi.length > 0) {
    const rsi = chart.addSeries(LineSeries, { color: colors.rsi, lineWidth: 2, priceLineVisible: false }, 1)
    rsi.setData(timed(lines.rsi))
    for (const price of [30, 70]) rsi.createPriceLine({ price, color, lineStyle: 1, axisLabelVisible: false })
    chart.panes()[0]?.setStretchFactor(3.5)
    chart.panes()[1]?.setStretchFactor(1)
  }
  chart.timeScale().fitContent()
  return () => chart.remove()
}

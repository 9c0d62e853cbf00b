import { createChart, type IChartApi, TickMarkType } from 'lightweight-charts'
import { moment } from '../ui/format.ts'

export const UP = '#1fa77a'
export const DOWN = '#e5575c'

const TICKS: Partial<Record<TickMarkType, Intl.DateTimeFormatOptions>> = {
  [TickMarkType.Year]: { year: 'numeric', month: 'short', day: 'numeric' },
  [TickMarkType.Month]: { month: 'short', day: 'numeric' },
  [TickMarkType.DayOfMonth]: { month: 'short', day: 'numeric' },
}

/** An empty chart in the page's colours and the reader's time zone. */
export function themedChart(element: HTMLElement): IChartApi {
  const { color, borderTopColor: rule, fontFamily } = getComputedStyle(element)
  const tickMarkFormatter = (time: number, type: TickMarkType) =>
    new Date(time * 1000).toLocaleString(undefined, TICKS[type] ?? { hour: 'numeric', minute: '2-digit' })
  return createChart(element, {
    autoSize: true,
    layout: {
      background: { color: 'transparent' },
      textColor: color,
      fontFamily,
      fontSize: 11,
      // The logo needs an inline style, which the page forbids. The chart's caption gives the credit.
      attributionLogo: false,
      panes: { separatorColor: rule, enableResize: false },
    },
    localization: { locale: 'en-US', timeFormatter: (time: number) => moment(time * 1000) },
    grid: { vertLines: { visible: false }, horzLines: { color: rule } },
    rightPriceScale: { borderVisible: false, entireTextOnly: true },
    timeScale: {
      borderVisible: false,
      timeVisible: true,
      fixLeftEdge: true,
      fixRightEdge: true,
      lockVisibleTimeRangeOnResize: true,
      minBarSpacing: 0.05,
      tickMarkFormatter,
    },
    handleScroll: { mouseWheel: false, vertTouchDrag: false },
    handleScale: { mouseWheel: false },
  })
}

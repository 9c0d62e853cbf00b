import { CapstanError } from '@capstan/core'
import { iso } from '../candles/candle.ts'
import type { Shortfall } from '../market/history-feed.ts'
import { countUpTo } from '../market/series.ts'
import { lengthOf } from '../market/timeframe.ts'

/** What was asked for, and what there was. */
export function describeShortfall({ series, wanted, at }: Shortfall): string {
  const { symbol, timeframe, end } = series
  return `${iso(at)}, ${wanted} earlier ${timeframe} candles of ${symbol} were needed, and there were ${countUpTo(end, at)}.`
}

function remedy({ series, wanted, at }: Shortfall): string {
  const earlier = `candles from ${iso(at - wanted * lengthOf(series.timeframe))} on`
  const ready = series.end[wanted - 1]
  return ready === undefined ? `Give ${earlier}.` : `Start at ${iso(ready)} or later, or give ${earlier}.`
}

/** The graph needs more past candles than there are at the start. */
export class WarmUpError extends CapstanError {
  override name = 'WarmUpError'
  /** When there are enough, if ever. */
  readonly readyAt: number | undefined
  readonly shortfall: Shortfall

  constructor(shortfall: Shortfall) {
    super('NOT_ENOUGH_CANDLES', `Too little warm-up: at ${describeShortfall(shortfall)}`, { hint: remedy(shortfall) })
    this.shortfall = shortfall
    this.readyAt = shortfall.series.end[shortfall.wanted - 1]
  }
}

import { CapstanError } from '@capstan/core'
import type { Candle } from '@capstan/toolkit-cex'
import { chart } from '../../render/chart.ts'
import { changeFrom, day, figure, moment, movement, rounded } from '../../render/figures.ts'
import { lengthOf, type Pair, type Period, type Span } from '../reading/reading.ts'
import { type Answers, type Desk, each, symbolOf } from './desk.ts'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const MAX_CANDLES = 5000
const CHART_CANDLES = 60
const USUAL_PERIOD: Span = { count: 30, unit: 'day' }
const LETTERS: Record<string, number> = { m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY, M: 30 * DAY, y: 365 * DAY }

interface History {
  /** Such as "BTC/USDT on kraken". */
  market: string
  /** The time that the candles really cover, in words. */
  over: string
  timeframe: string
  candles: Candle[]
  first: Candle
  last: Candle
  /** They begin later than was asked. */
  isShort: boolean
  when(time: string): string
}

const candleLength = (timeframe: string): number => Number.parseFloat(timeframe) * (LETTERS[timeframe.slice(-1)] ?? DAY)

/** A timeframe that every exchange has, and in which Kraken's 720 candles reach back far enough. */
const timeframeFor = (ms: number): string =>
  ms <= 6 * HOUR ? '1m' : ms <= 36 * HOUR ? '5m' : ms < 30 * DAY ? '1h' : '1d'

function startOf(period: Period, now: number): number {
  if (period === 'this year') return Date.UTC(new Date(now).getUTCFullYear(), 0)
  return 'since' in period ? Date.parse(period.since) : now - lengthOf(period)
}

function inWords(period: Period, start: number): string {
  if (period === 'this year' || 'since' in period) return `since ${day(start)}`
  return `over the last ${period.count === 1 ? period.unit : `${period.count} ${period.unit}s`}`
}

async function historyOf(
  pair: Pair,
  { period, exchange, timeframe: asked }: { period: Period; exchange?: string; timeframe?: string },
  desk: Desk,
): Promise<History> {
  const now = await desk.now()
  const start = startOf(period, now)
  const timeframe = asked ?? timeframeFor(now - start)
  const length = candleLength(timeframe)
  const limit = Math.floor(now / length) - Math.floor(start / length) + 1
  if (start >= now || limit > MAX_CANDLES) {
    throw new CapstanError('INVALID_INPUT', `That period is ${start >= now ? 'not in the past' : 'too long'}.`, {
      hint: `Ask about at most the last ${figure(MAX_CANDLES)} candles of ${timeframe}.`,
    })
  }
  const read = await desk.call('cex_get_candles', { symbol: symbolOf(pair), timeframe, limit, exchange })
  // Where candles are missing, the latest ones reach back further than was asked.
  const candles = read.candles.filter(({ time }) => Date.parse(time) + length > start)
  const [first, last] = [candles[0], candles.at(-1)]
  const market = `${read.symbol} on ${read.exchange}`
  if (!first || !last) throw new CapstanError('NO_PRICE', `${market} has no trades in that period.`)
  const when = length >= DAY ? day : moment
  const isShort = Date.parse(first.time) > start + length
  const over = isShort ? `since ${when(first.time)}, where its candles begin` : inWords(period, start)
  return { market, over, timeframe, candles, first, last, isShort, when }
}

function change({ market, over, first, last }: History): string {
  const moved = movement(changeFrom(first.open, last.close))
  return `${market} is ${moved} ${over}, from ${figure(first.open)} to ${figure(last.close)}.`
}

function extremes({ candles }: History): { high: Candle; low: Candle } {
  return {
    high: candles.reduce((best, candle) => (Number(candle.high) > Number(best.high) ? candle : best)),
    low: candles.reduce((best, candle) => (Number(candle.low) < Number(best.low) ? candle : best)),
  }
}

const LINES = { plusDi: '+DI', minusDi: '-DI', d: '%D' } as Record<string, string>

function verdict(indicator: string, value: number, price: string): string {
  if (indicator === 'rsi') {
    return value >= 70
      ? 'That is overbought (70 or more).'
      : value <= 30
        ? 'That is oversold (30 or less).'
        : 'That is neither overbought (70) nor oversold (30).'
  }
  const side = ['sma', 'ema', 'vwap'].includes(indicator) ? `, ${Number(price) < value ? 'below' : 'above'} it` : ''
  return `The price is now ${figure(price)}${side}.`
}

export const history: Answers<'change' | 'range' | 'past' | 'chart' | 'indicator'> = {
  change: (reading, desk) => each(reading.pairs, async (pair) => change(await historyOf(pair, reading, desk))),

  range: (reading, desk) =>
    each(reading.pairs, async (pair) => {
      const past = await historyOf(pair, reading, desk)
      const { high, low } = extremes(past)
      const ends = `a high of ${figure(high.high)} (${past.when(high.time)}) and a low of ${figure(low.low)} (${past.when(low.time)})`
      return `${past.market} had ${ends} ${past.over}.`
    }),

  past: (reading, desk) =>
    each(reading.pairs, async (pair) => {
      const { market, first, last, isShort } = await historyOf(pair, reading, desk)
      const since = `It is ${movement(changeFrom(first.open, last.close))} since, at ${figure(last.close)}.`
      const remark = isShort ? ', where its candles begin' : ''
      return `${market} was ${figure(first.open)} at ${moment(first.time)}${remark}. ${since}`
    }),

  chart: ({ pairs, exchange, timeframe, period: asked }, desk) =>
    each(pairs, async (pair) => {
      const fitted: Span | undefined = timeframe
        ? { count: (CHART_CANDLES * candleLength(timeframe)) / HOUR, unit: 'hour' }
        : undefined
      const period =
        asked ?? (fitted && fitted.count > 72 ? { count: fitted.count / 24, unit: 'day' } : fitted) ?? USUAL_PERIOD
      const past = await historyOf(pair, { period, exchange, timeframe }, desk)
      const { candles, first, last, when } = past
      const { high, low } = extremes(past)
      const drawn = chart([first.open, ...candles.map(({ close }) => close)].map(Number), [
        when(first.time),
        when(last.time),
      ])
      return `${change(past)}\n${drawn}\nHigh ${figure(high.high)}, low ${figure(low.low)}, in ${past.timeframe} candles.`
    }),

  indicator: ({ pairs, indicators, timeframe, length, exchange }, { call }) =>
    each(
      pairs.flatMap((pair) => indicators.map((indicator) => ({ symbol: symbolOf(pair), indicator }))),
      async (asked) => {
        const [read, present] = await Promise.all([
          call('cex_get_indicator', { ...asked, timeframe, period: length, limit: 1, exchange }),
          call('cex_get_price', { symbol: asked.symbol, exchange }),
        ])
        const { time, close, value, ...lines } = read.latest
        const name = asked.indicator.toUpperCase().replace(/(?<=^.)(OLLINGER|TOCHASTIC)/, (rest) => rest.toLowerCase())
        const more = Object.entries(lines).map(
          ([line, level]) => `, ${LINES[line] ?? line} ${rounded(level as number)}`,
        )
        const subject = `${name}${read.period ? `(${read.period})` : ''} of ${read.symbol} on ${read.exchange}`
        const candle = `the ${timeframe} candle of ${(candleLength(timeframe) >= DAY ? day : moment)(time)}`
        const reading = `${subject} is ${rounded(value)}${more.join('')}, as of ${candle}.`
        return `${reading} ${verdict(asked.indicator, value, present.price)}`
      },
    ),
}

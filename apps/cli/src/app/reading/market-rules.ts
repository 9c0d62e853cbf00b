import { INDICATOR_NAMES } from './cues.ts'
import { CURRENCIES, DOLLARS } from './names.ts'
import type { Parts, Tag } from './parts.ts'
import { lengthOf, type Period, type Reading, type Span } from './reading.ts'
import { amountIn, limitIn, type Rule, says } from './rule.ts'

const ONE_DAY: Span = { count: 24, unit: 'hour' }
const LEADERS = ['BTC', 'ETH', 'SOL'].map((base) => ({ base }))
const ASKING: Tag[] = ['asset', 'price', 'much', 'where', 'today', 'trading', 'exchange', 'market', 'coins', 'token']
const MOVING: Tag[] = ['change', 'doing', 'up', 'down']
const LETTERS = { minute: 'm', hour: 'h', day: 'd', week: 'w', month: 'M', year: 'y' }

const isSpan = (period: Period | undefined): period is Span => typeof period === 'object' && 'unit' in period
const isDay = (period: Period): boolean => isSpan(period) && lengthOf(period) === lengthOf(ONE_DAY)
const timeframeOf = (span: Span): string => (isDay(span) ? '1d' : `${span.count}${LETTERS[span.unit]}`)

/** The one period that a question looks back over. A day names one only after "since". */
function periodIn(parts: Parts): Period | undefined {
  const { periods, date } = parts
  if (date) return periods.length === 0 && says(parts, /^since$/) ? { since: date } : undefined
  const [period = ONE_DAY] = periods
  // "Yesterday's high" is that of a day that has ended, and "1m" may be a minute, a month or a million.
  if (says(parts, /^\d+ m$/) || (says(parts, /^yesterday$/) && !says(parts, /^(since|from|to|than)$/))) return undefined
  return periods.length > 1 ? undefined : period
}

function overPeriod(kind: 'change' | 'range', parts: Parts): Reading | undefined {
  const period = periodIn(parts)
  return period && { kind, pairs: parts.pairs, period }
}

function indicator(parts: Parts): Reading | undefined {
  const { pairs, numbers, periods } = parts
  const indicators = INDICATOR_NAMES.filter((name) => parts.has(name))
  if (!periods.every(isSpan)) return undefined
  // "50-day" gives both the length and the candle, and "4h" only the candle.
  const counted = periods.find((span) => ['day', 'week'].includes(span.unit) && span.count > 1)
  const candles = periods.map((span) => timeframeOf(span === counted ? { ...span, count: 1 } : span))
  const lengths = [...numbers.map(Number), ...(counted ? [counted.count] : [])]
  if (new Set(candles).size > 1 || lengths.length > (indicators.length === 1 ? 1 : 0)) return undefined
  // "RSI above 70" names a level, and "RSI last week" a time.
  const isLevel = numbers.length > 0 && parts.has('above') && !parts.has('sma', 'ema')
  if (isLevel || (periods.length > 0 && says(parts, /^(last|past|previous|yesterday)$/))) return undefined
  return { kind: 'indicator', pairs, indicators, timeframe: candles[0] ?? '1d', length: lengths[0] }
}

function chart(parts: Parts): Reading | undefined {
  const { pairs, tokens, date } = parts
  const isCandle = (at: number): boolean => {
    const { text } = tokens[at] as Parts['tokens'][number]
    if (/^(hourly|daily|weekly|\d+ m)$/.test(text) && !/^(3|6|12) m$/.test(text)) return true
    const isShort = /^[124] (h|hr|hour)$/.test(text) && !/^(last|past)$/.test(tokens[at - 1]?.text ?? '')
    return isShort || tokens[at + 1]?.tag === 'candles'
  }
  const spans = tokens.flatMap((token, at) => (token.tag === 'period' ? { ...token, isCandle: isCandle(at) } : []))
  const [candle, ...more] = spans.filter((span) => span.isCandle).map((span) => span.period)
  const periods = spans.filter((span) => !span.isCandle).map((span) => span.period)
  const isDated = periods.length > 0 || date !== undefined || parts.has('today')
  const period = isDated ? periodIn({ ...parts, periods, tokens: tokens.filter((_, at) => !isCandle(at)) }) : undefined
  const [count, ...others] = parts.numbers.map(Number)
  if (count !== undefined) {
    const isCounted = others.length === 0 && more.length === 0 && !isDated && isSpan(candle) && parts.has('candles')
    const period = isCounted && count >= 1 && { count: count * candle.count, unit: candle.unit }
    return period ? { kind: 'chart', pairs, period, timeframe: timeframeOf(candle as Span) } : undefined
  }
  if (more.length > 0 || (isDated && !period) || (candle && !isSpan(candle))) return undefined
  return { kind: 'chart', pairs, period, timeframe: candle && timeframeOf(candle) }
}

function past(parts: Parts): Reading | false {
  const { pairs, periods, date } = parts
  const isAgo = periods.length === 1 && (parts.has('ago') || says(parts, /^yesterday$/))
  if (date) return periods.length === 0 && { kind: 'past', pairs, period: { since: date } }
  return isAgo && { kind: 'past', pairs, period: periods[0] as Period }
}

function convert(parts: Parts): Reading | undefined {
  const named = amountIn(parts)
  // "Can I buy 1 BTC" asks for no figure.
  const isBare = parts.tokens.every(
    ({ tag, text }) =>
      /^(asset|number|place)$/.test(tag) || /^(in|to|into|of|on|please|pls|calculate|compute|show|me)$/.test(text),
  )
  const isWhat = says(parts, /^whats?$/) && !parts.has('buy', 'sell', 'have', 'mine')
  if (!named || !(isBare || isWhat || parts.has('much', 'price', 'convert', 'quote'))) return undefined
  const { amount, from, to = 'USD' } = named
  // "What did 1 BTC cost" and "is BTC at 60000 dollars" are not sums.
  const isLevel = says(parts, /^at$/) && CURRENCIES.includes(from)
  return from === to || isLevel ? undefined : { kind: 'convert', amount, from, to }
}

function movers(parts: Parts): Reading | undefined {
  const limit = limitIn(parts)
  const [rising, falling] = [parts.has('gainers', 'up'), parts.has('losers', 'down')]
  const isRanked =
    parts.has('movers', 'gainers', 'losers', 'top', 'coins') ||
    says(parts, /most$/) ||
    (says(parts, /ing$/) && (rising || falling))
  if (!limit || !isRanked || !parts.periods.every(isDay) || says(parts, /^yesterday$/)) return undefined
  if (parts.has('volume')) return rising || falling ? undefined : { kind: 'movers', by: 'volume', ...limit }
  if (rising !== falling) return { kind: 'movers', by: rising ? 'gainers' : 'losers', ...limit }
  if (says(parts, /^best$/)) return parts.has('doing') ? { kind: 'movers', by: 'gainers', ...limit } : undefined
  return { kind: 'movers', by: 'movers', ...limit }
}

/** A rule about one market or a few. */
const ofMarkets = (needs: Tag[], allows: Tag[], read: Rule['read']): Rule => ({
  needs,
  allows: [...ASKING, ...allows],
  at: 'exchange',
  read: (parts) => parts.pairs.length > 0 && parts.pairs.length <= 12 && read(parts),
})

function listOf(kind: 'book' | 'trades', parts: Parts): Reading | undefined {
  const limit = limitIn(parts)
  return limit && { kind, pairs: parts.pairs, ...limit }
}

function level({ pairs, numbers, tokens }: Parts): Reading | false {
  const isLevel = numbers.length === 1 && pairs.length === 1 && tokens.findIndex(({ tag }) => tag === 'number') > 0
  const isInQuote = !DOLLARS.includes(pairs[0]?.base as string) || pairs[0]?.quote === undefined
  return isLevel && isInQuote && { kind: 'price', pairs, level: numbers[0] }
}

/** Questions about markets. The first that fits is taken. */
export const MARKET_RULES: Rule[] = [
  ofMarkets(INDICATOR_NAMES, ['period', 'number', 'candles', 'chart', 'length', 'above'], indicator),
  ofMarkets(['chart', 'candles', 'history'], ['period', 'date', 'number', 'did', ...MOVING], chart),
  ofMarkets(['book'], ['top', 'number', 'high', 'low', 'orders'], (parts) => listOf('book', parts)),
  ofMarkets(['trades'], ['number'], (parts) => listOf('trades', parts)),
  ofMarkets(['funding'], [], ({ pairs }) => ({ kind: 'funding', pairs })),
  ofMarkets(['everywhere'], ['compare', 'total', 'top', 'buy', 'low'], ({ pairs }) => ({ kind: 'compare', pairs })),
  ofMarkets(['volume'], ['period', 'was', 'compare'], (parts) => {
    const period = periodIn(parts)
    return period !== undefined && isDay(period) && { kind: 'volume', pairs: parts.pairs }
  }),
  ofMarkets(['high', 'low'], ['period', 'date', 'was', 'did', 'change'], (parts) => overPeriod('range', parts)),
  ofMarkets(['ago', 'was', 'did', 'date', 'period'], [], past),
  ofMarkets([...MOVING, 'period'], ['date', 'did', 'have', 'compare', 'top', 'ago', 'modal'], (parts) => {
    // "Did it go up" looks back. "Can it go up" and "the price in a week" look ahead.
    const isAhead = says(parts, /^in$/) && !parts.has(...MOVING) && !says(parts, /^(last|past)$/)
    if (isAhead || says(parts, /^(can|could|would)$/) || (parts.has('modal') && !parts.has('did'))) return undefined
    const isBounded = parts.has('period', 'date', 'today') || !parts.has('did')
    if (parts.has('period', 'date', 'change', 'up', 'down')) return isBounded && overPeriod('change', parts)
    return !parts.has('where') && !says(parts, /^going$/) && { kind: 'price', pairs: parts.pairs }
  }),
  ofMarkets(['above'], ['number'], level),
  ofMarkets(['number'], ['convert', 'quote', 'buy', 'sell', 'have', 'mine', 'if', 'modal'], convert),
  ofMarkets(['price', 'quote', 'where', 'much', 'today', 'trading', 'compare', 'convert'], [], (parts) => {
    const isCount = says(parts, /^how many$/) && !parts.pairs[0]?.quote
    const isAsked = parts.has('price', 'quote', 'much', 'today', 'compare', 'convert') || says(parts, /^(at|trading)$/)
    // "How many dollars is a bitcoin" names the unit first.
    if (isCount && parts.assets.length === 2) {
      return { kind: 'convert', amount: '1', from: parts.assets[1] as string, to: parts.assets[0] as string }
    }
    if (says(parts, /^how many$/) || (parts.has('much') && says(parts, /^(there|can i|i|you)$/) && !parts.has('price')))
      return undefined
    return isAsked && { kind: 'price', pairs: parts.pairs }
  }),
  {
    needs: ['movers', 'gainers', 'losers', 'up', 'down', 'volume', 'change', 'doing'],
    allows: [
      'top',
      'coins',
      'token',
      'market',
      'today',
      'period',
      'number',
      'price',
      'exchange',
      'have',
      'high',
      'trading',
    ],
    at: 'exchange',
    read: (parts) => !(parts.has('market') && !parts.has('movers', 'gainers', 'losers', 'top')) && movers(parts),
  },
  {
    needs: ['market', 'price'],
    allows: ['today', 'doing', 'up', 'down', 'coins'],
    at: 'exchange',
    read: (parts) => (parts.has('market') || says(parts, /^prices$/)) && { kind: 'price', pairs: LEADERS },
  },
]

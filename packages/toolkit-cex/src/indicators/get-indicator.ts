import { CapstanError, defineTool } from '@capstan/core'
import { z } from 'zod'
import { lengthOf } from '../market/candles.ts'
import { missingCandles } from '../market/missing-candles.ts'
import { exchangeField, limitField, type Reader, symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'

const NAMES = ['sma', 'ema', 'rsi', 'macd', 'bollinger', 'atr', 'adx', 'stochastic', 'obv', 'vwap'] as const
const PERIODS = { sma: 20, ema: 20, rsi: 14, macd: 0, bollinger: 20, atr: 14, adx: 14, stochastic: 14, obv: 0, vwap: 0 }
// These carry every past bar forward, and agree with a chart only once their starting point has faded.
const SMOOTHED = ['ema', 'rsi', 'macd', 'atr', 'adx']
const DAY = 86_400_000

function historyFor(name: string, period: number, length: number): number {
  if (SMOOTHED.includes(name)) return Math.max(190, period * 8)
  if (name === 'vwap' && period === 0) return Math.min(Math.ceil(DAY / length), 1440)
  return name === 'obv' ? 100 : period + 4
}

/** `cex_get_indicator`. */
export const getIndicator = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_get_indicator',
    description:
      "A technical indicator on a market's closed candles: moving averages (SMA, EMA), RSI, MACD 12/26/9, Bollinger " +
      'bands, ATR, ADX, Stochastic, OBV or VWAP. For trend, momentum, volatility, overbought or oversold.',
    input: z.object({
      symbol: symbolField(),
      indicator: z.enum(NAMES),
      timeframe: z.string().max(8).default('1d').describe('Of a candle: "1h", "4h", "1d".'),
      period: z.int().min(2).max(500).optional().describe('In candles. Default: the usual one. Not for macd or obv.'),
      limit: limitField(5, 500),
      exchange: exchangeField(exchanges),
    }),
    readOnly: true,
    execute({ symbol, indicator, timeframe, period: asked, limit, exchange }, ctx) {
      if (asked && (indicator === 'macd' || indicator === 'obv')) {
        throw new CapstanError('INVALID_PERIOD', `${indicator} takes no period.`, { hint: 'Leave it out.' })
      }
      return read(exchange, ctx, async (client) => {
        const market = await resolveMarket(client, symbol)
        const length = lengthOf(client, timeframe)
        const period = asked ?? (indicator === 'vwap' && length >= DAY ? 20 : PERIODS[indicator])
        const range = { timeframe, now: ctx.now(), limit: historyFor(indicator, period, length) + limit + 1 }
        const [{ computeIndicator }, all] = await Promise.all([
          import('./indicators.ts'),
          client.candles(market, range),
        ])
        const candles = all.filter(({ closed }) => closed).slice(1 - range.limit)
        const bars = candles.map(({ time, open, high, low, close, volume }) => {
          return { time: Date.parse(time), open: +open, high: +high, low: +low, close: +close, volume: Number(volume) }
        })
        const readings = computeIndicator(indicator, period, bars)
        const values = candles.flatMap(({ time, close }, index) => {
          const reading = readings[index]
          if (!reading || !Number.isFinite(reading.value)) return []
          const rounded = Object.entries(reading).map(([line, value]) => [line, Number(value.toPrecision(10))])
          return { time, close, ...(Object.fromEntries(rounded) as typeof reading) }
        })
        const latest = values.at(-1)
        if (!latest) {
          const message = `${client.name} has ${bars.length} closed ${timeframe} candles of ${market.symbol}, too few for ${indicator}.`
          throw new CapstanError('NOT_ENOUGH_CANDLES', message, { hint: 'Use a shorter timeframe or period.' })
        }
        const about = { symbol: market.symbol, indicator, timeframe, period: period || undefined }
        return {
          ...about,
          candlesUsed: bars.length,
          latest,
          values: values.slice(-limit),
          ...missingCandles(all, { ...range, length }),
        }
      })
    },
  })

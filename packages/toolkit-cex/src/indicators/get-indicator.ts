import { CapstanError, defineTool } from '@capstan/core'
import { z } from 'zod'
import { lengthOf } from '../market/candles.ts'
import { missingCandles } from '../market/missing-candles.ts'
import { exchangeField, limitField, type Reader, symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import { DEFAULT_VALUES, indicatorOf, loadIndicators, NAMES, readingsOf, toBar, tooFewCandles } from './readings.ts'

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
      limit: limitField(DEFAULT_VALUES, 500),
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
        const { symbol: named } = market
        const chosen = indicatorOf(indicator, asked, length)
        const wanted = chosen.history + Math.max(limit, DEFAULT_VALUES)
        const range = { timeframe, now: ctx.now(), limit: wanted + 1, needed: chosen.needed }
        const [compute, all] = await Promise.all([loadIndicators(), client.candles(market, range)])
        const candles = all.filter(({ closed }) => closed).slice(-wanted)
        const readings = readingsOf(compute, chosen, candles.map(toBar), limit)
        const values = candles.slice(-limit).flatMap(({ time, close }, index) => {
          const reading = readings[index]
          return reading ? { time, close, ...reading } : []
        })
        const latest = values.at(-1)
        if (!latest) throw tooFewCandles(indicator, { exchange: client.name, symbol: named, timeframe }, candles.length)
        return {
          symbol: named,
          indicator,
          timeframe,
          period: chosen.period || undefined,
          candlesUsed: candles.length,
          latest,
          values,
          ...missingCandles(all, { ...range, length, limit: wanted }),
        }
      })
    },
  })

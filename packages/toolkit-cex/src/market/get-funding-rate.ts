import { CapstanError, defineTool } from '@capstan/core'
import { z } from 'zod'
import type { Client } from '../exchange/client.ts'
import { requireClient } from '../exchange/client-of.ts'
import { toDecimal, toText } from '../value/decimal.ts'
import { toIso } from '../value/time.ts'
import { exchangeField, type Reader, symbolField } from './reader.ts'
import { resolveMarket } from './resolve-market.ts'

/** How often a perpetual is funded, on an exchange that tells this apart from the rate. */
async function intervalOf({ exchange, venue, shared }: Client, symbol: string): Promise<string | undefined> {
  try {
    if (exchange.has.fetchFundingInterval === true) {
      return (await shared(`interval ${symbol}`, (api) => api.fetchFundingInterval(symbol))).interval
    }
    if (!exchange.has.fetchFundingIntervals) return undefined
    const all = await shared(`interval ${symbol}`, (api) => api.fetchFundingIntervals([symbol]))
    return all[symbol]?.interval ?? venue.usualFundingInterval
  } catch {
    return undefined
  }
}

/** `cex_get_funding_rate`. */
export const getFundingRate = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_get_funding_rate',
    description: "Current funding rate of an asset's perpetual futures, per interval. Above zero, longs pay shorts.",
    input: z.object({ symbol: symbolField(), exchange: exchangeField(exchanges) }),
    readOnly: true,
    execute: ({ symbol: asked, exchange }, ctx) =>
      read(exchange, ctx, async (feed) => {
        const client = requireClient(feed, 'funding rates')
        const none = (what: string): CapstanError =>
          new CapstanError('NOT_SUPPORTED', `${client.name} has no ${what}.`, { hint: 'Try okx, bybit or binance.' })
        if (!client.exchange.has.fetchFundingRate) throw none('funding rates')
        const { symbol } = await resolveMarket(client, asked, { perpetual: true, inLots: true })
        const funding = await client.shared(`funding ${symbol}`, (api) => api.fetchFundingRate(symbol))
        const rate = toDecimal(funding.fundingRate)
        if (!rate) throw none(`funding rate for ${symbol}`)
        return {
          symbol,
          rate: rate.toString(),
          ratePercent: rate.times(100).toString(),
          interval: funding.interval ?? (await intervalOf(client, symbol)),
          fundingTime: toIso(funding.fundingTimestamp),
          markPrice: toText(funding.markPrice),
          indexPrice: toText(funding.indexPrice),
        }
      }),
  })

import { defineTool, inertText } from '@capstan/core'
import { z } from 'zod'
import type { Market } from '../exchange/client.ts'
import { toPositive, toText } from '../value/decimal.ts'
import { codeOf, DOLLARS } from './assets.ts'
import { exchangeField, limitField, type Reader } from './reader.ts'

const squash = (text: string): string => text.toUpperCase().replace(/[\s/_-]/g, '')

/** `cex_search_markets`. */
export const searchMarkets = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_search_markets',
    description: 'Finds the markets (trading pairs) that an exchange lists for an asset, with minimums and fees.',
    input: z.object({
      query: z.string().min(1).max(60).describe('An asset, its name, or part of a symbol.'),
      type: z.enum(['spot', 'swap', 'future']).default('spot').describe('"swap" is a perpetual.'),
      limit: limitField(20, 200),
      exchange: exchangeField(exchanges),
    }),
    readOnly: true,
    execute: ({ query, type, limit, exchange }, ctx) =>
      read(exchange, ctx, async (client) => {
        const code = squash(codeOf(query.trim().toUpperCase()))
        const rank = ({ base, quote }: Market): number => (base === code ? 0 : 2) + (DOLLARS.includes(quote) ? 0 : 1)
        const search = async (missed: boolean): Promise<Market[]> =>
          (await client.markets({ derivatives: type !== 'spot', missed }))
            .filter((market) => market.type === type && squash(market.symbol).includes(code))
            .sort((a, b) => rank(a) - rank(b))
        const known = await search(false)
        const found = known.length > 0 ? known : await search(true)
        const markets = found.slice(0, limit).map((market) => ({
          symbol: inertText(market.symbol, 60),
          active: market.active !== false,
          minAmount: toPositive(market.limits.amount?.min)?.toString(),
          minCost: toPositive(market.limits.cost?.min)?.toString(),
          takerFeeRate: toText(market.taker),
        }))
        return { markets, total: found.length }
      }),
  })

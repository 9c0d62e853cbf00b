import { CapstanError, defineTool } from '@capstan/core'
import { z } from 'zod'
import { Decimal } from '../value/decimal.ts'
import { DOLLARS } from './assets.ts'
import { type Failure, noAnswer, type Reader, symbolField } from './reader.ts'
import { resolveMarket } from './resolve-market.ts'

/** `cex_compare_prices`. */
export const comparePrices = ({ exchanges, read }: Reader) =>
  defineTool({
    name: 'cex_compare_prices',
    description: 'Compares the price of one cryptocurrency across exchanges, cheapest first, with the spread.',
    input: z.object({
      symbol: symbolField(),
      exchanges: z.array(z.string().max(60)).min(1).max(12).optional().describe(`${exchanges.choices} Default: all.`),
    }),
    readOnly: true,
    async execute({ symbol, exchanges: asked }, ctx) {
      const names = asked ?? (await exchanges.list(ctx.user)).map(({ name }) => name)
      const failed: { exchange: string; error: CapstanError }[] = []
      const quotes = new Set<string>()
      const ask = (exchange: string) =>
        read(exchange, ctx, async (client) => {
          const market = await resolveMarket(client, symbol)
          const price = await client.price(market, ctx.now())
          quotes.add(DOLLARS.includes(market.quote) ? 'USD' : market.quote)
          return price
        }).catch((error) => {
          if (!(error instanceof CapstanError)) throw error
          failed.push({ exchange, error })
          return []
        })
      const prices = (await Promise.all([...new Set(names)].map(ask))).flat()
      prices.sort((a, b) => new Decimal(a.price).cmp(b.price))
      const [low, high] = [prices[0], prices.at(-1)]
      if (!low || !high) throw noAnswer(failed)
      // Prices in won and in dollars have no spread.
      const spread = prices.length > 1 && quotes.size === 1 ? new Decimal(high.price).minus(low.price) : undefined
      return {
        prices,
        spread: spread?.toString(),
        spreadPercent: spread?.div(low.price).times(100).toDecimalPlaces(4).toString(),
        failures: failed.map(({ exchange, error: { code, message } }): Failure => ({ exchange, code, message })),
        ...(prices.some(({ simulated }) => simulated) && { simulated: true as const }),
      }
    },
  })

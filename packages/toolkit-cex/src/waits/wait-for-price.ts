import { CapstanError, type Check, defineWait } from '@capstan/core'
import { z } from 'zod'
import { type Source, sourceOf } from '../exchange/client.ts'
import type { Price } from '../market/price.ts'
import { exchangeField, type Reader, symbolField } from '../market/reader.ts'
import { resolveMarket } from '../market/resolve-market.ts'
import type { Decimal } from '../value/decimal.ts'
import { parseAmount } from '../value/parse-amount.ts'
import { glance } from './glance.ts'

/** The price that ended a wait, and why it did. */
export type ReachedPrice = Price & Source & { reached: 'above' | 'below' | 'timeout' }

function readBounds(args: { above?: string; below?: string }): { above?: Decimal; below?: Decimal } {
  const above = args.above === undefined ? undefined : parseAmount('above', args.above)
  const below = args.below === undefined ? undefined : parseAmount('below', args.below)
  if (!above && !below) {
    throw new CapstanError('INVALID_ARGUMENTS', 'There is no price to wait for.', { hint: 'Give "above" or "below".' })
  }
  if (above && below?.gte(above)) {
    const message = `Every price is above ${above} or below ${below}, so the wait would end at once.`
    throw new CapstanError('INVALID_ARGUMENTS', message, { hint: 'Make "above" the higher of the two.' })
  }
  return { above, below }
}

/** `cex_wait_for_price`. */
export const waitForPrice = ({ exchanges, read }: Reader) =>
  defineWait({
    name: 'cex_wait_for_price',
    description: 'Waits until the price of a coin rises or falls to a level, and returns that price.',
    input: z.object({
      symbol: symbolField(),
      above: z.string().max(80).optional().describe('Ends the wait at this price or higher.'),
      below: z.string().max(80).optional().describe('Ends the wait at this price or lower.'),
      timeoutMs: z.int().min(1).optional().describe('Ends the wait after this long. Default: never.'),
      exchange: exchangeField(exchanges),
    }),
    check(args, ctx): Promise<Check<ReachedPrice>> {
      const { above, below } = readBounds(args)
      const deadline = ctx.startedAt + (args.timeoutMs ?? Number.POSITIVE_INFINITY)
      return read(args.exchange, ctx, async (feed): Promise<Check<ReachedPrice>> => {
        const market = await resolveMarket(feed, args.symbol)
        const { symbol } = market
        const now = ctx.now()
        const seen = await glance(feed, { symbol, what: 'price', ctx }, () => feed.price(market, now))
        const level = above?.lte(seen.price) ? 'above' : below?.gte(seen.price) ? 'below' : undefined
        if (!level && now < deadline) return { done: false, retryAt: Math.min(feed.nextLook(symbol, now), deadline) }
        return { done: true, output: { ...seen, reached: level ?? 'timeout', ...sourceOf(feed) } }
      })
    },
  })

import { createHash } from 'node:crypto'
import { CapstanError } from '@capstan/core'
import type { Client, Market } from '../exchange/client.ts'
import type { Account, Elsewhere } from '../trading/account.ts'
import { VENUES } from '../venues/venues.ts'
import { listFills } from './list-fills.ts'
import { openOrders } from './list-orders.ts'
import { readBalances, readElsewhere } from './read-balances.ts'
import { readAny } from './read-order.ts'
import { sendCancel } from './send-cancel.ts'
import { sendOrder } from './send-order.ts'
import { traceOrder } from './trace-order.ts'

/** Refuses a client that lacks some of its credentials. */
function requireKey({ name, exchange }: Client): void {
  if (exchange.checkRequiredCredentials(false)) return
  const fields = Object.entries(exchange.requiredCredentials).flatMap(([field, needed]) => (needed ? field : []))
  throw new CapstanError('MISSING_KEY', `The account on ${name} needs its credentials.`, {
    hint: `Give ${fields.join(', ')} under exchanges.${name}, or use trading: 'paper', which needs no key.`,
  })
}

function requireSymbol({ name, exchange }: Client, market: Market | undefined, method: string): void {
  if (market || !exchange.features?.spot?.[method]?.symbolRequired) return
  throw new CapstanError('SYMBOL_REQUIRED', `${name} lists these for one market at a time.`, { hint: 'Give a symbol.' })
}

/** The account that a client's API key opens. */
export function liveAccount(client: Client): Account {
  const { name, exchange, config, venue } = client
  requireKey(client)
  const digest = createHash('sha256').update(`${exchange.apiKey || exchange.walletAddress}`)
  let held: Elsewhere['holdings'] = []

  return {
    client,
    scope: {
      venue: name,
      account: `key-${digest.digest('hex').slice(0, 16)}`,
      mode: client.simulated ? 'sandbox' : 'live',
      ...(client.users.size === 1 && !client.users.has(undefined) && { personal: true }),
    },
    lagMs: venue.lagMs,
    async rules() {
      if (!venue.find && !config.allowNoLookup) {
        const message = `Live orders on ${name} are refused: after an unclear reply, we could not look the order up there.`
        throw new CapstanError('EXCHANGE_NOT_COVERED', message, {
          hint: `Use ${Object.keys(VENUES).join(', ')}; or set allowNoLookup, and settle such cases by hand.`,
        })
      }
      const { feeOnTop, stopLastsMs, costUsesStep, unlistedTerms } = venue
      const limited = venue.hasStops ?? venue.followsStops
      const stops = limited && !(await client.request(limited)) ? undefined : venue.stops
      return { feeOnTop, stops, pairsStops: venue.placePair !== undefined, stopLastsMs, costUsesStep, unlistedTerms }
    },
    async balances() {
      const read = await readBalances(client)
      held = read.held
      return read.balances
    },
    elsewhere: () => readElsewhere(client, held),
    order: (id, { symbol }) => readAny(client, { id, symbol }),
    async openOrders(market) {
      requireSymbol(client, market, 'fetchOpenOrders')
      await client.markets()
      return openOrders(client, market?.symbol)
    },
    async fills(market, range) {
      requireSymbol(client, market, 'fetchMyTrades')
      await client.markets()
      return listFills(client, { ...range, symbol: market?.symbol, now: client.clock.now() })
    },
    place: (plan, ctx) => sendOrder(client, plan, ctx),
    trace: (plan, ctx) => traceOrder(client, plan, ctx),
    cancel: (order, ctx) => sendCancel(client, order, ctx),
  }
}

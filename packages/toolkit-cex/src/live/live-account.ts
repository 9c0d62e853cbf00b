import { createHash } from 'node:crypto'
import { CapstanError, inertText } from '@capstan/core'
import type { Client, Market } from '../exchange/client.ts'
import type { Account } from '../trading/account.ts'
import { toText } from '../value/decimal.ts'
import { toFill, toOrder } from './from-ccxt.ts'
import { readOrder, waitingStops } from './read-order.ts'
import { sendCancel } from './send-cancel.ts'
import { sendOrder } from './send-order.ts'
import { traceOrder } from './trace-order.ts'
import { UNLISTED, VENUES } from './venues.ts'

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
  const { name, exchange, config } = client
  requireKey(client)
  const listed = VENUES[exchange.id] ?? UNLISTED
  const venue = { ...listed, lagMs: config.lagMs ?? listed.lagMs }
  const desk = { client, venue }
  const digest = createHash('sha256').update(`${exchange.apiKey || exchange.walletAddress}`)
  const read: Client['request'] = async (work) => {
    await client.markets()
    return client.request(work)
  }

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
      const stops = (await venue.hasStops?.(exchange)) === false ? undefined : venue.stops
      return { feeOnTop, stops, stopLastsMs, costUsesStep, unlistedTerms }
    },
    async balances() {
      const balances = await read(() => exchange.fetchBalance())
      return Object.keys(balances.total ?? {}).map((asset) => ({
        asset: inertText(asset, 40),
        free: toText(balances[asset]?.free),
        total: toText(balances[asset]?.total),
      }))
    },
    async order(id, { symbol }) {
      // An exchange may answer a stop's id with any error, so a failure counts only if no such stop waits.
      const ordinary = readOrder(desk, { id, symbol })
      const found = await ordinary.catch(() => undefined)
      return found ?? (await waitingStops(desk, symbol)).find((stop) => stop.id === id) ?? ordinary
    },
    async openOrders(market) {
      requireSymbol(client, market, 'fetchOpenOrders')
      const orders = (await read(() => exchange.fetchOpenOrders(market?.symbol))).map((order) => toOrder(order))
      const stops = await waitingStops(desk, market?.symbol)
      return [...new Map([...orders, ...stops].map((order) => [order.id, order])).values()]
    },
    async fills(market, { since, limit }) {
      requireSymbol(client, market, 'fetchMyTrades')
      return (await read(() => exchange.fetchMyTrades(market?.symbol, since, limit))).map(toFill)
    },
    place: (plan, ctx) => sendOrder(desk, plan, ctx),
    trace: (plan, ctx) => traceOrder(desk, plan, ctx),
    cancel: (order, ctx) => sendCancel(desk, order, ctx),
  }
}

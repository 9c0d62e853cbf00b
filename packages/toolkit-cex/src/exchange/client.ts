import { backOff, CapstanError } from '@capstan/core'
import type { Exchange } from 'ccxt'
import type { Feed } from '../market/feed.ts'
import type { ExchangeConfig } from '../options.ts'
import { venueOf } from '../venues/venues.ts'
import { ccxtFeed } from './ccxt-feed.ts'
import { type ExchangeClock, exchangeClock } from './clock.ts'
import type { Connection } from './connection.ts'
import { createExchange } from './create-exchange.ts'
import { explainFailure, mayBeDrift } from './explain-failure.ts'
import { simulationCheck } from './is-simulated.ts'
import { type Market, marketLoader } from './load-markets.ts'
import { watchReplies } from './replies.ts'

export type { Market }

/** One exchange with one key: a single ccxt instance, so that every call shares its rate limiter and its markets. */
export interface Client extends Feed, Connection {
  readonly config: ExchangeConfig
  readonly clock: ExchangeClock
  /** Who has been given this client. `undefined` is the operator, or everyone. */
  readonly users: Set<string | undefined>
  /** Reads through ccxt, with our errors, and again if our clock was at fault. After a rate limit it sends nothing until the wait is over. */
  request<Result>(work: (exchange: Exchange) => Promise<Result>): Promise<Result>
  /** Explains a failure from ccxt, and starts the wait if it is a rate limit. */
  heed(error: unknown): CapstanError
}

const CLOCK_FRESH_MS = 10_000
const MAX_BACK_OFF_MS = 60_000

/** Makes the client for one entry of `exchanges`. It sends nothing yet. */
export async function createClient(name: string, config: ExchangeConfig): Promise<Client> {
  const exchange = (config.client as Exchange | undefined) ?? (await createExchange(config.driver ?? name, config))
  const isSimulated = simulationCheck(name, exchange, config.sandbox)
  isSimulated()
  const row = venueOf(exchange.id)
  const venue = { ...row, lagMs: config.lagMs ?? row.lagMs }
  const clock = exchangeClock(exchange, venue)
  venue.adapt?.(exchange)
  watchReplies(exchange)
  const inFlight = new Map<string, Promise<unknown>>()
  let quietUntil = 0
  let slowDowns = 0

  function heed(error: unknown): CapstanError {
    const asked = Number(exchange.last_response_headers?.['Retry-After']) * 1000
    const failure = explainFailure(
      { name, venue, exchange },
      error,
      asked > 0 ? asked : backOff(slowDowns + 1, 1000, MAX_BACK_OFF_MS),
    )
    if (failure.code === 'RATE_LIMITED' && failure !== error) {
      quietUntil = Date.now() + (failure.retryAfterMs ?? 0)
      slowDowns++
    }
    return failure
  }

  async function onTime<Result>(work: (exchange: Exchange) => Promise<Result>): Promise<Result> {
    const { aheadMs } = clock
    try {
      return await work(exchange)
    } catch (error) {
      if (mayBeDrift(error)) await clock.sync(CLOCK_FRESH_MS)
      if (Math.abs(clock.aheadMs - aheadMs) < 500) throw error
      return work(exchange)
    }
  }

  const request: Client['request'] = async (work) => {
    const retryAfterMs = quietUntil - Date.now()
    if (retryAfterMs > 0) {
      const hint = `Try again in ${Math.ceil(retryAfterMs / 1000)} s.`
      throw new CapstanError('RATE_LIMITED', `${name} asked us to slow down.`, { hint, retryable: true, retryAfterMs })
    }
    try {
      const result = await onTime(work)
      slowDowns = 0
      return result
    } catch (error) {
      throw heed(error)
    }
  }

  const client: Client = {
    ...ccxtFeed(() => client),
    timeframes: Object.keys(exchange.timeframes ?? {}),
    name,
    config,
    exchange,
    venue,
    clock,
    users: new Set(),
    get simulated() {
      return isSimulated()
    },
    markets: marketLoader(exchange, request, !config.client),
    request,
    heed,
    shared<Result>(key: string, work: (exchange: Exchange) => Promise<Result>) {
      const reply = inFlight.get(key) ?? request(work).finally(() => inFlight.delete(key))
      inFlight.set(key, reply)
      return reply as Promise<Result>
    },
  }
  return client
}

/** Where a result came from. Every tool's output has these fields. */
export interface Source {
  exchange: string
  /** Present when the figures or the money are not real. */
  simulated?: true
}

/** The label for a client's results. */
export const sourceOf = (client: Feed): Source => ({
  exchange: client.name,
  ...(client.simulated && { simulated: true }),
})

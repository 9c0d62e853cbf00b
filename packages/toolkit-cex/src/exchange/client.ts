import { CapstanError, registerSecret } from '@capstan/core'
import type { Exchange, MarketInterface } from 'ccxt'
import type { ExchangeConfig } from '../options.ts'
import { createExchange } from './create-exchange.ts'
import { explainFailure } from './explain-failure.ts'
import { simulationCheck } from './is-simulated.ts'
import { watchReplies } from './replies.ts'

/** A ccxt market with the fields that we rely on. */
export type Market = MarketInterface & { symbol: string; base: string; quote: string }

/** One exchange with one key: a single ccxt instance, so that every call shares its rate limiter and its markets. */
export interface Client {
  readonly name: string
  readonly config: ExchangeConfig
  readonly exchange: Exchange
  readonly simulated: boolean
  /** Who has been given this client. `undefined` is the operator, or everyone. */
  readonly users: Set<string | undefined>
  /** Loads the markets once. Derivatives, which cost more requests, are left out until someone asks for them. */
  markets(options?: { derivatives?: boolean }): Promise<readonly Market[]>
  /** Calls ccxt, with our errors. After a rate limit it sends nothing until the wait is over. */
  request<Result>(work: (exchange: Exchange) => Promise<Result>): Promise<Result>
  /** The same, but callers with one key share a request while it is in flight. Nothing is kept afterwards. */
  shared<Result>(key: string, work: (exchange: Exchange) => Promise<Result>): Promise<Result>
  /** Explains a failure from ccxt, and starts the wait if it is a rate limit. */
  heed(error: unknown): CapstanError
}

const MARKETS_FRESH_MS = 6 * 3_600_000
const MAX_BACK_OFF_MS = 60_000

/** Hides an exchange's credentials in every error, result and trace. */
export function hideCredentials(config: ExchangeConfig): void {
  const holder: Partial<Record<string, unknown>> = { ...(config.client ?? config) }
  for (const key of ['apiKey', 'secret', 'password', 'privateKey']) {
    if (typeof holder[key] === 'string') registerSecret(holder[key])
  }
}

function marketLoader(exchange: Exchange, request: Client['request'], ours: boolean): Client['markets'] {
  const listing = exchange.options.fetchMarkets
  const types: string[] = ours && Array.isArray(listing?.types) ? listing.types : []
  let spotOnly = types.includes('spot') && types.length > 1
  let current: { at: number; markets: Promise<readonly Market[]> } | undefined

  async function load(previous: typeof current): Promise<readonly Market[]> {
    const stale = await previous?.markets.catch(() => undefined)
    if (types.length > 0) listing.types = spotOnly ? ['spot'] : types.filter((type) => type !== 'option')
    // ccxt remembers a failed load for good unless it is told to reload.
    await request(() => exchange.loadMarkets(stale !== undefined || !exchange.markets))
    return Object.values(exchange.markets ?? {}) as Market[]
  }

  return ({ derivatives = false } = {}) => {
    const widen = derivatives && spotOnly
    if (widen) spotOnly = false
    if (!current || widen || (ours && Date.now() - current.at > MARKETS_FRESH_MS)) {
      const previous = current
      const next = { at: Date.now(), markets: load(previous) }
      next.markets.catch(() => {
        if (current === next) current = previous
        if (widen) spotOnly = true
      })
      current = next
    }
    return current.markets
  }
}

/** Makes the client for one entry of `exchanges`. It sends nothing yet. */
export async function createClient(name: string, config: ExchangeConfig): Promise<Client> {
  hideCredentials(config)
  const exchange = (config.client as Exchange | undefined) ?? (await createExchange(config.driver ?? name, config))
  const isSimulated = simulationCheck(name, exchange, config.sandbox)
  isSimulated()
  watchReplies(exchange)
  const inFlight = new Map<string, Promise<unknown>>()
  let quietUntil = 0
  let backOffMs = 1000

  function heed(error: unknown): CapstanError {
    const asked = Number(exchange.last_response_headers?.['Retry-After']) * 1000
    const failure = explainFailure(name, error, asked > 0 ? asked : backOffMs)
    if (failure.code === 'RATE_LIMITED' && failure !== error) {
      quietUntil = Date.now() + (failure.retryAfterMs ?? 0)
      backOffMs = Math.min(backOffMs * 2, MAX_BACK_OFF_MS)
    }
    return failure
  }

  const request: Client['request'] = async (work) => {
    const retryAfterMs = quietUntil - Date.now()
    if (retryAfterMs > 0) {
      const hint = `Try again in ${Math.ceil(retryAfterMs / 1000)} s.`
      throw new CapstanError('RATE_LIMITED', `${name} asked us to slow down.`, { hint, retryable: true, retryAfterMs })
    }
    try {
      const result = await work(exchange)
      backOffMs = 1000
      return result
    } catch (error) {
      throw heed(error)
    }
  }

  return {
    name,
    config,
    exchange,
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
}

/** Where a result came from. Every tool's output has these fields. */
export interface Source {
  exchange: string
  /** Present when the figures or the money are not real. */
  simulated?: true
}

/** The label for a client's results. */
export const sourceOf = (client: Client): Source => ({
  exchange: client.name,
  ...(client.simulated && { simulated: true }),
})

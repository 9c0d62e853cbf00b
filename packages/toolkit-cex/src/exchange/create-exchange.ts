import type { Exchange } from 'ccxt'
import type { ExchangeConfig } from '../options.ts'
import { loadDriver } from './load-driver.ts'

// These two count requests over a window. Even spacing would hold the first ticker back behind the market list.
const WINDOWED = { rateLimiterAlgorithm: 'rollingWindow' }
const TUNING: Record<string, { options?: object; rateLimiterAlgorithm?: string }> = {
  binance: {
    ...WINDOWED,
    options: { fetchCurrencies: false, fetchMargins: false, fetchOpenOrders: { warnWithoutSymbol: false } },
  },
  kraken: WINDOWED,
  // The unified account's list of markets lacks a field that ccxt needs for a buy by cost.
  kucoin: { options: { fetchMarkets: { uta: false } } },
}

function rebase(urls: unknown, baseUrl: string): unknown {
  if (typeof urls === 'string') return urls.replace(/^\w+:\/\/[^/]+/, () => baseUrl.replace(/\/+$/, ''))
  return Object.fromEntries(Object.entries(urls ?? {}).map(([name, url]) => [name, rebase(url, baseUrl)]))
}

/** A ccxt instance for spot markets that gives its figures as strings. */
export async function createExchange(id: string, config: ExchangeConfig): Promise<Exchange> {
  const { apiKey, secret, password, baseUrl, timeoutMs = 10_000, rateLimit = true } = config
  const [Driver, { createTransport }] = await Promise.all([loadDriver(id), import('./transport.ts')])
  const exchange = new Driver({
    // Kraken refuses signed requests that arrive out of order, which spacing prevents.
    ...(id === 'kraken' && apiKey ? {} : TUNING[id]),
    apiKey,
    secret,
    password,
    number: String,
    timeout: timeoutMs,
    enableRateLimit: rateLimit,
    options: { ...TUNING[id]?.options, ...config.options },
  })
  if (exchange.has.spot && !config.options?.defaultType) exchange.options.defaultType = 'spot'
  exchange.fetchImplementation = createTransport()
  if (baseUrl) exchange.urls.api = rebase(exchange.urls.api, baseUrl) as typeof exchange.urls.api
  return exchange
}

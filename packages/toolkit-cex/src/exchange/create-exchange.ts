import type { Exchange } from 'ccxt'
import type { ExchangeConfig } from '../options.ts'
import { venueOf } from '../venues/venues.ts'
import { loadDriver } from './load-driver.ts'

function rebase(urls: unknown, baseUrl: string): unknown {
  if (typeof urls === 'string') return urls.replace(/^\w+:\/\/[^/]+/, () => baseUrl.replace(/\/+$/, ''))
  return Object.fromEntries(Object.entries(urls ?? {}).map(([name, url]) => [name, rebase(url, baseUrl)]))
}

/** A ccxt instance for spot markets that gives its figures as strings. */
export async function createExchange(id: string, config: ExchangeConfig): Promise<Exchange> {
  const { apiKey, secret, password, baseUrl, timeoutMs = 10_000, rateLimit = true } = config
  const [Driver, { createTransport }] = await Promise.all([loadDriver(id), import('./transport.ts')])
  const tuning = venueOf(id).tuning?.(Boolean(apiKey))
  const exchange = new Driver({
    ...tuning,
    apiKey,
    // A PEM key is handed out on one line, with `\n` for each line break.
    secret: secret?.startsWith('-----BEGIN') ? secret.replaceAll('\\n', '\n') : secret,
    password,
    number: String,
    timeout: timeoutMs,
    enableRateLimit: rateLimit,
    options: { ...tuning?.options, ...config.options },
  })
  if (exchange.has.spot && !config.options?.defaultType) exchange.options.defaultType = 'spot'
  exchange.fetchImplementation = createTransport()
  if (baseUrl) exchange.urls.api = rebase(exchange.urls.api, baseUrl) as typeof exchange.urls.api
  return exchange
}

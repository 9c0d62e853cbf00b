import { CapstanError, inertText, suggest } from '@capstan/core'
import { checkConfig } from '../check-options.ts'
import type { Feed } from '../market/feed.ts'
import type { CcxtExchange, CexToolkitOptions, ExchangeConfig } from '../options.ts'
import { type Client, createClient } from './client.ts'
import { hideCredentials } from './credentials.ts'

/** The exchanges of one toolkit. */
export interface Exchanges<Each extends Feed = Feed> {
  /** Tells a model what it may pass as `exchange`. */
  readonly choices: string
  /** The exchanges that a user has, in order of preference, without loading any. */
  list(user: string | undefined): Promise<{ name: string; hasKey: boolean }[]>
  /** The shared client of one exchange for one user. */
  client(name: string, user: string | undefined): Promise<Each>
}

// Binance comes last, as it turns away several countries.
const DEFAULTS = ['kraken', 'coinbase', 'okx', 'bybit', 'binance']

function toConfig(name: string, source: CcxtExchange | ExchangeConfig, ofOneUser: boolean): ExchangeConfig {
  const config = typeof source === 'object' && source && 'loadMarkets' in source ? { client: source } : { ...source }
  checkConfig(name, config)
  hideCredentials(config.client ?? config, { ofOneUser })
  return config
}

/** Whether a config, or the ccxt instance in it, has credentials. */
function hasKey(config: ExchangeConfig): boolean {
  const { apiKey, privateKey } = (config.client ?? config) as { apiKey?: string; privateKey?: string }
  return Boolean(apiKey || privateKey)
}

/** Keeps one client for each exchange and key, made on first use. */
export function createExchanges(given: CexToolkitOptions['exchanges'] = {}): Exchanges<Client> {
  const open = Object.keys(given).length === 0
  const names = open ? DEFAULTS : Object.keys(given)
  const fixed = new Map<string, ExchangeConfig>()
  for (const [name, source] of Object.entries(given)) {
    if (typeof source !== 'function') fixed.set(name, toConfig(name, source, false))
  }
  const clients = new Map<string, Promise<Client>>()
  const instances = new Map<CcxtExchange | undefined, number>()

  async function configOf(name: string, user: string | undefined): Promise<ExchangeConfig | undefined> {
    if (open) return {}
    const source = Object.hasOwn(given, name) ? given[name] : undefined
    if (typeof source !== 'function') return fixed.get(name)
    const own = await source(user)
    return own && toConfig(name, own, true)
  }

  async function list(user: string | undefined): ReturnType<Exchanges['list']> {
    const configs = await Promise.all(names.map((name) => configOf(name, user)))
    const found = configs.flatMap((config, at) => (config ? { name: names[at] as string, hasKey: hasKey(config) } : []))
    if (found.length > 0) return found
    throw new CapstanError('UNKNOWN_EXCHANGE', 'This user has no exchange.', { hint: 'Set one up for them.' })
  }

  return {
    choices: open ? 'Such as kraken, okx or binance.' : `One of: ${names.join(', ')}.`,
    list,
    async client(asked, user) {
      const lower = asked.trim().toLowerCase()
      const name =
        names.find((known) => known === asked) ?? names.find((known) => known.toLowerCase() === lower) ?? lower
      const config = await configOf(name, user)
      if (!config) {
        const theirs = (await list(user)).map((entry) => entry.name)
        const hint = suggest(name, theirs)
        throw new CapstanError('UNKNOWN_EXCHANGE', `The exchange "${inertText(name, 40)}" is not set up.`, { hint })
      }
      if (!instances.has(config.client)) instances.set(config.client, instances.size)
      const key = JSON.stringify([name, { ...config, client: instances.get(config.client) }])
      let client = clients.get(key)
      if (!client) {
        client = createClient(name, config)
        clients.set(key, client)
        client.catch(() => clients.delete(key))
      }
      const ready = await client
      // Two are enough to tell that a key is shared.
      if (ready.users.size < 2) ready.users.add(typeof given[name] === 'function' ? user : undefined)
      return ready
    },
  }
}

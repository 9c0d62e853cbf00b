import { CapstanError } from '@capstan/core'
import type { Feed } from '../market/feed.ts'
import type { Client } from './client.ts'

/** The ccxt client behind a feed, if there is one. */
export const clientOf = (feed: Feed): Client | undefined => ('exchange' in feed ? (feed as Client) : undefined)

/** The same, for what only a real exchange has. */
export function requireClient(feed: Feed, what: string): Client {
  const client = clientOf(feed)
  if (client) return client
  throw new CapstanError('NOT_SUPPORTED', `${feed.name} has no ${what}.`, {
    hint: 'Use prices, candles or indicators.',
  })
}

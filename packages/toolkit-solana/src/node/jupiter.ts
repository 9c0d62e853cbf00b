import { CapstanError, type FetchJsonOptions, fetchJson } from '@capstan/core'
import type { Connection } from './connect.ts'

const TIMEOUT_MS = 15_000

/** Jupiter's own API knows only mainnet. */
export const hasJupiter = ({ settings, isMainnet }: Connection): boolean => isMainnet || !!settings.jupiter?.url

/** One GET to Jupiter's API. */
export async function askJupiter<Reply>(
  connection: Connection,
  path: string,
  { query, reply }: { query: Record<string, string>; reply: FetchJsonOptions<Reply>['reply'] },
): Promise<Reply> {
  if (!hasJupiter(connection)) {
    throw new CapstanError('NOT_SUPPORTED', 'Jupiter serves only mainnet, and this RPC serves another cluster.')
  }
  const { url = 'https://api.jup.ag', apiKey } = connection.settings.jupiter ?? {}
  const target = new URL(typeof url === 'string' ? url : await url())
  target.pathname = target.pathname.replace(/\/$/, '') + path
  for (const [name, value] of Object.entries(query)) target.searchParams.set(name, value)
  const signal = AbortSignal.any([connection.signal, AbortSignal.timeout(TIMEOUT_MS)])
  return fetchJson(target, { service: 'Jupiter', reply, signal, headers: apiKey ? { 'x-api-key': apiKey } : {} })
}

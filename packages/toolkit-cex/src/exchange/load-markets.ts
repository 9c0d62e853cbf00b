import type { Exchange, MarketInterface } from 'ccxt'

/** A ccxt market with the fields that we rely on. */
export type Market = MarketInterface & { symbol: string; base: string; quote: string }
type Markets = (options?: { derivatives?: boolean; missed?: boolean }) => Promise<readonly Market[]>

const FRESH_MS = 6 * 3_600_000
const RELOAD_GAP_MS = 120_000

/** Makes a client's `markets`. The list of an instance that is not `ours` is read again only after a miss. */
export function marketLoader(
  exchange: Exchange,
  request: (work: () => Promise<unknown>) => Promise<unknown>,
  ours: boolean,
): Markets {
  const listing = exchange.options.fetchMarkets
  const types: string[] = ours && Array.isArray(listing?.types) ? listing.types : []
  let spotOnly = types.includes('spot') && types.length > 1
  let current: { at: number; markets: Promise<readonly Market[]> } | undefined

  async function load(previous: typeof current, widen: boolean): Promise<readonly Market[]> {
    const stale = await previous?.markets.catch(() => undefined)
    if (types.length > 0) listing.types = spotOnly ? ['spot'] : types.filter((type) => type !== 'option')
    try {
      // ccxt remembers a failed load for good unless it is told to reload.
      await request(() => exchange.loadMarkets(stale !== undefined || !exchange.markets))
    } catch (error) {
      if (!stale || widen) throw error
      // An order must not wait on a list that we already have.
      Object.assign(exchange, { marketsLoading: Promise.resolve(exchange.markets) })
      return stale
    }
    return Object.values(exchange.markets ?? {}) as Market[]
  }

  return ({ derivatives = false, missed = false } = {}) => {
    const widen = derivatives && spotOnly
    if (widen) spotOnly = false
    const age = Date.now() - (current?.at ?? 0)
    if (!current || widen || (ours && age > FRESH_MS) || (missed && age > RELOAD_GAP_MS)) {
      const previous = current
      const next = { at: Date.now(), markets: load(previous, widen) }
      next.markets.catch(() => {
        if (current === next) current = previous
        if (widen) spotOnly = true
      })
      current = next
    }
    return current.markets
  }
}

import { CapstanError, inertText, suggest } from '@capstan/core'
import type { Market } from '../exchange/client.ts'
import { clientOf } from '../exchange/client-of.ts'
import { codeOf, DOLLARS } from './assets.ts'
import type { Feed } from './feed.ts'

/** How freely a symbol is read. */
export interface ResolveOptions {
  /** For orders: a named stablecoin is never swapped for another, and a bare asset only gets a dollar market. */
  strict?: boolean
  /** Looks among perpetual swaps instead of spot markets. */
  perpetual?: boolean
  /** For a figure that has no unit: `PEPE` may mean a market that counts in thousands, such as `1000PEPE`. */
  inLots?: boolean
}

interface Index {
  bySymbol: Map<string, Market>
  /** Active markets by kind and base, and by kind and joined name: `spot BTC`, `swap =BTCUSDT`. */
  byName: Map<string, Market[]>
}

const PERPETUAL = /[\s/_-](PERP|PERPETUAL|SWAP)$/i
const LOT_PREFIXES = ['100', '1000', '10000', '100000', '1000000', '1M']
const indexes = new WeakMap<readonly Market[], Index>()

function indexOf(markets: readonly Market[]): Index {
  let index = indexes.get(markets)
  if (index) return index
  index = { bySymbol: new Map(), byName: new Map() }
  for (const market of markets) {
    index.bySymbol.set(market.symbol.toUpperCase(), market)
    if (market.active === false) continue
    for (const name of [market.base, `=${market.base}${market.quote}`]) {
      const key = `${market.type} ${name}`.toUpperCase()
      index.byName.set(key, [...(index.byName.get(key) ?? []), market])
    }
  }
  indexes.set(markets, index)
  return index
}

const inDollars = (markets: Market[]): Market[] =>
  DOLLARS.flatMap((dollar) => markets.filter(({ quote }) => quote === dollar)).slice(0, 1)

/** The one market that a symbol means, as in `btc`, `BTC-USD`, `btcusdt` or `Bitcoin`. It never picks among doubts. */
export function pickMarket(markets: readonly Market[], symbol: string, venue: string, options: ResolveOptions): Market {
  const { bySymbol, byName } = indexOf(markets)
  const upper = symbol.trim().toUpperCase().replace(/^\$/, '').replace(/\s+/g, ' ')
  const kind = options.perpetual || PERPETUAL.test(upper) ? 'SWAP' : 'SPOT'
  const exact = bySymbol.get(upper)
  if (exact && (kind === 'SPOT' || exact.swap) && (options.strict || exact.active !== false)) return exact

  const named = (name: string): Market[] => byName.get(`${kind} ${name}`) ?? []
  const ofBase = (word: string): Market[] => (named(word).length > 0 ? named(word) : named(codeOf(word)))
  function pair(base: string, quote: string): Market[] {
    const same = ofBase(base).filter((market) => market.quote.toUpperCase() === quote)
    const anyDollar = quote === 'USD' || (!options.strict && DOLLARS.includes(quote))
    return same.length === 0 && anyDollar ? inDollars(ofBase(base)) : same
  }

  const text = upper.replace(PERPETUAL, '')
  const [, base = text, quote] = /^(.+?) ?(?:[/_-]| (?=\S+$)) ?([^\s/_-]+)$/.exec(text) ?? []
  const alone = ofBase(text)
  const bare = inDollars(alone).length > 0 ? inDollars(alone) : alone
  const joined = named(`=${text}`)
  const dollar = DOLLARS.findLast((code) => text.endsWith(code) && ofBase(text.slice(0, -code.length)).length > 0)
  let found = [...bare, ...joined]
  if (found.length === 0 && quote) found = pair(base, codeOf(quote))
  if (found.length === 0 && dollar) found = pair(text.slice(0, -dollar.length), dollar)

  const lots = [text, base].flatMap((word) => LOT_PREFIXES.flatMap((prefix) => named(`${prefix}${codeOf(word)}`)))
  if (found.length === 0 && options.inLots) found = inDollars(lots)

  const [first] = found
  const quoteInDoubt = options.strict && alone.length > 0 && inDollars(alone).length === 0
  if (first && found.length === 1 && !quoteInDoubt) return first
  const shown = `"${inertText(symbol, 40)}"`
  const list = (candidates: Market[]): string =>
    `Use one of: ${inertText(candidates.map((market) => market.symbol).join(', '), 300)}.`
  if (first) throw new CapstanError('AMBIGUOUS_SYMBOL', `${shown} is ambiguous on ${venue}.`, { hint: list(found) })
  if (lots.length > 0 && ofBase(base).length === 0) {
    const message = `${venue} trades ${shown} only in lots, so that its prices and amounts are not those of one coin.`
    throw new CapstanError('UNKNOWN_SYMBOL', message, { hint: list([...new Set(lots)]) })
  }
  const all = markets.filter((market) => market.type?.toUpperCase() === kind && market.active !== false)
  const near = quote ? all.map((market) => market.symbol) : [...new Set(all.map((market) => market.base))]
  throw new CapstanError(
    'UNKNOWN_SYMBOL',
    `${venue} has no ${kind === 'SWAP' ? 'perpetual' : 'spot'} market ${shown}.`,
    {
      hint: ofBase(base).length > 0 ? list(ofBase(base)) : inertText(suggest(text, near), 400),
    },
  )
}

/** The same, among a client's markets, which are loaded if need be. With no spot markets, it means a perpetual. */
export async function resolveMarket(client: Feed, symbol: string, options: ResolveOptions = {}): Promise<Market> {
  const perpetual = options.perpetual || clientOf(client)?.exchange.has.spot === false
  const derivatives = perpetual || symbol.includes(':') || PERPETUAL.test(symbol)
  const pick = async (missed: boolean): Promise<Market> =>
    pickMarket(await client.markets({ derivatives, missed }), symbol, client.name, { ...options, perpetual })
  // The market may have been listed, or opened, since the list was read.
  const known = await pick(false).catch((error) => {
    if (error.code !== 'UNKNOWN_SYMBOL') throw error
  })
  return known && known.active !== false ? known : pick(true)
}

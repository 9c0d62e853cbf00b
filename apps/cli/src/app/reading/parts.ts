import { CURRENCIES, NOT_ASSETS } from './names.ts'
import type { Pair, Period, Where } from './reading.ts'
import type { Token } from './tokens.ts'

export type Tag = Token['tag']

/** What a question names, and the cues that it gives. */
export interface Parts {
  tokens: Token[]
  tags: Set<Tag>
  /** Whether it has any of these. */
  has(...tags: Tag[]): boolean
  /** Every asset that it names. */
  assets: string[]
  /** The markets that they make: "BTC and ETH in EUR" is two. */
  pairs: Pair[]
  numbers: string[]
  periods: Period[]
  owner?: string
  hash?: string
  date?: string
  where: Where
}

const ONLY_ONE: Tag[] = ['owner', 'hash', 'date', 'place']
const BESIDE_A_NAME: Tag[] = ['price', 'chart', 'book', 'rsi', 'macd']

/** In "price of wif", the one word that is not known is taken for a ticker, which the exchange may then deny. */
function guessAsset(tokens: Token[]): Token[] {
  const at = tokens.findIndex(({ tag }) => tag === 'unknown')
  const text = tokens[at]?.text ?? ''
  if (!/^[a-z][a-z\d]{1,11}$/.test(text) || NOT_ASSETS.has(text)) return tokens
  if (tokens.some((token) => token.tag === 'asset' && !CURRENCIES.includes(token.pair.base))) return tokens
  const before = tokens.slice(0, at).findLast((token) => !/^(of|for|is)$/.test(token.text))
  const isNamed = [before, tokens[at + 1]].some((token) => token && BESIDE_A_NAME.includes(token.tag))
  if (!isNamed && before?.text !== 'how much') return tokens
  return tokens.with(at, { tag: 'asset', pair: { base: text.toUpperCase() }, guessed: true, text })
}

function toPairs(tokens: Token[]): Pair[] {
  const named = tokens.flatMap((token, at) => (token.tag === 'asset' ? { ...token.pair, at } : []))
  const unit = named.slice(1).find(({ base, quote, at }) => {
    const lead = tokens[at - 1]?.text ?? ''
    return !quote && (/^(in|to|into|per)$/.test(lead) || (CURRENCIES.includes(base) && lead !== 'and'))
  })
  if (unit && named.some(({ quote = unit.base }) => quote !== unit.base)) return []
  const pairs = named.filter((each) => each !== unit).map(({ base, quote = unit?.base }) => ({ base, quote }))
  return [...new Map(pairs.map((pair) => [`${pair.base}/${pair.quote}`, pair])).values()]
}

/** Undefined for a question that names two of what it can have only one of. */
export function toParts(read: Token[]): Parts | undefined {
  const tokens = guessAsset(read)
  if (ONLY_ONE.some((tag) => tokens.filter((token) => token.tag === tag).length > 1)) return undefined
  const tags = new Set(tokens.map(({ tag }) => tag))
  const values = (tag: Tag): string[] =>
    tokens.flatMap((token) => (token.tag === tag && 'value' in token ? token.value : []))
  const assets = tokens.flatMap((token) =>
    token.tag === 'asset' ? [token.pair.base, token.pair.quote ?? []].flat() : [],
  )
  return {
    tokens,
    tags,
    has: (...wanted) => wanted.some((tag) => tags.has(tag)),
    assets: [...new Set(assets)],
    pairs: toPairs(tokens),
    numbers: values('number'),
    periods: tokens.flatMap((token) => (token.tag === 'period' ? token.period : [])),
    owner: values('owner')[0],
    hash: values('hash')[0],
    date: values('date')[0],
    where: tokens.find((token) => token.tag === 'place')?.where ?? {},
  }
}

import { decimal } from '@capstan/core'
import { CUES, type Cue } from './cues.ts'
import { ASSETS, byPhrase, CURRENCIES, NOT_ASSETS, PLACES } from './names.ts'
import { isBase58, type Pair, type Period, type Span, type Where } from './reading.ts'

type Meaning =
  | { tag: Cue | 'unknown' }
  | { tag: 'asset'; pair: Pair; guessed?: true }
  | { tag: 'number' | 'owner' | 'hash' | 'date'; value: string }
  | { tag: 'period'; period: Period }
  | { tag: 'place'; where: Where; asset?: string }

/** A word or phrase of a question, in lower case, and what it stands for. */
export type Token = Meaning & { text: string }

/** The names that the user's configuration gives, in lower case. */
export interface OwnNames {
  contacts: readonly string[]
  places: ReadonlyMap<string, Where>
}

/** The words from some place in a question on, as typed and in lower case, and the token before them. */
interface Rest {
  typed: string[]
  words: string[]
  before: Token | undefined
  own: OwnNames
}

type Match = [meaning: Meaning, words: number] | undefined

const WORD = new RegExp(
  [
    String.raw`0x\w+|[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*\.eth\b|[a-z\d]{32,}`,
    String.raw`\d{4}-\d\d-\d\d|(?:(?<![\w)])-)?\.?\d(?:[\d.,]*\d)?`,
    String.raw`[se]?ma(?=\d)|rsi(?=\d)|p&l|\$?[a-z][\p{sc=Latin}\d]*(?:/[a-z]+|-(?:usd[tc]?|eur|btc)\b)?`,
    String.raw`\p{L}+|[^\s?？!.。,:;()"'\x60-]`,
  ].join('|'),
  'giu',
)
const NUMERAL = /^(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)?(?:\.\d+)?$/
const MAX_NUMERAL_CHARS = 40
const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')
const SCALES = byPhrase({ 100: 'hundred', 1000: 'k thousand grand', 1000000: 'million' } as Record<string, string>)
const UNITS = byPhrase<Span['unit']>({
  minute: 'm min mins minute minutes',
  hour: 'h hr hrs hour hours',
  day: 'd day days',
  week: 'w wk wks week weeks',
  month: 'mo mos month months',
  year: 'y yr yrs year years',
})
const ONE_UNIT = byPhrase({
  hour: 'hour hourly',
  day: 'day daily yesterday',
  week: 'week weekly',
  month: 'month monthly',
  year: 'year yearly annual',
})
const THIS_YEAR = byPhrase({ year: 'ytd this_year year_to_date' })
const LONGEST_PHRASE = 5

/** The longest phrase of a table that the words begin with. */
function lookUp<Value>(table: ReadonlyMap<string, Value>, words: string[]): [Value, number] | undefined {
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length--) {
    const value = table.get(words.slice(0, length).join(' '))
    if (value !== undefined) return [value, length]
  }
}

// An address of the wrong length still reads as one, so that the tool can say what is wrong with it.
function identifier({ typed: [value = ''], own }: Rest): Match {
  if (/^0x[\da-f]{64}$/i.test(value) || (value.length > 80 && isBase58(value))) return [{ tag: 'hash', value }, 1]
  if (/^0x|\.eth$|^[a-z\d]{32,44}$/i.test(value)) return [{ tag: 'owner', value }, 1]
  if (own.contacts.includes(value.toLowerCase())) return [{ tag: 'owner', value }, 1]
  const isDay = /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value)
  return isDay ? [{ tag: 'date', value }, 1] : undefined
}

function quantity({ words }: Rest): Match {
  const [first = '', second = ''] = words
  if (first === 'half' && /^an?$/.test(second)) return [{ tag: 'number', value: '0.5' }, 2]
  const isArticle = /^an?$/.test(first) && SCALES.has(second)
  const spelt = isArticle ? 1 : COUNTS.indexOf(first) + 1
  if (!spelt && (first.length > MAX_NUMERAL_CHARS || !NUMERAL.test(first))) return undefined
  const value = decimal(spelt || first.replaceAll(',', ''))
  const unit = UNITS.get(second)
  if (unit) {
    const count = value.toNumber()
    // No exchange's chart is asked for in candles of these many minutes.
    const isMonths = second === 'm' && [3, 6, 12].includes(count)
    return count > 0 ? [{ tag: 'period', period: { count, unit: isMonths ? 'month' : unit } }, 2] : undefined
  }
  const scale = SCALES.get(second)
  return [{ tag: 'number', value: value.times(scale ?? 1).toString() }, scale ? 2 : 1]
}

function period({ words }: Rest): Match {
  const [, length] = lookUp(THIS_YEAR, words) ?? []
  if (length) return [{ tag: 'period', period: 'this year' }, length]
  const unit = ONE_UNIT.get(words[0] as string)
  return unit && [{ tag: 'period', period: { count: 1, unit } }, 1]
}

/** "Solana" is a coin, but a chain after "on" or before "wallet". */
function place({ words, before, own }: Rest): Match {
  const [where, length = 1] = lookUp(own.places, words) ?? lookUp(PLACES, words) ?? []
  const [asset, assetLength = 0] = lookUp(ASSETS, words) ?? []
  if (assetLength > length) return undefined
  const isPlace = /^(on|via|using|through)$/.test(before?.text ?? '')
  const isChain = isPlace || /^(gas|wallet|address|network|chain|block|tx|transaction)$/.test(words[length] ?? '')
  if (where) return !asset || isChain ? [{ tag: 'place', where, asset }, length] : undefined
  const isDex = isPlace || (/^(quote|swap|price|rate)$/.test(words[1] ?? '') && words.some((word) => /^\d/.test(word)))
  if (words[0] === 'jupiter' && isDex) return [{ tag: 'place', where: { chain: 'solana' } }, 1]
  return words[0] === 'uniswap' && isDex ? [{ tag: 'dex' }, 1] : undefined
}

function phrase({ words }: Rest): Match {
  const [base, assetLength = 0] = lookUp(ASSETS, words) ?? []
  const [tag, cueLength = 0] = lookUp(CUES, words) ?? []
  if (base && assetLength >= cueLength) return [{ tag: 'asset', pair: { base } }, assetLength]
  return tag && [{ tag }, cueLength]
}

const codeOf = (word: string): string => ASSETS.get(word) ?? word.toUpperCase()

/** `$WIF`, `ETH/BTC`, `BTCUSDT`, or a word in capitals. */
function ticker({ typed: [typed = ''], words: [word = ''] }: Rest): Match {
  const [, base = '', quote] = /^\$?([a-z][a-z\d]{1,11})(?:[/-]([a-z]+))?$/.exec(word) ?? []
  if (!base || NOT_ASSETS.has(base)) return undefined
  if (quote) return [{ tag: 'asset', pair: { base: codeOf(base), quote: codeOf(quote) } }, 1]
  const code = codeOf(base)
  const joined = [...CURRENCIES, 'BTC'].find((end) => code.endsWith(end) && ASSETS.has(base.slice(0, -end.length)))
  if (joined) return [{ tag: 'asset', pair: { base: codeOf(base.slice(0, -joined.length)), quote: joined } }, 1]
  if (word.startsWith('$')) return [{ tag: 'asset', pair: { base: code } }, 1]
  return typed === code ? [{ tag: 'asset', pair: { base: code }, guessed: true }, 1] : undefined
}

/** "100000 sats" is 0.001 BTC. */
function withoutSats(tokens: Token[]): Token[] {
  const isSats = (at: number): boolean => /^(sats?|satoshis?)$/.test(tokens[at]?.text ?? '')
  return tokens.map((token, at) => {
    if (token.tag === 'number' && isSats(at + 1)) return { ...token, value: decimal(token.value).div(1e8).toString() }
    return isSats(at) && tokens[at - 1]?.tag === 'number' ? { ...token, tag: 'asset', pair: { base: 'BTC' } } : token
  })
}

const READERS = [identifier, quantity, period, place, phrase, ticker]

/** A question as tokens. A currency's sign goes after its number, so that "$5" reads as "5 dollars" does. */
export function tokenise(question: string, own: OwnNames): Token[] {
  const text = question
    .replace(/[‘’]/g, "'")
    .replace(/(?<=\w)'(s|d|m|re|ve)\b/gi, '')
    .replace(/->|→/g, ' to ')
    .replace(
      /([$€£]) ?(\.?\d(?:[\d.,]*\d)?(?: ?(?:k|thousand|million)\b)?)(?![\w.,]*\w)(?: (?:usd|dollars)\b)?/gi,
      '$2 $1',
    )
  const typed = text.match(WORD) ?? []
  const words = typed.map((word) => word.toLowerCase())
  const tokens: Token[] = []
  for (let at = 0; at < words.length; ) {
    const rest = { typed: typed.slice(at), words: words.slice(at), before: tokens.at(-1), own }
    const match = READERS.reduce<Match>((found, read) => found ?? read(rest), undefined)
    const [meaning, length] = match ?? [{ tag: 'unknown' }, 1]
    tokens.push({ ...meaning, text: rest.words.slice(0, length).join(' ') })
    at += length
  }
  return withoutSats(tokens)
}

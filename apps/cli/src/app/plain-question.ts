/** A question with one plain reading. A balance with no `address` is that of the user's own wallet. */
export type PlainQuestion =
  | { kind: 'price'; symbol: string; exchange?: string }
  | { kind: 'balance'; address?: string; token?: string; chain?: string }
  | { kind: 'gas'; chain?: string }

const MAX_CHARS = 200
const OPENING =
  /^(?:please )?(?:(?:what(?: is|'s|s| are)|show(?: me)?|tell me|get(?: me)?|give me|check) )?(?:the )?(?:(?:current|latest) )?/i
const CLOSING = /(?:,? (?:right now|now|today|currently|please))*$/i

const SYMBOL = String.raw`\$?(?<symbol>[a-z0-9]{2,20}(?:[/-][a-z0-9]{2,10})?)`
const MARKET =
  '(?: in (?<quote>usd[tc]?|eur|gbp|jpy|krw|aud|cad|chf|brl|dai|btc|eth))?(?: (?:on|at) (?<exchange>[a-z][a-z0-9]{1,24}))?'
// An address of the wrong length still reads as one, so that the tool can say what is wrong with it.
const HOLDER = String.raw`(?:(?:the )?(?:wallet|address|account) )?(?<address>0x[0-9a-z]+|[0-9a-z]{32,44}|[\p{L}\p{N}._-]+\.eth)`
const TOKEN = '(?:wallet |(?<token>[a-z0-9.]{2,12}) )?'
const CHAIN = '(?: on (?<chain>[a-z][a-z0-9-]{1,24}))?'

const FORMS: [PlainQuestion['kind'], string][] = [
  ['gas', `gas(?: prices?| fees?|(?= on ))${CHAIN}`],
  ['gas', `(?:price of|how much is) gas${CHAIN}`],
  ['gas', '(?<chain>[a-z][a-z0-9-]{1,24}) gas(?: prices?| fees?)?'],
  ['price', `price (?:of |for )?${SYMBOL}${MARKET}`],
  ['price', `${SYMBOL}(?:'s)? price${MARKET}`],
  ['price', `how much is (?:one |1 |an? )?${SYMBOL}(?: worth)?${MARKET}`],
  ['price', `${SYMBOL} (?:worth|trading at)${MARKET}`],
  ['price', `${SYMBOL} ?(?:가격|시세|的?价格|的?價格)`],
  ['balance', `${TOKEN}balance (?:of|for|in) ${HOLDER}${CHAIN}`],
  ['balance', `how much (?<token>[a-z0-9.]{2,12}) does ${HOLDER} (?:have|hold)${CHAIN}`],
  ['balance', `my (?<chain>solana) (?:wallet(?:'s)? )?${TOKEN}balance`],
  ['balance', `${TOKEN}balance (?:of|in) my (?<chain>solana) wallet`],
  ['balance', `my wallet(?:'s)? ${TOKEN}balance${CHAIN}`],
  ['balance', `${TOKEN}balance (?:of|in) (?:my|the sandbox) wallet${CHAIN}`],
]

// Words that stand where a name would. Some are also tickers, which is why they must not be looked up.
const NOT_NAMES = new Set(
  `it its that this these those them they one the my your our his her their me you what which all any some each both same other
  another last best total average lowest highest old new past future next entry fair stock share market coin token crypto
  gold silver oil now today tomorrow yesterday history chart action target prediction alert change trend high low up down
  buy sell ask bid open close limit stop natural save of for current latest`.split(/\s+/),
)

/** Reads a question that can only mean one read-only call. Anything more or less than such a form is left unread. */
export function readPlainQuestion(question: string): PlainQuestion | undefined {
  if (question.length > MAX_CHARS) return undefined
  const text = question
    .replace(/[‘’]/g, "'")
    .replace(/[\s?？.。!]+$/, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(OPENING, '')
    .replace(CLOSING, '')
  for (const [kind, form] of FORMS) {
    const match = new RegExp(`^${form}$`, 'iu').exec(text)
    if (!match) continue
    const { symbol = '', quote, exchange, address, token, chain } = match.groups ?? {}
    if ([symbol, quote, exchange, token, chain].some((word) => word && NOT_NAMES.has(word.toLowerCase())))
      return undefined
    const isSolana = address ? /^(?!0x)[0-9a-z]+$/i.test(address) : /^sol$/i.test(token ?? '')
    const onChain = chain ? { chain: chain.toLowerCase() } : isSolana && { chain: 'solana' }
    if (kind === 'gas') return { kind, ...onChain }
    if (kind === 'balance') return { kind, ...(address && { address }), ...(token && { token }), ...onChain }
    if (/^\d+$/.test(symbol) || (quote && /[/-]/.test(symbol))) return undefined
    return {
      kind,
      symbol: quote ? `${symbol}/${quote}` : symbol,
      ...(exchange && { exchange: exchange.toLowerCase() }),
    }
  }
  return undefined
}

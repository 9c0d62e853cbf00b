import type { OrderArgs } from '@capstan/toolkit-cex'
import { CURRENCIES } from './names.ts'
import type { Reading, Where } from './reading.ts'
import type { Token } from './tokens.ts'

const OPENING =
  /^(?:(?:hey|hi|ok|okay|please|pls|now|just|go ahead and|(?:can|could|would) you|i (?:would )?(?:want|like|need) to|i wanna|lets?) )*/
const CLOSING = /(?: (?:please|pls|now|right now|for me|thanks|thank you))*$/
const PLACE = / (?:on|at|via|using|through) (?:the )?(?:<place>|<dex>|exchange)/

const AMOUNT = String.raw`#(?<amount>\S+)`
const SIZE = `(?:(?:my )?${AMOUNT}|(?<all>all|my entire|my whole))(?: of)?(?: my)?`
const ASSET = String.raw`\$(?<asset>\S+)`
const COST = String.raw`#(?<cost>\S+) \$(?<unit>${CURRENCIES.join('|')})`
const TO = String.raw`@(?<to>\S+)`
const SIDE =
  '(?:(?:place|put in|create|make|set) )?(?:an? )?(?:(?<type>market|limit) )?(?:order (?:to )?)?(?<side>buy|purchase|sell)(?: order)?(?: (?:for|of|me))?'
const LIMIT = String.raw`(?:at|@|limit|at (?:a )?(?:limit )?price of|(?:at|with) (?:a )?limit(?: price)?(?: of| at)?) #(?<price>\S+)(?: \$(?<priceUnit>\S+))?(?: each| limit)?`
const TERMS = String.raw`(?: (?:for|into|to|with|using) \$(?<quote>[^\s/]+))?(?: (?<atMarket>at (?:the )?market(?: price)?)| ${LIMIT})?`

const forms = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(`^${source}$`))

const ORDERS = forms(
  `${SIDE} ${COST}(?: worth)?(?: (?:of|in))?(?: my)? ${ASSET}${TERMS}`,
  `${SIDE} ${SIZE} ${ASSET}(?: position| holdings| balance)?${TERMS}`,
  `(?<side>buy|purchase)(?: me)?(?: some)? ${ASSET} (?:for|with|using|worth) ${COST}`,
  `(?<side>spend|put|invest) ${COST} (?:on|in|into) ${ASSET}`,
)
const TRANSFERS = forms(
  `(?:send|transfer|pay) ${SIZE} ${ASSET}(?: from my wallet)? to(?: address)? ${TO}`,
  `(?:send|transfer|pay)(?: to)? ${TO} ${SIZE} ${ASSET}`,
)
const SWAPS = forms(String.raw`swap ${SIZE} ${ASSET} (?:for|to|into) \$(?<quote>\S+)`)

type Fields = Record<string, string | undefined>

function spell(token: Token): string {
  if (token.tag === 'number') return `#${token.value}`
  if (token.tag === 'owner') return `@${token.value}`
  if (token.tag === 'asset') return `$${[token.pair.base, token.pair.quote ?? []].flat().join('/')}`
  return token.tag === 'place' || token.tag === 'dex' ? `<${token.tag}>` : token.text
}

function toOrder({ side: verb, type, asset = '', cost, unit, price, ...rest }: Fields): OrderArgs | undefined {
  const side = verb === 'sell' ? 'sell' : 'buy'
  const [base = '', paired] = asset.split('/')
  const quotes = new Set([paired, unit, rest.quote, rest.priceUnit].filter((code) => code !== undefined))
  if (quotes.size > 1 && [...quotes].every((code) => code.startsWith('USD'))) quotes.delete('USD')
  const [quote = 'USD', ...others] = quotes
  const isAtOdds = type === 'limit' ? !price : (type ?? rest.atMarket) !== undefined && price !== undefined
  // "Buy $100" names no coin.
  const isMoney = CURRENCIES.includes(base) && !/^USD[TC]$/.test(base)
  if (others.length > 0 || isAtOdds || isMoney || (rest.all && side === 'buy')) return undefined
  const symbol = quote === 'USD' ? base : `${base}/${quote}`
  const size = cost ? { cost } : { amount: rest.amount ?? 'all' }
  return { symbol, side, ...size, ...(price ? { type: 'limit', price } : { type: 'market' }) }
}

/** Reads an order, a transfer or a swap. Here the order of the words matters, and none is passed over. */
export function readAction(question: string, tokens: Token[], where: Where): Reading | undefined {
  const spelt = tokens.map(spell).join(' ')
  if (/[?？]/.test(question) && !/\b(can|could|would) you\b/.test(spelt)) return undefined
  const text = spelt.replace(OPENING, '').replace(CLOSING, '').replace(PLACE, '')
  const match = (patterns: RegExp[]): Fields | undefined => patterns.find((form) => form.test(text))?.exec(text)?.groups
  const isOnChain = where.chain !== undefined || spelt.includes('<dex>')
  const isOnExchange = where.exchange !== undefined || /\bexchange\b/.test(spelt)

  const asOrder = match(ORDERS)
  const order = asOrder && !isOnChain && toOrder(asOrder)
  if (order) return { kind: 'order', order, ...where }

  const { amount = 'all', asset, to, quote } = match(TRANSFERS) ?? match(SWAPS) ?? {}
  const isToken = (code: string | undefined): code is string => code !== undefined && !/^(USD|EUR|GBP)$|\//.test(code)
  if (isOnExchange || !isToken(asset)) return undefined
  if (to) return { kind: 'transfer', to, amount, token: asset, ...where }
  return isToken(quote) ? { kind: 'swap', amount, tokenIn: asset, tokenOut: quote, ...where } : undefined
}

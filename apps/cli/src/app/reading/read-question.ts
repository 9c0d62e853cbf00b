import { ACCOUNT_RULES } from './account-rules.ts'
import { MARKET_RULES } from './market-rules.ts'
import { type Parts, type Tag, toParts } from './parts.ts'
import { readAction } from './read-action.ts'
import type { Reading } from './reading.ts'
import type { Rule } from './rule.ts'
import { type OwnNames, type Token, tokenise } from './tokens.ts'

export const MAX_QUESTION_CHARS = 300

const DEFINITION = /^what(?:['’]?s| is| are) (?:an? )?(?!gas (?:at|on|now|price|today))(?:\p{L}+|an? .+)\W*$/iu
const RULES: Rule[] = [
  ...ACCOUNT_RULES,
  ...MARKET_RULES,
  { needs: ['help', 'hello'], allows: ['modal'], read: (parts) => isHelp(parts) && { kind: 'help' } },
]

const isHelp = ({ tokens, has }: Parts): boolean => has('help') || tokens.length <= 2

/** What a question asks for. */
export interface Read {
  reading: Reading
  /** A model would do better, if there is one: this is an order, a greeting, or a name that may answer its question. */
  prefersModel: boolean
}

/** In a question about markets, "on Solana" means the coin. */
function asMarket(parts: Parts): Parts {
  if (parts.has('asset')) return parts
  const toAsset = (token: Token): Token =>
    token.tag === 'place' && token.asset ? { tag: 'asset', pair: { base: token.asset }, text: token.text } : token
  return toParts(parts.tokens.map(toAsset)) as Parts
}

function apply({ needs, allows, at, read }: Rule, given: Parts): Reading | undefined {
  const parts = at === 'exchange' ? asMarket(given) : given
  const known: Tag[] = ['filler', 'hello', 'place', ...needs, ...allows]
  if (!parts.has(...needs) || ![...parts.tags].every((tag) => known.includes(tag))) return undefined
  if (parts.has('place') && at !== 'either' && !(at && parts.where[at])) return undefined
  const reading = read(parts)
  return reading ? { ...reading, ...parts.where } : undefined
}

/** Names alone, as in "sol?" or "ETH in EUR right now", ask for a price. */
function barePrice({ tokens, pairs, where, has }: Parts): Reading | undefined {
  const isSmall =
    /^(and|in|to|on|at|the|is|what|whats|how|now|right|rn|please|pls|check|current|currently|latest|for|me|yo|hey|hi|quick|update|show)$/
  const isBare = tokens.every(({ tag, text }) => tag === 'asset' || tag === 'place' || isSmall.test(text))
  const isSure = tokens.every((token) => token.tag !== 'asset' || !token.guessed) && tokens[0]?.text !== 'and'
  return has('asset') && isBare && isSure && !where.chain && pairs.length <= 12
    ? { kind: 'price', pairs, ...where }
    : undefined
}

/** Reads a question by its cues and by what it names. One with a word that no reading accounts for is left unread. */
export function readQuestion(question: string, own: OwnNames): Read | undefined {
  const parts = question.length <= MAX_QUESTION_CHARS && toParts(tokenise(question, own))
  if (!parts) return undefined
  const action = readAction(question, parts.tokens, parts.where)
  if (action) return { reading: action, prefersModel: true }
  if (
    DEFINITION.test(question.trim()) &&
    !parts.has('owner', 'hash', 'up', 'down', 'movers', 'price', 'help', 'number')
  )
    return undefined

  const found = RULES.reduce<Reading | undefined>((first, rule) => first ?? apply(rule, parts), undefined)
  const reading = found ?? barePrice(parts)
  const isReply = parts.tokens.every(({ tag }) => ['asset', 'number', 'owner', 'place'].includes(tag))
  return reading && { reading, prefersModel: !found || isReply || reading.kind === 'help' }
}

import { table } from '../render/table.ts'
import type { Tag } from './reading/parts.ts'
import { MAX_QUESTION_CHARS } from './reading/read-question.ts'
import { type OwnNames, tokenise } from './reading/tokens.ts'

/** A topic, the cues that point to it, and questions on it that need no model. */
const TOPICS: [topic: string, cues: Tag[], ...questions: string[]][] = [
  ['Prices', ['price', 'asset', 'convert'], 'price of BTC', 'convert 500 USD to BTC'],
  ['The past', ['change', 'up', 'down', 'period', 'was', 'high', 'low'], 'BTC change this week', 'BTC high in 30 days'],
  ['Charts', ['chart', 'candles', 'period', 'asset'], 'BTC chart 7d', 'BTC 4h candles'],
  ['Indicators', ['rsi', 'sma', 'ema', 'macd'], 'RSI of BTC', '200 day moving average of BTC'],
  ['Markets', ['movers', 'gainers', 'losers', 'top', 'coins', 'market', 'book'], 'top movers', 'BTC order book'],
  ['Your money', ['holdings', 'mine', 'profit', 'orders', 'wallet'], 'my portfolio', 'my open orders'],
  ['Chains', ['gas', 'fees', 'block', 'owner', 'hash', 'transaction'], 'gas price', 'balance of vitalik.eth'],
  ['Swaps', ['swap', 'quote', 'dex'], 'quote 1 ETH to USDC', 'swap 100 USDC for ETH'],
  ['Orders', ['buy', 'sell'], 'buy $100 of BTC', 'sell all my BTC'],
  ['Payments', ['send'], 'send 5 USDC to alice.eth', "what's my wallet address?"],
]

/** Every example, for the test that each is understood. */
export const EXAMPLES: string[] = TOPICS.flatMap(([, , ...questions]) => questions)

/** The answer to "What can you do?". */
export const help = (): string =>
  [
    'I am Capstan. With no model, I answer questions like these:',
    table(
      TOPICS.map(([topic, , ...questions]) => [topic, ...questions]),
      '  ',
    ),
    'Paste an address by itself, or a hash after "tx". An order, swap or payment always waits for your approval.',
    'For anything else, set the key of a model, such as OPENAI_API_KEY, in .env, or start Ollama.',
  ].join('\n')

/** Three questions that need no model and are nearest to one that was not understood, about the same coin. */
export function nearest(question: string, own: OwnNames): string[] {
  const tokens = tokenise(question.slice(0, MAX_QUESTION_CHARS), own)
  const coins = tokens.flatMap((token) => (token.tag === 'asset' && !token.guessed ? token.pair.base : []))
  const coin = coins.find((code) => !/^(USD|EUR|GBP)/.test(code)) ?? 'BTC'
  // A question with no amount, such as "Should I buy?", is not offered an order.
  const tags = tokens.map(({ tag }) => tag).filter((tag, _, all) => !/^(buy|sell)$/.test(tag) || all.includes('number'))
  const score = (cues: Tag[]): number =>
    cues.filter((cue) => tags.includes(cue)).reduce((sum, cue) => sum + (cue === 'asset' ? 1 : 2), 0)
  const ranked = TOPICS.toSorted((a, b) => score(b[1]) - score(a[1]))
  return ranked.slice(0, 3).map(([, , first = '']) => first.replace('BTC', coin))
}

import { INDICATOR_NAMES } from './reading/cues.ts'
import type { Tag } from './reading/parts.ts'
import { isBase58 } from './reading/reading.ts'
import { type OwnNames, tokenise } from './reading/tokens.ts'

const READ_CHARS = 1000
/** The other places are left to search, which also knows the user's own tools. */
const MOST = 4

/** Cues, the tools that they point to, and Solana's where it has its own. The more telling come first. */
const POINTERS: [cues: Tag[], tools: string[], onSolana?: string[]][] = [
  [['hash'], ['evm_get_transaction'], ['sol_get_transaction']],
  [
    ['swap', 'dex'],
    ['dex_get_quote', 'dex_swap'],
    ['sol_get_quote', 'sol_swap'],
  ],
  [['buy', 'sell'], ['cex_place_order']],
  [['send'], ['evm_transfer'], ['sol_transfer']],
  [['oracle'], ['evm_read_oracle']],
  [INDICATOR_NAMES, ['cex_get_indicator']],
  [['book'], ['cex_get_order_book']],
  [['gas', 'fees'], ['evm_get_gas']],
  [['token'], ['evm_get_token'], ['sol_get_token']],
  [['owner'], ['evm_get_balance'], ['sol_get_balance']],
  [['orders'], ['cex_list_open_orders']],
  [
    ['holdings', 'profit', 'have'],
    ['cex_get_portfolio', 'evm_get_portfolio'],
  ],
  [['movers', 'gainers', 'losers'], ['cex_scan_markets']],
  [['chart', 'candles', 'period', 'ago'], ['cex_get_candles']],
  [['up', 'down', 'market'], ['cex_scan_markets']],
]

/**
 * The tools that a question's cues point to, which a search by words would miss: no description says "dogecoin" or
 * "pumping". The price tool always leads, so that every request begins alike, for the vendors' prompt caches.
 */
export function likelyTools(question: string, own: OwnNames): string[] {
  const tokens = tokenise(question.slice(0, READ_CHARS), own)
  const isOnSolana = tokens.some((token) =>
    'value' in token ? isBase58(token.value) : /^(sol|solana|jupiter)$/.test(token.text),
  )
  const pointed = POINTERS.filter(([cues]) => tokens.some(({ tag }) => cues.includes(tag)))
  const names = pointed.flatMap(([, tools, solana = tools]) => (isOnSolana ? solana : tools))
  return [...new Set(['cex_get_price', ...names])].slice(0, MOST)
}

import type { PlainQuestion } from './plain-question.ts'

/** The read-only tool that answers each kind of plain question. */
export const PLAIN_TOOLS = { price: 'cex_get_price', balance: 'evm_get_balance', gas: 'evm_get_gas' } as const

/** Solana has its own tool for a balance, which takes no chain and knows the user's wallet. */
export const isOnSolana = (plain: PlainQuestion): boolean => plain.kind === 'balance' && plain.chain === 'solana'

/** Errors that show the question was not plain after all: "price of eggs", "gas on Monday". */
export const MISREAD = /^(UNKNOWN_(SYMBOL|EXCHANGE|TOKEN|CHAIN)|AMBIGUOUS_SYMBOL)$/

const REAL_VENUES =
  /^(ethereum|mainnet|base|arbitrum|optimism|polygon|binance|okx|bybit|kraken|coinbase|kucoin|gate|bitget|upbit)$/

/** The sandbox has one exchange and one chain. This drops a real one's name from a question, and says that it did. */
export function inSandbox(plain: PlainQuestion): { plain: PlainQuestion; remark: string } {
  const { chain, exchange, ...rest } = plain as PlainQuestion & { chain?: string; exchange?: string }
  const venue = chain ?? exchange ?? ''
  if (!REAL_VENUES.test(venue)) return { plain, remark: '' }
  return { plain: rest, remark: `The sandbox cannot reach ${venue}, so this is its own figure. ` }
}

type Fields = Record<string, string | number | undefined>

/** A tool's output as a sentence that names its source. */
export function plainAnswer(kind: PlainQuestion['kind'], output: unknown): string {
  const out = output as Fields
  if (kind === 'balance') return `${out.address} holds ${out.amount} ${out.symbol} on ${out.chain}.`
  if (kind === 'gas') return `Gas on ${out.chain} costs ${out.gasPriceGwei} gwei.`
  const spread = out.bid && out.ask ? `bid ${out.bid}, ask ${out.ask}, ` : ''
  return `${out.symbol} is ${out.price} on ${out.exchange} (${spread}at ${out.time}).`
}

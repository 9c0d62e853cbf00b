import { CapstanError, checkOptions, type Graph, isPlainDecimal, type Policy, type Tools } from '@capstan/core'
import { plain } from '../candles/candle.ts'
import type { Moment } from '../market/period.ts'
import type { CandleInput, Series } from '../market/series.ts'

/** Options of `backtest`. */
export interface BacktestOptions {
  /** Each market's candles, oldest first, by its symbol: `{ 'BTC/USDT': candles }`. */
  candles: Readonly<Record<string, readonly CandleInput[]>>
  /** Earlier candles are warm-up. Default: as soon as the graph has the warm-up that it needs. */
  from?: Moment
  /** It is not included. Default: the last close. */
  to?: Moment
  /** Default: 10,000 of each market's quote asset. */
  balances?: Record<string, string>
  /** The fee as a share of each fill. Default `'0.001'`. */
  feeRate?: string
  /** What a market order or a stop loses, in hundredths of a percent. Default 5. */
  slippageBps?: number
  /** Default: all is allowed. What it asks about counts as approved. */
  policy?: Policy
  /** Tools that may run beside the simulated market. Each stands in for any tool of its name. None may be an action. */
  tools?: Tools
  /** What the simulated exchange is called, for a policy that names venues. Default `backtest`. */
  exchange?: string
  /** Graphs that a schedule names. */
  graphs?: readonly Graph[]
  /** A folder for model replies. Default: they are kept in memory, as long as the model object is. */
  modelCache?: string
  signal?: AbortSignal
  /** Called up to a thousand times, with the share of the period that has passed. */
  onProgress?(share: number): void
}

/** What trading costs, and what there is to trade with. */
export type Terms = Required<Pick<BacktestOptions, 'balances' | 'feeRate' | 'slippageBps'>>

const KNOWN =
  'candles from to balances feeRate slippageBps policy tools exchange graphs modelCache signal onProgress'.split(' ')

const invalid = (message: string, hint?: string): CapstanError => new CapstanError('INVALID_OPTION', message, { hint })

export function checkBacktest(options: BacktestOptions): void {
  if (typeof options !== 'object' || !options)
    throw invalid('A backtest needs options.', 'Call backtest(graph, input, { candles }).')
  checkOptions(options, KNOWN, { of: 'backtest' })
}

export function termsOf(options: BacktestOptions, markets: Series[]): Terms {
  const quotes = markets.map(({ symbol }) => [symbol.split('/')[1], '10000'])
  const { balances = Object.fromEntries(quotes) as Terms['balances'], feeRate = '0.001', slippageBps = 5 } = options
  const rate = typeof feeRate === 'number' ? plain(feeRate) : feeRate
  if (!isPlainDecimal(rate) || Number(rate) >= 0.1)
    throw invalid('feeRate must be a share under 0.1.', "Write 0.1% as '0.001'.")
  if (typeof slippageBps !== 'number' || !(slippageBps >= 0 && slippageBps <= 1000)) {
    throw invalid('slippageBps must be a number from 0 to 1000.', 'Write 0.05% as 5.')
  }
  const amounts = Object.entries(balances).map(([asset, amount]) => [asset.toUpperCase(), amount] as const)
  const odd = amounts.find(([, amount]) => !isPlainDecimal(amount))
  if (odd) throw invalid(`The balance of ${odd[0]} is not a decimal string.`, "Write it as '1000.5'.")
  const assets = new Set(markets.flatMap(({ symbol }) => symbol.split('/')))
  if (!amounts.some(([asset, amount]) => assets.has(asset) && Number(amount) > 0)) {
    throw invalid('The balances hold nothing that these markets trade.', `Give some of: ${[...assets].join(', ')}.`)
  }
  return { balances: Object.fromEntries(amounts), feeRate: rate, slippageBps }
}

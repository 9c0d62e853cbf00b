import type { Tool, ToolContext, Toolkit } from '@capstan/core'
import { type CexTradingToolkit, toolsOver } from './cex-toolkit.ts'
import { checkToolkit } from './check-options.ts'
import type { Market } from './exchange/load-markets.ts'
import type { Feed } from './market/feed.ts'
import type { CexToolkitOptions } from './options.ts'
import { paperAccount } from './paper/paper-account.ts'
import type { Fill } from './trading/account.ts'

/**
 * Every tool, trading on paper against a feed of your own. Whatever exchange a call names, it reaches that feed.
 *
 * @example
 * const cex = feedToolkit(history, { paper: { balances: { USDT: '1000' } } })
 */
export function feedToolkit(
  feed: Feed,
  options: Pick<CexToolkitOptions, 'paper' | 'maxSlippagePercent'> = {},
): CexTradingToolkit {
  checkToolkit(options)
  const exchanges = {
    choices: `One of: ${feed.name}.`,
    list: async () => [{ name: feed.name, hasKey: false }],
    client: async () => feed,
  }
  return toolsOver(exchanges, { ...options, trading: 'paper' }) as CexTradingToolkit
}

/** Every fill of the caller's paper account on a feed, once its resting orders have met the candles up to now. */
export async function paperFills(feed: Feed, ctx: ToolContext): Promise<Fill[]> {
  const all = { since: undefined, limit: Number.POSITIVE_INFINITY }
  return (await paperAccount(feed, ctx, {}).fills(undefined, all)).fills
}

/** Whether a tool is one of a toolkit's, or one that those call. */
export function isOwnTool(toolkit: Toolkit, tool: Tool): boolean {
  const holds = (own: Tool | undefined): boolean => own === tool || Boolean(own?.parts?.some(holds))
  return Object.values(toolkit).some(holds)
}

/** The terms of a market in a feed of your own. Steps default to 0.00000001, and there is no minimum. */
export interface SpotTerms {
  /** Such as `BTC/USDT`. */
  symbol: string
  step?: string
  tick?: string
  minCost?: string
  feeRate?: string
}

/**
 * A spot market for a feed's `markets`.
 *
 * @example
 * spotMarket({ symbol: 'BTC/USDT', step: '0.00001', minCost: '5' })
 */
export function spotMarket({ symbol, step, tick, minCost, feeRate }: SpotTerms): Market {
  const [base, quote] = symbol.split('/')
  const terms = { precision: { amount: step, price: tick }, limits: { cost: { min: minCost } }, taker: feeRate }
  return { symbol, base, quote, type: 'spot', spot: true, active: true, ...terms } as unknown as Market
}

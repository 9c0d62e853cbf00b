import { decimal, type NodeContext, ToolError } from '@capstan/core'
import type { OrderResult } from '../trading/order.ts'
import type { Settings } from './strategy-options.ts'
import type { Held, Signal } from './wait-for-signals.ts'

/** Refusals that say nothing against trying again at a later close. */
const PASSING = [
  'INSUFFICIENT_FUNDS',
  'PRICE_MOVED',
  'SLIPPAGE_TOO_HIGH',
  'NO_PRICE',
  'MARKET_CLOSED',
  'NOT_PLACED',
  'ORDER_REJECTED',
]

function isPassing(error: unknown): error is ToolError {
  return error instanceof ToolError && (error.status === 'denied' || error.retryable || PASSING.includes(error.code))
}

async function buy({ symbol, time }: Signal, settings: Settings, ctx: NodeContext): Promise<Held | undefined> {
  const { stake, amount, stopLoss, takeProfit, trailingPercent, exchange } = settings
  const size = stake === undefined ? { amount: amount as string } : { cost: stake }
  const position = ({ received, average }: OrderResult): Held | undefined =>
    received && average ? { amount: received, entryPrice: Number(average), signalTime: time } : undefined
  if (stopLoss === undefined) {
    return position(await ctx.call('cex_place_order', { symbol, side: 'buy', type: 'market', ...size, exchange }))
  }
  const bracket = (await ctx.call('cex_place_bracket', {
    symbol,
    ...size,
    stopLoss,
    takeProfit,
    trailingPercent,
    exchange,
  })) as { id: string; entry: OrderResult }
  const bought = position(bracket.entry)
  return bought && { ...bought, bracket: bracket.id }
}

async function sell({ symbol }: Signal, held: Held, { exchange }: Settings, ctx: NodeContext): Promise<undefined> {
  const bracket = held.bracket && (await ctx.call('cex_get_order', { id: held.bracket, symbol, exchange }))
  const amount = bracket && 'held' in bracket ? String(bracket.held) : held.amount
  if (decimal(amount).gt(0))
    await ctx.call('cex_place_order', { symbol, side: 'sell', type: 'market', amount, exchange })
}

/** Acts on a signal, and gives the market's position afterwards. A refused order is recorded, and the bot goes on. */
export async function trade(
  signal: Signal,
  held: Held | undefined,
  settings: Settings,
  ctx: NodeContext,
): Promise<Held | undefined> {
  if (signal.kind === 'closed') return undefined
  try {
    return await (held ? sell(signal, held, settings, ctx) : buy(signal, settings, ctx))
  } catch (error) {
    if (!isPassing(error)) throw error
    ctx.emit({ skipped: signal, code: error.code, reason: error.message })
    return held && { ...held, leaving: true }
  }
}

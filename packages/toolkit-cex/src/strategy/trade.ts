import { CapstanError, decimal, type NodeContext, ToolError } from '@capstan/core'
import { type FilledOrder, isLive, type OrderResult } from '../trading/order.ts'
import type { OrderArgs } from '../trading/read-request.ts'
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
  'BRACKET_CHANGED',
  'NOT_CANCELLED',
]

const isPassing = ({ status, retryable, code }: ToolError): boolean =>
  status === 'denied' || retryable || PASSING.includes(code)

/** A market order to its end, even if only a part fills. */
async function order(ctx: NodeContext, args: OrderArgs): Promise<FilledOrder> {
  const { symbol, exchange } = args
  const placed: OrderResult = await ctx.call('cex_place_order', args).catch((error) => {
    if (error.code !== 'PARTIAL_FILL') throw error
    return error.output
  })
  const ended = isLive(placed) ? await ctx.call('cex_wait_for_order', { id: placed.id, symbol, exchange }) : placed
  if (ended.status === 'filled' || ended.status === 'partial') return ended
  // Going on would trade again as if nothing had been bought or sold.
  throw new CapstanError('OUTCOME_UNKNOWN', `Order ${ended.id} has ended, and what it traded is not known.`, {
    hint: 'Look it up on the exchange.',
  })
}

async function buy({ symbol, time }: Signal, settings: Settings, ctx: NodeContext): Promise<Held> {
  const { stake, amount, stopLoss, takeProfit, trailingPercent, exchange } = settings
  const size = stake === undefined ? { amount: amount as string } : { cost: stake }
  if (stopLoss === undefined) {
    const { received, average } = await order(ctx, { symbol, side: 'buy', type: 'market', ...size, exchange })
    return { amount: received, entryPrice: Number(average), signalTime: time }
  }
  const exits = { stopLoss, takeProfit, trailingPercent }
  const { id, held, entry } = await ctx.call('cex_place_bracket', { symbol, ...size, ...exits, exchange })
  return { amount: held, entryPrice: Number(entry?.average), signalTime: time, bracket: id }
}

async function sell(
  { symbol }: Signal,
  held: Held,
  { exchange }: Settings,
  ctx: NodeContext,
): Promise<Held | undefined> {
  const bracket = held.bracket ? await ctx.call('cex_get_order', { id: held.bracket, symbol, exchange }) : undefined
  // A bracket that a person put in the place of the strategy's own may hold other coins too.
  const isOwn = bracket?.held !== undefined && (bracket.entry !== undefined || decimal(bracket.held).lt(held.amount))
  const amount = isOwn ? bracket.held : held.amount
  if (decimal(amount).isZero()) return undefined
  const sold = await order(ctx, { symbol, side: 'sell', type: 'market', amount, bracket: held.bracket, exchange })
  if (sold.status === 'filled') return undefined
  return { ...held, amount: `${decimal(amount).minus(sold.filled)}`, leaving: true }
}

/** Acts on a signal, and gives the market's position afterwards. A refused order is recorded, and the bot goes on. */
export async function trade(
  signal: Signal,
  held: Held | undefined,
  settings: Settings,
  ctx: NodeContext,
): Promise<Held | undefined> {
  if (signal.kind === 'closed') return held && signal.replacedBy ? { ...held, bracket: signal.replacedBy } : undefined
  try {
    return await (held ? sell(signal, held, settings, ctx) : buy(signal, settings, ctx))
  } catch (error) {
    if (!(error instanceof ToolError)) throw error
    const isDust = held?.leaving && error.code === 'ORDER_TOO_SMALL'
    // A bracket ends by itself when its coins have left the account. Without one, a person must look.
    const isGone = held && !held.bracket && error.code === 'INSUFFICIENT_FUNDS'
    if (isGone || !(isDust || isPassing(error))) throw error
    ctx.emit({ skipped: signal, code: error.code, reason: error.message })
    return held && !isDust ? { ...held, leaving: true } : undefined
  }
}

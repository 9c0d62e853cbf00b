import { CapstanError, type ExecuteContext, type Outcome, type Prepared, type ToolContext } from '@capstan/core'
import type { Market } from '../exchange/client.ts'
import { placeOf } from '../trading/accounts.ts'
import { holdingOf } from '../trading/holding.ts'
import type { Order } from '../trading/order.ts'
import { type Bracket, isBracketId } from './bracket.ts'
import { cancelPlaced, type Desk, refresh } from './refresh.ts'
import { restingOf, tallyOf } from './tally.ts'
import { requireBracket } from './view.ts'

/** The plan of a cancel that ends a bracket. */
export interface DismissPlan {
  exchange: string
  symbol: string
  bracket: string
  /** The id by which it was named. */
  id: string
}

type MarketDesk = Desk & { market: Market }

/** The bracket that an id names: its own, or that of one of its stops. */
export async function bracketNamed(desk: MarketDesk, id: string): Promise<Bracket | undefined> {
  if (isBracketId(id)) return requireBracket(desk, id)
  const { open } = await desk.book.read()
  const isStop = (bracket: Bracket): boolean =>
    tallyOf(bracket).stops.some(({ order }) => [order.id, order.triggeredId, order.pairedId].includes(id))
  return [...open].find(isStop)
}

/** Prepares the end of a bracket. Its coins are kept, with no stop. */
export async function prepareDismissal(desk: MarketDesk, bracket: Bracket, id: string, ctx: ToolContext) {
  const { account, market } = desk
  if (bracket.closed) {
    const hint = bracket.closed.replacedBy
      ? `Its position is now in ${bracket.closed.replacedBy}.`
      : 'There is nothing left to cancel.'
    throw new CapstanError('ORDER_NOT_OPEN', `${bracket.id} has already closed (${bracket.closed.by}).`, { hint })
  }
  await refresh(desk, bracket, ctx)
  const tally = tallyOf(bracket)
  const holding = await holdingOf(account, market.base, ctx)
  const exposes = tally.left.gt(0) && holding?.brackets.some(({ key, approved }) => approved && key === bracket.key)
  const kept = tally.left.gt(0) ? ` ${tally.left} ${market.base} stays, with no stop.` : ''
  return {
    summary: `Cancel ${bracket.id} in ${bracket.symbol} on ${placeOf(account)}, with all of its orders.${kept}`,
    scope: account.scope,
    spend: [],
    purpose: { kind: 'cancel' },
    replaces: [bracket.key, ...restingOf(tally).map(({ order }) => order.id)],
    remedy: true,
    ...(exposes && { ask: 'This removes a stop that a person approved.' }),
    plan: { exchange: account.client.name, symbol: bracket.symbol, bracket: bracket.id, id },
  } satisfies Prepared<DismissPlan>
}

/** How a dismissal stands: done once none of the bracket's orders can fill. */
export async function dismissal(desk: Desk, plan: DismissPlan, ctx: ToolContext): Promise<Outcome<Order>> {
  const bracket = (await desk.book.read()).all.get(plan.bracket) as Bracket
  if (!bracket.dismissed) return { status: 'not-done', code: 'NOT_CANCELLED', reason: `${bracket.id} is still open.` }
  await refresh(desk, bracket, ctx)
  const tally = tallyOf(bracket)
  if (restingOf(tally).length + tally.unsettled.length > 0) {
    const message = `An order of ${bracket.id} may still be open. Its run goes on cancelling it.`
    return { status: 'failed', error: { code: 'NOT_CANCELLED', message }, spent: [] }
  }
  const closed = { by: 'cancel' } as const
  await desk.book.write(() => (bracket.closed ? undefined : [{ type: 'changed', id: bracket.id, change: { closed } }]))
  return { status: 'done', output: { id: plan.id, symbol: plan.symbol, status: 'cancelled' } }
}

/** Ends a bracket, and cancels its orders. */
export async function dismiss(desk: Desk, plan: DismissPlan, ctx: ExecuteContext): Promise<Outcome<Order>> {
  const id = plan.bracket
  const bracket = (await desk.book.read()).all.get(id) as Bracket
  const isOpen = await desk.book.write(() =>
    bracket.closed ? undefined : [{ type: 'changed', id, change: { dismissed: true } }],
  )
  if (!isOpen) return { status: 'not-done', code: 'ORDER_NOT_OPEN', reason: `${id} has closed meanwhile.`, final: true }
  for (const placed of restingOf(tallyOf(bracket))) await cancelPlaced(desk, id, placed, ctx)
  return dismissal(desk, plan, ctx)
}

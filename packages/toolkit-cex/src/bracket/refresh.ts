import type { ExecuteContext, Outcome, ToolContext } from '@capstan/core'
import type { Account } from '../trading/account.ts'
import { isLive, type Order } from '../trading/order.ts'
import type { BracketBook } from './book.ts'
import type { Bracket, Sent } from './bracket.ts'
import { type Placed, tallyOf } from './tally.ts'

/** What the work on one position's brackets needs. */
export interface Desk {
  account: Account
  book: BracketBook
}

/** After this, a paper order that is not there never will be. */
const PAPER_LAG_MS = 60_000

function trace({ account }: Desk, sent: Sent, ctx: ToolContext): Promise<Outcome<Order>> {
  const { key, startedAt, sendBy, order } = sent
  const committed = order && { id: order.id }
  return account.trace(sent.plan, { ...ctx, key, startedAt, sendBy, committed })
}

/** Whether an order that was not found may still be on its way, from a sender that is alive. */
function mayArrive({ account }: Desk, { plan, startedAt, sendBy }: Sent, now: number): boolean {
  const paperBy = Math.max(sendBy + PAPER_LAG_MS, account.client.nextLook(plan.symbol, startedAt))
  return now <= (account.scope.mode === 'paper' ? paperBy : sendBy)
}

/** Notes an action's outcome in the brackets that its order bears on. One that is unknown says nothing. */
export async function note(book: BracketBook, ids: readonly string[], key: string, outcome: Outcome<Order>) {
  if (outcome.status === 'done') await book.saw(ids, key, outcome.output)
  if (outcome.status === 'not-done') await book.saw(ids, key, undefined)
}

/** Looks up the orders of a bracket that may have changed. Gives why it has lost track of one, if it has. */
export async function refresh(desk: Desk, bracket: Bracket, ctx: ToolContext): Promise<string | undefined> {
  for (const sent of [...bracket.orders.values()].filter(({ order }) => !order || isLive(order))) {
    const now = ctx.now()
    const outcome = await trace(desk, sent, ctx)
    if (outcome.status === 'unknown' && outcome.manual && now > sent.sendBy + desk.account.lagMs) return outcome.reason
    if (outcome.status === 'not-done' && !sent.order && mayArrive(desk, sent, now)) continue
    // An order that was taken and then rejected has ended with nothing.
    const rejected = outcome.status === 'not-done' && sent.order
    if (rejected) await desk.book.saw([bracket.id], sent.key, { ...rejected, status: 'rejected', filled: '0' })
    else await note(desk.book, [bracket.id], sent.key, outcome)
  }
  const blank = [...bracket.orders.values()].find(({ order }) => order?.status === 'ended')
  return blank && `${blank.plan.exchange} does not say what order ${blank.order?.id} traded.`
}

/** Cancels one of a bracket's orders, and notes what it had filled. */
export async function cancelPlaced(desk: Desk, id: string, placed: Placed, ctx: ExecuteContext) {
  const cancelled = await desk.account.cancel(placed.order, ctx)
  // The answer about one half of a pair says nothing of the other half.
  const outcome = cancelled.status === 'done' && placed.plan.targetPrice ? await trace(desk, placed, ctx) : cancelled
  if (outcome.status !== 'done') return outcome
  if (isLive(outcome.output))
    return { status: 'unknown', reason: `Order ${placed.order.id} still shows as open.` } as const
  await desk.book.saw([id], placed.key, outcome.output)
  return outcome
}

/** The open brackets that hold some of the position, as the exchange has them now. */
export async function bracketsHolding(desk: Desk, ctx: ToolContext): Promise<Bracket[]> {
  const open = [...(await desk.book.read()).open]
  for (const bracket of open) await refresh(desk, bracket, ctx)
  return open.filter((bracket) => !bracket.closed && tallyOf(bracket).left.gt(0))
}

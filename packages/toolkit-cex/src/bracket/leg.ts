import {
  CapstanError,
  defineAction,
  jsonSchema,
  type Mode,
  type Outcome,
  type PrepareContext,
  type Prepared,
} from '@capstan/core'
import { usdValue } from '../market/usd-value.ts'
import type { CexToolkitOptions } from '../options.ts'
import type { Receipt } from '../trading/account.ts'
import { type Accounts, placeOf } from '../trading/accounts.ts'
import { termsOf } from '../trading/market-terms.ts'
import { notSent } from '../trading/not-sent.ts'
import { isLive, type Order, type OrderPlan } from '../trading/order.ts'
import { purposeOf, worstSpend } from '../trading/purpose.ts'
import { Decimal } from '../value/decimal.ts'
import type { Bracket, Sent } from './bracket.ts'
import type { Leg } from './next-step.ts'
import { openDesk } from './open-desk.ts'
import { sizeSlice, sizeStop } from './plan-leg.ts'
import { cancelPlaced, note, refresh } from './refresh.ts'
import type { Placed } from './tally.ts'

/** Names a bracket in any process. */
export interface BracketRef {
  id: string
  symbol: string
  exchange: string
  mode: Mode
}

/** A leg that was decided on one revision of its bracket. */
export type LegArgs = BracketRef & { revision: number; leg: Leg }

type LegPlan = BracketRef & { revision: number } & ({ role: Sent['role']; order: OrderPlan } | { cancel: Placed })

/** The code of a leg whose bracket changed after it was decided on. */
export const OUTDATED = 'BRACKET_CHANGED'
const CHANGED = 'Nothing was sent: the bracket has changed meanwhile.'

async function prepare(accounts: Accounts, args: LegArgs, ctx: PrepareContext, slippagePercent: string) {
  const { leg, ...ref } = args
  const { account, market, book } = await openDesk(accounts, ref, ctx)
  const { client, scope } = account
  const bracket = (await book.read()).all.get(ref.id) as Bracket
  if (bracket.revision !== ref.revision) throw new CapstanError(OUTDATED, CHANGED)
  const common = { scope, bracket: { leg: bracket.key } }
  const where = `for ${ref.id} on ${placeOf(account)}.`
  if (leg.kind === 'cancel') {
    const cancel = bracket.orders.get(leg.key) as Placed
    const summary = `Cancel order ${cancel.order.id} ${where}`
    const ends = { purpose: { kind: 'cancel' } as const, replaces: [cancel.order.id], remedy: true }
    return { ...common, ...ends, summary, spend: [], plan: { ...ref, cancel } }
  }
  const terms = termsOf(client, market, await account.rules())
  const { exchange, symbol, base, quote } = terms
  const sizing =
    leg.kind === 'stop'
      ? sizeStop(leg, terms, slippagePercent)
      : sizeSlice(leg, { terms, slippagePercent, book: await client.book(market, ctx.now()) })
  const quoteUsd = await usdValue(client, quote, ctx.now()).catch(() => undefined)
  const figures = { step: `${terms.step}`, feeRate: `${terms.feeRate}`, quoteUsd }
  const order: OrderPlan = { exchange, symbol, base, quote, side: 'sell', ...sizing, ...figures }
  const target = order.targetPrice ? `, or at ${order.targetPrice},` : ''
  const how = order.stopPrice ? `by a stop at ${order.stopPrice}${target}` : `at ${order.worstPrice} or better`
  return {
    ...common,
    summary: `Sell ${order.amount} ${base} ${how} ${where}`,
    spend: [worstSpend(order, new Decimal(0))],
    purpose: purposeOf(order),
    replaces: bracket.dropped,
    plan: { ...ref, role: leg.kind === 'stop' ? 'stop' : leg.role, order },
  } satisfies Prepared<LegPlan>
}

/** A slice that fills in part is no failure: the rest is the next slice. */
const whole = (outcome: Outcome<Order>): Outcome<Order> =>
  outcome.status === 'done' ? { ...outcome, shortfall: undefined } : outcome

/** The action by which a bracket's run places and cancels its orders. */
export const bracketLeg = (accounts: Accounts, { maxSlippagePercent = '1', sendWithinMs }: CexToolkitOptions) =>
  defineAction<ReturnType<typeof jsonSchema<LegArgs>>, LegPlan, Order, Receipt>({
    name: 'cex_bracket_leg',
    description: "Places or cancels one of a bracket's orders.",
    input: jsonSchema<LegArgs>({ type: 'object', additionalProperties: true }),
    sendWithinMs,
    mode: accounts.mode,
    prepare: (args, ctx) => prepare(accounts, args, ctx, maxSlippagePercent),
    scope: async (plan, ctx) => (await accounts.open(plan.exchange, ctx)).scope,
    async execute(plan, ctx) {
      const { id, revision } = plan
      const desk = await openDesk(accounts, plan, ctx)
      if ('cancel' in plan) return cancelPlaced(desk, id, plan.cancel, ctx)
      const { key, startedAt, sendBy } = ctx
      const sent = { key, startedAt, sendBy, role: plan.role, plan: plan.order }
      const claimed = await desk.book.write(({ all }) =>
        all.get(id)?.revision === revision ? [{ type: 'sending', id, sent }] : undefined,
      )
      if (!claimed) return notSent(OUTDATED, CHANGED)
      const outcome = await desk.account.place(plan.order, ctx)
      await note(desk.book, [id], key, outcome)
      return whole(outcome)
    },
    async reconcile(plan, ctx) {
      const desk = await openDesk(accounts, plan, ctx)
      const bracket = (await desk.book.read()).all.get(plan.id) as Bracket
      if ('cancel' in plan) {
        await refresh(desk, bracket, ctx)
        const order = bracket.orders.get(plan.cancel.key)?.order ?? { ...plan.cancel.order, status: 'cancelled' }
        // Cancelling twice does no harm, so nothing waits to be sure of the first.
        return isLive(order)
          ? notSent('NOT_CANCELLED', `Order ${order.id} is still open.`)
          : { status: 'done', output: order }
      }
      const known = bracket.orders.get(ctx.key)?.order
      const outcome = await desk.account.trace(plan.order, known ? { ...ctx, committed: { id: known.id } } : ctx)
      if (outcome.status === 'done') await note(desk.book, [plan.id], ctx.key, outcome)
      return whole(outcome)
    },
  })

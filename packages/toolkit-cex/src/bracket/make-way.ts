import { setTimeout as pause } from 'node:timers/promises'
import { CapstanError, type ExecuteContext, type Outcome, type Prepared, type ToolContext } from '@capstan/core'
import { resolveMarket } from '../market/resolve-market.ts'
import type { Account, Receipt } from '../trading/account.ts'
import { holdingOf } from '../trading/holding.ts'
import type { Terms } from '../trading/market-terms.ts'
import { failedBeforeSending, notSent, priceMoved } from '../trading/not-sent.ts'
import type { OrderPlan, OrderResult } from '../trading/order.ts'
import { planOrder, type Setting } from '../trading/prepare-order.ts'
import type { OrderRequest } from '../trading/read-request.ts'
import { Decimal, floorTo } from '../value/decimal.ts'
import { bookOf } from './book.ts'
import { type Bracket, type BracketEvent, bracketId } from './bracket.ts'
import { isSellable } from './next-step.ts'
import { bracketsHolding, cancelPlaced, type Desk, note } from './refresh.ts'
import { coveredBy, tallyOf } from './tally.ts'
import { unsettledSales } from './unsettled-sales.ts'
import { requireBracket } from './view.ts'

/** The brackets of a position, as a sale at the market finds them. */
interface Guards {
  brackets: Bracket[]
  /** The part of the position that no bracket holds, which is sold first. */
  loose: Decimal
  /** What their stops would sell. An exchange may lock it. */
  covered: Decimal
  /** The keys of closed brackets that the ledger still has coins in. Those coins are loose. */
  ended: string[]
}

/** What a sale takes from one bracket: `amount`, after its first `skip`. */
interface Share {
  id: string
  skip: string
  amount: string
}

/** An order's plan. It has `shares` when it sells what brackets hold. */
export type SalePlan = OrderPlan & { shares?: Share[] }

const CLAIM_TRIES = 10
const CLAIM_PAUSE_MS = 200

/** Finds what stands between a position and its sale, or between the bracket `only` and its. It sends nothing. */
async function guardsOf(desk: Desk, base: string, only: string | undefined, ctx: ToolContext): Promise<Guards> {
  const holders = await bracketsHolding(desk, ctx)
  const holding = holders.length > 0 ? await holdingOf(desk.account, base, ctx) : undefined
  const unsettled = unsettledSales(holding, holders)
  const promised = (holding?.exits ?? []).flatMap((exit) =>
    !exit.bracket || unsettled.includes(exit) ? exit.amount : [],
  )
  const taken = Decimal.sum(0, ...promised, ...holders.map((bracket) => tallyOf(bracket).left))
  const brackets = holders.filter(({ id }) => only === undefined || id === only)
  const { all } = await desk.book.read()
  return {
    brackets,
    loose: Decimal.max(only === undefined ? taken.neg().plus(holding?.amount ?? 0) : 0, 0),
    covered: coveredBy(brackets.flatMap((bracket) => tallyOf(bracket).stops)),
    ended: (holding?.brackets ?? []).flatMap(({ key }) => (all.get(bracketId(key))?.closed ? key : [])),
  }
}

/** Divides a sale among the brackets that it reaches, oldest first. Pure. */
function sharesOf({ brackets, loose }: Guards, amount: Decimal, terms: Terms, price: Decimal) {
  const reached: Bracket[] = []
  let reach = loose
  for (const bracket of brackets) {
    if (reach.gte(amount)) break
    reached.push(bracket)
    reach = reach.plus(tallyOf(bracket).left)
  }
  // A rest that is too small to sell stays loose, so that no bracket is left with it.
  const rest = Decimal.max(reach.minus(amount), 0)
  let skip = isSellable(terms, floorTo(rest, terms.step), price) ? loose : Decimal.max(loose.minus(rest), 0)
  const shares = reached.map((bracket): Share => {
    const share = { id: bracket.id, skip: `${skip}`, amount: `${tallyOf(bracket).left}` }
    skip = skip.plus(share.amount)
    return share
  })
  return { shares, reached }
}

/** Prepares a sale at the market. What the position's brackets hold is free for it, as it cancels their stops. */
export async function prepareSale(
  account: Account,
  { bracket: only, ...request }: OrderRequest & { symbol: string; bracket?: string },
  setting: Setting,
  ctx: ToolContext,
): Promise<Prepared<SalePlan>> {
  const market = await resolveMarket(account.client, request.symbol, { strict: true })
  const desk = { account, market, book: bookOf(account, market, ctx) }
  const named = only === undefined ? undefined : await requireBracket(desk, only)
  const guards = await guardsOf(desk, market.base, only, ctx)
  const most = named && (named.closed ? new Decimal(0) : tallyOf(named).left)
  const tooMuch = (): CapstanError =>
    new CapstanError('INSUFFICIENT_FUNDS', `${only} holds ${most} ${market.base}.`, { hint: 'Sell no more than that.' })
  if (most?.lte(0)) throw tooMuch()

  const { prepared, terms, sized } = await planOrder(account, request, { ...setting, released: guards.covered, most })
  const amount = new Decimal(prepared.plan.amount ?? 0)
  if (most?.lt(amount)) throw tooMuch()
  const { shares, reached } = sharesOf(guards, amount, terms, sized.reference)
  const sells = [...guards.ended, ...reached.map(({ key }) => key)]
  if (shares.length === 0) return sells.length > 0 ? { ...prepared, bracket: { sells } } : prepared
  const ids = shares.map(({ id }) => id).join(', ')
  return {
    ...prepared,
    summary: `${prepared.summary} The stop of ${ids} is cancelled first, and put back on what is not sold.`,
    replaces: reached.flatMap((bracket) => tallyOf(bracket).stops.map(({ order }) => order.id)),
    bracket: { sells },
    plan: { ...prepared.plan, shares },
  }
}

/** Prepares a limit or stop sale. It would take a bracket's coins from under its stop, so it may sell only loose ones. */
export async function prepareRestingSale(
  account: Account,
  request: OrderRequest & { symbol: string },
  setting: Setting,
  ctx: ToolContext,
): Promise<Prepared<SalePlan>> {
  const market = await resolveMarket(account.client, request.symbol, { strict: true })
  const desk = { account, book: bookOf(account, market, ctx) }
  const { brackets, loose, ended } = await guardsOf(desk, market.base, undefined, ctx)
  if (brackets.length === 0) return (await planOrder(account, request, setting)).prepared

  const ids = brackets.map(({ id }) => id).join(', ')
  const refusal = new CapstanError(
    'INSUFFICIENT_FUNDS',
    `Only ${loose} ${market.base} of the position is outside ${ids}.`,
    {
      hint: 'To move a stop or set a target, use cex_protect. Otherwise sell at the market, or cancel the bracket first.',
    },
  )
  if (loose.isZero()) throw refusal
  const { prepared } = await planOrder(account, request, { ...setting, most: loose })
  if (loose.lt(prepared.plan.amount ?? 0)) throw refusal
  return { ...prepared, bracket: { sells: ended } }
}

/** Tells the brackets of the sale, after which their runs send nothing until its outcome is known. */
async function claim({ book }: Desk, plan: OrderPlan, shares: Share[], ctx: ExecuteContext): Promise<boolean> {
  const { key, startedAt, sendBy } = ctx
  const events = shares.map(({ id, ...share }): BracketEvent => {
    return { type: 'sending', id, sent: { key, startedAt, sendBy, role: 'sale', plan, share } }
  })
  for (let tries = 0; tries < CLAIM_TRIES; tries++) {
    let isBusy = false
    const claimed = await book.write(({ all }) => {
      const brackets = shares.map(({ id }) => all.get(id) as Bracket)
      isBusy = brackets.some((bracket) => tallyOf(bracket).unsettled.length > 0)
      return isBusy || !holdAsPlanned(all, shares) ? undefined : events
    })
    if (!isBusy) return claimed
    await pause(CLAIM_PAUSE_MS)
  }
  return false
}

const holdAsPlanned = (all: Map<string, Bracket>, shares: Share[]): boolean =>
  shares.every(({ id, amount }) => {
    const bracket = all.get(id) as Bracket
    return !bracket.closed && tallyOf(bracket).left.gte(amount)
  })

const CHANGED = notSent(
  'BRACKET_CHANGED',
  'Nothing was sent: a bracket has sold some of the position, or is changing its stop. Look again.',
)

async function cancelStops(desk: Desk, shares: Share[], ctx: ExecuteContext): Promise<Outcome<never> | undefined> {
  const { all } = await desk.book.read()
  for (const { id } of shares) {
    for (const stop of tallyOf(all.get(id) as Bracket).stops) {
      const outcome = await cancelPlaced(desk, id, stop, ctx)
      if (outcome.status !== 'done')
        return notSent('NOT_CANCELLED', `Nothing was sold: stop ${stop.order.id} may still be open. Try again.`)
      if (outcome.output.status === 'ended') return CHANGED
    }
  }
  return holdAsPlanned(all, shares) ? undefined : CHANGED
}

/** Sells a position that brackets hold. Their stops go first, and are put back by their runs on whatever is not sold. */
export async function sellThrough(
  desk: Desk,
  { shares, ...plan }: OrderPlan & { shares: Share[] },
  ctx: ExecuteContext<Receipt>,
): Promise<Outcome<OrderResult>> {
  const { account, book } = desk
  let refusal: Outcome<never> | undefined
  try {
    await account.client.markets()
    refusal = priceMoved(plan, await account.client.book(plan, ctx.now()))
    refusal ??= (await claim(desk, plan, shares, ctx)) ? await cancelStops(desk, shares, ctx) : CHANGED
  } catch (error) {
    refusal = failedBeforeSending(error)
  }
  const outcome = refusal ?? (await account.place(plan, ctx))
  await note(
    book,
    shares.map(({ id }) => id),
    ctx.key,
    outcome,
  )
  return outcome
}

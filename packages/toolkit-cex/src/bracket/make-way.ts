import { setTimeout as pause } from 'node:timers/promises'
import type { ExecuteContext, Outcome, Prepared, ToolContext } from '@capstan/core'
import { resolveMarket } from '../market/resolve-market.ts'
import type { Account, Receipt } from '../trading/account.ts'
import { holdingOf } from '../trading/holding.ts'
import { failedBeforeSending, notSent, priceMoved } from '../trading/not-sent.ts'
import type { OrderPlan, OrderResult } from '../trading/order.ts'
import { planOrder, type Setting } from '../trading/prepare-order.ts'
import type { OrderRequest } from '../trading/read-request.ts'
import { Decimal } from '../value/decimal.ts'
import { bookOf } from './book.ts'
import type { Bracket, BracketEvent } from './bracket.ts'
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

/** Finds what stands between a position and its sale. It sends nothing. */
async function guardsOf(desk: Desk, base: string, ctx: ToolContext): Promise<Guards> {
  const brackets = await bracketsHolding(desk, ctx)
  const holding = brackets.length > 0 ? await holdingOf(desk.account, base, ctx) : undefined
  const unsettled = unsettledSales(holding, brackets)
  const promised = (holding?.exits ?? []).flatMap((exit) =>
    !exit.bracket || unsettled.includes(exit) ? exit.amount : [],
  )
  const taken = Decimal.sum(0, ...promised, ...brackets.map((bracket) => tallyOf(bracket).left))
  return {
    brackets,
    loose: Decimal.max(taken.neg().plus(holding?.amount ?? 0), 0),
    covered: coveredBy(brackets.flatMap((bracket) => tallyOf(bracket).stops)),
  }
}

/** Divides a sale among the bracket that it names, what is loose, and the others by age, and names the stops that must go. Pure. */
function sharesOf({ brackets, loose }: Guards, amount: Decimal, named: string | undefined) {
  const shares: Share[] = []
  const stops: string[] = []
  let skip = new Decimal(0)
  function take(bracket: Bracket): void {
    if (skip.gte(amount)) return
    const tally = tallyOf(bracket)
    shares.push({ id: bracket.id, skip: `${skip}`, amount: `${tally.left}` })
    stops.push(...tally.stops.map(({ order }) => order.id))
    skip = skip.plus(tally.left)
  }
  brackets.filter(({ id }) => id === named).forEach(take)
  skip = skip.plus(loose)
  brackets.filter(({ id }) => id !== named).forEach(take)
  return { shares, stops }
}

/** Prepares a sale at the market. What the position's brackets hold is free for it, as it cancels their stops. */
export async function prepareSale(
  account: Account,
  request: OrderRequest & { symbol: string; bracket?: string },
  setting: Setting,
  ctx: ToolContext,
): Promise<Prepared<SalePlan>> {
  const market = await resolveMarket(account.client, request.symbol, { strict: true })
  const desk = { account, market, book: bookOf(account, market, ctx) }
  if (request.bracket) await requireBracket(desk, request.bracket)
  const guards = await guardsOf(desk, market.base, ctx)
  const { prepared } = await planOrder(account, request, { ...setting, released: guards.covered })
  const { shares, stops } = sharesOf(guards, new Decimal(prepared.plan.amount ?? 0), request.bracket)
  if (shares.length === 0) return prepared
  const ids = shares.map(({ id }) => id).join(', ')
  const summary = `${prepared.summary} The stop of ${ids} is cancelled first, and put back on what is not sold.`
  return { ...prepared, summary, replaces: stops, plan: { ...prepared.plan, shares } }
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

import { backOff } from '@capstan/core'
import type { Terms } from '../trading/market-terms.ts'
import { isLive } from '../trading/order.ts'
import { type Decimal, floorTo } from '../value/decimal.ts'
import type { Bracket, Closing } from './bracket.ts'
import { type Levels, levelsOf } from './levels.ts'
import { coveredBy, type Placed, restingOf, type Tally, tallyOf } from './tally.ts'

/** What a bracket sends. A sale that is `hurried` may go straight to its floor. */
export type Leg =
  | { kind: 'stop'; amount: string; stopPrice: string; targetPrice?: string; armedAt?: number }
  | { kind: 'sale'; amount: string; role: 'stop-sale' | 'target-sale'; floor?: string; hurried: boolean }
  | { kind: 'cancel'; key: string }

/** What a bracket does next. */
export type Step =
  Leg | { kind: 'wait'; until?: number } | { kind: 'ask'; trouble: string } | { kind: 'close'; closing: Closing }

/** For each kind of leg, the attempts that have failed in a row. */
export type Failures = Partial<Record<Leg['kind'], { count: number; at: number; code: string; message: string }>>

/** What a bracket's next step depends on, besides its own orders. */
export interface Situation {
  terms: Terms
  /** Read before the orders were. */
  price: Decimal
  now: number
  failures: Failures
  /** A person has said to sell, whatever the price. */
  anyPrice: boolean
}

/** How often a leg is tried at once, before it is tried at growing intervals. */
export const QUICK_TRIES = 3
const RENEW_AHEAD_MS = 86_400_000
const SLICE_PAUSE_MS = 1000
const WAIT = { kind: 'wait' } as const

/** Whether the exchange takes an order of this amount at this price. */
export function isSellable({ step, minAmount = step, minCost }: Terms, amount: Decimal, price: Decimal): boolean {
  return amount.gte(minAmount) && !minCost?.gt(amount.times(price))
}

/** Why a kind of leg is being left alone for now, if it is. */
function pausedBy(kind: Leg['kind'], { failures, now }: Situation, tries = QUICK_TRIES): string | undefined {
  const { count = 0, at = 0, message } = failures[kind] ?? {}
  return count >= tries && now < at + backOff(count - tries + 1, 15_000, 3_600_000) ? message : undefined
}

function cancel({ key, order }: Placed, situation: Situation): Step {
  const failure = pausedBy('cancel', situation)
  return failure
    ? { kind: 'ask', trouble: `Order ${order.id} cannot be cancelled: ${failure}` }
    : { kind: 'cancel', key }
}

function finish({ lost }: Bracket, { left, soldBy }: Tally, { step, base, exchange }: Terms): Step {
  if (lost && !soldBy) {
    return { kind: 'close', closing: { by: 'trouble', note: `${lost} ${base} has left the position by other means.` } }
  }
  if (left.lt(step)) return { kind: 'close', closing: { by: soldBy ?? 'cancel' } }
  const note = `${left} ${base} is left with no stop, as it is under ${exchange}'s minimum. Sell it along with more.`
  return { kind: 'close', closing: { by: 'trouble', note } }
}

function sell(bracket: Bracket, role: 'stop-sale' | 'target-sale', levels: Levels, situation: Situation): Step {
  const { terms, price, now, failures, anyPrice } = situation
  const { stops, left } = tallyOf(bracket)
  const floor = anyPrice ? undefined : role === 'stop-sale' ? levels.floor : levels.target
  const failure = pausedBy('sale', situation)
  if (floor?.gt(price)) return { kind: 'ask', trouble: `The price is ${price}, below its floor of ${floor}.` }
  if (failure) return { kind: 'ask', trouble: `It cannot be sold: ${failure}` }
  if (stops[0]) return cancel(stops[0], situation)
  // A thin book is given a moment to fill again.
  const lastSlice = [...bracket.orders.values()].findLast((sent) => sent.role === role)
  const until = (lastSlice?.startedAt ?? 0) + SLICE_PAUSE_MS
  if (now < until) return { kind: 'wait', until }
  const amount = `${floorTo(left, terms.step)}`
  return { kind: 'sale', role, amount, floor: floor?.toString(), hurried: failures.sale !== undefined }
}

function isOutdated({ plan, order, inherited, startedAt }: Placed, { stop, target }: Levels, situation: Situation) {
  const { stopLastsMs = Number.POSITIVE_INFINITY } = situation.terms
  const lapses = situation.now > startedAt + stopLastsMs - RENEW_AHEAD_MS
  const moved = !stop.eq(plan.stopPrice ?? 0) || (plan.targetPrice !== undefined && !target?.eq(plan.targetPrice))
  // A target that has begun to fill has taken its stop away.
  const halfGone = Number(order.filled) > 0
  return inherited || lapses || moved || halfGone
}

/** The time of a resting entry's fill, until a stop has met the market from then. Only paper knows it. */
function unmetSince({ orders, dropped }: Bracket, { entry }: Tally, now: number): number | undefined {
  const filledAt = Date.parse(entry?.order.filledAt ?? '')
  return entry?.plan.type === 'limit' && orders.size === 1 && dropped.length === 0 && filledAt < now
    ? filledAt
    : undefined
}

function guard(bracket: Bracket, levels: Levels, situation: Situation): Step {
  const { terms, price, now, failures } = situation
  const tally = tallyOf(bracket)
  const { stops, entry } = tally
  const amount = floorTo(tally.left, terms.step).minus(coveredBy(stops))
  const outdated = stops.find((stop) => isOutdated(stop, levels, situation))
  if (!terms.stops) return WAIT
  if (outdated) return cancel(outdated, situation)
  if (amount.isZero()) return WAIT
  if (stops[0] && amount.isNegative()) return cancel(stops[0], situation)
  if (!isSellable(terms, amount, levels.floor)) {
    if (stops[0]) return cancel(stops[0], situation)
    if (entry && isLive(entry.order)) return WAIT
  }
  const armedAt = unmetSince(bracket, tally, now)
  const paired = terms.pairsStops && !failures.stop && (armedAt !== undefined || levels.target?.gt(price))
  const targetPrice = paired ? levels.target?.toString() : undefined
  return { kind: 'stop', amount: `${amount}`, stopPrice: `${levels.stop}`, targetPrice, armedAt }
}

/** Decides a bracket's next step from how its orders stand. It never sells what a resting order could. Pure. */
export function nextStep(bracket: Bracket, situation: Situation): Step {
  const { terms, price, now, failures, anyPrice } = situation
  const tally = tallyOf(bracket)
  const { entry, stops, left, basis } = tally
  const [restingOrder] = restingOf(tally)
  const buying = entry !== undefined && restingOrder === entry
  if (tally.unsettled.length > 0) return { kind: 'wait', until: now + 1000 }
  if (bracket.dismissed)
    return restingOrder ? cancel(restingOrder, situation) : { kind: 'close', closing: { by: 'cancel' } }
  if (buying && tally.soldBy && !pausedBy('cancel', situation)) return cancel(entry, situation)
  if (!basis || !isSellable(terms, floorTo(left, terms.step), price)) {
    const isUnderMinimum = stops.length > 0 && basis && levelsOf(bracket.exits, terms, basis).floor.gt(price)
    if (isUnderMinimum) return { kind: 'ask', trouble: `At ${price}, it is under the exchange's minimum.` }
    if (stops[0] && (tally.stopped || left.lt(coveredBy(stops)))) return cancel(stops[0], situation)
    return restingOrder ? WAIT : finish(bracket, tally, terms)
  }

  const levels = levelsOf(bracket.exits, terms, basis, bracket.peak)
  if (!failures.stop && unmetSince(bracket, tally, now) !== undefined) return guard(bracket, levels, situation)
  const mustSell = anyPrice || tally.stopped || price.lte(levels.stop) || pausedBy('stop', situation) !== undefined
  const targetRests = stops.length > 0 && stops.every(({ plan }) => plan.targetPrice)
  // After a failed sale at the target, the stop is put back before another is tried.
  const maySell = !targetRests && levels.target?.lte(price) && !pausedBy('sale', situation, 1)
  if (!mustSell && !maySell) return guard(bracket, levels, situation)
  if (buying && !pausedBy('cancel', situation)) return cancel(entry, situation)
  return sell(bracket, mustSell ? 'stop-sale' : 'target-sale', levels, situation)
}

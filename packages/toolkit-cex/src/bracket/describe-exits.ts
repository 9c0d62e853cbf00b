import { CapstanError } from '@capstan/core'
import type { Terms } from '../trading/market-terms.ts'
import { brief, ceilTo, Decimal, floorTo } from '../value/decimal.ts'
import type { Exits } from './bracket.ts'
import type { Levels } from './levels.ts'
import { isSellable } from './next-step.ts'
import { edgeUnder } from './plan-leg.ts'

/** A position that is about to get its exits. `cost` is all that was paid for `amount`, in the quote asset. */
export interface Exposure {
  terms: Terms
  exits: Exits
  levels: Levels
  amount: Decimal
  cost: Decimal
  slippagePercent: string
}

/** Refuses a position that could not be sold at its floor. `advice` is given the least that could. */
export function requireSellable({ terms, levels, amount }: Exposure, advice: (least: Decimal) => string): void {
  const { step, minAmount = step, minCost, base, quote, exchange } = terms
  const sellable = floorTo(amount, step)
  if (isSellable(terms, sellable, levels.floor)) return
  const minimum = sellable.lt(minAmount) ? `${minAmount} ${base}` : `${minCost} ${quote}`
  const worth = `${sellable} ${base} would be worth ${brief(sellable.times(levels.floor))} ${quote} just under its stop`
  const least = ceilTo(Decimal.max(minAmount, minCost?.div(levels.floor) ?? 0), step)
  throw new CapstanError('ORDER_TOO_SMALL', `${worth}, so it could not be sold: ${exchange}'s minimum is ${minimum}.`, {
    hint: advice(least),
  })
}

function stopText({ terms, levels, slippagePercent }: Exposure): string {
  const { exchange, stops } = terms
  if (!stops) return `${exchange} holds no stops: a worker watches this one, and nothing sells while none runs.`
  if (stops === 'market') return `It rests at ${exchange} and sells at the market, so a gap can lose more.`
  return `It rests at ${exchange} with a limit of ${edgeUnder(terms, levels.stop, slippagePercent)}.`
}

/** What the approver reads of a bracket's exits: the loss at the stop, and who holds each leg. */
export function describeExits(exposure: Exposure): string {
  const { terms, exits, levels, amount, cost } = exposure
  const { quote, exchange, feeRate } = terms
  const resultAt = (price: Decimal): string => {
    const profit = amount.times(price).times(feeRate.neg().plus(1)).minus(cost)
    const figure = profit.abs().toDecimalPlaces(profit.abs().lt(1) ? 8 : 2)
    return `a ${profit.isNegative() ? 'loss' : 'profit'} of about ${figure} ${quote}`
  }
  const at = (price: Decimal, given = ''): string =>
    given.endsWith('%') ? `${given} from the fill, about ${price}` : `at ${price}`
  const holder =
    terms.stops && terms.pairsStops ? `It rests at ${exchange}, paired with the stop.` : 'A worker watches it.'
  return [
    `Stop ${at(levels.stop, exits.stopLoss)}: ${resultAt(levels.stop)}.`,
    stopText(exposure),
    exits.trailingPercent && `A worker raises it to ${exits.trailingPercent}% below the highest price.`,
    levels.target && `Target ${at(levels.target, exits.takeProfit)}: ${resultAt(levels.target)}. ${holder}`,
    `If the stop cannot be placed or does not fill, a worker sells down to a floor ${exits.stopLoss.endsWith('%') ? 'of about' : 'of'} ${levels.floor}`,
    `(${resultAt(levels.floor)}), and asks a person below it.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** Refuses a stop that only a worker could hold, while none runs. */
export function requireWatcher({ stops, exchange }: Terms, hasWorker: boolean): void {
  if (stops || hasWorker) return
  throw new CapstanError('NO_WORKER', `${exchange} holds no stops, and no worker is running to watch one.`, {
    hint: 'Start "capstan worker", or call runtime.work(), and try again.',
  })
}

import { CapstanError } from '@capstan/core'
import type { Market } from '../exchange/client.ts'
import { clientOf } from '../exchange/client-of.ts'
import type { Feed } from '../market/feed.ts'
import { brief, ceilTo, Decimal, floorTo, toDecimal, toPositive } from '../value/decimal.ts'
import type { OrderRules, TickBand } from '../venues/order-rules.ts'

/** What one market demands of an order. */
export interface Terms extends Omit<OrderRules, 'feeRate'> {
  exchange: string
  symbol: string
  base: string
  quote: string
  step: Decimal
  /** The finest step of a price. `ticks`, highest first, has the coarser ones of higher prices. */
  tick: Decimal
  ticks?: readonly TickBand[]
  costStep: Decimal
  feeRate: Decimal
  minAmount?: Decimal
  maxAmount?: Decimal
  minCost?: Decimal
  maxCost?: Decimal
}

const DECIMAL_PLACES_MODE = 2
const TICK_SIZE_MODE = 4
const FINEST = new Decimal('0.00000001')

/** The terms of a market that can be traded. Derivatives and closed markets are refused. */
export function termsOf(feed: Feed, market: Market, rules: OrderRules): Terms {
  const { name } = feed
  const precisionMode = clientOf(feed)?.exchange.precisionMode ?? TICK_SIZE_MODE
  const { symbol, base, quote, precision, limits } = market
  if (!market.spot) {
    const message = `${symbol} is a derivatives market, where an amount counts contracts and a loss can exceed it.`
    throw new CapstanError('NOT_SPOT', message, { hint: `Only spot markets are traded, such as ${base}/${quote}.` })
  }
  if (market.active === false) {
    throw new CapstanError('MARKET_CLOSED', `${symbol} is not trading on ${name}.`, { hint: 'Use another market.' })
  }
  function stepOf(value: unknown): Decimal | undefined {
    if (precisionMode === TICK_SIZE_MODE) return toPositive(value)
    const places = precisionMode === DECIMAL_PLACES_MODE ? toDecimal(value) : undefined
    return places && new Decimal(10).pow(places.neg())
  }
  const step = stepOf(precision.amount) ?? FINEST
  const tick = stepOf(precision.price) ?? FINEST
  const unlisted = rules.unlistedTerms?.[quote]
  return {
    ...rules,
    exchange: name,
    symbol,
    base,
    quote,
    step,
    tick,
    ticks: unlisted?.ticks,
    // ccxt cuts a cost to the price's step. Doing so first keeps what is approved and what is sent the same.
    costStep: Decimal.max(stepOf(precision.cost) ?? 0, tick, rules.costUsesStep ? step : 0),
    feeRate: Decimal.max(toDecimal(rules.feeRate ?? market.taker) ?? '0.001', 0),
    minAmount: toPositive(limits.amount?.min),
    maxAmount: toPositive(limits.amount?.max),
    minCost: toPositive(limits.cost?.min ?? unlisted?.minCost),
    maxCost: toPositive(limits.cost?.max),
  }
}

/** A price on the market's steps. Rounding favours the caller: a buyer's price goes down and a seller's up. */
export function roundPrice(terms: Terms, side: 'buy' | 'sell', price: Decimal): Decimal {
  const tick = terms.ticks?.find(([from]) => price.gte(from))?.[1] ?? terms.tick
  return side === 'buy' ? floorTo(price, tick) : ceilTo(price, tick)
}

/** Refuses a figure with more decimals than eight and than its step: a float's noise, or the wrong unit. */
export function checkPrecision(field: string, value: Decimal | undefined, step: Decimal): void {
  if (!value || value.decimalPlaces() <= Math.max(8, step.decimalPlaces())) return
  throw new CapstanError('INVALID_AMOUNT', `${field} ${value} is more precise than this market can trade.`, {
    hint: `Use a multiple of ${step}, such as ${Decimal.max(floorTo(value, step), step)}.`,
  })
}

/** Refuses a rounded size outside the market's limits, naming the nearest that fits. An order is never enlarged. */
export function checkSize(terms: Terms, size: { amount: Decimal; cost: Decimal; price: Decimal }): void {
  const { exchange, base, quote, step, minAmount = step, minCost, maxAmount, maxCost } = terms
  const { amount, cost, price } = size
  const worth = `${amount} ${base} is worth ${brief(cost)} ${quote}`
  if (amount.lt(minAmount) || amount.isZero() || minCost?.gt(cost)) {
    const least = ceilTo(Decimal.max(minAmount, step, minCost?.div(price) ?? 0), step)
    const minimum = minCost?.gt(cost) ? `${minCost} ${quote}` : `${minAmount} ${base}`
    throw new CapstanError('ORDER_TOO_SMALL', `${worth}; ${exchange}'s minimum is ${minimum}.`, {
      hint: `Order at least ${least} ${base}, or a cost of ${ceilTo(least.times(price), terms.costStep)} ${quote}.`,
    })
  }
  if (maxAmount?.lt(amount) || maxCost?.lt(cost)) {
    const most = floorTo(Decimal.min(maxAmount ?? amount, maxCost?.div(price) ?? amount), step)
    throw new CapstanError('ORDER_TOO_LARGE', `${worth}, which is above ${exchange}'s maximum.`, {
      hint: `Order at most ${most} ${base}.`,
    })
  }
}

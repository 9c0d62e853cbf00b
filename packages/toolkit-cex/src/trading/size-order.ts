import { CapstanError } from '@capstan/core'
import { type Book, middleOf } from '../market/book.ts'
import { brief, Decimal, floorTo } from '../value/decimal.ts'
import { checkPrecision, checkSize, roundPrice, type Terms } from './market-terms.ts'
import type { OrderRequest } from './read-request.ts'
import { isBeyond, walkBook } from './walk-book.ts'

/** An order rounded and checked against the market. */
export interface Sized {
  /** The fields to send. */
  send: OrderRequest
  /** The likely fill. */
  expected: { amount: Decimal; cost: Decimal }
  /** The fill at the worst price, or for a stop without a limit, at its trigger. */
  worst: { amount: Decimal; cost: Decimal; price: Decimal }
  /** The market's price. */
  reference: Decimal
}

/** What an order is sized against. */
export interface Conditions {
  terms: Terms
  book: Book
  /** Stands in when the book is empty. */
  last?: Decimal
  slippagePercent: string
  /** The most that a buy may hold of the quote asset, before any fee. */
  funds?: Decimal
}

function edgeOf(side: 'buy' | 'sell', price: Decimal, { slippagePercent, terms }: Conditions): Decimal {
  const band = price.times(slippagePercent).div(100)
  return roundPrice(terms, side, side === 'buy' ? price.plus(band) : price.minus(band))
}

/**
 * The limit that a market order by amount carries. An exchange checks the balance and its minimum at that price, so it
 * is drawn in from the edge of the band where they would refuse an order that the book can fill.
 */
function limitWithin(edge: Decimal, side: 'buy' | 'sell', amount: Decimal, conditions: Conditions): Decimal {
  const { terms, book, funds } = conditions
  const bound = side === 'buy' ? funds : terms.minCost
  const nearer = bound && roundPrice(terms, side, bound.div(amount))
  if (!nearer || !isBeyond(side, edge, nearer)) return edge
  return walkBook(book, { side, amount, limit: nearer, step: terms.step }).whole ? nearer : edge
}

function sizeMarket(request: OrderRequest, conditions: Conditions, reference: Decimal): Sized {
  const { terms, book, slippagePercent } = conditions
  const { side, type } = request
  const { base, step, costStep } = terms
  const [best] = side === 'buy' ? book.asks : book.bids
  if (!best) {
    throw new CapstanError(
      'NO_PRICE',
      `The ${terms.symbol} book on ${terms.exchange} has nothing to ${side} against.`,
      {
        hint: 'Use a limit order, or another market.',
      },
    )
  }
  const limit = edgeOf(side, reference, conditions)
  const asked = request.amount && floorTo(request.amount, step)
  const budget = request.cost && floorTo(request.cost, costStep)
  const fill = walkBook(book, { side, amount: asked, cost: budget, limit, step })
  if (!fill.whole) {
    const within = `within ${slippagePercent}% of ${brief(reference)} ${terms.quote}`
    throw new CapstanError('SLIPPAGE_TOO_HIGH', `The book holds only ${fill.amount} ${base} ${within}.`, {
      hint: 'Order less, or use a limit order.',
    })
  }
  const { amount } = fill
  const cost = side === 'buy' ? budget : undefined
  checkSize(terms, { amount, cost: cost ?? fill.cost, price: best.price })
  if (cost) {
    const worst = { amount: floorTo(cost.div(limit), step), cost, price: limit }
    return { send: { side, type, cost }, expected: fill, worst, reference }
  }
  const price = limitWithin(limit, side, amount, conditions)
  return {
    send: { side, type, amount },
    expected: fill,
    worst: { amount, cost: amount.times(price), price },
    reference,
  }
}

function priceStop(request: OrderRequest, trigger: Decimal, conditions: Conditions, reference: Decimal) {
  const { side } = request
  const { terms, slippagePercent } = conditions
  const { exchange, stops } = terms
  if (!stops) {
    throw new CapstanError('NOT_SUPPORTED', `Stop orders cannot be placed on ${exchange}.`, {
      hint: 'Watch the price, and place a market order when it is reached.',
    })
  }
  const stopPrice = roundPrice(terms, side, trigger)
  if (!isBeyond(side, stopPrice, reference)) {
    throw new CapstanError(
      'INVALID_ORDER',
      `With the market at ${brief(reference)}, this stop would trigger at once.`,
      {
        hint: `Put stopPrice ${side === 'buy' ? 'above' : 'below'} the market, or use a limit order.`,
      },
    )
  }
  // A buy always gets a limit, since without one nothing would bound what it spends.
  const needsLimit = side === 'buy' || stops === 'limit'
  const given = request.price && roundPrice(terms, side, request.price)
  const edge = edgeOf(side, stopPrice, conditions)
  if (given && isBeyond(side, given, edge)) {
    const message = `The limit of ${given} is more than ${slippagePercent}% beyond the stop price of ${stopPrice}.`
    throw new CapstanError('PRICE_OUT_OF_BAND', message, { hint: `Go no further than ${edge}, or leave "price" out.` })
  }
  return { stopPrice, price: given ?? (needsLimit ? edge : undefined) }
}

function priceLimit({ side }: OrderRequest, asked: Decimal, conditions: Conditions, reference: Decimal) {
  const price = roundPrice(conditions.terms, side, asked)
  const edge = edgeOf(side, reference, conditions)
  if (!isBeyond(side, price, edge)) return { stopPrice: undefined, price }
  const message = `With the market at ${brief(reference)}, a limit ${side} at ${price} would trade at once.`
  throw new CapstanError('PRICE_OUT_OF_BAND', message, {
    hint: `To ${side} only if the price gets there, use type "stop". To ${side} now, go no further than ${edge}.`,
  })
}

/** Rounds an order to the market's steps, then checks its price and size. Pure. */
export function sizeOrder(request: OrderRequest, conditions: Conditions): Sized {
  const { terms, book, last } = conditions
  const { side, type } = request
  checkPrecision('amount', request.amount, terms.step)
  checkPrecision('cost', request.cost, terms.costStep)
  checkPrecision('price', request.price, terms.tick)
  checkPrecision('stopPrice', request.stopPrice, terms.tick)
  const reference = middleOf(book) ?? last
  if (!reference) {
    throw new CapstanError('NO_PRICE', `${terms.exchange} has no price for ${terms.symbol} to value the order by.`, {
      hint: 'Try later, or use another market.',
    })
  }
  const named = request.stopPrice ?? request.price
  if (!named) return sizeMarket(request, conditions, reference)

  const prices = (type === 'stop' ? priceStop : priceLimit)(request, named, conditions, reference)
  const price = prices.price ?? prices.stopPrice
  if (!price?.gt(0)) {
    const hint = `Give at least ${terms.tick}.`
    throw new CapstanError('INVALID_AMOUNT', `The price is below the market's smallest step.`, { hint })
  }
  const amount = floorTo(request.amount ?? new Decimal(request.cost ?? 0).div(price), terms.step)
  const worst = { amount, cost: amount.times(price), price }
  checkSize(terms, worst)
  return { send: { side, type, amount, ...prices }, expected: worst, worst, reference }
}

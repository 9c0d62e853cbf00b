import { Decimal, floorTo } from './decimal.ts'
import type { Fault } from './faults.ts'
import { fill, free, reachesStop, take } from './matching.ts'
import { malformed, marketOf, type Params, positive } from './params.ts'
import { type Level, priceAt, type World } from './prices.ts'
import { Refusal } from './refusal.ts'
import type { State, StoredOrder } from './state.ts'

const sum = (fills: Level[], value: (level: Level) => Decimal): Decimal => Decimal.sum(0, ...fills.map(value))
const filterFailure = (name: string): Refusal => new Refusal(-1013, `Filter failure: ${name}`)

function readOrder(params: Params) {
  const market = marketOf(params)
  const { type = '', newClientOrderId } = params
  if (params.side !== 'BUY' && params.side !== 'SELL') throw malformed('side')
  if (!['MARKET', 'LIMIT', 'STOP_LOSS', 'STOP_LOSS_LIMIT'].includes(type)) throw malformed('type')
  if (newClientOrderId !== undefined && !/^[\w-]{1,36}$/.test(newClientOrderId)) throw malformed('newClientOrderId')
  const price = type.endsWith('LIMIT') ? positive(params, 'price') : undefined
  if (price && params.timeInForce !== 'GTC' && params.timeInForce !== 'IOC') throw malformed('timeInForce')
  const stopPrice = type.startsWith('STOP') ? positive(params, 'stopPrice') : undefined
  const cost = type === 'MARKET' && params.quantity === undefined ? positive(params, 'quoteOrderQty') : undefined
  const amount = cost ? undefined : positive(params, 'quantity')
  if ([price, stopPrice].some((value) => value && !value.mod(market.tick).isZero())) throw filterFailure('PRICE_FILTER')
  if (amount && !amount.mod(market.step).isZero()) throw filterFailure('LOT_SIZE')
  const side = params.side === 'BUY' ? 'buy' : 'sell'
  return { market, side, price: price?.toString(), stopPrice: stopPrice?.toString(), cost, amount } as const
}

/** Checks a new order as Binance does, fills what crosses the book, and keeps it. */
export function acceptOrder(state: State, world: World, params: Params, fault: Fault | undefined): StoredOrder {
  const want = readOrder(params)
  const { market, side, price, stopPrice } = want
  const id = String(state.orders.length + 1)
  const clientOrderId = params.newClientOrderId ?? `sandbox-${id}`
  // As on Binance, an id is taken only while its order is open. Once that has filled, the same id buys again.
  if (state.orders.some((order) => order.status === 'open' && order.clientOrderId === clientOrderId)) {
    throw new Refusal(-2010, 'Duplicate order sent.')
  }
  const last = priceAt(world, market)
  if (stopPrice && reachesStop(last, side, stopPrice)) throw new Refusal(-2010, 'Stop price would trigger immediately.')

  let fills = stopPrice ? [] : take(world, market, want)
  const amount = want.amount ?? sum(fills, ([, size]) => size)
  const value = want.cost ?? amount.times(price ?? stopPrice ?? last)
  if (value.lt(market.minCost) || amount.isZero()) throw filterFailure('NOTIONAL')
  const rests = stopPrice !== undefined || (price !== undefined && params.timeInForce === 'GTC')
  const toPay = price || stopPrice || want.cost ? value : sum(fills, ([at, size]) => at.times(size))
  if (side === 'buy' ? free(state, market.quote).lt(toPay) : free(state, market.base).lt(amount)) {
    throw new Refusal(-2010, 'Account has insufficient balance for requested action.')
  }

  const partial = fault?.kind === 'partial-fill' && fills.length > 0
  if (partial) {
    const part = floorTo(amount.times(fault.fraction ?? '0.5'), market.step)
    fills = take(world, market, { side, price, amount: Decimal.min(part, amount) })
  }
  const order: StoredOrder = {
    id,
    clientOrderId,
    symbol: `${market.base}/${market.quote}`,
    side,
    type: price ? 'limit' : 'market',
    status: rests ? 'open' : 'expired',
    amount: amount.toString(),
    price,
    stopPrice,
    filled: '0',
    cost: '0',
    time: world.now,
    fills: [],
    visibleAt: world.now + (fault?.lagMs ?? (fault?.kind === 'lag' ? 1000 : 0)),
    dormant: stopPrice !== undefined,
    stalled: partial,
  }
  state.orders.push(order)
  fill(state, order, fills, world.now)
  return order
}

/** Accepts a sell stop and a target above the market, of which the first to trade ends the other. */
export function acceptPair(state: State, world: World, params: Params, fault: Fault | undefined): StoredOrder[] {
  const { symbol, side, quantity, belowType: type, belowStopPrice: stopPrice, abovePrice } = params
  if (side !== 'SELL') throw malformed('side')
  if (params.aboveType !== 'LIMIT_MAKER') throw malformed('aboveType')
  if (!type?.startsWith('STOP_LOSS')) throw malformed('belowType')
  const both = { symbol, side, quantity, timeInForce: 'GTC' }
  const above = { ...both, type: 'LIMIT', price: abovePrice, newClientOrderId: params.aboveClientOrderId }
  const below = { ...both, type, stopPrice, price: params.belowPrice, newClientOrderId: params.belowClientOrderId }
  if (priceAt(world, readOrder(above).market).gte(abovePrice as string)) {
    throw new Refusal(-2010, 'The relationship of the prices for the orders is not correct.')
  }
  const stop = acceptOrder(state, world, below, fault)
  stop.pairedId = String(state.orders.length + 1)
  try {
    return [stop, Object.assign(acceptOrder(state, world, above, fault), { pairedId: stop.id })]
  } catch (error) {
    state.orders.pop()
    throw error
  }
}

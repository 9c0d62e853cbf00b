import { Decimal, floorTo } from './decimal.ts'
import { FEE_RATE, findMarket, type Market } from './markets.ts'
import { type Level, levels, priceAt, type World } from './prices.ts'
import type { State, StoredOrder } from './state.ts'

/** The market of an order that the exchange accepted. */
const marketOfOrder = (order: StoredOrder): Market => findMarket(order.symbol) as Market

/** What the book gives a taker, up to an amount or a cost, at prices no worse than `price`. */
export function take(
  world: World,
  market: Market,
  want: { side: 'buy' | 'sell'; amount?: Decimal; cost?: Decimal; price?: string },
): Level[] {
  let { amount = new Decimal(Number.POSITIVE_INFINITY), cost = new Decimal(Number.POSITIVE_INFINITY) } = want
  const taken: Level[] = []
  for (const [price, offered] of levels(world, market, want.side === 'buy' ? 'asks' : 'bids')) {
    if (want.price && (want.side === 'buy' ? price.gt(want.price) : price.lt(want.price))) break
    const size = floorTo(Decimal.min(offered, amount, cost.div(price)), market.step)
    if (size.isZero()) break
    taken.push([price, size])
    amount = amount.minus(size)
    cost = cost.minus(size.times(price))
  }
  return taken
}

/** Ends the other order of a pair, if it is open. */
export function endPaired(state: State, { pairedId }: StoredOrder, status: 'cancelled' | 'expired'): void {
  const other = pairedId === undefined ? undefined : state.orders[Number(pairedId) - 1]
  if (other?.status === 'open') other.status = status
}

/** Records fills on an order and moves the balances. */
export function fill(state: State, order: StoredOrder, fills: readonly Level[], time: number): void {
  const { base, quote } = marketOfOrder(order)
  const move = (asset: string, change: Decimal): void => {
    state.balances[asset] = change.plus(state.balances[asset] ?? 0).toString()
  }
  for (const [price, amount] of fills) {
    const cost = amount.times(price)
    const [paid, got] = order.side === 'buy' ? [cost, amount] : [amount, cost]
    const [paidAsset, feeAsset] = order.side === 'buy' ? [quote, base] : [base, quote]
    const fee = got.times(FEE_RATE).toDecimalPlaces(8, Decimal.ROUND_DOWN)
    move(paidAsset, paid.neg())
    move(feeAsset, got.minus(fee))
    order.filled = amount.plus(order.filled).toString()
    order.cost = cost.plus(order.cost).toString()
    order.fills.push({ id: ++state.fillCount, price: `${price}`, amount: `${amount}`, fee: `${fee}`, feeAsset, time })
  }
  if (fills.length > 0) endPaired(state, order, 'expired')
  if (new Decimal(order.filled).eq(order.amount)) order.status = 'filled'
}

/** How much of an asset the open orders hold. */
export function locked(state: State, asset: string): Decimal {
  let sum = new Decimal(0)
  for (const order of state.orders) {
    if (order.status !== 'open' || (order.dormant && order.pairedId)) continue
    const { base, quote } = marketOfOrder(order)
    const rest = new Decimal(order.amount).minus(order.filled)
    if (order.side === 'sell' && base === asset) sum = sum.plus(rest)
    if (order.side === 'buy' && quote === asset) sum = sum.plus(rest.times(order.price ?? order.stopPrice ?? 0))
  }
  return sum
}

/** How much of an asset a new order may use. */
export const free = (state: State, asset: string): Decimal =>
  new Decimal(state.balances[asset] ?? 0).minus(locked(state, asset))

/** Whether the last price is at or beyond a stop's. */
export const reachesStop = (last: Decimal, side: 'buy' | 'sell', stopPrice: Decimal | string): boolean =>
  side === 'buy' ? last.gte(stopPrice) : last.lte(stopPrice)

function trigger(state: State, world: World, order: StoredOrder): void {
  const market = marketOfOrder(order)
  order.dormant = false
  endPaired(state, order, 'expired')
  if (order.type === 'market') order.status = 'expired'
  const cost = order.type === 'market' && order.side === 'buy' ? free(state, market.quote) : undefined
  const want = { side: order.side, amount: new Decimal(order.amount), price: order.price, cost }
  fill(state, order, take(world, market, want), world.now)
}

/** Triggers the stops and fills the resting orders that the present price has reached. */
export function matchResting(state: State, world: World): void {
  for (const order of state.orders) {
    if (order.status !== 'open' || order.stalled) continue
    const last = priceAt(world, marketOfOrder(order))
    if (order.dormant) {
      if (reachesStop(last, order.side, order.stopPrice ?? '0')) trigger(state, world, order)
    } else if (order.price && (order.side === 'buy' ? last.lte(order.price) : last.gte(order.price))) {
      fill(state, order, [[new Decimal(order.price), new Decimal(order.amount).minus(order.filled)]], world.now)
    }
  }
}

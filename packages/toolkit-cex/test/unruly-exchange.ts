// An exchange in memory that loses requests and replies, refuses, lags, fills in part and gaps, all from one seed.
// It counts in whole thousandths of a coin, charges no fee, and lets an account sell coins that no bracket bought.
import { CapstanError } from '@capstan/core'
import { Decimal, spotMarket } from '../src/feed.ts'
import { notSent, priceMoved } from '../src/trading/not-sent.ts'
import { outcomeOf } from '../src/trading/outcome.ts'

export const MIN_COST = 0.3
const LAG_MS = 20_000
const markets = [spotMarket({ symbol: 'X/USD', step: '0.001', tick: '0.01', minCost: `${MIN_COST}`, feeRate: '0' })]
const UNKNOWN = { status: 'unknown', reason: 'No reply.' }

/** Repeatable numbers from 0 up to 1. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1
  return () => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) / 2 ** 32
  }
}

export function unrulyExchange(random, clock, rules) {
  const orders = []
  const world = { price: 100, bought: 0, sold: 0, oversold: false, isCalm: false, orders }
  const chance = (odds) => !world.isCalm && random() < odds
  const some = (units) => (chance(0.3) ? Math.floor(units * random()) : units)

  function fill(order, units, price) {
    if (units === 0) return
    order.units += units
    order.cents += units * Math.round(price * 100)
    world[order.plan.side === 'buy' ? 'bought' : 'sold'] += units
    world.oversold ||= world.sold > world.bought
    if (order.units === order.size) order.ended = 'filled'
  }

  function match(order) {
    const { side, stopPrice, targetPrice } = order.plan
    if (order.isDormant && world.price >= Number(targetPrice)) {
      Object.assign(order, { isDormant: false, type: 'limit', limit: Number(targetPrice) })
    }
    if (order.isDormant && world.price > Number(stopPrice)) return
    order.isDormant = false
    const reaches = !order.limit || (side === 'buy' ? world.price <= order.limit : world.price >= order.limit)
    if (reaches) fill(order, some(order.size - order.units), order.type === 'limit' ? order.limit : world.price)
    if (order.type === 'market' || !order.limit) order.ended ??= 'expired'
  }

  world.move = (price) => {
    world.price = price
    for (const order of orders) if (!order.ended) match(order)
  }
  world.wander = () => {
    const reach = chance(0.15) ? 0.16 : 0.05
    world.move(Math.round(world.price * (1 + (random() - 0.5) * reach) * 100) / 100)
  }

  world.describe = () =>
    [`The price is ${world.price}.`, ...orders.map((order) => JSON.stringify(show(order)))].join('\n')

  /** The market may move, and the connection may fail, before any request. */
  function request(isAlive) {
    if (!isAlive()) throw new Error('The process has died.')
    if (chance(0.04)) world.wander()
  }
  function read(isAlive) {
    request(isAlive)
    if (chance(0.02)) throw new CapstanError('EXCHANGE_UNAVAILABLE', 'No reply.', { retryable: true })
  }

  function show({ id, plan, type, units, cents, ended }) {
    const status = !ended ? 'open' : ended === 'filled' || units === 0 ? ended : 'partial'
    const figures = { filled: `${units / 1000}`, cost: `${new Decimal(cents).div(100_000)}`, fees: [] }
    const average = units > 0 ? `${cents / units / 100}` : undefined
    return { id, symbol: plan.symbol, side: plan.side, type, amount: plan.amount, status, average, ...figures }
  }
  function book() {
    const side = [{ price: new Decimal(world.price), amount: new Decimal(chance(0.15) ? '0.4' : 100) }]
    return { bids: side, asks: [{ ...side[0], amount: new Decimal(100) }] }
  }

  /** The account, as one process reaches it. */
  world.account = (isAlive) => ({
    scope: { venue: 'unruly', account: 'one', mode: 'sandbox' },
    lagMs: 0,
    client: {
      name: 'unruly',
      timeframes: [],
      markets: async () => markets,
      nextLook: (_, now) => now + 5000,
      price: async () => read(isAlive) ?? { price: `${world.price}` },
      book: async () => read(isAlive) ?? book(),
    },
    rules: async () => rules,
    balances: async () => ['X', 'USD'].map((asset) => ({ asset, free: '1000', total: '1000' })),
    order: async (id) => show(orders[Number(id)]),
    async place(plan, { key }) {
      request(isAlive)
      const moved = plan.type !== 'limit' && priceMoved(plan, book())
      if (moved) return moved
      request(isAlive)
      if (chance(0.05)) return UNKNOWN
      if (chance(0.1) || world.price <= Number(plan.stopPrice)) return notSent('ORDER_REJECTED', 'Refused.')
      const order = {
        id: `${orders.length}`,
        key,
        plan,
        type: plan.type,
        limit: Number(plan.price ?? plan.worstPrice ?? 0),
        isDormant: plan.type === 'stop',
        size: Math.round(plan.amount * 1000),
        units: 0,
        cents: 0,
        shownFrom: 0,
      }
      orders.push(order)
      const offered = orders.filter(({ ended, plan }) => !ended && plan.side === 'sell')
      world.oversold ||= offered.reduce((total, { size, units }) => total + size - units, world.sold) > world.bought
      match(order)
      if (!chance(0.15)) return outcomeOf(plan, show(order))
      order.shownFrom = chance(0.5) ? clock.now() + LAG_MS : 0
      return UNKNOWN
    },
    async trace(plan, { key, sendBy }) {
      read(isAlive)
      const order = orders.find((each) => each.key === key && each.shownFrom <= clock.now())
      if (order) return outcomeOf(plan, show(order))
      if (clock.now() > sendBy + LAG_MS) return { status: 'not-done', code: 'NOT_PLACED', reason: 'It is not there.' }
      return { ...UNKNOWN, retryAt: clock.now() + 5000 }
    },
    async cancel({ id }) {
      request(isAlive)
      if (chance(0.1)) return UNKNOWN
      orders[Number(id)].ended ??= 'cancelled'
      return chance(0.1) ? UNKNOWN : { status: 'done', output: show(orders[Number(id)]) }
    },
  })
  return world
}

import { decimal, defineAction, memoryStore, spendPolicy } from '../src/index.ts'
import { testClock, testRuntime } from '../src/testing/index.ts'

const input = { type: 'object', additionalProperties: true }

/**
 * An exchange in variables, whose orders say what they are for. `order` takes `{ side, amount, asset?, price?, rests?,
 * stop?, fee? }`, and anything else as a part of what it prepares.
 */
export function market({ account = 'main', mode = 'paper', world = newWorld() } = {}) {
  const { prices, balances, orders } = world
  const scope = { venue: 'test', account, mode }
  const usdt = (amount) => ({ asset: 'USDT', amount: `${amount}`, usd: `${amount}` })
  const coin = (asset, amount, price) => ({
    asset,
    amount: `${amount}`,
    ...(price && { usd: `${decimal(amount).times(price)}` }),
  })

  function movesOf({ side, asset, price, fee }, amount) {
    const cost = decimal(amount).times(price)
    const paid = fee && decimal(amount).gt(0) ? [coin(fee.asset, fee.amount, prices[fee.asset])] : []
    const [coins, dollars] = [coin(asset, amount, price), usdt(cost)]
    return side === 'buy'
      ? { spent: [dollars, ...paid], received: [coins] }
      : { spent: [coins, ...paid], received: [dollars] }
  }

  function fill(id, amount) {
    const order = orders[id]
    const { spent, received } = movesOf(order, amount)
    for (const each of spent) balances[each.asset] = `${decimal(balances[each.asset] ?? 0).minus(each.amount)}`
    for (const each of received) balances[each.asset] = `${decimal(balances[each.asset] ?? 0).plus(each.amount)}`
    order.filled = `${decimal(order.filled).plus(amount)}`
    order.open &&= decimal(order.filled).lt(order.amount)
  }

  function outcomeOf(id) {
    const order = orders[id]
    const moves = order.filled === '0' ? { spent: [], received: [] } : movesOf(order, order.filled)
    return { status: 'done', output: { id }, ref: `${id}`, open: order.open, ...moves, ...order.outcome }
  }

  const cancel = defineAction({
    name: 'cancel',
    description: 'Cancels an order.',
    input,
    scope: () => scope,
    prepare: ({ id, ...more }) => ({
      summary: `Cancel ${id}`,
      scope,
      spend: [],
      purpose: { kind: 'cancel' },
      replaces: [`${id}`],
      remedy: true,
      plan: { id },
      ...more,
    }),
    execute({ id }) {
      if (world.refusesCancels) return { status: 'not-done', reason: 'Try later.' }
      orders[id].open = false
      return { status: 'done', output: { id } }
    },
    reconcile: ({ id }) =>
      orders[id].open ? { status: 'not-done', reason: 'Open.' } : { status: 'done', output: { id } },
  })

  const order = defineAction({
    name: 'order',
    description: 'Places an order.',
    input,
    scope: () => scope,
    prepare({ side, amount, asset = 'BTC', price = prices[asset], rests, stop, fee, outcome, ...more }) {
      const plan = { side, amount, asset, price, fee, outcome, open: Boolean(rests || stop), replaces: more.replaces }
      const { spent, received } = movesOf(plan, amount)
      const [held, dollars] = [{ asset }, { asset: 'USDT', dollar: true }]
      const purpose =
        side === 'buy'
          ? { kind: 'trade', gives: { ...dollars, amount: spent[0].amount }, gets: held }
          : { kind: stop ? 'stop' : 'exit', gives: { ...held, amount }, gets: dollars }
      if (rests) purpose.rate = side === 'buy' ? `${decimal(1).div(price)}` : price
      const summary = `${side} ${amount} ${asset}`
      return { summary, scope, spend: spent, receive: received, purpose, aliases: { BTC: ['XBT'] }, plan, ...more }
    },
    execute(plan, { key }) {
      for (const id of plan.replaces ?? []) if (orders[id]) orders[id].open = false
      const id = orders.push({ ...plan, key, filled: '0' }) - 1
      if (!plan.open) fill(id, plan.amount)
      if (world.isDown) throw new Error('socket hang up')
      return outcomeOf(id)
    },
    reconcile(_, { key }) {
      world.lookUps++
      if (world.isDown) throw new Error('The venue is down.')
      const id = orders.findIndex((each) => each.key === key)
      return id < 0 ? { status: 'not-done', reason: 'Not placed.' } : outcomeOf(id)
    },
    revalue: (plan) => movesOf(plan.side === 'sell' ? { ...plan, price: prices[plan.asset] } : plan, plan.amount).spent,
    appraise: (query) =>
      query.venue === 'test' && query.mode === mode
        ? {
            account,
            assets: query.assets.map(({ asset }) => {
              const name = asset.toUpperCase()
              return { asset: name, dollar: name === 'USDT', priceUsd: prices[name], balance: balances[name] }
            }),
          }
        : undefined,
    cancel: (_, { id }) => ({ tool: cancel, args: { id } }),
  })

  return { tools: [order, cancel], order, cancel, world, fill, ...world }
}

export function newWorld() {
  const prices = { BTC: '100', ETH: '10', BNB: '5', USDT: '1' }
  return { prices, balances: { USDT: '1000000' }, orders: [], lookUps: 0, isDown: false, refusesCancels: false }
}

/** A market behind a test runtime. Each call has an id of its own, so none is taken for a repeat. */
export function trading(limits, { exchange = market(), ...options } = {}) {
  const { clock = testClock(), store = memoryStore({ clock }) } = options
  const runtime = testRuntime({
    tools: exchange.tools,
    policy: limits && spendPolicy(limits),
    ...options,
    clock,
    store,
  })
  const call = (tool, args, more) => runtime.call(tool, args, { id: crypto.randomUUID(), ...more })
  return {
    ...exchange,
    runtime,
    store,
    call,
    buy: (amount, more) => call('order', { side: 'buy', amount, ...more }),
    sell: (amount, more) => call('order', { side: 'sell', amount, ...more }),
    positions: () => runtime.positions({ mode: 'paper' }),
    used: async () => (await runtime.spending({ mode: 'paper' })).budgets.find(({ used }) => used)?.used,
  }
}

/** A result in one word. */
export const word = (result) => result.code ?? result.error?.code ?? result.status

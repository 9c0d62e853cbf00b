import { buy, desk, durableStore, leadingClock } from './desk.ts'
import { standIn } from './stand-in.ts'

const sized = { symbol: 'BTC/USDT', amount: '0.002' }

/** One order of each kind. */
export const orders = {
  cost: buy,
  amount: { ...sized, side: 'buy', type: 'market' },
  sell: { ...sized, side: 'sell', type: 'market' },
  limit: { ...sized, side: 'buy', type: 'limit', price: '49000' },
  stop: { ...sized, side: 'sell', type: 'stop', stopPrice: '45000' },
}

/** An `onOrder` that cuts the connection. */
export const dropped = () => undefined

/** A live desk on one exchange's stand-in. `place` orders as the run "order", and `later` gives its action after a wait. */
export async function on(id, behaviour, config = {}) {
  const server = await standIn(id, behaviour)
  const clock = leadingClock()
  const exchanges = { [id]: { ...server.config, ...config } }
  const store = durableStore()
  const start = () => desk({ exchanges, trading: 'live', sendWithinMs: 30_000 }, { clock, store })
  const trader = start()
  async function later(ms, { runtime } = trader) {
    clock.skip(ms)
    return (await runtime.resume('order')).actions[0]
  }
  return {
    server,
    clock,
    start,
    later,
    place: (args = buy) => trader.call('placeOrder', args, { id: 'order' }),
    ...trader,
  }
}

import { leadingClock, sandboxDesk } from './desk.ts'

export const bracket = { symbol: 'BTC', amount: '0.01', stopLoss: '48000', takeProfit: '53000' }

/** A desk with no coins and BTC at 50,000. `move` sets a price, and lets every run that waits look at it. */
export async function bracketDesk({ runtime, ...options } = {}) {
  const clock = leadingClock()
  const balances = { USDT: '10000' }
  const desk = await sandboxDesk({ balances, runtime: { clock, ...runtime }, ...options })
  async function pass(ms = 5000) {
    clock.skip(ms)
    return desk.runtime.recover()
  }
  return {
    ...desk,
    clock,
    pass,
    move(price) {
      desk.exchange.setPrice('BTC/USDT', price)
      return pass()
    },
    state: ({ id }) => desk.ok('getOrder', { id, symbol: 'BTC' }),
    resting: () => desk.exchange.orders().filter(({ status }) => status === 'open'),
  }
}

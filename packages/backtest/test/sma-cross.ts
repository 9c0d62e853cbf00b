import { defineGraph, field, START } from '@capstan/core'

/** The reference strategy: it holds 0.1 while the fast average is above the slow one. */
export const smaCross = defineGraph({
  name: 'sma-cross',
  state: { symbol: field('BTC/USD'), timeframe: field('4h'), fast: field(20), slow: field(50), held: field('0') },
})
  .node('trade', async ({ symbol, timeframe, fast, slow, held }, ctx) => {
    const sma = async (period: number): Promise<number> =>
      (await ctx.call('cex_get_indicator', { symbol, timeframe, indicator: 'sma', period, limit: 1 })).latest.value
    const lead = (await sma(fast)) - (await sma(slow))
    if (held === '0' && lead > 0) {
      const { received = '0' } = await ctx.call('cex_place_order', {
        symbol,
        side: 'buy',
        type: 'market',
        amount: '0.1',
      })
      return { held: received }
    }
    if (held === '0' || lead >= 0) return {}
    await ctx.call('cex_place_order', { symbol, side: 'sell', type: 'market', amount: held })
    return { held: '0' }
  })
  .node(
    'wait',
    async ({ symbol, timeframe }, ctx) => void (await ctx.call('cex_wait_for_candle', { symbol, timeframe })),
  )
  .edge(START, 'trade')
  .edge('trade', 'wait')
  .edge('wait', 'trade')
  .compile()

import { defineGraph, END, field, START, spendPolicy, ToolError } from '@capstan/core'
import { postgresStore } from '@capstan/postgres'
import type { SandboxExchangeConfig } from '@capstan/sandbox/exchange'
import { cexToolkit } from '@capstan/toolkit-cex'

/** All that a process needs to join a trading cluster. It is plain JSON. */
export interface TradingConfig {
  url: string
  address: string
  exchange: SandboxExchangeConfig
  maxPerDayUsd: string
  leaseMs?: number
  sweepMs?: number
  sendWithinMs?: number
}

/** A graph that reads a price, waits, and buys, with the options that its runtimes and workers share. */
export function trading({ url, address, exchange, maxPerDayUsd, leaseMs, sendWithinMs }: TradingConfig) {
  const cex = cexToolkit({ exchanges: { sandbox: exchange }, trading: 'live', sendWithinMs })
  const symbol = 'BTC/USDT'
  const trade = defineGraph({
    name: 'trade',
    state: { cost: field<string>(), delayMs: field(0), price: field(''), order: field(''), refusal: field('') },
  })
    .node('quote', async ({ delayMs }, ctx) => {
      if (delayMs > 0) await ctx.sleep(delayMs)
      return { price: (await ctx.call(cex.getPrice, { symbol })).price }
    })
    .node('buy', async ({ cost }, ctx) => {
      try {
        const order = await ctx.call(cex.placeOrder, { symbol, side: 'buy', type: 'market', cost })
        return { order: order.id, refusal: '' }
      } catch (error) {
        if (!(error instanceof ToolError)) throw error
        return { refusal: error.code, delayMs: 2000 }
      }
    })
    .edge(START, 'quote')
    .edge('quote', 'buy')
    // An order that was certainly not placed is tried again, unless the day's money is gone.
    .route('buy', ['quote', END], ({ refusal }) => (refusal === '' || refusal === 'OVER_DAILY_LIMIT' ? END : 'quote'))
    .compile()
  const policy = spendPolicy({ askAboveUsd: '50', maxPerDayUsd })
  return { trade, options: { graphs: [trade], policy, leaseMs, store: postgresStore(url), temporal: { address } } }
}

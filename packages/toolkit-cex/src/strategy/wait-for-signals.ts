import { CapstanError, type Check, defineWait, jsonSchema, type WaitContext, type WaitTool } from '@capstan/core'
import type { computeIndicator } from '../indicators/indicators.ts'
import { loadIndicators } from '../indicators/readings.ts'
import type { History } from '../waits/get-history.ts'
import { MarketView, type Reach, type StrategyMarket } from './market-view.ts'
import type { Settings, StrategyOptions, StrategyPosition } from './strategy-options.ts'

/** What a closed candle calls for. `closed` says that the position's bracket has ended. */
export interface Signal {
  symbol: string
  kind: 'enter' | 'exit' | 'closed'
  /** The open of that candle. */
  time: number
  /** The bracket that has taken the position over from one that is `closed`. */
  replacedBy?: string
}

/** A position, which is `leaving` while a sale that was called for has not gone through. */
export type Held = StrategyPosition & { leaving?: true }

interface Watch extends Pick<Settings, 'symbols' | 'timeframe' | 'exchange'> {
  params: Record<string, unknown>
  held: Record<string, Held>
  /** The last candle of each market that led to an order. */
  acted: Record<string, number>
}

/** What one wait has learnt so far. */
interface Looking {
  reach: Reach
  compute: typeof computeIndicator
  /** Each market's last history at the present reach. */
  histories: Map<string, History>
}

const lookings = new WeakMap<Watch, Looking>()

function verdictOf(answer: unknown, of: string): boolean {
  if (typeof answer === 'boolean') return answer
  throw new CapstanError('INVALID_GRAPH', `A strategy's "${of}" must return true or false, and cannot be async.`)
}

/** Waits until a strategy has something to do. A close that calls for nothing stores nothing. */
export function waitForSignals<Params>({ enter, exit }: StrategyOptions<Params>): WaitTool<Watch, Signal[]> {
  // Where each wait begins, to spare it the requests that found this out.
  let lastLimit = 1

  function decide(market: StrategyMarket, params: Params, position: Held | undefined): Signal['kind'] | false {
    if (!position) return verdictOf(enter(market, params), 'enter') && 'enter'
    return (position.leaving ?? verdictOf(exit ? exit(market, params, position) : false, 'exit')) && 'exit'
  }

  async function look(symbol: string, watch: Watch, ctx: WaitContext): Promise<Signal | number> {
    const { timeframe, exchange, held, acted } = watch
    const { reach, compute, histories } = lookings.get(watch) as Looking
    const { limit, needed } = reach
    const history =
      histories.get(symbol)?.again?.(ctx.now()) ??
      ((await ctx.read('cex_get_history', { symbol, timeframe, exchange, limit, needed })) as History)
    histories.set(symbol, history)
    const time = history.bars.at(-1)?.time ?? -1
    if (time <= (acted[symbol] ?? -1)) return history.nextAt
    const position = held[symbol]
    if (position?.bracket) {
      const bracket = (await ctx.read('cex_get_order', { id: position.bracket, symbol, exchange })) as {
        status: string
        replacedBy?: string
      }
      if (bracket.status === 'closed') return { symbol, kind: 'closed', time, replacedBy: bracket.replacedBy }
    }
    // Conditions show how many candles they need only by asking for them.
    const hasGrown = (): boolean => reach.limit > limit || reach.needed > Math.max(needed, history.bars.length)
    try {
      const kind = decide(new MarketView({ history, reach, compute }), watch.params as Params, position)
      if (!hasGrown()) return kind ? { symbol, kind, time } : history.nextAt
    } catch (error) {
      if (!hasGrown()) throw error
    }
    lastLimit = reach.limit
    histories.clear()
    return look(symbol, watch, ctx)
  }

  return defineWait({
    name: 'cex_wait_for_signals',
    description: 'Waits until a candle closes that calls for a purchase or a sale.',
    input: jsonSchema<Watch>({ type: 'object', additionalProperties: true }),
    pure: true,
    async check(watch, ctx): Promise<Check<Signal[]>> {
      const compute = await loadIndicators()
      if (!lookings.has(watch))
        lookings.set(watch, { reach: { limit: lastLimit, needed: 0 }, compute, histories: new Map() })
      for (;;) {
        const signals: Signal[] = []
        let retryAt = Infinity
        for (const symbol of watch.symbols) {
          const found = await look(symbol, watch, ctx)
          if (typeof found === 'number') retryAt = Math.min(retryAt, found)
          else signals.push(found)
        }
        if (signals.length > 0) return { done: true, output: signals }
        if (!ctx.skipTo?.(retryAt)) return { done: false, retryAt }
      }
    },
  })
}

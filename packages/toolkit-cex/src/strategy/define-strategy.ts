import { defineGraph, field, type Graph, START } from '@capstan/core'
import {
  checkSettings,
  checkStrategy,
  SETTINGS,
  type Settings,
  type StrategyOptions,
  type StrategyPosition,
} from './strategy-options.ts'
import { trade } from './trade.ts'
import { type Held, type Signal, waitForSignals } from './wait-for-signals.ts'

/** The state of a strategy's run. */
export type StrategyState<Params> = Params & Settings & { held: Record<string, StrategyPosition> }

/**
 * Makes a graph that buys when `enter` holds and sells when `exit` does, judged on closed candles. It calls the exchange
 * tools by name, so the runtime decides whether it trades on history, on paper or live. It runs until it is cancelled.
 *
 * @example
 * const trend = defineStrategy({
 *   name: 'trend',
 *   symbols: ['BTC/USDT'],
 *   timeframe: '4h',
 *   stake: '200',
 *   stopLoss: '3%',
 *   params: { period: 50 },
 *   enter: (market, { period }) => market.close > market.sma(period),
 *   exit: (market, { period }) => market.close < market.sma(period),
 * })
 */
export function defineStrategy<Params extends object = object>(
  options: StrategyOptions<Params>,
): Graph<Partial<Params & Settings>, StrategyState<Params>> {
  checkStrategy(options)
  const { name, version } = options
  const defaults = Object.entries(options.params ?? {})
  const inputs = [...SETTINGS.map((key) => [key, options[key]] as const), ...defaults]
  const signals = waitForSignals(options)
  const state = {
    ...(Object.fromEntries(inputs.map(([key, value]) => [key, field(value)])) as object),
    held: field<Record<string, Held>>({}),
    acted: field<Record<string, number>>({}),
    signals: field<Signal[]>([]),
  }

  const graph = defineGraph({ name, version, state })
    .node('watch', async (values, ctx) => {
      const { held, acted } = values
      const given = values as unknown as Settings & Record<string, unknown>
      checkSettings(name, given)
      const { symbols, timeframe, exchange } = given
      const params = Object.fromEntries(defaults.map(([key]) => [key, given[key]]))
      // A market that was taken off the list is watched until its position is sold.
      const watched = [...new Set([...symbols, ...Object.keys(held)])]
      const found = await ctx.call(signals, { symbols: watched, timeframe, exchange, params, held, acted })
      // Sales go first, as they free what purchases need.
      return { signals: found.toSorted((a, b) => Number(a.kind === 'enter') - Number(b.kind === 'enter')) }
    })
    .node('trade', async (values, ctx) => {
      const [signal, ...rest] = values.signals as [Signal, ...Signal[]]
      const { symbol, kind, time } = signal
      const { [symbol]: before, ...others } = values.held
      const after = await trade(signal, before, values as unknown as Settings, ctx)
      const acted = kind === 'closed' ? values.acted : { ...values.acted, [symbol]: time }
      return { held: after ? { ...others, [symbol]: after } : others, acted, signals: rest }
    })
    .edge(START, 'watch')
    .edge('watch', 'trade')
    .route('trade', ['trade', 'watch'], (values) => (values.signals.length > 0 ? 'trade' : 'watch'))
    .compile()
  return graph as unknown as Graph<Partial<Params & Settings>, StrategyState<Params>>
}

import {
  CapstanError,
  defineTool,
  type ErrorInfo,
  type Graph,
  type Policy,
  type RunRow,
  type Schedule,
} from '@capstan/core'
import { simulatedRuntime } from '@capstan/core/testing'
import type { Fill } from '@capstan/toolkit-cex'
import { feedToolkit, paperFills } from '@capstan/toolkit-cex/feed'
import { iso, plain } from '../candles/candle.ts'
import { historyFeed, type Shortfall } from '../market/history-feed.ts'
import type { Period } from '../market/period.ts'
import { createActivity } from './activity.ts'
import { cachedModels, type ModelUse } from './cached-models.ts'
import type { BacktestOptions, Terms } from './options.ts'
import { simulatedClock } from './simulated-clock.ts'
import { simulatedTools } from './simulated-tools.ts'
import { type Asked, createTimeline } from './timeline.ts'
import { WarmUpError } from './warm-up.ts'
import { type WatchedStore, watchedStore } from './watched-store.ts'

/** What is tried on history. */
export type Subject = { graph: Graph; input: unknown } | { schedule: Schedule }

/** A run that ended because it did not catch a refused action. */
export interface Failure extends ErrorInfo {
  time: string
  graph: string
}

/** What happened in a simulation. */
export interface Outcome extends Pick<WatchedStore, 'denied' | 'rejected' | 'skips'> {
  fills: Fill[]
  asked: Asked
  failures: Failure[]
  refusedTools: string[]
  models: ModelUse
  shortfall: Shortfall | undefined
  output: unknown
}

const RUN_ID = 'backtest'
const NEVER_MS = 9e12
/** Refusals that say that the backtest is wrongly set up, and nothing about the strategy. */
const SET_UP = /^(UNKNOWN_|AMBIGUOUS_|INVALID_ARGUMENTS|NOT_ENOUGH_CANDLES)/
const allowAll: Policy = () => ({ verdict: 'allow', checked: true })

/** Runs a graph or a schedule through a period, on a runtime and a store of its own. */
export async function simulate(
  subject: Subject,
  period: Period,
  terms: Terms,
  options: BacktestOptions,
): Promise<Outcome> {
  // A schedule's first time may be the very start.
  const clock = simulatedClock(period.start - 1)
  const watched = watchedStore(clock)
  const activity = createActivity(clock, watched.commits)
  const slippage = plain(terms.slippageBps / 10_000)
  const feed = historyFeed(period, { name: options.exchange ?? 'backtest', slippage, until: activity.until })
  const cex = feedToolkit(feed, { paper: { balances: terms.balances, feeRate: terms.feeRate } })
  const tools = simulatedTools(cex, options.tools, activity)
  const models = cachedModels(options.modelCache, activity)
  const failures: Failure[] = []
  const errors: unknown[] = []
  const user = 'schedule' in subject ? subject.schedule.user : undefined
  const runtime = simulatedRuntime({
    clock,
    store: watched.store,
    tools: tools.list,
    graphs: options.graphs,
    schedules: 'schedule' in subject ? [subject.schedule] : [],
    policy: options.policy ?? allowAll,
    leaseMs: NEVER_MS,
    // The simulated market is never down. Tools that are given keep a timeout.
    reliability: { timeoutMs: false, breaker: false, retry: false },
    skipTo: (time): boolean => timeline.skipTo(time),
    onError: (error) => void errors.push(error),
    resolveTool: tools.resolve,
    unknownTool: tools.unknown,
    resolveModel: models.resolve,
  })

  function onFailure({ graph, updatedAt }: RunRow, error: ErrorInfo): void {
    const shortfall = feed.shortfall()
    if (error.code === 'NOT_ENOUGH_CANDLES' && shortfall) throw new WarmUpError(shortfall)
    const isRefusal = [watched.denied, watched.rejected].some((list) =>
      list.findLast(({ code }) => code === error.code),
    )
    if (isRefusal && !SET_UP.test(error.code)) failures.push({ ...error, time: iso(updatedAt), graph })
    else throw new CapstanError(error.code, `"${graph}" failed at ${iso(updatedAt)}: ${error.message}`)
  }

  let output: unknown
  async function onEnded(row: RunRow): Promise<void> {
    if (row.status !== 'failed' && row.id !== RUN_ID) return
    const run = await runtime.get(row.id, { user: row.user })
    if (run.status === 'failed') onFailure(row, run.error)
    if (run.status === 'done') output = run.output
  }

  const nextClose = (): number => Math.min(...period.markets.map(({ symbol }) => feed.nextLook(symbol, clock.now())))
  const { budgets } = await runtime.spending({ mode: 'paper', user })
  // A policy that does not list its limits may have one on loss.
  const limitsLoss =
    options.policy && (!options.policy.budgets || budgets.some(({ name }) => /loss|drawdown/i.test(name)))
  const nextMeasure = limitsLoss ? nextClose : (): number => Infinity
  const timeline = createTimeline({ ...options, period, runtime, clock, watched, activity, nextMeasure, onEnded })

  async function readFills(): Promise<Fill[]> {
    let fills: Fill[] = []
    const reader = defineTool({
      name: 'read_fills',
      description: 'Reads every fill.',
      input: { type: 'object' },
      pure: true,
      // They are kept here, as a tool's output has a limit on its size.
      async execute(_, ctx) {
        fills = await paperFills(feed, ctx)
      },
    })
    const result = await runtime.call(reader, {}, { user })
    if (result.status === 'error') throw new CapstanError(result.error.code, result.error.message)
    return fills
  }

  try {
    clock.set(period.start)
    if ('graph' in subject) activity.start(runtime.run(subject.graph, subject.input, { id: RUN_ID }))
    const asked = await timeline.run()
    const unstarted = watched.skips.find(({ cause }) => cause === 'input')
    if (unstarted) throw new CapstanError('INVALID_INPUT', unstarted.summary)
    if (errors.length > 0) throw errors[0]
    const { denied, rejected, skips } = watched
    const seen = { denied: [...denied], rejected: [...rejected], skips, refusedTools: [...tools.refused] }
    const shortfall = feed.shortfall()
    // Nothing goes on at the end itself, but the orders that rest meet the last candles.
    void runtime.close()
    clock.set(period.end)
    return { ...seen, asked, failures, output, shortfall, models: models.use, fills: await readFills() }
  } finally {
    const closed = runtime.close()
    clock.set(period.end)
    await closed
  }
}

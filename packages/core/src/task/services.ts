import type { Threads } from '../journal/thread/threads.ts'
import type { Freezes } from '../ledger/freezes.ts'
import type { Ledgers } from '../ledger/ledger.ts'
import type { Model } from '../model/model.ts'
import type { Mode } from '../money/action.ts'
import type { Policy } from '../money/policy.ts'
import type { Holding, HoldingQuery, Position } from '../money/position.ts'
import type { Journal } from '../store/journal.ts'
import type { Store } from '../store/store.ts'
import type { ToolRunner } from '../tool/run/tool-runner.ts'
import type { Follower, Tool } from '../tool/tool.ts'
import type { Clock } from '../value/clock.ts'
import type { Tracer } from './trace/tracer.ts'

/** What differs in a runtime whose time is simulated. */
export interface Simulation {
  /** The model to ask in place of an agent's own. */
  resolveModel(model: Model): Model
  /** Moves the clock to a time, unless something else happens by then. Says whether it did. */
  skipTo(time: number): boolean
  /** An action's key. Ids come from it, so it must repeat for a model's cached replies to fit a second run. */
  nextKey(): string
}

/** What a runtime lends to every run that it drives. */
export interface Services {
  store: Store
  /** Empty for the unnamed project. */
  project: string
  clock: Clock
  /** The time that all processes share: the store's, unless the runtime was given a clock. */
  now(): Promise<number>
  policy: Policy | undefined
  approvalTtlMs: number
  leaseMs: number
  skipBackOff: boolean
  runner: ToolRunner
  /** Tries a read again after a passing fault, as a read-only tool is. */
  rideOut<Result>(read: () => Promise<Result>, signal: AbortSignal): Promise<Result>
  tracer: Tracer
  ledgers: Ledgers
  freezes(): Promise<Freezes>
  holdings(user: string | undefined, query: HoldingQuery): Promise<Holding[]>
  positions(user: string | undefined, mode: Mode): Promise<Position[]>
  threads: Threads
  journal<Entry>(name: string): Journal<Entry>
  /** The tool that a name means. With `mode`, the one that took an action of that name in that mode. */
  findTool(name: string, user: string | undefined, mode?: Mode): Tool | undefined
  listTools(): readonly Tool[]
  /** The tool to run in place of one that was called. A test runtime puts its stubs in here. */
  resolveTool(tool: Tool, user: string | undefined): Tool
  simulation?: Simulation
  /** Tells a run's viewers that there is something new. */
  announce(key: string, what: 'entries' | 'delta'): void
  /** Whether a worker of this project that drives this user's runs is alive. */
  hasWorker(user: string | undefined): Promise<boolean>
  /** Stores a run, does `first`, and then drives the run until it waits. Nobody else drives it meanwhile. */
  follow?(follower: Follower, user: string | undefined, first: () => Promise<void>): Promise<unknown>
  onError(error: unknown): void
}

import type { Graph } from '../graph/graph.ts'
import type { RunEvent } from '../journal/event.ts'
import type { Notice } from '../journal/notice.ts'
import type { Run } from '../journal/run.ts'
import type { Freeze } from '../ledger/freezes.ts'
import type { Message } from '../model/model.ts'
import type { Mode, Settlement } from '../money/action.ts'
import type { Budget, LedgerEntry } from '../money/policy.ts'
import type { Adoption, Position } from '../money/position.ts'
import type { RunStatus } from '../store/store.ts'
import type { RunRequest } from '../tool/request.ts'
import type { Registry } from '../tool/search/registry.ts'
import type { Tool } from '../tool/tool.ts'
import type { ToolResult } from '../tool/tool-result.ts'
import type { Health } from './health.ts'
import type { ScheduleStatus } from './schedule/schedule.ts'
import type { Status } from './status.ts'

/** With a `user`, only that user's runs, requests and threads exist. Without one, the caller is the operator. */
export interface UserOptions {
  user?: string
}

/** Options of `runtime.call`. */
export interface CallOptions extends UserOptions {
  /** The same id returns the same run or result; the same id with other input is an `ID_CONFLICT`. */
  id?: string
  /** Aborting it cancels the run. */
  signal?: AbortSignal
  /**
   * For a call passed on from a model or a remote client, which may repeat itself or hang up. A repeat of a call that
   * still waits gets the same request, and one of a graph that has just acted is denied. `signal` does not cancel a graph
   * that has acted. A call with the same `key` and arguments gets the first one's result, however late.
   */
  relayed?: { key?: string }
}

/** Options of `runtime.run` and `runtime.start`. */
export interface RunOptions extends Omit<CallOptions, 'relayed'> {
  /** Agents that run on the same thread share their history. */
  thread?: string
  /** Epoch milliseconds. A run that is taken up later, and has not yet acted, asked or waited, is cancelled with a notice. */
  staleAt?: number
}

/** Options for responding to a request. */
export interface RespondOptions extends UserOptions {
  /** Who responded, for the record. Default: `user`. */
  by?: string
  /** False resolves as soon as the response is stored, and the run goes on in the background. Default true. */
  wait?: boolean
}

/** Options of `runtime.update`. */
export type UpdateOptions = Omit<RespondOptions, 'wait'>

/** Options of `runtime.send`. */
export interface SendOptions extends Omit<RespondOptions, 'by'> {
  /** A second message to the run with this id does nothing. */
  id?: string
  /** Epoch milliseconds. A message that the run comes to later is dropped, with a notice. */
  staleAt?: number
}

/** Options of `runtime.fork`. `id` is the new run's. */
export interface ForkOptions extends Omit<CallOptions, 'relayed'> {
  /** The node to start at. A child's is named by its path, such as `research/judge`. */
  at: string
  /** An update to the state of that node's graph, merged like any other. */
  state?: Record<string, unknown>
  /** False resolves as soon as the fork is journaled. Default true. */
  wait?: boolean
}

/** A run's journal as plain JSON, without registered secrets or anything that was signed. `replay` takes it. */
export interface RunExport {
  format: 1
  id: string
  graph: string
  version: string
  /** As they are stored: what JSON cannot hold, such as a bigint, is tagged. */
  events: unknown[]
}

/** Options of `runtime.events`. */
export interface EventsOptions extends UserOptions {
  /** The `seq` of the last event that you have. */
  after?: number
  /**
   * True follows the run through its waits until it ends, whoever drives it. False gives only what is stored now. By
   * default events come for as long as this runtime is driving the run.
   */
  follow?: boolean
  /** Ends the iteration. The run goes on. */
  signal?: AbortSignal
}

/** Which runs to list. */
export interface RunFilter extends UserOptions {
  status?: RunStatus | readonly RunStatus[]
  graph?: string
  thread?: string
  /** Only runs that need driving: their time has come or they were cut off, and nobody is driving them. */
  due?: boolean
  /** The last run of the page before. */
  after?: Pick<Run, 'id' | 'user' | 'createdAt'>
  limit?: number
}

/** Which open requests to list. */
export interface RequestFilter extends UserOptions {
  kind?: RunRequest['kind']
  runId?: string
  thread?: string
}

/** What to delete. Runs that have not ended or wait for a retry, runs with an open action, positions and 31 days of ledger are always kept. */
export interface PruneOptions extends UserOptions {
  /** Deletes runs that ended longer ago than this, and the laps of unfinished runs that are older. */
  olderThanMs: number
  /** Keeps this many of the newest finished runs, however old. */
  keepLast?: number
}

/** Options of `runtime.work`. With a `user`, it drives that user's runs and schedules only. */
export interface WorkOptions extends UserOptions {
  signal?: AbortSignal
  /** How often it looks for what is due. Default 250. */
  pollMs?: number
  /** The most runs that it drives at once. Default 32. A quarter is kept for users who have no run going. */
  concurrency?: number
  /** For an outside scheduler that calls `resume`: the worker drives no run, and passes each firing to this. */
  dispatch?(run: { id: string; user?: string }): Promise<void>
}

/** Which notices to list. */
export interface NoticeFilter extends UserOptions {
  /** The `seq` of the last one that you have, or 0. Without it, the latest are given. */
  after?: number
  /** Default 100. */
  limit?: number
}

/** What to take over: another project's unfinished runs and its schedules' histories, or one of its runs. */
export interface ClaimOptions extends UserOptions {
  project: string
  runId?: string
}

/** What to release, of all that a backup holds. */
export interface ReleaseOptions extends UserOptions {
  runId?: string
  schedule?: string
  all?: boolean
}

/** The ids of the runs, and the names of the schedules, that were claimed or released. */
export interface Assigned {
  runs: string[]
  schedules: string[]
}

/** One user's spending in one mode. */
export interface Spending {
  mode: Mode
  budgets: Budget[]
  /** Newest first. */
  entries: LedgerEntry[]
  /** The freeze that holds, if one does. */
  frozen?: Freeze
}

/** Runs graphs and calls tools. It is the only door through which a tool is executed. */
export interface Runtime {
  /** The tools that can be called by name: those given to the runtime, then those of its agents. */
  readonly tools: Registry
  /** The graphs that it can run and resume. */
  readonly graphs: readonly Graph[]
  /** Runs a graph until it ends or waits. A name means the last version given. Bad input throws `INVALID_INPUT`. */
  run<Input, Output>(
    graph: Graph<Input, Output> | string,
    input: NoInfer<Input>,
    options?: RunOptions,
  ): Promise<Run<Output>>
  /** As `run`, but resolves as soon as the run is journaled. */
  start<Input, Output>(
    graph: Graph<Input, Output> | string,
    input: NoInfer<Input>,
    options?: RunOptions,
  ): Promise<Run<Output>>
  /** A run's events in order. Leaving the loop cancels nothing. */
  events(runId: string, options?: EventsOptions): AsyncIterable<RunEvent>
  /** Calls one tool. One that is not read-only, or needs approval, becomes a one-node run. */
  call<Input, Output>(
    tool: Tool<Input, Output> | string,
    args: NoInfer<Input>,
    options?: CallOptions,
  ): Promise<ToolResult<Output>>
  /** The present result of a direct call, by the id of its run. It drives nothing; undefined while the call runs. */
  result(runId: string, options?: UserOptions): Promise<ToolResult | undefined>
  /** Approves a request and drives its run. A repeat returns the run and does nothing. */
  approve(requestId: string, options?: RespondOptions): Promise<Run>
  /** Refuses a request. The call that asked is denied, with the reason. */
  reject(requestId: string, options?: RespondOptions & { reason?: string }): Promise<Run>
  /**
   * Withdraws the approval of an action, then prepares, judges and asks anew with other arguments. Arguments that the
   * action refuses throw, and leave the request open.
   *
   * @example
   * const order = { symbol: 'BTC/USDT', side: 'buy', type: 'market', cost: '200' }
   * for (const { id } of await runtime.requests()) await runtime.amend(id, order)
   */
  amend(requestId: string, args: unknown, options?: RespondOptions): Promise<Run>
  /** Answers a question. A value that fails its schema throws `INVALID_ANSWER` and leaves the question open. */
  answer(requestId: string, value: unknown, options?: RespondOptions): Promise<Run>
  /** Records what a person found out about an action whose outcome is unknown. */
  settle(requestId: string, outcome: Settlement, options?: RespondOptions): Promise<Run>
  /**
   * Drives a run until it ends or waits. One that another process is driving is returned as it stands. Aborting
   * `signal` stops driving, after any action in flight, and cancels nothing.
   */
  resume(runId: string, options?: UserOptions & { signal?: AbortSignal }): Promise<Run>
  /** Carries a `retryable` run on at the node that failed. Nothing that was sent is sent again. */
  retry(runId: string, options?: RespondOptions): Promise<Run>
  /**
   * Merges an update into a run's state, as a node's is merged. The next node sees it. It does not end a wait. It must
   * fit the graph's `input`, or else the type of the value that it replaces.
   */
  update(runId: string, update: Record<string, unknown>, options?: UpdateOptions): Promise<Run>
  /** Leaves a message for `ctx.receive`, and drives the run if it was waiting for one. */
  send(runId: string, name: string, data?: unknown, options?: SendOptions): Promise<Run>
  /**
   * Starts a new run from before a node's last visit. It repeats no earlier action, and every later one asks a person.
   *
   * @example
   * await runtime.fork('desk-1', { at: 'judge', state: { risk: 'low' } })
   */
  fork(runId: string, options: ForkOptions): Promise<Run>
  /** A run's events as plain JSON, for `replay`. */
  export(runId: string, options?: UserOptions): Promise<RunExport>
  /** Cancels a run, or gives up one that is `retryable`. While one of its actions is unsettled it stays `waiting`, and ends as `cancelled` after that. */
  cancel(runId: string, options?: UserOptions): Promise<Run>
  /** One pass over every schedule and run that is due, and every run that was cut off. Returns those that it drove. */
  recover(options?: UserOptions): Promise<Run[]>
  /** Recovers until `signal` is aborted, then lets actions in flight settle. It outlasts store outages. */
  work(options?: WorkOptions): Promise<void>
  /** This runtime's schedules, as they stand. */
  schedules(options?: UserOptions): Promise<ScheduleStatus[]>
  /** The project's notices, oldest first. */
  notices(filter?: NoticeFilter): Promise<Notice[]>
  /** Live workers, stuck runs, open requests, schedules and recent notices. It reads every unfinished run. */
  status(options?: UserOptions): Promise<Status>
  /** Whether the store takes a write, and this process's worker is making passes. It never rejects. */
  health(): Promise<Health>
  /** Makes another project's work this one's, as after a project is renamed or its folder moved. */
  claim(options: ClaimOptions): Promise<Assigned>
  /** Lets what a backup holds go on. First check that it has not acted since the backup was taken. */
  release(options: ReleaseOptions): Promise<Assigned>
  /** A run as it stands. Throws `RUN_NOT_FOUND`. */
  get(runId: string, options?: UserOptions): Promise<Run>
  /** Runs, newest first. Of a long run it gives the latest actions, and counts the rest in `earlierActions`. */
  list(filter?: RunFilter): Promise<Run[]>
  /** The project's open requests, oldest first. */
  requests(filter?: RequestFilter): Promise<RunRequest[]>
  /** A thread's whole conversation, with nothing summarised. */
  history(thread: string, options?: UserOptions): Promise<Message[]>
  /** The names of one user's threads. */
  threads(options?: UserOptions): Promise<string[]>
  /** Erases a thread and its runs. A run that has acted stays until it and its orders have ended, and is pruned. */
  deleteThread(thread: string, options?: UserOptions): Promise<void>
  /** One user's ledger in one mode, and where it stands against the policy's limits. */
  spending(options: UserOptions & { mode: Mode }): Promise<Spending>
  /**
   * What one user's trades have bought in one mode, closed positions included, at today's prices.
   *
   * @example
   * for (const { asset, unrealisedUsd } of await runtime.positions({ mode: 'paper' })) console.log(asset, unrealisedUsd)
   */
  positions(options: UserOptions & { mode: Mode }): Promise<Position[]>
  /**
   * Sets a position to coins that the account already holds.
   *
   * @example
   * await runtime.adopt({ mode: 'live', venue: 'kraken', asset: 'BTC', amount: '0.5', averageCostUsd: '58000' })
   */
  adopt(adoption: Adoption): Promise<Position>
  /**
   * Denies all but exits, cancels and repayments, in every process, until `unfreeze`. With no `user` it holds for
   * everyone, and with no `mode` in all. Gives the summaries of the resting entries that it did and did not cancel.
   *
   * @example
   * await runtime.freeze({ reason: 'The feed looks wrong.' })
   */
  freeze(options?: UserOptions & { reason?: string; mode?: Mode }): Promise<{ cancelled: string[]; resting: string[] }>
  /** Lifts that user's freeze, or else the operator's, and resets the peak from which a drawdown is measured. */
  unfreeze(options?: UserOptions & { mode?: Mode }): Promise<void>
  /** The freezes that hold for a user, or else all of them. */
  freezes(options?: UserOptions & { mode?: Mode }): Promise<Freeze[]>
  /** Deletes the project's old runs, laps and notices. Threads keep their messages, and a run that acted its id. */
  prune(options: PruneOptions): Promise<{ runs: number; events: number }>
  /** Stops driving, after actions in flight, and closes the store. Unfinished runs can be recovered later. */
  close(): Promise<void>
}

import type { Graph } from '../graph/graph.ts'
import type { Mode } from '../money/action.ts'
import type { Policy } from '../money/policy.ts'
import type { Store } from '../store/store.ts'
import type { TraceRecord } from '../task/trace/tracer.ts'
import type { ToolReliability } from '../tool/run/tool-runner.ts'
import type { Tools } from '../tool/search/registry.ts'
import type { Clock } from '../value/clock.ts'
import type { Notifier } from './notices/courier.ts'
import type { Schedule } from './schedule/schedule.ts'

/** Options of `createRuntime`. */
export interface RuntimeOptions {
  /** The graphs whose runs this process can resume. Several versions of one name may be given. */
  graphs?: readonly Graph[]
  /** The tools that can be called by name. */
  tools?: Tools
  /** Runs that the clock starts. `work`, `recover` and Temporal's workers fire them. */
  schedules?: readonly Schedule[]
  /**
   * Is given every notice of the project at least once, whichever process caused it. Several go in an object, by names
   * that must stay the same: each name gets every notice, and the processes that share a name share its work.
   */
  notify?: Notifier | Record<string, Notifier>
  /** Keeps apart programs that share a store: a run is driven only by the project that began it. */
  project?: string
  /** The mode of `tools`, for a registry that is filled later. Default: what its actions say. */
  mode?: Mode
  /** Default: in memory. */
  store?: Store
  /** Default: every action asks a person. */
  policy?: Policy
  /** How long an approval can be given and used. Default 15 minutes. */
  approvalTtlMs?: number
  /** How long a silent owner keeps a run before another host may take it. Default 30 seconds. */
  leaseMs?: number
  /** Timeouts, retries and circuit breakers of tools. All are on by default. */
  reliability?: ToolReliability
  /** Receives a redacted record of every model and tool call. */
  trace?(record: TraceRecord): void
  /**
   * Receives failures that no caller is waiting for, such as a store outage in `work`, and with no `notify` a worker's
   * notices of trouble. Default: a process warning.
   */
  onError?(error: unknown): void
  /**
   * For an outside scheduler. When set, this runtime drives nothing: it journals, calls this for each run that needs
   * driving, and watches the store while some worker calls `resume`.
   */
  dispatch?(run: { id: string; user?: string }): Promise<void>
  clock?: Clock
}

import type { Graph } from '../../graph/graph.ts'
import type { Mode } from '../../money/action.ts'

/** What a schedule's `input` function is given. */
export interface Firing<Output = Record<string, unknown>> {
  /** The time that the cron line names, in epoch milliseconds. After downtime it is in the past. */
  at: number
  /** The output of the last firing that finished. */
  previous: Output | undefined
}

/**
 * Starts a run of a graph at the times of a cron line, once however many workers there are.
 *
 * @example
 * const hourly: Schedule = { name: 'btc', graph: 'bot', cron: '0 * * * *', input: ({ previous }) => ({ ...previous }) }
 */
export interface Schedule<Input = unknown, Output = Record<string, unknown>> {
  /** At most 100 characters. Its history is kept under this name. */
  name: string
  graph: Graph<Input, Output> | Graph | string
  /** Five fields, or six with seconds first, or a name such as `@daily`. */
  cron: string
  /** An IANA name. Default UTC. */
  timeZone?: string
  /** Default: `{}`. */
  input?: ((firing: Firing<Output>) => Input | Promise<Input>) | string | Record<string, unknown>
  user?: string
}

/** Where a schedule stands. Times are ISO. */
export interface ScheduleStatus {
  name: string
  graph: string
  cron: string
  timeZone: string
  user?: string
  modes: Mode[]
  /** The next firing. It is in the past when that is overdue, and absent when the cron line has no time left. */
  nextAt?: string
  last?: { at: string; runId: string }
  /** How many times it has fired, and how many of its times were skipped. */
  fired: number
  skipped: number
  /** Why it will not fire until a person acts, and what to do. */
  held?: string
}

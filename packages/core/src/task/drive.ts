import type { ErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import type { Place } from '../journal/event.ts'
import type { Frame, RunState } from '../journal/state.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { Services } from './services.ts'
import type { Task } from './task.ts'
import type { Waiters } from './waiters.ts'
import type { Writer } from './writer.ts'

/** One stretch of driving a run: from taking its lease until it ends, waits or is given up. */
export interface Drive {
  services: Services
  state: RunState
  writer: Writer
  waiters: Waiters
  /** The text so far of calls in progress, for viewers. */
  streams: Map<number, Stream>
  /** Whether nodes may go on. Asking this of a saved run, which only code outside `ctx` can cause, gives it up. */
  goesOn(): boolean
  /** A timer that ends with the drive, and stands still while the run is saved. */
  after(ms: number, callback: () => void): () => void
  /** Stops, leaving the run for other code to resume. */
  halt(error: ErrorInfo): Promise<never>
  /** Stops as a crash would, because the store has failed. */
  fail(error: unknown): Promise<never>
  runChild(parent: Task, frame: Frame, graph: Graph): Promise<FinalResult>
}

export interface Stream {
  place: Place
  /** It is shown once a viewer has this many events, so that it follows its own `call.started`. */
  after: number
  text: string
  thinking: string
}

/** A promise for code that must not go on in this process. It is collected with whatever awaits it. */
export const never = <Value = never>(): Promise<Value> => new Promise(() => {})

/** The time that all processes share. A failure to read it is the run's to recover from, never an error for a node. */
export const sharedNow = ({ services, fail }: Drive): Promise<number> => services.now().catch(fail)

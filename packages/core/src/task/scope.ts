import { CapstanError, type ErrorInfo } from '../errors/capstan-error.ts'
import type { Graph } from '../graph/graph.ts'
import type { Entry, Place, TimedEntry } from '../journal/event.ts'
import type { Branch, Call, Frame, RunState } from '../journal/state.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import type { Services } from './services.ts'
import type { Writer } from './writer.ts'

/** One stretch of driving a run: from taking its lease until it ends, waits or is given up. */
export interface Drive {
  services: Services
  state: RunState
  writer: Writer
  /** The scopes in which a node's own code is running. */
  live: Set<Scope>
  waiters: Set<Waiter>
  /** One item for each action that is being admitted, sent or reconciled. Nothing interrupts those. */
  acting: Set<{ scope: Scope; done: Promise<unknown> }>
  /** The engine's own work that no scope or commit accounts for. */
  holds: number
  /** No more results are handed to nodes. */
  leaving: boolean
  /** The model replies in progress, by call. */
  streams: Map<number, Stream>
  /** Wakes the waiters whose condition now holds, and saves the run if nothing else can happen. */
  review(): void
  /** A timer that ends with the drive. */
  after(ms: number, callback: () => void): () => void
  /** Stops, leaving the run for other code to resume. */
  halt(error: ErrorInfo): void
  /** Stops as a crash would, because the store has failed. */
  fail(error: unknown): void
  runChild(scope: Scope, frame: Frame, graph: Graph): Promise<FinalResult>
}

export interface Stream {
  place: Place
  /** It is shown once a follower has this many events, so that it follows its own `call.started`. */
  after: number
  text: string
  thinking: string
}

/** A part of a run that can be stopped: one attempt at a node, one branch, or the whole run. */
export interface Scope {
  drive: Drive
  parent: Scope | undefined
  frame: Frame
  branch: Branch
  path: string
  /** A stopped scope starts nothing. Its calls never return, unless they are needed to reach an unsettled action. */
  stopped: boolean
  /** It joins before all its branches end, so no action may start beneath it. */
  racing: boolean
  controller: AbortController | undefined
  /** Calls that its code is waiting for. */
  pending: number
  /** Of those, how many will move on by themselves. */
  working: number
  /** Of its actions, how many are on their way and not waiting for a person. */
  advancing: number
  emitted: number
  replay: Replay | undefined
  /** Lets the next of an agent's writing calls start. */
  lane: { tail: Promise<void>; release: (() => void) | undefined } | undefined
}

/** What the journal already holds for a scope that starts again. */
export interface Replay {
  unclaimed: Map<string, Call[]>
  /** The unclaimed calls that the node must make again. */
  owed: Set<Call>
  ready: { order: number; deliver(): void }[]
  draining: boolean
}

export interface Waiter {
  scope: Scope
  isReady(): boolean
  wakeAt: number | undefined
  /** It is kept when its scope stops, because money depends on it. */
  essential: boolean
  wake(): void
}

/** A promise for code that must not go on in this process. It is collected with whatever awaits it. */
export const never = <Value>(): Promise<Value> => new Promise(() => {})

export function newScope(drive: Drive, parent: Scope | undefined, frame: Frame, path: string, branch?: Branch): Scope {
  return {
    drive,
    parent,
    frame,
    branch,
    path,
    stopped: false,
    racing: false,
    controller: undefined,
    pending: 0,
    working: 0,
    advancing: 0,
    emitted: 0,
    replay: undefined,
    lane: undefined,
  }
}

export function isStopped(scope: Scope): boolean {
  for (let at: Scope | undefined = scope; at; at = at.parent) if (at.stopped) return true
  return false
}

export function isBeneath(scope: Scope, ancestor: Scope): boolean {
  for (let at: Scope | undefined = scope; at; at = at.parent) if (at === ancestor) return true
  return false
}

export function signalOf(scope: Scope): AbortSignal {
  if (!scope.controller) {
    scope.controller = new AbortController()
    if (isStopped(scope)) abort(scope)
  }
  return scope.controller.signal
}

/** Stops a scope and everything beneath it. */
export function stop(scope: Scope): void {
  scope.stopped = true
  for (const each of scope.drive.live) if (each.controller && isBeneath(each, scope)) abort(each)
}

export function abort({ controller }: Scope): void {
  controller?.abort(new CapstanError('CANCELLED', 'The work was stopped: it was cancelled or is no longer needed.'))
}

type Unplaced<Each> = Each extends unknown ? Omit<Each, keyof Place> : never

/** Completes an entry with where and when it happened. */
export function stamp(scope: Pick<Scope, 'drive' | 'frame' | 'path' | 'branch'>, body: Unplaced<Entry>): TimedEntry {
  const entry = body as TimedEntry
  entry.path = scope.path
  if (scope.frame.call) entry.parent = scope.frame.call.id
  if (scope.branch !== undefined) entry.branch = scope.branch
  entry.at = scope.drive.services.clock.now()
  return entry
}

export function add(scope: Parameters<typeof stamp>[0], body: Unplaced<Entry>): void {
  scope.drive.writer.add(stamp(scope, body))
}

/**
 * Waits for the state to satisfy `isReady`, or for the time `wakeAt`. When everything is waiting the run is saved, and
 * this never resolves. Call it from work that `scope.working` counts.
 */
export function until(
  scope: Scope,
  isReady: () => boolean,
  options: { wakeAt?: number; essential?: boolean } = {},
): Promise<void> {
  if (isReady()) return Promise.resolve()
  return new Promise((resolve) => {
    const wake = (): void => {
      scope.working++
      resolve()
    }
    scope.working--
    scope.drive.waiters.add({ scope, isReady, wakeAt: options.wakeAt, essential: options.essential ?? false, wake })
    scope.lane?.release?.()
    scope.drive.review()
  })
}

/** Runs a part of an action that nothing may interrupt: no node, run or process of ours ends before it does. */
export async function uninterrupted<Result>(scope: Scope, work: () => Promise<Result>): Promise<Result> {
  if (scope.drive.leaving) return never()
  const item = { scope, done: Promise.resolve().then(work) }
  scope.drive.acting.add(item)
  try {
    return await item.done
  } finally {
    scope.drive.acting.delete(item)
    scope.drive.review()
  }
}

/** Reads from the store on a node's behalf. A failure is the run's to recover from, never an error for the node. */
export function fromStore<Value>({ drive }: Scope, read: Promise<Value>): Promise<Value> {
  return read.catch((error) => {
    drive.fail(error)
    return never()
  })
}

export const sharedNow = (scope: Scope): Promise<number> => fromStore(scope, scope.drive.services.now())

import { CapstanError, type ErrorInfo } from '../errors/capstan-error.ts'
import type { Entry, Place, TimedEntry } from '../journal/event.ts'
import { type CallSpec, isHarmless, isOnItsWay } from '../journal/replay-rules.ts'
import { type Branch, type Call, type Frame, isWithin } from '../journal/state.ts'
import { toFault } from '../tool/run/classify-failure.ts'
import type { FinalResult } from '../tool/tool-result.ts'
import { type Drive, never } from './drive.ts'
import { createReplay, type Replay } from './replay.ts'
import type { WaitOptions } from './waiters.ts'

/** How a node, a branch or an attempt ended. */
export type End<Value = unknown> = { value: Value; error?: undefined } | { error: ErrorInfo }

/** Does a call's work, or takes it up where the journal left off. What it throws becomes the call's error. */
export type Work = (call: Call) => Promise<FinalResult>

type Unplaced<Each> = Each extends unknown ? Omit<Each, keyof Place> : never
export type EntryBody = Unplaced<Entry>

/** A node that only reads commits after this many entries, and so learns of a cancellation. */
const MAX_UNCOMMITTED = 64

/**
 * A part of a run that can be stopped: one attempt at a node, one branch, or the whole run. It alone counts what its
 * code is waiting for, and those counts decide whether the run may be saved.
 */
export class Task {
  readonly drive: Drive
  readonly parent: Task | undefined
  readonly frame: Frame
  readonly branch: Branch
  readonly path: string
  /** It joins before all its branches end, so no action may start beneath it. */
  racing = false

  #stopped = false
  #controller: AbortController | undefined
  #heldBack: CallSpec | undefined
  /** The calls that its code is waiting for, and how many of those will move on by themselves. */
  #open = 0
  #working = 0
  #emitted = 0
  #replay: Replay | undefined
  #nextWait: PromiseWithResolvers<void> | undefined

  constructor(drive: Drive, parent: Task | undefined, frame: Frame, path: string, branch?: Branch) {
    this.drive = drive
    this.parent = parent
    this.frame = frame
    this.path = path
    this.branch = branch
  }

  /** A stopped task starts nothing. Its calls never return, unless they lead to an unsettled action. */
  get isStopped(): boolean {
    for (let at: Task | undefined = this; at; at = at.parent) if (at.#stopped) return true
    return false
  }

  get isMoving(): boolean {
    return !this.isStopped && (this.#open === 0 || this.#working > 0)
  }

  /** Whether its one open call is all that the run is doing or waiting for. */
  get isAlone(): boolean {
    for (let at: Task | undefined = this; at; at = at.parent) {
      if (at.#stopped || at.#open > 1 || at.branch !== undefined) return false
    }
    return this.drive.waiters.isEmpty()
  }

  /** Whether an action beneath it may have been sent and has no outcome yet. */
  get hasUnsettled(): boolean {
    for (const { call } of this.drive.state.unsettled) if (isWithin(call, this.frame, this.branch)) return true
    return false
  }

  /** The calls that the journal holds for this visit. */
  get calls(): readonly Call[] {
    return this.frame.branches?.get(this.branch)?.calls ?? []
  }

  /** The first journaled call that its code has yet to make again, and must. */
  get owed(): Call | undefined {
    return this.#replay?.owed()
  }

  /** The first new call that its code tried while it still owed one. */
  get heldBack(): CallSpec | undefined {
    return this.#heldBack
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController()
      if (this.isStopped) this.abort()
    }
    return this.#controller.signal
  }

  child(path: string, frame: Frame, branch?: Branch): Task {
    return new Task(this.drive, this, frame, path, branch)
  }

  isBeneath(ancestor: Task): boolean {
    return this === ancestor || (this.parent?.isBeneath(ancestor) ?? false)
  }

  /** Completes an entry with where and when it happened. */
  stamp(body: EntryBody, at = this.drive.services.clock.now()): TimedEntry {
    const entry = body as TimedEntry
    entry.path = this.path
    if (this.frame.call) entry.parent = this.frame.call.id
    if (this.branch !== undefined) entry.branch = this.branch
    entry.at = at
    return entry
  }

  record(body: EntryBody, at?: number): void {
    this.drive.writer.add(this.stamp(body, at))
  }

  /** Records data, unless an earlier pass through the same code has. What a step emits is not counted. */
  emit(data: unknown, inStep: boolean): void {
    if (this.isStopped || !this.drive.goesOn()) return
    const recorded = this.frame.branches?.get(this.branch)?.emitted ?? 0
    if (inStep) this.record({ type: 'data.emitted', data, inStep })
    else if (++this.#emitted > recorded) this.record({ type: 'data.emitted', data })
  }

  /**
   * Runs a node's own code. When the task is stopped from outside, this never resolves. Code that waits for nothing
   * ends at once, so that a wide map need not hold all its items in flight.
   */
  run(code: () => End | Promise<End>): End | Promise<End> {
    const hasNothingToReach = this.isStopped && !this.hasUnsettled
    if (hasNothingToReach || !this.drive.goesOn()) return never()
    if (this.calls.length > 0) this.#replay = createReplay(this.calls, this.drive)
    this.drive.waiters.enter(this)
    const end = code()
    return end instanceof Promise ? end.then((later) => this.#conclude(later)) : this.#conclude(end)
  }

  /** Makes one journaled call: gives back the result that the journal holds, or else does the work and commits that. */
  perform(spec: CallSpec, work: Work): Promise<FinalResult> {
    if (!this.drive.waiters.has(this) || !this.drive.goesOn()) return never()
    const call = this.#replay?.claim(spec)
    const isNeeded = !this.isStopped || call?.result !== undefined || this.#leadsToUnsettled(call)
    if (!isNeeded) return never()
    this.#open++
    this.#working++
    return call?.result ? this.#handBackInOrder(call) : this.#execute(spec, call, work)
  }

  /** From a call's work: waits for `isReady`, or for `wakeAt`. If the run is saved meanwhile, this may never resolve. */
  wait(isReady: () => boolean, options: WaitOptions = {}): Promise<void> {
    if (!options.last && isReady()) return Promise.resolve()
    this.#working--
    this.#nextWait?.resolve()
    this.#nextWait = undefined
    return new Promise((resolve) => {
      this.drive.waiters.add(this, isReady, options, () => {
        this.#working++
        resolve()
      })
    })
  }

  /** Resolves when one of its calls next has to wait. */
  nextWait(): Promise<void> {
    this.#nextWait ??= Promise.withResolvers()
    return this.#nextWait.promise
  }

  /** From a call's work: runs a child graph, whose own tasks then say whether anything is moving. */
  async delegate<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#working--
    try {
      return await work()
    } finally {
      this.#working++
    }
  }

  /** Runs a part of an action that nothing may interrupt: no node, run or process of ours ends before it does. */
  shield<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.drive.goesOn() ? this.drive.waiters.shield(this, work) : never()
  }

  /** Stops it and everything beneath it. */
  stop(): void {
    this.#stopped = true
    this.abort()
    for (const task of this.drive.waiters.beneath(this)) task.abort()
  }

  /** Marks it stopped at no cost, where `close` follows if anything is left beneath it. */
  retire(): void {
    this.#stopped = true
  }

  abort(reason?: CapstanError): void {
    if (reason) this.#controller ??= new AbortController()
    this.#controller?.abort(
      reason ?? new CapstanError('CANCELLED', 'The work was stopped: it was cancelled or is no longer needed.'),
    )
  }

  /** Stops it, and waits until every action beneath it has an outcome. */
  async close(): Promise<void> {
    const { waiters } = this.drive
    this.stop()
    await waiters.until(this, () => !this.hasUnsettled && !waiters.isShielded(this), { essential: true })
    for (const task of waiters.beneath(this)) waiters.exit(task)
  }

  async #execute(spec: CallSpec, claimed: Call | undefined, work: Work): Promise<FinalResult> {
    const { writer } = this.drive
    if (!claimed && this.owed && !isHarmless(spec)) {
      this.#heldBack ??= spec
      await this.wait(() => !this.owed)
    }
    const call = claimed ?? this.#begin(spec)
    let result: FinalResult
    try {
      result = await work(call)
    } catch (error) {
      result = { status: 'error', error: toFault(error) }
    }
    if (this.isStopped) return this.#abandon()
    this.record({ type: 'call.finished', call: call.id, kind: call.kind, name: call.name, result })
    // Whatever changes the world commits first, so a read can share that commit.
    if (call.kind !== 'read' || writer.uncommitted() > MAX_UNCOMMITTED) await writer.flush()
    if (this.isStopped) return this.#abandon()
    return this.#replay?.isHandingBack() ? this.#handBackInOrder(call) : this.#handBack(call)
  }

  #begin({ kind, name, args, slot }: CallSpec): Call {
    const { state } = this.drive
    const call = state.counter + 1
    const entry: CallSpec & { type: 'call.started'; call: number } = { type: 'call.started', call, kind, name }
    if (args !== undefined) entry.args = args
    if (slot !== undefined) entry.slot = slot
    this.record(entry)
    return state.calls.get(call) as Call
  }

  #leadsToUnsettled(call: Call | undefined): boolean {
    if (!call) return false
    const isBeneathCall = (each: Call | undefined): boolean => !!call.child && isWithin(each, call.child, undefined)
    return [...this.drive.state.unsettled].some((action) => action.call === call || isBeneathCall(action.call))
  }

  #handBackInOrder(call: Call): Promise<FinalResult> {
    return new Promise((resolve) => {
      this.#replay?.handBack(call, () => this.drive.goesOn() && resolve(this.#handBack(call)))
    })
  }

  #handBack(call: Call): FinalResult {
    this.#open--
    this.#working--
    this.drive.waiters.review()
    return call.result as FinalResult
  }

  #abandon(): Promise<never> {
    this.#working--
    this.drive.waiters.review()
    return never()
  }

  #conclude(end: End): End | Promise<End> {
    if (this.isStopped || !this.drive.goesOn()) return never()
    if (this.#open > 0) return this.#windDown(end)
    this.retire()
    this.drive.waiters.exit(this)
    return end
  }

  async #windDown(end: End): Promise<End> {
    // An action that the node did not await still takes its course, as far as it goes without a person.
    const isOver = (): boolean => this.isStopped || !this.calls.some(isOnItsWay)
    if (!end.error) await this.drive.waiters.until(this, isOver, { essential: true })
    await this.close()
    return this.parent?.isStopped ? never() : end
  }
}

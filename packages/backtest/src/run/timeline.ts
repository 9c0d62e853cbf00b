import { setImmediate as tick } from 'node:timers/promises'
import type { RunRow } from '@capstan/core'
import type { SimulatedRuntime } from '@capstan/core/testing'
import type { Period } from '../market/period.ts'
import type { Activity } from './activity.ts'
import type { BacktestOptions } from './options.ts'
import type { SimulatedClock } from './simulated-clock.ts'
import type { WatchedStore } from './watched-store.ts'

/** The parts of one simulation. */
export interface World extends Pick<BacktestOptions, 'signal' | 'onProgress'> {
  period: Period
  runtime: SimulatedRuntime
  clock: SimulatedClock
  watched: WatchedStore
  activity: Activity
  /** The first time after the present at which a worker would measure losses. */
  nextMeasure(): number
  /** Called for each run that has ended, before it is pruned. */
  onEnded(row: RunRow): Promise<void>
}

/** How often a person would have been asked. */
export interface Asked {
  approvals: number
  questions: number
}

/** After this many jumps a run is saved all the same, so that signals and timers of the process get a turn. */
const SKIPS_IN_A_ROW = 2000
const PRUNE_AFTER = { runs: 64, commits: 5000 }
const PROGRESS_STEPS = 1000

/** What moves a simulation's time. */
export interface Timeline {
  /** Drives the runs that are due, one at a time, then jumps to the next instant at which anything happens. */
  run(): Promise<Asked>
  /** For the run that is being driven: jumps to a time at once, if nothing else happens by then. */
  skipTo(time: number): boolean
}

export function createTimeline(world: World): Timeline {
  const { period, runtime, clock, watched, activity, signal, onProgress } = world
  const asked: Asked = { approvals: 0, questions: 0 }
  const answered = new Set<string>()
  let finished = 0
  let prunedAt = 0
  let shown = -1
  let skips = 0
  let measureAt = period.start

  async function answer({ id, user }: RunRow): Promise<void> {
    for (const request of (await runtime.get(id, { user })).requests) {
      if (answered.has(request.id)) continue
      answered.add(request.id)
      const isApproval = request.kind === 'approval'
      asked[isApproval ? 'approvals' : 'questions']++
      const reason = 'Nobody answers in a backtest.'
      activity.start(isApproval ? runtime.approve(request.id, { user }) : runtime.reject(request.id, { user, reason }))
      await activity.calm()
    }
  }

  async function driveDue(): Promise<void> {
    for (let before = -1; before !== watched.commits(); signal?.throwIfAborted()) {
      before = watched.commits()
      for (const row of watched.live.values()) {
        if (row.asking) await answer(row)
        else if (isDue(row)) {
          activity.start(runtime.advance(row.key))
          await activity.calm()
        }
      }
    }
  }

  const isFree = (row: RunRow): boolean => !runtime.isDriving(row.key)
  const isDue = (row: RunRow): boolean => (row.wakeAt ?? Infinity) <= clock.now() && isFree(row)

  async function clearEnded(): Promise<void> {
    for (const row of watched.ended.splice(0)) {
      await world.onEnded(row)
      finished++
    }
    if (finished < PRUNE_AFTER.runs && watched.commits() < prunedAt + PRUNE_AFTER.commits) return
    finished = 0
    prunedAt = watched.commits()
    await runtime.prune({ olderThanMs: 0, keepLast: 1 })
    await tick()
  }

  function nextInstant(): number {
    let next = Math.min(clock.next(), runtime.nextFiring(), measureAt)
    for (const { wakeAt = Infinity } of watched.live.values()) if (wakeAt > clock.now()) next = Math.min(next, wakeAt)
    return next
  }

  function showProgress(time: number): void {
    const step = Math.floor(((time - period.start) / (period.end - period.start)) * PROGRESS_STEPS)
    if (step > shown) onProgress?.(step / PROGRESS_STEPS)
    shown = step
  }

  function skipTo(time: number): boolean {
    if (++skips > SKIPS_IN_A_ROW || !activity.isSingle() || watched.ended.length > 0) return false
    if (time >= Math.min(period.end, clock.next(), runtime.nextFiring(), measureAt)) return false
    let driven = 0
    for (const row of watched.live.values()) {
      const isDriven = row.status === 'running' || !isFree(row)
      if (isDriven ? ++driven > 1 : row.asking || (row.wakeAt ?? Infinity) <= time) return false
    }
    clock.set(time)
    showProgress(time)
    return true
  }

  async function step(time: number): Promise<void> {
    if (skips > SKIPS_IN_A_ROW) await tick()
    skips = 0
    clock.set(time)
    await activity.calm()
    if (clock.now() >= measureAt) {
      await runtime.watchRisk()
      measureAt = world.nextMeasure()
    }
    await driveDue()
    if (runtime.nextFiring() <= clock.now()) {
      await runtime.fire()
      await driveDue()
    }
    await clearEnded()
    showProgress(clock.now())
  }

  async function run(): Promise<Asked> {
    for (let time = period.start; time < period.end; time = nextInstant()) await step(time)
    showProgress(period.end)
    return asked
  }

  return { run, skipTo }
}

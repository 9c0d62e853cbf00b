import { setImmediate as tick } from 'node:timers/promises'
import type { Clock } from '@capstan/core'

/** The engine takes a few turns of the event loop to wake a branch. */
const QUIET_TICKS = 8

/** Knows what is going on in a simulation, so that time moves only when nothing else can. */
export interface Activity {
  /** Whether one job is going, and nothing else. */
  isSingle(): boolean
  /** Adds a job: a run that is being driven. */
  start(job: Promise<unknown>): void
  /** Real input and output, such as a model's reply. It takes no simulated time. */
  outside<Result>(work: () => Result | Promise<Result>): Promise<Result>
  /** Holds a job until a simulated time, as an order between two candles is. */
  until(time: number): Promise<void>
  /** Resolves when every job has ended or is held. Rejects if one did. */
  calm(): Promise<void>
}

/** `progress` is any count that rises while a job is doing something. */
export function createActivity(clock: Clock, progress: () => number): Activity {
  let jobs = 0
  let held = 0
  let outside = 0
  let failure: { error: unknown } | undefined
  let changed = (): void => {}

  const nextChange = (): Promise<void> =>
    new Promise((resolve) => {
      changed = resolve
    })

  async function isQuiet(): Promise<boolean> {
    const before = progress()
    for (let turn = 0; turn < QUIET_TICKS; turn++) await tick()
    return progress() === before && outside === 0
  }

  return {
    isSingle: () => jobs === 1 && held === 0 && outside === 0,
    start(job) {
      const end = (): void => {
        jobs--
        changed()
      }
      jobs++
      job.then(end, (error) => {
        failure ??= { error }
        end()
      })
    },
    async outside(work) {
      outside++
      try {
        return await work()
      } finally {
        outside--
        changed()
      }
    },
    until: (time) =>
      new Promise((resolve) => {
        held++
        clock.after(time - clock.now(), () => {
          held--
          resolve()
        })
        changed()
      }),
    async calm() {
      while (jobs > 0 && !failure) {
        if (held === 0 || outside > 0) await nextChange()
        else if (await isQuiet()) break
      }
      if (failure) throw failure.error
    },
  }
}

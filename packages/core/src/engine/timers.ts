import type { Clock } from '../value/clock.ts'

/** Timers that stand still together. */
export interface Timers {
  after(ms: number, callback: () => void): () => void
  pause(): void
  resume(): void
}

interface Timer {
  leftMs: number
  startedAt: number
  callback(): void
  cancel?(): void
}

export function createTimers(clock: Clock): Timers {
  const timers = new Set<Timer>()

  function start(timer: Timer): void {
    timer.startedAt = clock.now()
    timer.cancel = clock.after(timer.leftMs, () => timers.delete(timer) && timer.callback())
  }

  return {
    after(leftMs, callback) {
      const timer: Timer = { leftMs, startedAt: 0, callback }
      timers.add(timer)
      start(timer)
      return () => timers.delete(timer) && timer.cancel?.()
    },
    pause() {
      for (const timer of timers) {
        timer.cancel?.()
        timer.leftMs -= clock.now() - timer.startedAt
      }
    },
    resume: () => timers.forEach(start),
  }
}

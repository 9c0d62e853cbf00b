import type { Clock } from '@capstan/core'

/** A clock that stands still until it is set. */
export interface SimulatedClock extends Clock {
  /** When its next timer is due. */
  next(): number
  /** Moves the time on, and fires the timers that are then due. */
  set(time: number): void
}

export function simulatedClock(start: number): SimulatedClock {
  const timers = new Set<{ at: number; callback(): void }>()
  let now = start
  return {
    now: () => now,
    after(ms, callback) {
      const timer = { at: now + ms, callback }
      timers.add(timer)
      return () => void timers.delete(timer)
    },
    next() {
      let earliest = Infinity
      for (const { at } of timers) earliest = Math.min(earliest, at)
      return earliest
    },
    set(time) {
      now = Math.max(now, time)
      for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.callback()
    },
  }
}

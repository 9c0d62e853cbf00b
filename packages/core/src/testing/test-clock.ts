import type { Clock } from '../value/clock.ts'

/** A clock that stands still until it is moved. */
export interface TestClock extends Clock {
  /** Moves the time on, and fires the timers that are then due, earliest first. */
  advance(ms: number): void
}

/**
 * Creates a clock that is moved by hand. It starts at the beginning of 2030 unless told otherwise.
 *
 * @example
 * const runtime = testRuntime({ clock: testClock('2030-03-30T00:00:00Z') })
 */
export function testClock(start: Date | string | number = '2030-01-01T00:00:00Z'): TestClock {
  let now = new Date(start).getTime()
  const timers = new Set<{ at: number; callback(): void }>()
  return {
    now: () => now,
    after(ms, callback) {
      const timer = { at: now + ms, callback }
      timers.add(timer)
      return () => void timers.delete(timer)
    },
    advance(ms) {
      now += ms
      const due = [...timers].filter(({ at }) => at <= now).sort((a, b) => a.at - b.at)
      for (const timer of due) if (timers.delete(timer)) timer.callback()
    },
  }
}

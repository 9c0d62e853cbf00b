import { CapstanError } from '@capstan/core'

const WINDOW_MS = 60_000

/** Counts each key's requests, and throws past `limit` in one minute. All counts are dropped as a minute ends. */
export function createRateLimit(limit: number, now: () => number = () => performance.now()): (key: unknown) => void {
  const counts = new Map<unknown, number>()
  let endsAt = Number.NEGATIVE_INFINITY

  return (key) => {
    const time = now()
    if (time >= endsAt) {
      counts.clear()
      endsAt = time + WINDOW_MS
    }
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    if (count <= limit) return
    throw new CapstanError('TOO_MANY_REQUESTS', `More than ${limit} requests came in one minute.`, {
      hint: `Try again in ${Math.ceil((endsAt - time) / 1000)} seconds.`,
      retryAfterMs: endsAt - time,
    })
  }
}

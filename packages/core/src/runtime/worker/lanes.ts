import type { RunRow } from '../../store/store.ts'

/** The share of a worker's places that is kept for users who have no run going. */
const RESERVED = 0.25

/** Drives due runs, a bounded number at once, so that no user's runs can keep another's waiting. */
export interface Lanes {
  /** Replaces the runs that wait for a place. Give the most overdue first. */
  offer(rows: readonly RunRow[]): void
  /** How many runs wait for a place. */
  backlog(): number
  /** Resolves when none is going or waiting. */
  drained(): Promise<void>
}

/** `take` must not reject. */
export function createLanes(places: number, take: (row: RunRow) => Promise<unknown>): Lanes {
  const active = new Map<string, Promise<unknown>>()
  const going = new Map<string | undefined, number>()
  let queues = new Map<string | undefined, RunRow[]>()
  const countOf = (user: string | undefined): number => going.get(user) ?? 0

  /** The next run of the user who has the fewest going. */
  function pick(): RunRow | undefined {
    const isScarce = active.size >= places - Math.floor(places * RESERVED)
    let best: { user: string | undefined; queue: RunRow[] } | undefined
    for (const [user, queue] of queues) {
      const hasHadShare = isScarce && user !== undefined && countOf(user) > 0
      if (!hasHadShare && (!best || countOf(user) < countOf(best.user))) best = { user, queue }
      if (countOf(user) === 0) break
    }
    if (!best) return undefined
    const row = best.queue.pop()
    queues.delete(best.user)
    if (best.queue.length > 0) queues.set(best.user, best.queue)
    return row
  }

  function fill(): void {
    while (active.size < places) {
      const row = pick()
      if (!row) return
      going.set(row.user, countOf(row.user) + 1)
      active.set(
        row.key,
        take(row).then(() => free(row)),
      )
    }
  }

  function free({ key, user }: RunRow): void {
    active.delete(key)
    going.set(user, countOf(user) - 1)
    if (countOf(user) === 0) going.delete(user)
    fill()
  }

  return {
    offer(rows) {
      const waiting = rows.filter(({ key }) => !active.has(key))
      queues = Map.groupBy(waiting, ({ user }) => user)
      for (const queue of queues.values()) queue.reverse()
      fill()
    },
    backlog: () => [...queues.values()].reduce((sum, queue) => sum + queue.length, 0),
    async drained() {
      while (active.size > 0) await Promise.all(active.values())
    },
  }
}

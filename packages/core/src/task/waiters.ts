import type { Clock } from '../value/clock.ts'

/** What this file needs to know of a task. */
export interface Watched {
  readonly isStopped: boolean
  readonly isMoving: boolean
  isBeneath(ancestor: Watched): boolean
  abort(): void
}

export interface WaitOptions {
  wakeAt?: number
  /** It goes on waiting when its task stops, because money depends on it. */
  essential?: boolean
  /** It is woken alone, once every result before it has reached its node. So the loser of a race takes nothing. */
  last?: boolean
}

/** Everything in a drive that runs or waits. It wakes each waiter when it is ready, and says when nothing is moving. */
export interface Waiters {
  /** A task is in from when its node's own code starts until that ends. */
  enter(task: Watched): void
  exit(task: Watched): void
  has(task: Watched): boolean
  beneath<Task extends Watched>(task: Task): Task[]
  add(task: Watched, isReady: () => boolean, options: WaitOptions, wake: () => void): void
  until(task: Watched, isReady: () => boolean, options: WaitOptions): Promise<void>
  /** Keeps the run awake until the returned function is called. */
  hold(): () => void
  shield<Result>(task: Watched, work: () => Promise<Result>): Promise<Result>
  isShielded(task: Watched): boolean
  unshielded(): Promise<void>
  /** Looks again, because something has changed. */
  review(): void
  /** Whether nothing can happen until a person acts or a time comes. */
  isIdle(): boolean
  /** Whether nothing waits, holds the run awake or is in flight. */
  isEmpty(): boolean
  /** The earliest time for which anything is waiting. */
  wakeAt(): number | undefined
  /** While off, it wakes nothing and has no timer. */
  turn(state: 'on' | 'off'): void
}

interface Waiter extends WaitOptions {
  task: Watched
  isReady(): boolean
  wake(): void
}

export function createWaiters(clock: Clock, hooks: { isWriting(): boolean; onIdle(): void }): Waiters {
  // Most tasks end before the next begins, so the newest is kept out of the set, which is slow to add to and take from.
  const older = new Set<Watched>()
  let newest: Watched | undefined
  const live = (): Watched[] => (newest ? [...older, newest] : [...older])
  const waiters = new Set<Waiter>()
  const shields = new Map<Promise<unknown>, Watched>()
  let holds = 0
  let timer: { at: number; cancel(): void } | undefined
  let isOn = true
  let isPassQueued = false
  let isCheckQueued = false

  const isDue = ({ isReady, wakeAt = Infinity }: Waiter): boolean => isReady() || wakeAt <= clock.now()

  function wake(waiter: Waiter): void {
    waiters.delete(waiter)
    waiter.wake()
    // Whatever was woken has a tick to show that it is moving, even in a task that is stopped.
    setImmediate(hold())
  }

  function pass(): void {
    isPassQueued = false
    if (!isOn) return
    for (const waiter of waiters) {
      if (!waiter.essential && waiter.task.isStopped) waiters.delete(waiter)
      else if (!waiter.last && isDue(waiter)) wake(waiter)
    }
  }

  function firstLast(): Waiter | undefined {
    for (const waiter of waiters) if (waiter.last && isDue(waiter)) return waiter
    return undefined
  }

  function isIdle(): boolean {
    pass()
    if (waiters.size === 0 || holds > 0 || shields.size > 0 || firstLast()) return false
    for (const task of older) if (task.isMoving) return false
    return !newest?.isMoving
  }

  function check(): void {
    isCheckQueued = false
    if (!isOn) return
    pass()
    const isCalm = holds === 0 && !hooks.isWriting()
    const last = isCalm && firstLast()
    if (last) wake(last)
    setTimer(wakeAt())
    if (isCalm && isIdle()) hooks.onIdle()
  }

  function setTimer(at: number | undefined): void {
    if (timer?.at === at) return
    timer?.cancel()
    timer = at === undefined ? undefined : { at, cancel: clock.after(at - clock.now(), ring) }
  }

  function ring(): void {
    timer = undefined
    review()
  }

  function wakeAt(): number | undefined {
    let earliest = Infinity
    for (const waiter of waiters) earliest = Math.min(earliest, waiter.wakeAt ?? Infinity)
    return earliest < Infinity ? earliest : undefined
  }

  function review(): void {
    if (waiters.size === 0 || !isOn) return
    // Many changes in one turn cost one pass over the waiters.
    if (!isPassQueued) queueMicrotask(pass)
    if (!isCheckQueued) setImmediate(check)
    isPassQueued = isCheckQueued = true
  }

  function hold(): () => void {
    holds++
    return () => {
      holds--
      review()
    }
  }

  const add: Waiters['add'] = (task, isReady, options, wakeUp) => {
    waiters.add({ ...options, task, isReady, wake: wakeUp })
    review()
  }

  return {
    add,
    hold,
    review,
    isIdle,
    isEmpty: () => waiters.size === 0 && holds === 0 && shields.size === 0,
    wakeAt,
    enter(task) {
      if (newest) older.add(newest)
      newest = task
    },
    exit(task) {
      if (task === newest) newest = undefined
      else older.delete(task)
      review()
    },
    has: (task) => task === newest || older.has(task),
    beneath: <Task extends Watched>(task: Task) => live().filter((each) => each.isBeneath(task)) as Task[],
    until: (task, isReady, options) =>
      isReady() ? Promise.resolve() : new Promise((resolve) => add(task, isReady, options, resolve)),
    async shield(task, work) {
      const done = Promise.resolve().then(work)
      shields.set(done, task)
      try {
        return await done
      } finally {
        shields.delete(done)
        review()
      }
    },
    isShielded: (task) => [...shields.values()].some((each) => each.isBeneath(task)),
    async unshielded() {
      while (shields.size > 0) await Promise.allSettled(shields.keys())
    },
    turn(state) {
      isOn = state === 'on'
      if (isOn) review()
      else setTimer(undefined)
    },
  }
}

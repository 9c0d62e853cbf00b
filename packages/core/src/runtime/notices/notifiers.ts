import { CapstanError } from '../../errors/capstan-error.ts'
import { isName } from '../../journal/names.ts'
import { NOTICES, type Notice } from '../../journal/notice.ts'
import { outsideEffect } from '../../task/effect-zone.ts'
import type { Services } from '../../task/services.ts'
import { withTimeout } from '../../tool/run/with-timeout.ts'
import type { RuntimeOptions } from '../options.ts'
import type { Ownership } from '../ownership.ts'
import { createReporter } from '../reporter.ts'
import type { Runtime } from '../runtime.ts'
import { createCourier, type Notifier } from './courier.ts'

const CLOSING_WAIT_MS = 3000

/** A runtime's notifiers. Each goes at its own pace, and no run waits for any. */
export interface Notifiers {
  isEmpty: boolean
  /** Names the runtime that notifiers are given. */
  belongTo(runtime: Runtime): void
  /** From now on, each new notice is delivered as it is committed. */
  listen(): void
  /** Delivers what is new, and what is due to be tried again. */
  nudge(): void
  /** Delivers all that is owed, and waits at most `timeoutMs` for that. */
  flush(timeoutMs: number): Promise<void>
  close(): Promise<void>
}

export function createNotifiers(
  services: Services,
  ownership: Ownership,
  notify: RuntimeOptions['notify'] = {},
): Notifiers {
  const closing = new AbortController()
  const report = createReporter(services.onError)
  const named = Object.entries(
    typeof notify === 'function' ? { notify } : Object(notify) === notify ? notify : { notify },
  )
  let runtime: Runtime
  const rounds = named.map(([name, notifier]) => {
    if (typeof notifier !== 'function' || !isName(name)) {
      throw new CapstanError('INVALID_OPTION', '`notify` must be a function, or an object of functions by name.')
    }
    const tell = (notice: Notice, { signal }: { signal: AbortSignal }): unknown =>
      (notifier as Notifier)(notice, { signal, runtime })
    const deliver = createCourier(services, { name, notifier: tell, ownership, signal: closing.signal })
    return inRounds((isImpatient) => deliver(isImpatient).catch(report))
  })
  let unwatch: (() => void) | undefined

  const deliverAll = (isImpatient: boolean): Promise<unknown> =>
    outsideEffect(() => Promise.all(rounds.map((round) => round(isImpatient))))

  function nudge(): void {
    if (!closing.signal.aborted) void deliverAll(false)
  }

  function listen(): void {
    if (unwatch || rounds.length === 0 || closing.signal.aborted) return
    unwatch = services.store.watch(NOTICES, nudge)
    nudge()
  }

  async function flush(timeoutMs: number, isImpatient = true): Promise<void> {
    if (rounds.length > 0) await withTimeout(() => deliverAll(isImpatient), { timeoutMs }).catch(() => {})
  }

  return {
    isEmpty: rounds.length === 0,
    belongTo(owner) {
      runtime = owner
    },
    listen,
    nudge,
    flush,
    async close() {
      if (!unwatch || closing.signal.aborted) return
      unwatch()
      await flush(CLOSING_WAIT_MS, false)
      closing.abort()
      await deliverAll(false)
    },
  }
}

/** Runs `work` once at a time. Calls that come meanwhile share the one round that follows. */
function inRounds(work: (isImpatient: boolean) => Promise<void>): (isImpatient: boolean) => Promise<void> {
  let last = Promise.resolve()
  let next: { isImpatient: boolean } | undefined
  return (isImpatient) => {
    if (!next) {
      const round = { isImpatient }
      next = round
      last = last.then(() => {
        next = undefined
        return work(round.isImpatient)
      })
    }
    next.isImpatient ||= isImpatient
    return last
  }
}

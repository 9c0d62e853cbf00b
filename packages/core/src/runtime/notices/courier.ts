import { CapstanError, toErrorInfo } from '../../errors/capstan-error.ts'
import { NOTICES, type Notice } from '../../journal/notice.ts'
import { lengthOf } from '../../store/length-of.ts'
import { sealOf } from '../../store/seal.ts'
import { readSlot, replacing } from '../../store/slot.ts'
import { releaseLease, takeLease } from '../../task/lease.ts'
import type { Services } from '../../task/services.ts'
import { backOff } from '../../tool/run/back-off.ts'
import { withTimeout } from '../../tool/run/with-timeout.ts'
import type { Ownership } from '../ownership.ts'
import type { Runtime } from '../runtime.ts'
import { pageOfNotices } from './read-notices.ts'

export const CURSORS = 'notified/'
const TIMEOUT_MS = 30_000
const RETRY_MS = { first: 1000, most: 60_000 }
/** A notifier that a store has never had begins with this many of its latest notices. */
const BACKLOG = 100
const BATCH = 50

/** Tells someone of a notice. If it throws, or takes over 30 seconds, it is given that notice again later. */
export type Notifier = (notice: Notice, options: { signal: AbortSignal; runtime: Runtime }) => unknown

/** How far a notifier has come: it has been offered every notice up to `seq`, and still owes those that `failed`. */
export interface Cursor {
  seq: number
  failed: number[]
}

interface Route {
  name: string
  notifier(notice: Notice, options: { signal: AbortSignal }): unknown
  ownership: Ownership
  signal: AbortSignal
}

/** Returns what takes stored notices to one notifier. Of all the processes that have it, one does so at a time. */
export function createCourier(services: Services, route: Route): (isImpatient: boolean) => Promise<void> {
  const { store, clock } = services
  const { name, notifier, ownership, signal } = route
  const journal = `${CURSORS}${encodeURIComponent(name)}/${ownership.project}`
  let failures = 0
  let retryAt = 0

  async function offer(notice: Notice): Promise<boolean> {
    try {
      await withTimeout((attempt) => notifier(notice, attempt), { timeoutMs: TIMEOUT_MS, name: 'It', signal })
      failures = 0
      return true
    } catch (cause) {
      const problem = `The notifier "${name}" failed: ${toErrorInfo(cause).message}`
      const hint = 'Its notices are kept, and it is tried again.'
      if (failures++ === 0 && !signal.aborted)
        services.onError(new CapstanError('NOTIFY_FAILED', problem, { hint, cause }))
      retryAt = clock.now() + backOff(failures, RETRY_MS.first, RETRY_MS.most)
      return false
    }
  }

  /** One that fails again goes to the back, so that a notice which is always refused holds up no other. */
  async function retry({ failed }: Cursor): Promise<boolean> {
    for (const seq of failed.slice(0, BATCH)) {
      const [notice] = await pageOfNotices(store, seq - 1, 1)
      const isDone = notice?.seq !== seq || (await offer(notice))
      failed.shift()
      if (isDone) continue
      failed.push(seq)
      return false
    }
    return failed.length > 0
  }

  async function offerNew(cursor: Cursor): Promise<boolean> {
    const page = await pageOfNotices(store, cursor.seq, BATCH)
    for (const notice of page) {
      if (signal.aborted) break
      cursor.seq = notice.seq
      if (ownership.isOurs(notice) && !(await offer(notice))) cursor.failed.push(cursor.seq)
    }
    return page.length > 0
  }

  /** Repeats a step that moves the cursor, and stores the cursor after each. */
  async function drain(step: (cursor: Cursor) => Promise<boolean>): Promise<void> {
    for (let hasMore = true; hasMore && !signal.aborted; ) {
      const slot = await readSlot<Cursor>(store, journal)
      const seq = slot.value?.seq ?? Math.max(0, (await lengthOf(store, NOTICES)) - BACKLOG)
      const cursor = { seq, failed: [...(slot.value?.failed ?? [])] }
      hasMore = await step(cursor)
      if (JSON.stringify(cursor) !== JSON.stringify(slot.value)) await store.commit(replacing(slot, cursor))
    }
  }

  return async (isImpatient) => {
    const { value: cursor } = await readSlot<Cursor>(store, journal)
    const isRetryDue = !!cursor?.failed.length && (isImpatient || clock.now() >= retryAt)
    const hasWork = !cursor || isRetryDue || (await pageOfNotices(store, cursor.seq, 1)).length > 0
    const lease = hasWork && !(await sealOf(store)) && (await takeLease(store, journal, services.leaseMs))
    if (!lease) return
    try {
      if (isRetryDue) await drain(retry)
      await drain(offerNew)
    } finally {
      await releaseLease(store, lease)
    }
  }
}

import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Shift } from '../bot.ts'

const LEASE_MS = 10_000
const RENEW_MS = 2000

/** Telegram serves one poller. So of the processes that share a store, one does `work`, and the others stand by. */
export async function oneAtATime(shift: Shift, work: (shift: Shift) => Promise<void>): Promise<void> {
  const { store, signal, report } = shift
  const { key } = shift.memory
  const lease = { owner: randomUUID(), ttlMs: LEASE_MS }

  async function lead(): Promise<void> {
    const lost = new AbortController()
    const renew = (): Promise<void> => store.renew(key, lease).then((isHeld) => (isHeld ? undefined : lost.abort()))
    const renewal = setInterval(() => renew().catch(report), RENEW_MS)
    try {
      await work({ ...shift, signal: AbortSignal.any([signal, lost.signal]) })
    } finally {
      clearInterval(renewal)
      await store.commit({ appends: [], lease: { key, owner: lease.owner, release: true } })
    }
  }

  while (!signal.aborted) {
    try {
      if (await store.acquire(key, lease)) await lead()
    } catch (error) {
      report(error)
    }
    await sleep(RENEW_MS, undefined, { signal }).catch(() => {})
  }
}

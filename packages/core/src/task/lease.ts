import { hostname } from 'node:os'
import { randomHex } from '../journal/names.ts'
import type { Store } from '../store/store.ts'

/** The right to drive one run. Every commit checks it, so guessing wrongly that an owner is dead is still safe. */
export interface Lease {
  key: string
  owner: string
  /** Stops renewing it. From then on this process takes it for free. */
  forget(): void
}

interface Identity {
  host: string
  threadId: number
  prefix: string
  taken: number
  held: Set<string>
}

// Shared by every copy of this package in the process, so that one does not take another's leases for dead.
const slot = Symbol.for('capstan.leases')

function identity(): Identity {
  const holder = globalThis as { [slot]?: Identity }
  if (!holder[slot]) {
    const { threadId } = process.getBuiltinModule('node:worker_threads')
    const host = `${hostname()}${pidNamespace()}`
    holder[slot] = {
      host,
      threadId,
      prefix: `${host}|${process.pid}|${threadId}|${randomHex(8)}`,
      taken: 0,
      held: new Set(),
    }
  }
  return holder[slot]
}

/** Containers can share a host name, and still not see each other's processes. */
function pidNamespace(): string {
  try {
    return process.getBuiltinModule('node:fs').readlinkSync('/proc/self/ns/pid')
  } catch {
    return ''
  }
}

function isDead(owner: string): boolean {
  const [host, pid, thread] = owner.split('|')
  if (host !== identity().host) return false
  if (Number(pid) === process.pid) return Number(thread) === identity().threadId && !identity().held.has(owner)
  try {
    process.kill(Number(pid), 0)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

/** Whether someone who seems to be alive holds a run's lease. */
export async function isDriven(store: Store, key: string): Promise<boolean> {
  const owner = await store.holder(key)
  return owner !== undefined && !isDead(owner)
}

/** Takes a run's lease and keeps renewing it. Undefined when someone else has it. */
export async function takeLease(store: Store, key: string, ttlMs: number): Promise<Lease | undefined> {
  const self = identity()
  const owner = `${self.prefix}.${++self.taken}`
  let taken = false
  self.held.add(owner)
  try {
    taken = await store.acquire(key, { owner, ttlMs })
    if (!taken) {
      const replace = await store.holder(key)
      if (replace === undefined || isDead(replace)) taken = await store.acquire(key, { owner, ttlMs, replace })
    }
  } finally {
    if (!taken) self.held.delete(owner)
  }
  if (!taken) return undefined
  // A renewal that fails needs no handling here: the next commit finds out whether the lease is lost.
  const timer = setInterval(() => store.renew(key, { owner, ttlMs }).catch(() => {}), Math.min(ttlMs / 3, 60_000))
  const forget = (): void => {
    clearInterval(timer)
    self.held.delete(owner)
  }
  return { key, owner, forget }
}

/** Gives a lease up. If the store is out of reach it is left to expire. */
export async function releaseLease(store: Store, { key, owner, forget }: Lease): Promise<void> {
  forget()
  await store.commit({ appends: [], lease: { key, owner, release: true } }).catch(() => {})
}

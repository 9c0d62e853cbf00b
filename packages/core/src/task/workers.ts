import type { Mode } from '../money/action.ts'
import { readSlot } from '../store/slot.ts'
import type { Store } from '../store/store.ts'
import { isDriven } from './lease.ts'

/** Each worker has a journal under this prefix, and holds the lease of that name for as long as it lives. */
export const WORKERS = 'worker/'

/** A process that is in `runtime.work`. */
export interface WorkerInfo {
  host: string
  pid: number
  startedAt: string
  /** Empty for the unnamed project. */
  project: string
  /** Set when it drives one user's runs only. */
  user?: string
  modes: Mode[]
  /** What it can drive, the versions that it migrates included. */
  graphs: { name: string; version: string }[]
}

/** The live workers of a project that drive `user`'s runs. With no `user`, all of them. */
export async function liveWorkers(store: Store, project: string, user?: string): Promise<WorkerInfo[]> {
  const workers: WorkerInfo[] = []
  for (const key of await store.journals(WORKERS)) {
    const { value: worker } = await readSlot<WorkerInfo>(store, key)
    const serves = worker?.project === project && (user === undefined || (worker.user ?? user) === user)
    if (serves && (await isDriven(store, key))) workers.push(worker)
  }
  return workers
}

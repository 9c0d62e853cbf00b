import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Run } from '../journal/run.ts'
import { toRun } from '../journal/view.ts'
import type { RunRow } from '../store/store.ts'
import { isDriven } from '../task/lease.ts'
import type { Host } from './host.ts'
import type { Runtime } from './runtime.ts'

const DEFAULT_CONCURRENCY = 32
/** How long a run that this code could not go on with is left to other code. */
const HALTED_PAUSE_MS = 60_000

/** Finds the runs that are due or were cut off, and drives them. */
export function createWorker(host: Host): Pick<Runtime, 'recover' | 'work'> {
  const { services, supervisor, catalog } = host
  const { store, clock } = services
  const skipUntil = new Map<string, number>()

  async function due(): Promise<RunRow[]> {
    const now = clock.now()
    for (const [key, until] of skipUntil) if (until <= now) skipUntil.delete(key)
    const rows = await store.listRuns({ dueBy: now })
    const isOurs = (row: RunRow): boolean => host.dispatches || catalog.find(row) !== undefined
    const isSkipped = ({ key, status }: RunRow): boolean => status === 'failed' && skipUntil.has(key)
    return rows.reverse().filter((row) => isOurs(row) && !isSkipped(row) && !supervisor.isActive(row.key))
  }

  async function take({ key }: RunRow, signal?: AbortSignal): Promise<Run | undefined> {
    if (await isDriven(store, key)) return undefined
    if (host.dispatches) {
      const state = await supervisor.load(key)
      await supervisor.handOff(state)
      return toRun(state)
    }
    const { state, drove } = await supervisor.advance(key, signal)
    if (state.phase === 'halted') skipUntil.set(key, clock.now() + HALTED_PAUSE_MS)
    return drove ? toRun(state) : undefined
  }

  return {
    async recover() {
      const rows = await due()
      const runs: (Run | undefined)[] = []
      const failures: unknown[] = []
      let next = 0
      const lane = async (): Promise<void> => {
        for (let index = next++; index < rows.length; index = next++) {
          runs[index] = await take(rows[index] as RunRow).catch((error) => void failures.push(error))
        }
      }
      await Promise.all(Array.from({ length: Math.min(DEFAULT_CONCURRENCY, rows.length) }, lane))
      if (failures.length > 0) throw failures[0]
      return runs.filter((run) => run !== undefined)
    },

    async work({ signal, pollMs = 250, concurrency = DEFAULT_CONCURRENCY } = {}) {
      const active = new Map<string, Promise<unknown>>()
      const stopping = new AbortController()
      setMaxListeners(0, stopping.signal)
      const goesOn = (): boolean => !signal?.aborted && !supervisor.isClosed()
      let outage = 0
      const failed = (error: unknown): void => {
        if (outage++ === 0) services.onError(error)
      }
      const pause = (ms: number): Promise<unknown> => sleep(ms, undefined, { signal }).catch(() => {})

      while (goesOn()) {
        const before = outage
        for (const row of (await due().catch(failed)) ?? []) {
          while (active.size >= concurrency && goesOn()) await Promise.race([...active.values(), pause(pollMs)])
          if (!goesOn() || active.has(row.key)) continue
          const task = take(row, stopping.signal).catch(failed)
          active.set(
            row.key,
            task.finally(() => active.delete(row.key)),
          )
        }
        await pause(outage > 0 ? Math.min(pollMs * 2 ** outage, Math.max(pollMs, 2000)) : pollMs)
        if (outage === before) outage = 0
      }
      stopping.abort()
      await Promise.all(active.values())
    },
  }
}

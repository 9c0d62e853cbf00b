import { loadRun } from '../../journal/journal.ts'
import type { Run } from '../../journal/run.ts'
import type { RunState } from '../../journal/state.ts'
import { toRun } from '../../journal/view.ts'
import type { RunRow } from '../../store/store.ts'
import { isDriven } from '../../task/lease.ts'
import { liveWorkers } from '../../task/workers.ts'
import type { Host } from '../host.ts'
import { dueSince, obstacleOf, raiseOverdue } from './stuck.ts'

/** How long a run that this code could not go on with is left to other code. */
const HALTED_PAUSE_MS = 60_000
/** How long `work` passes over a run that is not its to drive, unless the run changes. */
const BARRED_PAUSE_MS = 10_000

interface TakeOptions {
  /** How late a run that this runtime cannot drive must be, for a notice. */
  overdueMs: number
  signal?: AbortSignal
  /** An outside scheduler drives the runs, so they are only looked at. */
  onlyLooks?: boolean
}

/** The runs whose time has come, or that were cut off. */
export interface DueRuns {
  /** The most overdue first. `again` includes those that were lately found not to be this runtime's. */
  list(again?: boolean): Promise<RunRow[]>
  /** Drives a run, if this runtime may and nobody else does. */
  take(row: RunRow, options: TakeOptions): Promise<Run | undefined>
}

export function createDueRuns(host: Host, user: string | undefined): DueRuns {
  const { services, supervisor, catalog, ownership } = host
  const { store, clock } = services
  const passed = new Map<string, { updatedAt: number; until: number; isHalted: boolean }>()

  function passOver({ key, updatedAt }: Pick<RunRow, 'key' | 'updatedAt'>, isHalted: boolean): undefined {
    passed.set(key, { updatedAt, isHalted, until: clock.now() + (isHalted ? HALTED_PAUSE_MS : BARRED_PAUSE_MS) })
  }

  async function leave(row: RunRow, state: RunState, overdueMs: number): Promise<undefined> {
    const isLate = dueSince(row) <= clock.now() - overdueMs
    const isOursToTell = isLate && ownership.isOurs(state.header) && !ownership.graphOf(state)
    const workers = isOursToTell && (await liveWorkers(store, ownership.project, row.user))
    const obstacle = workers && obstacleOf(host, state, workers)
    if (obstacle) await raiseOverdue(host, state, obstacle)
    return passOver(row, false)
  }

  return {
    async list(again = false) {
      const now = clock.now()
      for (const [key, { until, isHalted }] of passed) if (until <= now || (again && !isHalted)) passed.delete(key)
      const isPassed = ({ key, updatedAt, status }: RunRow): boolean => {
        const mark = passed.get(key)
        return mark?.updatedAt === updatedAt && (!mark.isHalted || status === 'failed')
      }
      const rows = await store.listRuns({ dueBy: now, user })
      const waiting = rows.filter((row) => !isPassed(row) && !supervisor.isActive(row.key))
      return waiting.reverse().sort((a, b) => dueSince(a) - dueSince(b))
    },

    async take(row, { overdueMs, signal, onlyLooks }) {
      if (await isDriven(store, row.key)) return undefined
      if (!host.dispatches && !onlyLooks && catalog.find(row)) {
        const { state, drove } = await supervisor.advance(row.key, signal)
        if (drove && state.phase === 'halted') passOver(state, true)
        if (drove) return toRun(state)
        return ownership.graphOf(state) ? undefined : leave(row, state, overdueMs)
      }
      const state = await loadRun(store, row.key)
      if (!state) return undefined
      if (!host.dispatches) return leave(row, state, overdueMs)
      if (ownership.barOf(state)) return passOver(row, false)
      await supervisor.handOff(state)
      return toRun(state)
    },
  }
}

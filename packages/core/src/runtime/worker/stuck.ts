import { overdueKey } from '../../journal/names.ts'
import { raising, type StuckCause } from '../../journal/notice.ts'
import { aboutRun } from '../../journal/run-notices.ts'
import type { RunState } from '../../journal/state.ts'
import { readSlot, replacing } from '../../store/slot.ts'
import type { RunRow } from '../../store/store.ts'
import type { WorkerInfo } from '../../task/workers.ts'
import { isDirectCall } from '../catalog.ts'
import type { Host } from '../host.ts'
import { barError, fitsModes } from '../ownership.ts'

/** How late a run must be before it counts as overdue. Whoever woke it is usually about to drive it. */
export const OVERDUE_MS = 60_000

/** Why a run cannot go on, and what to do. */
export interface Obstacle {
  cause: StuckCause
  reason: string
}

export const dueSince = ({ wakeAt = Infinity, updatedAt }: RunRow): number => Math.max(wakeAt, updatedAt)

/** What keeps this runtime from driving a run, unless one of `workers` can. */
export function obstacleOf({ ownership }: Host, state: RunState, workers: readonly WorkerInfo[]): Obstacle | undefined {
  const cause = ownership.barOf(state) ?? (ownership.graphOf(state) ? undefined : 'unknown-graph')
  if (!cause || (cause !== 'held' && workers.some((worker) => seemsAble(worker, state)))) return undefined
  return { cause, reason: barError(state.header, cause).message }
}

export function seemsAble({ user, modes, graphs }: WorkerInfo, state: RunState): boolean {
  const { header } = state
  const hasGraph = graphs.some(({ name, version }) => name === header.graph && version === header.version)
  return (user === undefined || user === header.user) && fitsModes(state, modes) && (hasGraph || isDirectCall(header))
}

/** Raises `run.overdue`, once for all workers until the run or its cause changes. */
export async function raiseOverdue({ services }: Host, state: RunState, { cause, reason }: Obstacle): Promise<void> {
  const { store, clock } = services
  const mark = `${cause} ${state.length}`
  const slot = await readSlot<string>(store, overdueKey(state.key))
  if (slot.value === mark) return
  const notice = raising({ type: 'run.overdue', cause, ...aboutRun(state, clock.now(), `Overdue: ${reason}`) })
  const { appends, trim } = replacing(slot, mark)
  await store.commit({ appends: [...appends, notice], trim })
}

import { loadRun } from '../journal/journal.ts'
import { checkName } from '../journal/names.ts'
import type { Notice, StuckCause } from '../journal/notice.ts'
import type { RunState } from '../journal/state.ts'
import { iso } from '../journal/view.ts'
import { giveWay } from '../store/give-way.ts'
import { sealedError, sealOf } from '../store/seal.ts'
import type { RunRow } from '../store/store.ts'
import { isDriven } from '../task/lease.ts'
import { liveWorkers, type WorkerInfo } from '../task/workers.ts'
import type { RunRequest } from '../tool/request.ts'
import { isAbandoned } from './cancel.ts'
import type { Host } from './host.ts'
import { listNotices } from './notices/read-notices.ts'
import { listRequests } from './queries.ts'
import { listSchedules } from './schedule/list-schedules.ts'
import type { ScheduleStatus } from './schedule/schedule.ts'
import { dueSince, type Obstacle, OVERDUE_MS, obstacleOf, seemsAble } from './worker/stuck.ts'

const RECENT_NOTICES = 10

/** A run that will not go on by itself. */
export interface StuckRun {
  id: string
  graph: string
  user?: string
  cause: StuckCause
  /** What is wrong, and what to do. */
  reason: string
  since: string
}

/** How a project stands. */
export interface Status {
  /** A request is open, a run is stuck, a schedule is held or overdue, or the store is sealed. */
  needsPerson: boolean
  /** Why nothing can be driven on this store. */
  sealed?: string
  workers: WorkerInfo[]
  runs: { running: number; waiting: number }
  stuck: StuckRun[]
  /** The unfinished runs of other projects, which `claim` can take over. */
  elsewhere: { project: string; runIds: string[] }[]
  requests: RunRequest[]
  schedules: (ScheduleStatus & { overdue: boolean })[]
  /** The latest ten, oldest first. */
  notices: Notice[]
}

export async function status(host: Host, user: string | undefined): Promise<Status> {
  const { store, clock } = host.services
  checkName('user', user)
  const workers = await liveWorkers(store, host.ownership.project, user)
  const runs = { running: 0, waiting: 0 }
  const stuck: StuckRun[] = []
  const others: { project: string; id: string }[] = []
  for (const row of await store.listRuns({ user, status: ['running', 'waiting', 'failed'] })) {
    await giveWay()
    const state = await loadRun(store, row.key)
    if (!state || (state.phase === 'failed' && !isAbandoned(state))) continue
    const { id, graph, project = '' } = state.header
    if (!host.ownership.isOurs(state.header)) {
      others.push({ project, id })
      continue
    }
    if (row.status === 'running' || row.status === 'waiting') runs[row.status]++
    const trouble = await troubleOf(host, row, state, workers)
    const since = iso(dueSince(row) <= clock.now() ? dueSince(row) : row.updatedAt)
    if (trouble) stuck.push({ id, graph, ...(row.user !== undefined && { user: row.user }), ...trouble, since })
  }
  const byProject = Map.groupBy(others, ({ project }) => project)
  const elsewhere = [...byProject].map(([project, each]) => ({ project, runIds: each.map(({ id }) => id) }))
  const schedules = (await listSchedules(host, user)).map((schedule) => {
    const overdue = Date.parse(schedule.nextAt ?? '') < clock.now() - OVERDUE_MS
    return { ...schedule, overdue }
  })
  const requests = await listRequests(host, { user })
  const seal = await sealOf(store)
  const isLacking = stuck.length + requests.length > 0 || schedules.some(({ held, overdue }) => held || overdue)
  return {
    needsPerson: isLacking || seal !== undefined,
    ...(seal && { sealed: sealedError(seal).message }),
    workers,
    runs,
    stuck,
    elsewhere,
    requests,
    schedules,
    notices: await listNotices(host, { user, limit: RECENT_NOTICES }),
  }
}

async function troubleOf(
  host: Host,
  row: RunRow,
  state: RunState,
  workers: WorkerInfo[],
): Promise<Obstacle | undefined> {
  const { store, clock } = host.services
  if (await isDriven(store, row.key)) return undefined
  const obstacle = host.dispatches && !state.header.held ? undefined : obstacleOf(host, state, workers)
  if (obstacle?.cause === 'held') return obstacle
  if (state.phase === 'halted') return { cause: 'halted', reason: `${state.error?.message}` }
  if (state.phase === 'failed') return { cause: 'failed', reason: `${state.error?.message} Retry or cancel it.` }
  // A run of another mode or program may have a worker that is started only when it is due.
  const isLate = dueSince(row) < clock.now() - OVERDUE_MS
  const isOutdated =
    obstacle?.cause === 'unknown-graph' && host.catalog.drivable().some(({ name }) => name === row.graph)
  if (obstacle) return isOutdated || dueSince(row) <= clock.now() ? obstacle : undefined
  if (!isLate) return undefined
  const reason = workers.some((worker) => seemsAble(worker, state))
    ? 'It is overdue, and no worker has taken it. Read their logs, or add one.'
    : 'It is overdue, and no live worker can drive it. Start one.'
  return { cause: 'no-worker', reason }
}

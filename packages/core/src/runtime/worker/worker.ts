import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { checkNumbers } from '../../errors/check-numbers.ts'
import { checkOptions } from '../../errors/check-options.ts'
import { checkName } from '../../journal/names.ts'
import type { Run } from '../../journal/run.ts'
import { refuseSealed } from '../../store/seal.ts'
import { backOff } from '../../tool/run/back-off.ts'
import type { Host } from '../host.ts'
import { createReporter } from '../reporter.ts'
import type { Runtime, UserOptions, WorkOptions } from '../runtime.ts'
import { createDueRuns, type DueRuns } from './due-runs.ts'
import { createLanes } from './lanes.ts'
import { createPresence } from './presence.ts'
import { OVERDUE_MS } from './stuck.ts'
import { createTroubleLog, createUpkeep, type Upkeep } from './upkeep.ts'

const DEFAULT_CONCURRENCY = 32
const MAX_OUTAGE_PAUSE_MS = 2000
const PRESENCE_EVERY_MS = 10_000
const NOTIFY_WAIT_MS = 1000
/** Each listing reads the whole backlog again, so a long one is listed less often. */
const RELIST_MS_PER_RUN = 0.2

/** What `recover` and `work` remember between passes. */
interface Shift {
  due: DueRuns
  upkeep: Upkeep
  logTrouble: ReturnType<typeof createTroubleLog>
}

/** Fires schedules, drives the runs that are due or were cut off, and watches the risk. */
export function createWorker(host: Host): Pick<Runtime, 'recover' | 'work'> {
  const shifts = new Map<string | undefined, Shift>()

  function shiftOf({ user }: UserOptions): Shift {
    checkName('user', user)
    const shift = shifts.get(user) ?? {
      due: createDueRuns(host, user),
      upkeep: createUpkeep(host, user),
      logTrouble: createTroubleLog(host, user),
    }
    shifts.set(user, shift)
    host.notifiers.listen()
    return shift
  }

  return {
    async recover(options = {}) {
      checkOptions(options, ['user'], { of: 'recover' })
      return host.supervisor.outlast(recover(host, shiftOf(options)))
    },
    async work(options = {}) {
      checkOptions(options, ['user', 'signal', 'pollMs', 'concurrency', 'dispatch'], { of: 'work' })
      checkNumbers(options, { pollMs: 0, concurrency: 1 }, 'work')
      return host.supervisor.outlast(work(host, shiftOf(options), options))
    },
  }
}

async function recover(host: Host, { due, upkeep, logTrouble }: Shift): Promise<Run[]> {
  const runs: Run[] = []
  const failures: unknown[] = []
  const fail = (error: unknown): undefined => void failures.push(error)
  // The caller is handed the runs that failed.
  const log = (): Promise<void> => logTrouble(({ type }) => type !== 'run.failed')

  async function driveDue(isWanted: (id: string) => boolean): Promise<void> {
    const rows = (await due.list(true)).filter(({ id }) => isWanted(id))
    const driven = new Map<string, Run | undefined>()
    const lanes = createLanes(DEFAULT_CONCURRENCY, async (row) => {
      driven.set(row.key, await due.take(row, { overdueMs: 0 }).catch(fail))
    })
    lanes.offer(rows)
    await lanes.drained()
    for (const { key } of rows) runs.push(...[driven.get(key) ?? []].flat())
  }

  await refuseSealed(host.services.store)
  await log()
  // A firing that was cut off goes first, so that its successor is not skipped for it.
  await driveDue(() => true)
  if (!host.supervisor.isClosed()) {
    await upkeep.watchRisk(host.services.onError)
    const fired = new Set((await upkeep.fire(fail)).map(({ id }) => id))
    if (fired.size > 0) await driveDue((id) => fired.has(id))
  }
  await log()
  await host.notifiers.flush(NOTIFY_WAIT_MS)
  for (const other of failures.slice(1)) host.services.onError(other)
  if (failures.length > 0) throw failures[0]
  return runs
}

async function work(host: Host, { due, upkeep, logTrouble }: Shift, options: WorkOptions): Promise<void> {
  const { services, supervisor, notifiers } = host
  const { user, dispatch, pollMs = 250, concurrency = DEFAULT_CONCURRENCY } = options
  const signal = AbortSignal.any([supervisor.closing, ...(options.signal ? [options.signal] : [])])
  setMaxListeners(0, signal)
  const report = createReporter(services.onError)
  const presence = createPresence(host, user)
  const taking = { overdueMs: OVERDUE_MS, signal, onlyLooks: dispatch !== undefined }
  const lanes = createLanes(concurrency, async (row) => signal.aborted || due.take(row, taking).catch(report))
  const background = new Set<Promise<unknown>>()
  const pulse = { at: performance.now(), pollMs }
  let isFirstPass = true
  let shownAt = -Infinity
  let listedAt = -Infinity
  let failures = 0

  function inBackground(task: Promise<unknown>): void {
    const tracked = task.catch(report).finally(() => background.delete(tracked))
    background.add(tracked)
  }

  async function fire(): Promise<void> {
    const fired = await upkeep.fire(report)
    if (dispatch) for (const { id, user } of fired) await dispatch({ id, user })
    else if (fired.length > 0) lanes.offer(await due.list())
  }

  async function pass(): Promise<void> {
    if (performance.now() - shownAt > PRESENCE_EVERY_MS) {
      await refuseSealed(services.store)
      await presence.show()
      shownAt = performance.now()
    }
    await logTrouble()
    if (performance.now() - listedAt >= lanes.backlog() * RELIST_MS_PER_RUN) {
      lanes.offer(await due.list())
      listedAt = performance.now()
    }
    // On the first pass, a firing that was cut off is given time to end, so that its successor is not skipped for it.
    if (!isFirstPass) inBackground(fire())
    isFirstPass = false
    inBackground(upkeep.watchRisk(report))
    notifiers.nudge()
    pulse.at = performance.now()
  }

  host.pulses.add(pulse)
  while (!signal.aborted) {
    try {
      await pass()
      failures = 0
    } catch (error) {
      failures++
      report(error)
    }
    const pauseMs = backOff(failures + 1, pollMs, Math.max(pollMs, MAX_OUTAGE_PAUSE_MS))
    await sleep(pauseMs, undefined, { signal }).catch(() => {})
  }
  host.pulses.delete(pulse)
  await Promise.all(background)
  await lanes.drained()
  await presence.leave().catch(report)
  await logTrouble().catch(report)
}

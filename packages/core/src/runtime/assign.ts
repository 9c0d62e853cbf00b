import { CapstanError } from '../errors/capstan-error.ts'
import { checkOptions } from '../errors/check-options.ts'
import { amendRun, loadRun } from '../journal/journal.ts'
import { checkName } from '../journal/names.ts'
import type { Owner } from '../journal/owner.ts'
import type { RunState } from '../journal/state.ts'
import { refuseSealed } from '../store/seal.ts'
import { readSlot, replacing } from '../store/slot.ts'
import type { Store } from '../store/store.ts'
import { liveWorkers } from '../task/workers.ts'
import { type Host, locate } from './host.ts'
import type { Assigned, ClaimOptions, ReleaseOptions } from './runtime.ts'
import { allRecords, lastRunOf, previousOf, type ScheduleRecord, scheduleKey } from './schedule/record.ts'

/** Every run that can still go on: a failed one can be retried. */
export async function* unfinishedRuns(store: Store, user?: string): AsyncGenerator<RunState> {
  for (const { key } of await store.listRuns({ user, status: ['running', 'waiting', 'failed'] })) {
    const state = await loadRun(store, key)
    if (state) yield state
  }
}

/** Changes whose a run is. A process that is driving it loses it at its next commit. */
export function assign(store: Store, state: RunState, owner: Owner, at: number): Promise<boolean> {
  return amendRun(store, state, () => ({ entries: [{ type: 'run.assigned', owner, path: '', at }], sync: true }))
}

async function assignRuns(
  host: Host,
  { runId, user }: ReleaseOptions,
  isMeant: (state: RunState) => boolean,
  owner: Owner,
): Promise<string[]> {
  const { store, clock } = host.services
  const states =
    runId === undefined ? unfinishedRuns(store, user) : [await host.supervisor.load(await locate(host, runId, user))]
  const ids: string[] = []
  for await (const state of states) {
    if (!isMeant(state) || !(await assign(store, state, owner, clock.now()))) continue
    ids.push(state.header.id)
    await host.supervisor.handOff(state)
  }
  return ids
}

export async function claim(host: Host, options: ClaimOptions): Promise<Assigned> {
  const { store } = host.services
  const { project } = host.ownership
  checkOptions(options, ['project', 'runId', 'user'], { of: 'claim' })
  const { project: from, runId, user } = options
  checkName('user', user)
  if (typeof from !== 'string' || from === project) {
    throw new CapstanError(
      'INVALID_OPTION',
      'claim needs the name of another project, which is "" for the unnamed one.',
    )
  }
  await refuseSealed(store)
  if ((await liveWorkers(store, from, user)).length > 0) {
    throw new CapstanError('WRONG_PROJECT', `The project "${from}" has a live worker, so nothing was claimed.`, {
      hint: 'Stop it first.',
    })
  }
  const runs = await assignRuns(host, options, ({ header }) => header.project === from, { project })
  const schedules: string[] = []
  for (const { journal, length, value: old } of runId === undefined ? await allRecords(store) : []) {
    if (old?.project !== from || (user !== undefined && old.user !== user)) continue
    const record = { ...old, project, previous: previousOf(old, await lastRunOf(store, old)) }
    const slot = await readSlot<ScheduleRecord>(store, scheduleKey(record))
    // One that has fired under its new project since has a later history of its own.
    if (slot.value?.last) continue
    const { appends, trim } = replacing(slot, record)
    const moving = { appends: [...appends, { journal, at: length, entries: [] }], trim, remove: [journal], sync: true }
    if ((await store.commit(moving)) === 'ok') schedules.push(record.name)
  }
  return { runs, schedules }
}

export async function release(host: Host, options: ReleaseOptions): Promise<Assigned> {
  const { ownership } = host
  const { store } = host.services
  checkOptions(options, ['runId', 'schedule', 'user', 'all'], { of: 'release' })
  const { runId, schedule, user, all = false } = options
  checkName('user', user)
  if (!all && runId === undefined && schedule === undefined) {
    throw new CapstanError('INVALID_OPTION', 'release needs a runId, a schedule, or all: true.')
  }
  const isHeld = ({ header }: RunState): boolean => header.held === true && ownership.isOurs(header)
  const runs = all || runId !== undefined ? await assignRuns(host, options, isHeld, { held: false }) : []
  const schedules: string[] = []
  for (const slot of await allRecords(store)) {
    const record = slot.value
    const isMeant = (all || record?.name === schedule) && (user === undefined || record?.user === user)
    if (!record?.held || !isMeant || !ownership.isOurs(record)) continue
    // The original may have fired any of the times since the backup.
    const released = { ...record, held: false, through: Math.max(record.through, await host.services.now()) }
    if ((await store.commit({ ...replacing(slot, released), sync: true })) === 'ok') schedules.push(record.name)
  }
  return { runs, schedules }
}

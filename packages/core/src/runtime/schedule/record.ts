import { CapstanError } from '../../errors/capstan-error.ts'
import { loadRun } from '../../journal/journal.ts'
import { runKey } from '../../journal/names.ts'
import { hasEnded, type RunState } from '../../journal/state.ts'
import type { Mode } from '../../money/action.ts'
import { readSlot, replacing, type Slot } from '../../store/slot.ts'
import type { Append, Commit, Store } from '../../store/store.ts'
import { sha256 } from '../../value/fingerprint.ts'
import { holdsSchedule } from '../cancel.ts'

const SCHEDULES = 'schedule/'
/** A record that is this far ahead was written by a clock that has since been put right. */
const MAX_AHEAD_MS = 3_600_000

/** Whose a schedule is. Its journal's name and its runs' ids come from this. */
export interface Identity {
  project: string
  user?: string
  modes: Mode[]
  name: string
}

/** All that is stored of a schedule, in one slot. A firing and its run are one commit. */
export interface ScheduleRecord extends Identity {
  /** The cron line and zone by which it last fired. */
  rule: string
  /** Every time up to this one has fired or been skipped. */
  through: number
  last?: { at: number; runId: string }
  /** The output of the last firing that finished, as far as `last` does not say otherwise. */
  previous?: unknown
  fired: number
  skipped: number
  /** It comes from a backup. */
  held?: boolean
}

export function digestOf({ project, user, modes, name }: Identity): string {
  return sha256()
    .update(JSON.stringify([project, user, modes, name]))
    .digest('hex')
    .slice(0, 16)
}

export const scheduleKey = (identity: Identity): string => SCHEDULES + digestOf(identity)

export async function allRecords(store: Store): Promise<Slot<ScheduleRecord>[]> {
  return Promise.all((await store.journals(SCHEDULES)).map((journal) => readSlot<ScheduleRecord>(store, journal)))
}

/** The time after which a schedule has times left to fire. */
export function accountedUntil(record: ScheduleRecord | undefined, rule: string, since: number, now: number): number {
  if (!record) return Math.min(since, now)
  if (record.through > now + MAX_AHEAD_MS) return now
  return record.rule === rule ? record.through : Math.max(record.through, since)
}

/** The last firing's run, unless it has been pruned. */
export const lastRunOf = async (store: Store, record: ScheduleRecord | undefined): Promise<RunState | undefined> =>
  record?.last && loadRun(store, runKey(record.last.runId, record.user))

export const previousOf = (record: ScheduleRecord, last: RunState | undefined): unknown =>
  last?.phase === 'done' ? last.output : record.previous

/** What keeps a schedule from firing, if anything does. */
export function hindranceOf(
  record: ScheduleRecord | undefined,
  last: RunState | undefined,
): { cause: 'held' | 'unfinished'; reason: string } | undefined {
  if (record?.held) {
    return { cause: 'held', reason: "It comes from a backup. Compare it with the venue's records, then release it." }
  }
  if (last && holdsSchedule(last)) {
    return { cause: 'held', reason: `Run ${last.header.id} failed after sending an action. Retry or cancel it.` }
  }
  return last && !hasEnded(last) ? { cause: 'unfinished', reason: `Run ${last.header.id} has not ended.` } : undefined
}

async function slotOf(store: Store, { header }: RunState): Promise<Slot<ScheduleRecord> | undefined> {
  const { schedule, project = '', user, modes = [] } = header
  return schedule && readSlot<ScheduleRecord>(store, scheduleKey({ project, user, modes, name: schedule.name }))
}

/** What must be committed with the removal of a run, so that its schedule keeps its output. */
export async function outliving(store: Store, run: RunState): Promise<Commit> {
  const slot = await slotOf(store, run)
  if (!slot?.value || slot.value.last?.runId !== run.header.id) return { appends: [] }
  return replacing(slot, { ...slot.value, previous: previousOf(slot.value, run) })
}

/** What a retry of a firing must commit, so that it and the next firing cannot both start from the same `previous`. */
export async function stillLatest(store: Store, run: RunState): Promise<Append[]> {
  const slot = await slotOf(store, run)
  const latest = slot?.value?.last?.runId
  if (!slot || latest === undefined) return []
  if (latest === run.header.id) return [{ journal: slot.journal, at: slot.length, entries: [] }]
  throw new CapstanError(
    'NOT_RETRYABLE',
    `Run ${run.header.id} sent nothing, and the firing ${latest} has taken its place.`,
  )
}

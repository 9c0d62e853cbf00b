import { toErrorInfo } from '../../errors/capstan-error.ts'
import { toCommit } from '../../journal/journal.ts'
import { runKey, usedKey } from '../../journal/names.ts'
import { type NoticeDraft, raising, type SkipCause } from '../../journal/notice.ts'
import { type Header, newRunState } from '../../journal/state.ts'
import { iso } from '../../journal/view.ts'
import { refuseSealed } from '../../store/seal.ts'
import { readSlot, replacing, type Slot } from '../../store/slot.ts'
import type { Commit } from '../../store/store.ts'
import { withTimeout } from '../../tool/run/with-timeout.ts'
import type { Host } from '../host.ts'
import { headerOf } from '../launch.ts'
import {
  accountedUntil,
  digestOf,
  hindranceOf,
  type Identity,
  lastRunOf,
  previousOf,
  type ScheduleRecord,
  scheduleKey,
} from './record.ts'
import { MAX_COUNTED, type Timetable } from './timetable.ts'

const INPUT_TIMEOUT_MS = 10_000

interface Skip {
  cause: SkipCause
  count: number
  reason: string
}

export function identityOf({ ownership, catalog }: Host, { name, user, graph }: Timetable): Identity {
  return { project: ownership.project, ...(user !== undefined && { user }), modes: catalog.modesOf(graph), name }
}

export const ruleOf = ({ cron, timeZone }: Timetable): string => `${cron} ${timeZone}`

/** Journals a schedule's latest time that has come, as a run or as skipped. `nextAt` is when to ask again. */
export async function fire(host: Host, timetable: Timetable): Promise<{ nextAt: number; started?: Header }> {
  const { store } = host.services
  const identity = identityOf(host, timetable)
  const rule = ruleOf(timetable)
  await refuseSealed(store)
  for (;;) {
    const slot = await readSlot<ScheduleRecord>(store, scheduleKey(identity))
    const now = await host.services.now()
    const from = accountedUntil(slot.value, rule, timetable.since, now)
    const { latest, count } = timetable.between(from, now)
    const nextAt = timetable.after(latest)
    const isRecorded = slot.value?.rule === rule && slot.value.through === from
    if (count === 0 && isRecorded) return { nextAt }
    const record = { ...identity, fired: 0, skipped: 0, ...slot.value, rule, through: latest }
    const { commit, started } =
      count === 0 ? { commit: replacing(slot, record) } : await decide(host, timetable, slot, record, count)
    if ((await store.commit(commit)) === 'ok') return { nextAt, started }
  }
}

/** What becomes of `count` times, of which the last is `record.through`. */
async function decide(
  host: Host,
  timetable: Timetable,
  slot: Slot<ScheduleRecord>,
  record: ScheduleRecord,
  count: number,
): Promise<{ commit: Commit; started?: Header }> {
  const { store, clock } = host.services
  const at = record.through

  function recording(next: ScheduleRecord, skips: Skip[]): Commit {
    const skipped = skips.reduce((sum, skip) => sum + skip.count, next.skipped)
    const { appends, trim } = replacing(slot, { ...next, skipped })
    const notices = skips.map((skip) => noticeOf(record, skip, clock.now()))
    return { appends: notices.length > 0 ? [...appends, raising(...notices)] : appends, trim }
  }

  const last = await lastRunOf(store, record)
  const hindrance = hindranceOf(record, last)
  if (hindrance) return { commit: recording(record, [{ ...hindrance, count }]) }
  const missed: Skip[] = count > 1 ? [{ cause: 'downtime', count: count - 1, reason: 'No worker was running.' }] : []
  const runId = `${record.name}-${iso(at).replace(/[-:]|\.000/g, '')}-${digestOf(record).slice(0, 8)}`
  const key = runKey(runId, record.user)
  // Only a clock that was set back comes to a time again.
  const hasFired = (await store.getRun(key)) || (await store.read(usedKey(key))).entries.length > 0
  if (hasFired) return { commit: recording(record, missed) }

  const previous = previousOf(record, last)
  let started: Header
  try {
    const input = await inputOf(timetable, at, previous)
    const header = await headerOf(host, timetable.graph, input, { id: runId, user: record.user })
    started = { ...header, schedule: { name: record.name } }
  } catch (error) {
    const reason = `Its input failed: ${toErrorInfo(error).message}`
    return { commit: recording(record, [...missed, { cause: 'input', count: 1, reason }]) }
  }
  const { appends, trim } = recording({ ...record, previous, last: { at, runId }, fired: record.fired + 1 }, missed)
  // A person may be retrying the last firing just now.
  const unchanged = last ? [{ journal: last.key, at: last.length, entries: [] }] : []
  const commit = toCommit(newRunState(key, started), [], { entries: [started], appends: [...appends, ...unchanged] })
  return { commit: { ...commit, trim }, started }
}

function inputOf({ input = {} }: Timetable, at: number, previous: unknown): unknown {
  if (typeof input !== 'function') return input
  const firing = { at, previous: structuredClone(previous) as Record<string, unknown> | undefined }
  return withTimeout(() => input(firing), { timeoutMs: INPUT_TIMEOUT_MS, name: 'The input function' })
}

function noticeOf({ name, project, user, modes, through }: ScheduleRecord, skip: Skip, at: number): NoticeDraft {
  const { cause, count, reason } = skip
  const times = count === 1 ? '1 firing' : `${count >= MAX_COUNTED - 1 ? 'at least ' : ''}${count} firings`
  const until = `${cause === 'downtime' ? 'before' : 'up to'} ${iso(through)}`
  const summary = `The schedule "${name}" skipped ${times} ${until}. ${reason}`
  const mode = modes.length === 1 ? modes[0] : undefined
  return { type: 'schedule.skipped', schedule: name, cause, count, summary, at, project, user, mode }
}

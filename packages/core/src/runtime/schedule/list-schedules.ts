import { checkName } from '../../journal/names.ts'
import { iso } from '../../journal/view.ts'
import { readSlot } from '../../store/slot.ts'
import type { Host } from '../host.ts'
import { identityOf, ruleOf } from './fire.ts'
import { accountedUntil, hindranceOf, lastRunOf, type ScheduleRecord, scheduleKey } from './record.ts'
import type { ScheduleStatus } from './schedule.ts'
import type { Timetable } from './timetable.ts'

export function timetablesOf({ timetables }: Host, user: string | undefined): Timetable[] {
  return timetables.filter((timetable) => user === undefined || timetable.user === user)
}

export async function listSchedules(host: Host, user: string | undefined): Promise<ScheduleStatus[]> {
  checkName('user', user)
  return Promise.all(timetablesOf(host, user).map((timetable) => statusOf(host, timetable)))
}

async function statusOf(host: Host, timetable: Timetable): Promise<ScheduleStatus> {
  const { store, clock } = host.services
  const { cron, timeZone, graph, since } = timetable
  const identity = identityOf(host, timetable)
  const { project: _, ...shown } = identity
  const { value: record } = await readSlot<ScheduleRecord>(store, scheduleKey(identity))
  const { fired = 0, skipped = 0, last } = record ?? {}
  const nextAt = timetable.after(accountedUntil(record, ruleOf(timetable), since, clock.now()))
  const hindrance = hindranceOf(record, await lastRunOf(store, record))
  return {
    ...shown,
    graph: graph.name,
    cron,
    timeZone,
    ...(nextAt < Infinity && { nextAt: iso(nextAt) }),
    ...(last && { last: { at: iso(last.at), runId: last.runId } }),
    fired,
    skipped,
    ...(hindrance?.cause === 'held' && { held: hindrance.reason }),
  }
}

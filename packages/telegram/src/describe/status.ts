import type { Freeze, Status } from '@capstan/core'
import type { Page } from '../pages.ts'
import { type Row, toLines, toMinute } from './rows.ts'

const MAX_STUCK = 10

/** Whether all is well, and if not, what is wrong. */
export function describeStatus(status: Status, freezes: Freeze[]): Page {
  const { workers, runs, stuck, requests, schedules } = status
  const body = toLines([
    ['Sealed', status.sealed],
    ...freezes.map(
      ({ user, modes, reason }): Row => ['Frozen', `${reason} (${user ? `${user}: ` : ''}${modes.join(', ')})`],
    ),
    ['Workers', `${workers.length}`],
    ['Runs', `${runs.running} running, ${runs.waiting} waiting, ${stuck.length} stuck`],
    ['Open requests', `${requests.length}`],
    ...stuck.slice(0, MAX_STUCK).map(({ id, graph, reason }): Row => ['Stuck', `${id} (${graph}). ${reason}`]),
    ...schedules.map((schedule): Row => ['Schedule', `${schedule.name}, ${nextOf(schedule)}`]),
  ])
  if (status.needsPerson) return { title: 'Something needs you', body }
  if (freezes.length > 0) return { title: 'Trading is frozen', body }
  return { title: workers.length > 0 ? 'All is well' : 'No worker is running', body }
}

function nextOf({ held, overdue, nextAt }: Status['schedules'][number]): string {
  if (held) return 'held'
  if (overdue) return 'overdue'
  return nextAt ? `next at ${toMinute(nextAt)}` : 'with no next time'
}

import type { ScheduleStatus } from '@capstan/core'
import { safeLine } from '../terminal/safe-text.ts'
import { table } from './table.ts'
import { duration, instant } from './units.ts'

/** Schedules as a table, with what holds any of them. Empty for none. */
export function describeSchedules(schedules: readonly ScheduleStatus[], indent = '', now = Date.now()): string {
  if (schedules.length === 0) return ''
  const nameOf = ({ name, user }: ScheduleStatus): string => (user === undefined ? name : `${name} (${user})`)
  const rows = schedules.map((schedule) => [
    nameOf(schedule),
    schedule.graph,
    `${schedule.cron} ${schedule.timeZone}`,
    nextOf(schedule, now),
    schedule.last?.runId ?? '-',
    String(schedule.fired),
    String(schedule.skipped),
  ])
  const holds = schedules.filter(({ held }) => held).map((each) => indent + safeLine(`${nameOf(each)}: ${each.held}`))
  return [table([['NAME', 'GRAPH', 'CRON', 'NEXT', 'LAST RUN', 'FIRED', 'SKIPPED'], ...rows], indent), ...holds].join(
    '\n',
  )
}

function nextOf({ nextAt, held }: ScheduleStatus, now: number): string {
  if (held) return 'held'
  if (!nextAt) return 'never'
  const left = Date.parse(nextAt) - now
  return `${instant(nextAt)} (${left < 0 ? `${duration(-left)} late` : `in ${duration(left)}`})`
}

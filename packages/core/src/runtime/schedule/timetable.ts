import { Cron } from 'croner'
import { CapstanError } from '../../errors/capstan-error.ts'
import { checkOptions } from '../../errors/check-options.ts'
import type { Graph } from '../../graph/graph.ts'
import { checkName, isName } from '../../journal/names.ts'
import type { Catalog } from '../catalog.ts'
import type { Schedule } from './schedule.ts'

const MAX_NAME_CHARS = 100
const MAX_CRON_CHARS = 500
/** Past this many missed times, they are no longer counted one by one. */
export const MAX_COUNTED = 10_000

/** A schedule that has been checked, with its times. All are epoch milliseconds. */
export interface Timetable extends Pick<Schedule, 'name' | 'cron' | 'input' | 'user'> {
  graph: Graph
  timeZone: string
  /** When this runtime learnt of it. A new or changed schedule has missed nothing before then. */
  since: number
  /** Its first time after `time`, or `Infinity`. */
  after(time: number): number
  /** The last of its times after `from` and up to `to`, and how many there are. */
  between(from: number, to: number): { latest: number; count: number }
}

export function toTimetables(schedules: readonly Schedule[], catalog: Catalog, now: number): Timetable[] {
  if (!Array.isArray(schedules)) throw new CapstanError('INVALID_SCHEDULE', '`schedules` must be a list.')
  const names = new Set<string>()
  return schedules.map((schedule) => {
    const timetable = toTimetable(schedule, catalog, now)
    const name = JSON.stringify([timetable.user, timetable.name])
    if (names.has(name)) throw invalid(timetable.name, 'is given twice', 'Rename one.')
    names.add(name)
    return timetable
  })
}

function toTimetable(schedule: Schedule, catalog: Catalog, since: number): Timetable {
  const { name, cron, input, user, timeZone = 'UTC' } = schedule ?? {}
  if (!isName(name) || name.length > MAX_NAME_CHARS) {
    throw new CapstanError('INVALID_SCHEDULE', `A schedule needs a name of 1 to ${MAX_NAME_CHARS} characters.`)
  }
  const known = ['name', 'graph', 'cron', 'timeZone', 'input', 'user']
  checkOptions(schedule, known, { of: `the schedule "${name}"`, code: 'INVALID_SCHEDULE' })
  checkName('user', user)
  const times = parse(name, cron, timeZone)
  const after = (time: number): number => times.nextRun(new Date(time))?.getTime() ?? Infinity
  if (after(since) === Infinity)
    throw invalid(name, `never fires: no date matches "${cron}"`, 'Check its day and month.')

  function between(from: number, to: number): { latest: number; count: number } {
    let latest = from
    let count = 0
    for (let time = after(from); time <= to; time = after(time)) {
      latest = time
      if (++count === MAX_COUNTED) return { latest: lastUpTo(time, to), count }
    }
    return { latest, count }
  }

  function lastUpTo(known: number, to: number): number {
    const justAfter = new Date(Math.floor(to / 1000) * 1000 + 1000)
    return times.previousRuns(1, justAfter)[0]?.getTime() ?? known
  }

  return { name, cron, input, user, timeZone, since, after, between, graph: catalog.graph(schedule.graph, user) }
}

function parse(name: string, cron: string, timeZone: string): Cron {
  try {
    if (timeZone !== 'UTC') new Intl.DateTimeFormat('en', { timeZone })
  } catch {
    const zone = String(timeZone).slice(0, 100)
    throw invalid(name, `has an unknown time zone, "${zone}"`, 'Use an IANA name, such as America/New_York.')
  }
  const hint = 'Write minute, hour, day, month and weekday, such as "0 9 * * MON".'
  // croner reads text with a colon as the date of a single firing.
  if (typeof cron !== 'string' || cron.length > MAX_CRON_CHARS || cron.includes(':')) {
    throw invalid(name, 'has no cron line', hint)
  }
  try {
    // An offset spares each date a trip through Intl.
    const zone = timeZone === 'UTC' ? { utcOffset: 0 } : { timezone: timeZone }
    return new Cron(cron.trim(), { ...zone, mode: '5-or-6-parts' })
  } catch (error) {
    const problem = (error as Error).message.replace(/^CronPattern: |\.$/g, '')
    throw invalid(name, `has a wrong cron line, "${cron}": ${problem}`, hint)
  }
}

const invalid = (name: string, problem: string, hint: string): CapstanError =>
  new CapstanError('INVALID_SCHEDULE', `The schedule "${name}" ${problem}.`, { hint })

import type { Freeze, Health, Status } from '@capstan/core'

type Labels = Record<string, string | undefined>
type Sample = [value: number | boolean, labels?: Labels]

const REQUEST_KINDS = ['approval', 'question', 'unknown-outcome']

/** How a project stands, in Prometheus's text format. */
export function toPrometheus(status: Status, freezes: Freeze[], health: Health): string {
  const { runs, requests, schedules } = status
  const bySchedule = (value: (schedule: Status['schedules'][number]) => Sample[0]): Sample[] =>
    schedules.map((schedule) => [value(schedule), { schedule: schedule.name, user: schedule.user }])
  const byStatus = Object.entries(runs).map(([status, count]): Sample => [count, { status }])
  const byKind = REQUEST_KINDS.map((kind): Sample => [requests.filter((each) => each.kind === kind).length, { kind }])
  const nextFirings = bySchedule(({ nextAt = '' }) => Date.parse(nextAt) / 1000)
  const held = bySchedule(({ held }) => held !== undefined)
  const fired = bySchedule(({ fired }) => fired)
  const skipped = bySchedule(({ skipped }) => skipped)

  return [
    metric('healthy', 'Whether the store takes a write and the worker makes passes.', [[health.ok]]),
    metric('needs_person', 'Whether something waits for a person.', [[status.needsPerson]]),
    metric('workers', 'Live workers.', [[status.workers.length]]),
    metric('runs', 'Unfinished runs.', byStatus),
    metric('stuck_runs', 'Runs that will not go on by themselves.', [[status.stuck.length]]),
    metric('open_requests', 'Requests that wait for a person.', byKind),
    metric('freezes', 'Freezes that hold.', [[freezes.length]]),
    metric('schedule_next_timestamp_seconds', 'When a schedule next fires.', nextFirings),
    metric('schedule_held', 'Whether a schedule waits for a person.', held),
    metric('schedule_fired_total', 'Firings of a schedule.', fired),
    metric('schedule_skipped_total', 'Times of a schedule that were skipped.', skipped),
  ].join('')
}

function metric(name: string, help: string, samples: Sample[]): string {
  const type = name.endsWith('_total') ? 'counter' : 'gauge'
  const lines = samples.map(([value, labels = {}]) => `capstan_${name}${labelText(labels)} ${Number(value)}\n`)
  return `# HELP capstan_${name} ${help}\n# TYPE capstan_${name} ${type}\n${lines.join('')}`
}

function labelText(labels: Labels): string {
  const pairs = Object.entries(labels).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}="${value.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`,
  )
  return pairs.length > 0 ? `{${pairs.join(',')}}` : ''
}

import { CapstanError } from '@capstan/core'

/** Epoch milliseconds as ISO 8601 in UTC. A time that the exchange left out stays missing. */
export function toIso(time: number | undefined): string | undefined {
  const date = new Date(Number(time ?? Number.NaN))
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString()
}

/** An ISO 8601 date or time as epoch milliseconds. Without an offset it is UTC, wherever this runs. */
export function parseTime(text: string, field = 'since'): number {
  const [, day, clock = '00:00', zone = 'Z'] =
    /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? []
  const time = Date.parse(`${day}T${clock}${zone}`)
  // Date.parse reads 30 February as a day in March.
  if (day && time >= 0 && toIso(Date.parse(day))?.startsWith(day)) return time
  throw new CapstanError('INVALID_TIME', `"${field}" is not an ISO 8601 time.`, {
    hint: 'Write it as 2026-01-31 or 2026-01-31T12:00:00Z.',
  })
}

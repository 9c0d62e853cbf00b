import { CapstanError, inertText } from '@capstan/core'
import type { DateTime } from 'luxon'

/** An ISO 8601 time, or now, in a zone. A time with no offset is read in that zone. */
export async function readTime(time: string | undefined, zone: string, now: number): Promise<DateTime<true>> {
  const { DateTime, Info } = await import('luxon')
  // Intl takes these too, and reads BST as Bangladesh and IST as India.
  if (!Info.normalizeZone(zone).isValid || /^(?!UTC|GMT)[A-Z]{3,4}$/i.test(zone)) {
    throw new CapstanError('INVALID_TIME', `"${inertText(zone, 60)}" is not a time zone.`, {
      hint: 'Use an IANA name such as "America/New_York", or "UTC".',
    })
  }
  const moment =
    time === undefined || time === 'now'
      ? DateTime.fromMillis(now, { zone })
      : DateTime.fromISO(time.replace(' ', 'T'), { zone })
  if (moment.isValid) return moment
  throw new CapstanError('INVALID_TIME', `"${inertText(time ?? '', 60)}" is not a valid date or time.`, {
    hint: 'Write it as 2026-03-31 or 2026-03-31T14:30.',
  })
}

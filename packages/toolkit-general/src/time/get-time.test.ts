import { expect, test } from 'vitest'
import { setUp } from '../../test/set-up.ts'

test('with no arguments it is now, in the configured zone', async () => {
  const before = Date.now()
  const { output } = await setUp({ timeZone: 'Asia/Kathmandu' }).call('get_time')
  expect(Date.parse(output.time)).toBeGreaterThanOrEqual(before)
  expect(output.local).toMatch(/\+05:45$/)
})

test.each([
  [
    { time: '2026-07-01 09:00', fromTimeZone: 'America/New_York', timeZone: 'Asia/Tokyo' },
    '2026-07-01T22:00:00+09:00',
    'Wednesday',
  ],
  [{ time: '2026-03-07T12:00', timeZone: 'America/New_York', add: { days: 1 } }, '2026-03-08T12:00:00-04:00', 'Sunday'],
  [{ time: '2026-01-31', add: { months: 1 } }, '2026-02-28T00:00:00+00:00', 'Saturday'],
])('%j is %s', async (args, local, weekday) => {
  expect((await setUp().call('get_time', args)).output).toMatchObject({ local, weekday })
})

test('a day on which the clocks change is a day of 23 hours', async () => {
  const { output } = await setUp().call('get_time_between', {
    from: '2026-03-08',
    to: '2026-03-09',
    timeZone: 'America/New_York',
  })
  expect(output).toEqual({ days: 1, hours: 0, minutes: 0, totalSeconds: 23 * 3600 })
})

test.each([{ timeZone: 'Mars/Olympus' }, { timeZone: 'BST' }, { time: '2026-02-30' }, { time: '03/04/2026' }])(
  '%j is refused',
  async (args) => {
    expect((await setUp().call('get_time', args)).error.code).toBe('INVALID_TIME')
  },
)

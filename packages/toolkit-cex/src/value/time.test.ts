import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseTime } from './time.ts'

const invalid = expect.objectContaining({ code: 'INVALID_TIME' })

test('a time reads back, and is UTC when it names no zone', async () => {
  const holds = (time) => {
    const text = new Date(time).toISOString()
    expect([parseTime(text), parseTime(text.slice(0, -1))]).toEqual([time, time])
  }
  await fc.assert(fc.property(fc.integer({ min: 0, max: 4e12 }), holds), { seed: 1 })
  expect(parseTime('2026-01-01T02:00+02:00')).toBe(parseTime('2026-01-01'))
})

test('anything else is refused', async () => {
  for (const text of ['2026-02-30', '2026-13-01', '01/02/2026', '1767225600000', '2026-01-01T25:00', '1969-01-01']) {
    expect(() => parseTime(text)).toThrow(invalid)
  }
  await fc.assert(
    fc.property(fc.string({ maxLength: 9 }), (text) => void expect(() => parseTime(text)).toThrow(invalid)),
    { seed: 1 },
  )
})

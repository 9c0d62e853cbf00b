import { expect, test } from 'vitest'
import { onGrid } from './on-grid.ts'

test('a gap in the samples keeps its width', () => {
  const slots = onGrid([0, 1, 100].map((hour) => ({ at: hour * 3_600_000, value: hour })))
  const filled = slots.flatMap(({ value }, index) => (value === undefined ? [] : index / (slots.length - 1)))
  expect(filled).toEqual([0, 0.01, 1])
})

test('a clock that was wrong by a century makes no huge chart', () => {
  expect(onGrid([3e12, 0].map((at) => ({ at, value: 1 }))).length).toBeLessThanOrEqual(1001)
})

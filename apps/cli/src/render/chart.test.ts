import { expect, test } from 'vitest'
import { chart } from './chart.ts'

test.each([
  [[100, 90, 67412.5], '67,413', '90'],
  [[0.00001234, 0.00001301], '0.000013010', '0.000012340'],
  [[1, 1], '1', '1'],
  [[0.5], '0.5', '0.5'],
])('%j fits 80 columns, between its high and its low', (values, high, low) => {
  const lines = chart(values, ['then', 'now']).split('\n')
  const labels = lines.slice(0, -1).map((line) => line.trim().split(' ')[0])
  expect([labels[0], labels.at(-1)]).toEqual([high, low])
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80)
  expect(lines.at(-1)).toMatch(/^ +then +now$/)
})

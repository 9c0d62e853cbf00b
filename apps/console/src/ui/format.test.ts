import { expect, test } from 'vitest'
import { countdown, duration, totalUsd, usd } from './format.ts'

test('values add up exactly, and a missing price is not taken for zero', () => {
  const part = (value?: string) => ({ asset: 'X', amount: '1', usd: value })
  expect(totalUsd([part('0.1'), part('0.2')])).toBe('0.3')
  expect(totalUsd([part('0.1'), part()])).toBeUndefined()
})

test('dollars keep every digit, and dust is not shown as nothing', () => {
  expect(['12345678901234567890.12', '0.0001', '0'].map(usd)).toEqual([
    '$12,345,678,901,234,567,890.12',
    '<$0.01',
    '$0.00',
  ])
})

test('times are never rounded up', () => {
  expect([0, 999, 59_999, 3_599_999].map(duration)).toEqual(['<1 ms', '999 ms', '59.9 s', '59 min 59 s'])
  expect(countdown(60_999)).toBe('1:00')
})

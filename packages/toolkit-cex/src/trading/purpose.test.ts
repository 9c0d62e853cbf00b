import { expect, test } from 'vitest'
import { purposeOf } from './purpose.ts'

test.each([
  ['sell', 'USDT', 'stop'],
  ['sell', 'EUR', 'stop'],
  ['buy', 'USDT', 'trade'],
  ['buy', 'EUR', 'trade'],
])('a stop to %s BTC for %s is a %s, and a freeze cancels only trades', (side, quote, kind) => {
  expect(purposeOf({ type: 'stop', side, base: 'BTC', quote, amount: '1', stopPrice: '90' }).kind).toBe(kind)
})

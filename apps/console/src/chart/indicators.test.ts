import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { toIndicators } from './indicators.ts'
import { readCandles } from './read-candles.ts'

const row = (hour: number, close: unknown, closed = true) => {
  return { time: new Date(hour * 3_600_000).toISOString(), open: '1', high: '99', low: '1', close, volume: '2', closed }
}

test('candles are sorted, and malformed and repeated ones dropped', () => {
  const candles = [row(2, '5'), row(1, '4'), row(2, '6'), row(3, null), row(4, 'NaN'), row(5, ''), 'junk']
  expect(readCandles({ candles }).map(({ close }) => close)).toEqual([4, 6])
})

test('a candle that has not closed moves no indicator', () => {
  const closed = Array.from({ length: 20 }, (_, hour) => row(hour, `${hour + 1}`))
  const lines = toIndicators(readCandles({ candles: [...closed, row(20, '90', false)] }))
  expect(lines.sma).toEqual([{ time: 19 * 3600, value: 10.5 }])
  expect(lines).toEqual(toIndicators(readCandles({ candles: closed })))
})

test('whatever a tool returns, only finite prices are drawn', async () => {
  const rows = fc.array(
    fc.oneof(
      fc.jsonValue(),
      fc.tuple(fc.nat(9), fc.jsonValue()).map(([hour, close]) => row(hour, close)),
    ),
  )
  const check = fc.property(rows, (candles) => readCandles({ candles }).every(({ close }) => Number.isFinite(close)))
  await fc.assert(check, { seed: 8 })
})

import { expect, test } from 'vitest'
import { desk, sandboxDesk } from '../../test/desk.ts'
import { standIn } from '../../test/stand-in.ts'
import { closeOf } from './candles.ts'

const HOUR = 3_600_000
const gapsOf = (candles) =>
  new Set(candles.slice(1).map(({ time }, at) => Date.parse(time) - Date.parse(candles[at].time)))

test('the latest candles are paged without a gap, and only the last is unfinished', async () => {
  const { ok } = await sandboxDesk()
  const { candles } = await ok('getCandles', { symbol: 'eth', timeframe: '1d', limit: 2100 })
  expect(candles).toHaveLength(2100)
  expect(gapsOf(candles)).toEqual(new Set([24 * HOUR]))
  expect(candles.filter(({ closed }) => !closed)).toEqual([candles.at(-1)])
})

test('an old start is kept, and a finished last candle is not marked unfinished', async () => {
  const { ok } = await sandboxDesk()
  const { candles } = await ok('getCandles', { symbol: 'eth', timeframe: '1h', since: '2020-03-01', limit: 1500 })
  expect([candles.length, candles[0].time, candles.at(-1).closed]).toEqual([1500, '2020-03-01T00:00:00.000Z', true])
  expect(gapsOf(candles)).toEqual(new Set([HOUR]))
})

test('paging steps over an empty window', async () => {
  const listed = Date.parse('2020-01-01T15:00:00Z')
  const klines = ({ startTime, limit }) =>
    Array.from({ length: Number(limit) }, (_, n) => [Number(startTime) + n * HOUR, '1', '1', '1', '1', '1']).filter(
      ([time]) => time >= listed,
    )
  const { config } = await standIn('binance', { routes: { '/klines': klines } })
  const { ok } = desk({ exchanges: { binance: config } })
  const { candles } = await ok('getCandles', { symbol: 'btc', timeframe: '1h', since: '2020-01-01', limit: 10 })
  expect([candles.length, Date.parse(candles[0].time)]).toEqual([10, listed])
})

test('a monthly candle closes with its own month', () => {
  const close = (start) => new Date(closeOf(Date.parse(start), '1M', 720 * HOUR)).toISOString()
  expect(close('2025-02-01T00:00Z')).toBe('2025-03-01T00:00:00.000Z')
  expect(close('2024-12-31T16:00Z')).toBe('2025-01-31T16:00:00.000Z')
})

test('a wrong timeframe or start gets the fix', async () => {
  const { refusal } = await sandboxDesk()
  expect((await refusal('getCandles', { symbol: 'btc', timeframe: '1hr' })).message).toContain('1h, 2h')
  expect(await refusal('getCandles', { symbol: 'btc', timeframe: '1h', since: 'last week' })).toMatchObject({
    code: 'INVALID_TIME',
  })
})

import { expect, test } from 'vitest'
import { bank } from '../../test/bank.ts'
import { readHistory, recordSample, SAMPLE_EVERY_MS } from './history.ts'

const portfolioAt = (at: number) => ({
  mode: 'paper',
  time: new Date(at).toISOString(),
  valueUsd: '1',
  accounts: [{}],
  positions: [],
})

test('readings that come together make one sample', async () => {
  const { runtime } = bank()
  await Promise.all([0, 1, 2].map((ms) => recordSample(runtime, portfolioAt(1e12 + ms), 'ann')))
  expect(await readHistory(runtime, 'paper', 'ann')).toHaveLength(1)
  expect(await readHistory(runtime, 'live', 'ann')).toEqual([])
})

test('a long history is thinned, and keeps its beginning and its last day whole', async () => {
  const { runtime } = bank()
  const times = Array.from({ length: 1502 }, (_, index) => 1e12 + index * SAMPLE_EVERY_MS)
  for (const at of times) await recordSample(runtime, portfolioAt(at), undefined)
  const kept = (await readHistory(runtime, 'paper', undefined)).map(({ at }) => at)
  expect(kept.length).toBeLessThan(1250)
  expect([kept[0], kept.slice(-289)]).toEqual([times[0], times.slice(-289)])
  expect(Math.max(...kept.slice(1).map((at, index) => at - kept[index]))).toBeLessThanOrEqual(3 * SAMPLE_EVERY_MS)
})

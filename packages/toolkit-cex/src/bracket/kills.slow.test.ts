import { expect, test } from 'vitest'
import { liveMany } from '../../test/bracket-life.ts'

test('killed at any commit, a bracket never oversells, and leaves nothing without a stop or a notice', async () => {
  const { failures, endings } = await liveMany(600, { stride: 5 })
  expect(failures).toEqual([])
  expect(Object.keys(endings).sort()).toEqual(['notice', 'sold', 'stop', 'unfilled', 'watched'])
}, 120_000)

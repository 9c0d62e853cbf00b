import { expect, test } from 'vitest'
import { live, liveMany } from '../../test/bracket-life.ts'

test('killed at any commit, a bracket never oversells, and leaves nothing without a stop or a notice', async () => {
  const { failures, endings } = await liveMany(600, { stride: 5 })
  expect(failures).toEqual([])
  expect(Object.keys(endings).sort()).toEqual(['notice', 'sold', 'stop', 'unfilled', 'watched'])
}, 300_000)

test.each([
  [227, 84],
  [50_117, 76],
])(
  'protect does not count coins that a bracket sold just before a kill (seed %i)',
  async (seed, killAt) => {
    const lives = await Promise.all([-1, 0, 1, 2].map((shift) => live(seed, killAt + shift)))
    expect(lives.flatMap(({ failure }) => failure ?? [])).toEqual([])
  },
  60_000,
)

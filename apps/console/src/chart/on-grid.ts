/** A figure at a moment, in epoch milliseconds. */
export interface Point {
  at: number
  value: number
}

const MAX_SLOTS = 1000
const STEPS = [1, 5, 15, 60, 300, 900, 3600, 14_400, 86_400, 604_800, 2_592_000]

/**
 * Points at even steps of time, in epoch seconds, as the chart gives each point the same width. A step has the last
 * point that falls in it, and no value if none does.
 */
export function onGrid(points: readonly Point[]): { time: number; value?: number }[] {
  const sorted = points.toSorted((a, b) => a.at - b.at)
  const [first, last] = [(sorted[0]?.at ?? 0) / 1000, (sorted.at(-1)?.at ?? 0) / 1000]
  const step = STEPS.find((each) => (last - first) / each < MAX_SLOTS) ?? Math.ceil((last - first) / MAX_SLOTS)
  const values = new Map(sorted.map(({ at, value }) => [Math.floor(at / 1000 / step), value]))
  const start = Math.floor(first / step)
  const length = sorted.length === 0 ? 0 : Math.floor(last / step) - start + 1
  return Array.from({ length }, (_, index) => {
    const [time, value] = [(start + index) * step, values.get(start + index)]
    return value === undefined ? { time } : { time, value }
  })
}

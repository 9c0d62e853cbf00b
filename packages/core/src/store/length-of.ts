import type { Store } from './store.ts'

/** A journal's length, found by bisection so that a long one is not read. */
export async function lengthOf(store: Store, journal: string): Promise<number> {
  const has = async (from: number): Promise<boolean> =>
    (await store.read(journal, { from, limit: 1 })).entries.length > 0
  let low = (await store.read(journal, { limit: 0 })).start
  let high = low
  for (let step = 1; await has(high); step *= 4) [low, high] = [high + 1, high + step]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (await has(middle)) low = middle + 1
    else high = middle
  }
  return low
}

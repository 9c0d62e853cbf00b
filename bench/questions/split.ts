import { hash } from 'node:crypto'

const SEED = 20

/** A seeded third of a list, which was kept aside while the matcher was written, and the rest. */
export function split<Item>(items: readonly Item[]): { heldOut: Item[]; seen: Item[] } {
  const lots = items.map((_, at) => ({ at, lot: hash('sha256', `${SEED} ${at}`) }))
  const drawn = lots.sort((a, b) => (a.lot < b.lot ? -1 : 1)).slice(0, items.length / 3)
  const aside = new Set(drawn.map(({ at }) => at))
  return { heldOut: items.filter((_, at) => aside.has(at)), seen: items.filter((_, at) => !aside.has(at)) }
}

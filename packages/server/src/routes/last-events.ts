import type { Runtime } from '@capstan/core'

interface Wanted {
  user: string | undefined
  count: number
}

/** The `after` that gives a run's last `count` events. It finds the end by halving, and never reads the whole run. */
export async function afterForLast(runtime: Runtime, id: string, { user, count }: Wanted): Promise<number> {
  async function goesOnAfter(after: number): Promise<boolean> {
    for await (const _ of runtime.events(id, { user, after, follow: false })) return true
    return false
  }
  if (!(await goesOnAfter(count))) return 0
  let [inside, end] = [count, count * 2]
  while (await goesOnAfter(end)) [inside, end] = [end, end * 2]
  while (end - inside > 1) {
    const middle = Math.floor((inside + end) / 2)
    if (await goesOnAfter(middle)) inside = middle
    else end = middle
  }
  return end - count
}

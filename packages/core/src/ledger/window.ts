import type { Spend } from '../money/action.ts'
import { type Decimal, decimal } from '../money/decimal.ts'
import { DAY_MS, HOUR_MS, isCounted, type Totals } from '../money/tally.ts'
import { isLive, type StoredEntry } from './entry.ts'

export const KEPT_MS = 31 * DAY_MS

/** The part of a ledger that policies see, with running totals, so that no decision has to add it up. */
export interface Window {
  readonly entries: ReadonlyMap<string, StoredEntry>
  /** Those that hold a reservation, or may have to. */
  readonly live: ReadonlyMap<string, StoredEntry>
  put(entry: StoredEntry, position: number): void
  /** Lets entries age out. Time only goes forward here. */
  advance(now: number): void
  totals(): Totals
  /** The latest action begun after `time`, within the hour, that passes `test`. */
  findRecent(time: number, test: (entry: StoredEntry) => boolean): StoredEntry | undefined
  /** The position from which the journal holds every settled entry that is kept. */
  firstPosition(length: number): number
}

interface Timed<Item> {
  time: number
  item: Item
}

/** Items in order of time, which is nearly the order that they come in. */
function timeline<Item>(onExpiry: (item: Item) => void) {
  let items: Timed<Item>[] = []
  let head = 0
  return {
    add(time: number, item: Item): void {
      let index = items.length
      while (index > head && (items[index - 1] as Timed<Item>).time > time) index--
      items.splice(index, 0, { time, item })
    },
    expire(until: number): void {
      for (let first = items[head]; first && first.time <= until; first = items[++head]) onExpiry(first.item)
      if (head * 2 <= items.length) return
      items = items.slice(head)
      head = 0
    },
    *newestAfter(time: number): Generator<Item> {
      for (let index = items.length - 1; index >= head; index--) {
        const timed = items[index] as Timed<Item>
        if (timed.time <= time) return
        yield timed.item
      }
    },
  }
}

export function createWindow(now: number): Window {
  const entries = new Map<string, StoredEntry>()
  const live = new Map<string, StoredEntry>()
  const positions = new Map<string, number>()
  const charged = new Set<StoredEntry>()
  const begun = new Set<string>()
  const counted = new Set<string>()
  const sums = new Map<string, { asset: string; amount: Decimal; usd: Decimal | undefined }>()
  const aliases: Record<string, string[]> = Object.create(null)

  const day = timeline(release)
  const hour = timeline((key: string) => {
    begun.delete(key)
    counted.delete(key)
  })
  const month = timeline((entry: StoredEntry) => entries.get(entry.key) === entry && forget(entry.key))

  function count({ asset, amount, usd }: Spend, sign: 1 | -1): void {
    const id = `${usd === undefined} ${asset}`
    const before = sums.get(id)
    const plus = (figure: string, total: Decimal | undefined): Decimal =>
      decimal(figure)
        .times(sign)
        .plus(total ?? 0)
    const after = { asset, amount: plus(amount, before?.amount), usd: usd ? plus(usd, before?.usd) : undefined }
    if (after.amount.isZero() && (after.usd?.isZero() ?? true)) sums.delete(id)
    else sums.set(id, after)
  }

  function release(entry: StoredEntry): void {
    if (charged.delete(entry)) for (const spend of entry.spend) count(spend, -1)
  }

  function forget(key: string): void {
    entries.delete(key)
    live.delete(key)
    positions.delete(key)
  }

  function put(entry: StoredEntry, position: number): void {
    const { key, at, startedAt } = entry
    const before = entries.get(key)
    const isReserved = isLive(entry)
    if (before) release(before)
    if (!isReserved && at < now - KEPT_MS) {
      forget(key)
      return
    }

    entries.set(key, entry)
    if (isReserved || entry.unconfirmed) live.set(key, entry)
    else live.delete(key)
    if (startedAt > now - HOUR_MS && !begun.has(key)) {
      begun.add(key)
      if (isCounted(entry)) counted.add(key)
      hour.add(startedAt, key)
    }
    if (isReserved) positions.delete(key)
    else {
      positions.set(key, position)
      month.add(at, entry)
    }
    if (entry.status === 'not-done' || (!isReserved && at <= now - DAY_MS)) return
    charged.add(entry)
    for (const spend of entry.spend) count(spend, 1)
    for (const [asset, names] of Object.entries(entry.aliases ?? {})) {
      aliases[asset] = [...new Set([...(aliases[asset] ?? []), ...names])]
    }
    if (!isReserved) day.add(at, entry)
  }

  return {
    entries,
    live,
    put,
    advance(time) {
      now = Math.max(now, time)
      hour.expire(now - HOUR_MS)
      day.expire(now - DAY_MS)
      month.expire(now - KEPT_MS - 1)
    },
    totals: () => ({
      spent: [...sums.values()].map(({ asset, amount, usd }) => ({ asset, amount: `${amount}`, usd: usd?.toString() })),
      actions: counted.size,
      aliases,
    }),
    findRecent(time, test) {
      for (const key of hour.newestAfter(time)) {
        const entry = entries.get(key)
        if (entry && test(entry)) return entry
      }
      return undefined
    },
    firstPosition: (length) => [...positions.values()].reduce((first, position) => Math.min(first, position), length),
  }
}

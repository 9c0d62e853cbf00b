import { giveWay } from '../store/give-way.ts'
import type { Store } from '../store/store.ts'
import { encode } from '../value/codec.ts'
import { type LedgerRecord, readRecord, type StoredEntry } from './entry.ts'
import type { Positions } from './positions.ts'
import { KEPT_MS } from './window.ts'

const PAGE = 2000

/** A ledger's first `length` entries in short. It spares a new process the whole ledger, and outlives pruning. */
interface Snapshot {
  at: number
  length: number
  /** Where the entries of the last 31 days begin. `live` holds those that may be older. */
  from: number
  live: StoredEntry[]
  positions: Positions
}

const journalOf = (ledger: string): string => `snapshot/${ledger}`

async function readLatest(store: Store, ledger: string): Promise<{ snapshot?: Snapshot; end: number }> {
  const { start, entries } = await store.read(journalOf(ledger))
  const text = entries.at(-1)
  return text === undefined
    ? { end: 0 }
    : { snapshot: readRecord(journalOf(ledger), text), end: start + entries.length }
}

export const loadSnapshot = async (store: Store, ledger: string): Promise<Snapshot | undefined> =>
  (await readLatest(store, ledger)).snapshot

/** Resolves to whether the stored snapshot now covers at least as much as this one. */
export async function saveSnapshot(store: Store, ledger: string, snapshot: Snapshot): Promise<boolean> {
  const journal = journalOf(ledger)
  const { snapshot: stored, end } = await readLatest(store, ledger)
  if (stored && stored.length > snapshot.length) return true
  const appends = [{ journal, at: end, entries: [encode({ type: 'snapshot', ...snapshot })] }]
  return (await store.commit({ appends, trim: end > 0 ? { journal, before: end } : undefined, sync: true })) === 'ok'
}

/** The position of the first entry that is newer than `until`. Undefined if there is nothing before it. */
export async function firstToKeep(
  store: Store,
  ledger: string,
  { length, until }: { length: number; until: number },
): Promise<number | undefined> {
  const timeOf = (text: string): number => readRecord<LedgerRecord>(ledger, text).at
  const [newest] = (await store.read(ledger, { from: Math.max(0, length - 1), limit: 1 })).entries
  if (newest === undefined) return undefined
  // The ledger's own last entry bounds the time, so a prune under a fast clock deletes nothing that counts.
  const horizon = Math.min(until, timeOf(newest) - KEPT_MS)
  for (let from = 0; ; ) {
    const { start, entries } = await store.read(ledger, { from, limit: PAGE })
    const index = entries.findIndex((text) => timeOf(text) >= horizon)
    if (entries.length === 0 || (index === 0 && from === 0)) return undefined
    if (index >= 0) return start + index
    from = start + entries.length
    await giveWay()
  }
}

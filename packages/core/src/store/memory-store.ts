import type { Clock } from '../value/clock.ts'
import { instantCommits } from './instant-commits.ts'
import { compareCodePoints, selectRuns } from './select-runs.ts'
import type { Append, Commit, CommitResult, JournalPage, RunRow, Snapshot, Store } from './store.ts'
import { createWatchers } from './watchers.ts'

/** Options of {@link memoryStore}. */
export interface MemoryStoreOptions {
  /** What leases expire by. Default: the system's clock. */
  clock?: Pick<Clock, 'now'>
}

/**
 * A store that lives and dies with this process. Closing it loses nothing, so a new runtime can take it over.
 *
 * @example
 * const runtime = createRuntime({ store: memoryStore() })
 */
export function memoryStore({ clock = Date }: MemoryStoreOptions = {}): Store {
  const journals = new Map<string, JournalPage>()
  const runs = new Map<string, RunRow>()
  const leases = new Map<string, { owner: string; expiresAt: number }>()
  const watchers = createWatchers()

  function lengthOf(name: string): number {
    const journal = journals.get(name)
    return journal === undefined ? 0 : journal.start + journal.entries.length
  }

  function holderOf(key: string): string | undefined {
    const lease = leases.get(key)
    return lease !== undefined && lease.expiresAt > clock.now() ? lease.owner : undefined
  }

  function append({ journal: name, entries }: Append): void {
    const journal = journals.get(name)
    if (journal !== undefined) for (let at = 0; at < entries.length; at++) journal.entries.push(entries[at] as string)
    else if (entries.length > 0) journals.set(name, { start: 0, entries: [...entries] })
  }

  function trimJournal(name: string, before: number): void {
    const journal = journals.get(name)
    if (journal !== undefined) journal.start += journal.entries.splice(0, before - journal.start).length
  }

  const isOutOfDate = ({ journal, at }: Append): boolean => at !== undefined && at !== lengthOf(journal)

  function announce({ journal, entries }: Append): void {
    if (entries.length > 0) watchers.notify(journal)
  }

  function remove(name: string): void {
    journals.delete(name)
    runs.delete(name)
  }

  function apply({ appends, lease, run, trim, remove: removed }: Commit): CommitResult {
    if (lease !== undefined && leases.get(lease.key)?.owner !== lease.owner) return 'lease-lost'
    if (appends.some(isOutOfDate)) return 'conflict'
    appends.forEach(append)
    if (run !== undefined) runs.set(run.key, { ...run })
    if (trim !== undefined) trimJournal(trim.journal, trim.before)
    removed?.forEach(remove)
    if (lease?.release) leases.delete(lease.key)
    appends.forEach(announce)
    return 'ok'
  }

  const commit: Store['commit'] = async (changes) => apply(changes)
  instantCommits.set(commit, apply)

  return {
    durable: false,
    commit,
    watch: watchers.add,
    now: async () => clock.now(),
    ...readsOf(journals, runs),
    snapshot: (use) => use(readsOf(structuredClone(journals), new Map(runs))),
    async getRun(key) {
      const row = runs.get(key)
      return row && { ...row }
    },
    async acquire(key, { owner, ttlMs, replace }) {
      const holder = holderOf(key)
      if (holder !== undefined && holder !== replace) return false
      leases.set(key, { owner, expiresAt: clock.now() + ttlMs })
      return true
    },
    async renew(key, { owner, ttlMs }) {
      const lease = leases.get(key)
      if (lease?.owner !== owner) return false
      lease.expiresAt = clock.now() + ttlMs
      return true
    },
    holder: async (key) => holderOf(key),
    async close() {},
  }
}

function readsOf(journals: ReadonlyMap<string, JournalPage>, runs: ReadonlyMap<string, RunRow>): Snapshot {
  return {
    async read(name, { from = 0, limit = Infinity } = {}) {
      const journal = journals.get(name)
      if (journal === undefined) return { start: from, entries: [] }
      const skip = Math.max(0, from - journal.start)
      return { start: journal.start + skip, entries: journal.entries.slice(skip, skip + limit) }
    },
    journals: async (prefix) => [...journals.keys()].filter((name) => name.startsWith(prefix)).sort(compareCodePoints),
    listRuns: async (query) => selectRuns(runs.values(), query),
  }
}

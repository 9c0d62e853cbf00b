import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CapstanError } from '../../errors/capstan-error.ts'
import type { Snapshot, Store } from '../store.ts'
import { createWatchers } from '../watchers.ts'
import { applyCommit } from './apply-commit.ts'
import { type Connection, openConnection } from './connection.ts'
import { listJournals, readJournal } from './journals.ts'
import { pollChanges } from './poll-changes.ts'
import { getRun, listRuns } from './runs.ts'
import { toStoreError } from './store-error.ts'

/** Options of {@link sqliteStore}. */
export interface SqliteStoreOptions {
  /** How long to wait for another process's write before failing with `STORE_BUSY`. Default 30 seconds. */
  busyTimeoutMs?: number
}

const ACQUIRE = `
  INSERT INTO leases VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET owner = excluded.owner, expires_at = excluded.expires_at
  WHERE expires_at <= ? OR owner = ?`

/**
 * A durable store in one file, which any number of processes on one machine may share. The file and its folder are made
 * at first use, for their owner's eyes only. Keep it on a local disk: SQLite's log does not work over a network.
 * Pruning frees space for reuse, and `sqlite3 FILE VACUUM` shrinks the file.
 *
 * @example
 * const runtime = createRuntime({ store: sqliteStore('data/bot.db') })
 */
export function sqliteStore(path: string, { busyTimeoutMs = 30_000 }: SqliteStoreOptions = {}): Store {
  if (typeof path !== 'string' || path === '' || path === ':memory:') {
    throw new CapstanError('STORE_CANNOT_OPEN', 'sqliteStore needs the path of a file.', {
      hint: 'Pass one such as "agent.db", or use memoryStore() to keep nothing.',
    })
  }
  const file = resolve(path)
  const watchers = createWatchers()
  const poller = pollChanges(connect, watchers)
  let connection: Connection | undefined

  function connect(): Connection {
    if (connection === undefined) {
      connection = openConnection(file)
      poller.start()
    }
    return connection
  }

  async function use<Result>(work: (connection: Connection) => Result): Promise<Result> {
    let deadline: number | undefined
    for (;;) {
      try {
        return work(connect())
      } catch (cause) {
        const error = toStoreError(cause, file)
        deadline ??= performance.now() + busyTimeoutMs
        if (error.code !== 'STORE_BUSY' || performance.now() >= deadline) throw error
        await sleep(Math.random() * 20)
      }
    }
  }

  function changesOneRow(text: string, values: () => (string | number | null)[]): Promise<boolean> {
    return use(({ sql, transaction }) => transaction(false, () => sql(text).run(...values()).changes === 1))
  }

  return {
    durable: true,
    now: async () => Date.now(),
    ...readsOf(use),
    async snapshot(read) {
      const frozen = await use(() => openConnection(file))
      const useFrozen: Use = (work) => use(() => work(frozen))
      try {
        frozen.sql('BEGIN').run()
        // The instant is that of the first read.
        await useFrozen((open) => getRun(open, ''))
        return await read(readsOf(useFrozen))
      } finally {
        frozen.close()
      }
    },
    commit: (commit) =>
      use((open) => {
        const result = open.transaction(commit.sync === true, () => applyCommit(open, commit))
        if (result !== 'ok') return result
        if (commit.erase) open.emptyLog()
        for (const { journal, entries } of commit.appends) if (entries.length > 0) watchers.notify(journal)
        return result
      }),
    getRun: (key) => use((open) => getRun(open, key)),
    acquire: (key, { owner, ttlMs, replace }) =>
      changesOneRow(ACQUIRE, () => [key, owner, Date.now() + ttlMs, Date.now(), replace ?? null]),
    renew: (key, { owner, ttlMs }) =>
      changesOneRow('UPDATE leases SET expires_at = ? WHERE key = ? AND owner = ?', () => [
        Date.now() + ttlMs,
        key,
        owner,
      ]),
    holder: (key) =>
      use(({ sql }) => {
        const lease = sql('SELECT owner FROM leases WHERE key = ? AND expires_at > ?').get(key, Date.now())
        return lease?.owner as string | undefined
      }),
    watch(journal, listener) {
      const unwatch = watchers.add(journal, listener)
      poller.start()
      return unwatch
    },
    async close() {
      poller.stop()
      connection?.close()
      connection = undefined
    },
  }
}

type Use = <Result>(work: (connection: Connection) => Result) => Promise<Result>

function readsOf(use: Use): Snapshot {
  return {
    read: (journal, { from = 0, limit = Infinity } = {}) => use((open) => readJournal(open, journal, from, limit)),
    journals: (prefix) => use((open) => listJournals(open, prefix)),
    listRuns: (query) => use((open) => listRuns(open, query)),
  }
}

import { CapstanError, checkOptions, type Store } from '@capstan/core'
import type { Pool, QueryResultRow } from 'pg'
import { type Changes, createChanges } from './changes.ts'
import { dropOldReceipts, RECEIPT_LIFE_MS, SYNCED, sendCommit } from './commit.ts'
import { type Database, openDatabase } from './database.ts'
import { toRunRow } from './list-runs.ts'
import { createReads, type Reads } from './reads.ts'
import { NOW } from './schema.ts'
import { readSnapshot } from './snapshot.ts'
import { parseTarget } from './target.ts'

/** Options of {@link postgresStore}. */
interface PostgresStoreOptions {
  /** The schema that holds the tables; it is made if missing. Two schemas are two stores. Default: the URL's `?schema=`, or `capstan`. */
  schema?: string
  /** The most connections to open from a URL, besides one for watchers. Default 10. */
  poolSize?: number
  /** How long an operation waits for a server that went away. Default 30 seconds; at most 30 minutes. */
  outageMs?: number
  /** How often watchers check for an append whose notification was lost. Default 1 second. */
  pollMs?: number
}

const RECEIPT_SWEEP_MS = 60_000

/**
 * A durable store that many machines can share. It connects, and makes or upgrades its tables, at first use. A pool
 * that you pass stays yours: closing the store does not end it.
 *
 * The database must exist, use UTF8 and have `read committed` isolation. Once the schema is current, a user needs only
 * to read and write its tables. Another machine is reached over verified TLS, unless the URL says `?sslmode=disable`;
 * `?sslrootcert=FILE` trusts a private authority.
 *
 * A commit is one statement, and is done once the disk and any synchronous standby have it. If its reply is lost, the
 * store asks for its receipt, and past `outageMs` throws `STORE_COMMIT_UNKNOWN`. Leases use the database's clock.
 * Deleted rows stay in Postgres's files until `VACUUM FULL`, and in its log and backups until those expire.
 *
 * @example
 * createRuntime({ store: postgresStore('postgres://capstan@db.internal/capstan') })
 */
export function postgresStore(urlOrPool: string | Pool, options: PostgresStoreOptions = {}): Store {
  checkOptions(options, ['schema', 'poolSize', 'outageMs', 'pollMs'], { of: 'postgresStore' })
  const { schema, poolSize = 10, outageMs = 30_000, pollMs = 1000 } = options
  if (!(poolSize >= 1 && pollMs >= 1 && outageMs >= 0 && outageMs <= RECEIPT_LIFE_MS / 2)) {
    throw new CapstanError('INVALID_OPTION', 'An option of postgresStore is out of range.', {
      hint: `poolSize and pollMs must be at least 1, and outageMs from 0 to ${RECEIPT_LIFE_MS / 2}.`,
    })
  }
  const target = parseTarget(urlOrPool, schema)
  const s = `"${target.schema}"`
  let session: { database: Database; changes: Changes } | undefined
  let sweptAt = 0

  function open(): { database: Database; changes: Changes } {
    if (session === undefined) {
      const database = openDatabase(target, { outageMs, poolSize })
      session = { database, changes: createChanges(database, target.schema, pollMs) }
    }
    return session
  }

  function select<Row extends QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    const { database } = open()
    return database.persist(() => database.query<Row>(text, values))
  }

  const reads = {
    ...createReads(s, select),
    snapshot: <Result>(use: (frozen: Reads) => Promise<Result>) => readSnapshot(open().database, target.label, use),
  }

  return {
    durable: true,
    ...reads,
    now: async () => (await select(`SELECT ${NOW} AS now`))[0]?.now,
    async commit(commit) {
      const { database, changes } = open()
      const result = await sendCommit(database, commit)
      if (result !== 'ok' || database !== session?.database) return result
      for (const { journal, entries } of commit.appends) if (entries.length > 0) changes.announce(journal)
      if (Date.now() - sweptAt > RECEIPT_SWEEP_MS) {
        sweptAt = Date.now()
        // Housekeeping: what one pass fails to drop, the next does.
        dropOldReceipts(database).catch(() => undefined)
      }
      return result
    },
    getRun: async (key) => (await select(`SELECT * FROM ${s}.runs WHERE key = $1`, [key])).map(toRunRow)[0],
    acquire(key, { owner, ttlMs, replace }) {
      const { database } = open()
      return database.persist(async (repeat) => {
        // After a lost reply the lease may be ours already.
        const taken = await database.query(
          `INSERT INTO ${s}.leases AS old VALUES ($1, $2, ${NOW} + $3) ON CONFLICT (key)
           DO UPDATE SET owner = $2, expires_at = ${NOW} + $3
           WHERE old.expires_at <= ${NOW} OR old.owner = $4 OR ($5 AND old.owner = $2) RETURNING ${SYNCED}`,
          [key, owner, ttlMs, replace, repeat],
        )
        return taken.length === 1
      })
    },
    async renew(key, { owner, ttlMs }) {
      const text = `UPDATE ${s}.leases SET expires_at = ${NOW} + $3 WHERE key = $1 AND owner = $2 RETURNING 1`
      return (await select(text, [key, owner, ttlMs])).length === 1
    },
    holder: async (key) =>
      (await select(`SELECT owner FROM ${s}.leases WHERE key = $1 AND expires_at > ${NOW}`, [key]))[0]?.owner,
    watch: (journal, listener) => open().changes.watch(journal, listener),
    async close() {
      const closing = session
      session = undefined
      await closing?.changes.close()
      await closing?.database.close()
    },
  }
}

import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { CapstanError } from '../../errors/capstan-error.ts'
import { APPLICATION_ID, FORMAT_VERSION, SCHEMA } from './schema.ts'
import { notAStore } from './store-error.ts'

const SMALLEST_DATABASE_BYTES = 512
// SQLite's own wait blocks the event loop, so it is short. The store waits out the rest on timers.
const BLOCKING_WAIT_MS = 20
const FIRST_MENDED_PATCH: Record<number, number> = { 44: 6, 50: 7, 51: 3 }
const KEPT_LOG_BYTES = 8 * 2 ** 20

/** Opens a store's file, making it if need be. A file that is something else, or newer, is refused and not written. */
export function openDatabase(path: string): DatabaseSync {
  refuseOldSqlite(process.versions.sqlite)
  ensureFile(path)
  // Closing a writable connection folds a leftover log into the file, so look first through one that cannot.
  if (existsSync(`${path}-wal`)) {
    const reader = connect(path, true)
    try {
      formatOf(reader, path)
    } finally {
      reader.close()
    }
  }
  const database = connect(path, false)
  try {
    const format = formatOf(database, path)
    // Only macOS needs fullfsync: a plain fsync there stops at the drive's cache.
    database.exec(
      `PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = ${KEPT_LOG_BYTES}`,
    )
    if (format < FORMAT_VERSION) {
      database.exec('BEGIN IMMEDIATE')
      database.exec(formatOf(database, path) === 0 ? SCHEMA : `PRAGMA user_version = ${FORMAT_VERSION}`)
      database.exec('COMMIT')
    }
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

/** Before 3.51.3, connections that share a log can lose a commit (sqlite.org/wal.html#walresetbug). */
export function refuseOldSqlite(version = '0'): void {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number)
  if (major > 3 || minor > 51 || patch >= (FIRST_MENDED_PATCH[minor] ?? Infinity)) return
  const problem = `Node ${process.versions.node} has SQLite ${version}, which can lose a commit when processes share a file.`
  throw new CapstanError('STORE_CANNOT_OPEN', problem, {
    hint: 'Use Node 22.22.3, 24.15 or a later one of their lines.',
  })
}

function connect(path: string, readOnly: boolean): DatabaseSync {
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
  const database = new DatabaseSync(path, { readOnly })
  database.exec(`PRAGMA busy_timeout = ${BLOCKING_WAIT_MS}`)
  return database
}

// A file that exists is never opened here: closing any descriptor of it would drop this process's SQLite locks.
function ensureFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (stats !== undefined) {
    if (!stats.isFile() || (stats.size > 0 && stats.size < SMALLEST_DATABASE_BYTES)) throw notAStore(path)
    return
  }
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    closeSync(openSync(path, 'wx', 0o600))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  }
}

/** A store's format, or 0 for an empty database. Anything else throws. */
function formatOf(database: DatabaseSync, path: string): number {
  const { application, version, objects } = database
    .prepare(
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as { application: number; version: number; objects: number }
  if (application === 0 && version === 0 && objects === 0) return 0
  if (application !== APPLICATION_ID) throw notAStore(path)
  if (version <= FORMAT_VERSION) return version
  throw new CapstanError(
    'STORE_TOO_NEW',
    `The file ${path} has store format ${version}, and this version of Capstan reads up to ${FORMAT_VERSION}.`,
    { hint: 'It was left untouched. Upgrade Capstan.' },
  )
}

import type { StatementSync } from 'node:sqlite'
import { openDatabase } from './open-database.ts'

/** An open store file. */
export interface Connection {
  /** A statement, prepared once. */
  sql(text: string): StatementSync
  /** Runs `work` holding the write lock, all or nothing. With `sync`, it is on the disk before this returns. */
  transaction<Result>(sync: boolean, work: () => Result): Result
  /** Moves the log into the file, so that it keeps no deleted text. A reader or a full disk puts that off. */
  emptyLog(): void
  close(): void
}

export function openConnection(path: string): Connection {
  const database = openDatabase(path)
  const statements = new Map<string, StatementSync>()
  let syncing: boolean | undefined

  function sql(text: string): StatementSync {
    let statement = statements.get(text)
    if (statement === undefined) {
      statement = database.prepare(text)
      statements.set(text, statement)
    }
    return statement
  }

  return {
    sql,
    transaction(sync, work) {
      if (sync !== syncing) database.exec(`PRAGMA synchronous = ${sync ? 'FULL' : 'NORMAL'}`)
      syncing = sync
      sql('BEGIN IMMEDIATE').run()
      try {
        const result = work()
        sql('COMMIT').run()
        return result
      } catch (error) {
        try {
          database.exec('ROLLBACK')
        } catch {
          // After some failures, a full disk among them, SQLite has already rolled back.
        }
        throw error
      }
    },
    emptyLog() {
      try {
        database.exec('PRAGMA wal_checkpoint(TRUNCATE)')
      } catch {
        // The commit before it stands, and must not be reported as failed.
      }
    },
    close: () => database.close(),
  }
}

import type { Commit, CommitResult } from '../store.ts'
import type { Connection } from './connection.ts'
import { appendEntries, findJournal, removeJournal, trimJournal } from './journals.ts'
import { putRun } from './runs.ts'

/** Makes every check of a commit, then its changes. The caller holds the write lock. */
export function applyCommit(connection: Connection, { appends, lease, run, trim, remove }: Commit): CommitResult {
  const { sql } = connection
  if (lease && sql('SELECT owner FROM leases WHERE key = ?').get(lease.key)?.owner !== lease.owner) return 'lease-lost'
  const extents = appends.map(({ journal }) => findJournal(connection, journal))
  if (appends.some(({ at }, index) => at !== undefined && at !== (extents[index]?.length ?? 0))) return 'conflict'
  for (const [index, { journal, entries }] of appends.entries()) {
    appendEntries(connection, journal, extents[index], entries)
  }
  if (run) putRun(connection, run)
  if (trim) trimJournal(connection, trim.journal, trim.before)
  for (const name of remove ?? []) {
    removeJournal(connection, name)
    sql('DELETE FROM runs WHERE key = ?').run(name)
  }
  if (lease?.release) sql('DELETE FROM leases WHERE key = ?').run(lease.key)
  return 'ok'
}

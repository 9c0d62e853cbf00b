import type { RunQuery, RunRow } from '../store.ts'
import type { Connection } from './connection.ts'

const COLUMNS = `key, id, user, thread, graph, version, status, asking, wake_at AS wakeAt, read_from AS "from",
  created_at AS createdAt, updated_at AS updatedAt`

// Setting only the columns that change in a run's life leaves the pages of most indexes unwritten.
const UPDATE = `
  UPDATE runs SET status = ?, asking = ?, wake_at = ?, read_from = ?, updated_at = ?
  WHERE key = ? AND id = ? AND user IS ? AND thread IS ? AND graph = ? AND version = ? AND created_at = ?`

const REPLACE = `
  REPLACE INTO runs (status, asking, wake_at, read_from, updated_at, key, id, user, thread, graph, version, created_at)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`

export function putRun({ sql }: Connection, run: RunRow): void {
  const { key, id, user = null, thread = null, graph, version, status, asking, wakeAt = null, from } = run
  const changing = [status, Number(asking), wakeAt, from, run.updatedAt]
  const fixed = [key, id, user, thread, graph, version, run.createdAt]
  if (sql(UPDATE).run(...changing, ...fixed).changes === 0) sql(REPLACE).run(...changing, ...fixed)
}

export function getRun({ sql }: Connection, key: string): RunRow | undefined {
  const row = sql(`SELECT ${COLUMNS} FROM runs WHERE key = ?`).get(key)
  return row && toRunRow(row)
}

export function listRuns({ sql }: Connection, query: RunQuery): RunRow[] {
  const conditions = [query.asking ? 'asking' : 'TRUE']
  const values: (string | number)[] = []
  function where(condition: string, value: string | number | undefined, ...more: string[]): void {
    if (value === undefined) return
    conditions.push(condition)
    values.push(value, ...more)
  }
  where('id = ?', query.id)
  where('user = ?', query.user)
  where('thread = ?', query.thread)
  where('graph = ?', query.graph)
  where('status IN (SELECT value FROM json_each(?))', query.status && JSON.stringify(query.status))
  where('wake_at <= ?', query.dueBy)
  where('updated_at < ?', query.updatedBefore)
  if (query.after) where('(created_at, key) < (?, ?)', query.after.createdAt, query.after.key)
  return sql(
    `SELECT ${COLUMNS} FROM runs INDEXED BY ${narrowestIndex(query)} WHERE ${conditions.join(' AND ')}
     ORDER BY created_at DESC, key DESC LIMIT ?`,
  )
    .all(...values, Math.min(query.limit ?? Infinity, Number.MAX_SAFE_INTEGER))
    .map(toRunRow)
}

// Left to itself the planner avoids the sort, and walks every run ever made to find the few that are due.
function narrowestIndex(query: RunQuery): string {
  if (query.id !== undefined) return 'runs_by_id'
  if (query.dueBy !== undefined) return 'runs_due'
  if (query.asking) return 'runs_asking'
  if (query.thread !== undefined) return 'runs_by_thread'
  return query.user === undefined ? 'runs_by_age' : 'runs_by_user'
}

function toRunRow({ user, thread, wakeAt, asking, ...rest }: Record<string, unknown>): RunRow {
  return {
    ...rest,
    ...(user !== null && { user }),
    ...(thread !== null && { thread }),
    ...(wakeAt !== null && { wakeAt }),
    asking: asking === 1,
  } as RunRow
}

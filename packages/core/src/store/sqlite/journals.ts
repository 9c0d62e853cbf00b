import type { JournalPage } from '../store.ts'
import type { Connection } from './connection.ts'

/** Where a journal is kept, and how far it reaches. */
export interface Extent {
  id: number
  start: number
  length: number
}

const LAST_POSITION = 2 ** 32 - 1

const FIND = `
  SELECT id, start, coalesce((
    SELECT (e.id & ${LAST_POSITION}) + 1 FROM entries e
    WHERE e.id BETWEEN j.id << 32 AND j.id << 32 | ${LAST_POSITION} ORDER BY e.id DESC LIMIT 1
  ), start) AS length FROM journals j WHERE name = ?`

// One statement, so that a trim by another process cannot come between finding the journal and reading it.
const READ = `
  SELECT start, text FROM journals j
  LEFT JOIN entries e ON e.id BETWEEN j.id << 32 | ? AND j.id << 32 | ${LAST_POSITION}
  WHERE name = ? ORDER BY e.id LIMIT ?`

const DROP_ENTRIES = 'DELETE FROM entries WHERE id BETWEEN ? << 32 AND ? << 32 | ?'

export function findJournal({ sql }: Connection, name: string): Extent | undefined {
  return sql(FIND).get(name) as Extent | undefined
}

export function readJournal({ sql }: Connection, name: string, from: number, limit: number): JournalPage {
  const most = Math.min(Math.max(limit, 1), LAST_POSITION)
  const rows = sql(READ).all(Math.min(from, LAST_POSITION), name, most) as { start: number; text: string | null }[]
  const empty = limit === 0 || rows[0]?.text === null
  return { start: Math.max(from, rows[0]?.start ?? 0), entries: empty ? [] : rows.map((row) => row.text as string) }
}

export function listJournals({ sql }: Connection, prefix: string): string[] {
  // No UTF-8 text holds the byte FF, so it bounds every name with the prefix.
  return sql(`SELECT name FROM journals WHERE name >= ? AND name < ? || CAST(x'ff' AS TEXT) ORDER BY name`)
    .all(prefix, prefix)
    .map((row) => row.name as string)
}

export function appendEntries(
  { sql }: Connection,
  name: string,
  extent: Extent | undefined,
  entries: readonly string[],
): void {
  if (entries.length === 0) return
  let position = extent?.length ?? 0
  if (position + entries.length > LAST_POSITION) throw new RangeError(`journal ${name} has reached its last position`)
  const id = extent?.id ?? sql('INSERT INTO journals (name) VALUES (?)').run(name).lastInsertRowid
  const insert = sql('INSERT INTO entries VALUES (? << 32 | ?, ?)')
  for (const entry of entries) insert.run(id, position++, entry)
}

export function trimJournal(connection: Connection, name: string, before: number): void {
  const extent = findJournal(connection, name)
  if (extent === undefined || before <= extent.start) return
  const start = Math.min(before, extent.length)
  connection.sql(DROP_ENTRIES).run(extent.id, extent.id, start - 1)
  connection.sql('UPDATE journals SET start = ? WHERE id = ?').run(start, extent.id)
}

export function removeJournal(connection: Connection, name: string): void {
  const extent = findJournal(connection, name)
  if (extent === undefined) return
  connection.sql(DROP_ENTRIES).run(extent.id, extent.id, LAST_POSITION)
  connection.sql('DELETE FROM journals WHERE id = ?').run(extent.id)
}

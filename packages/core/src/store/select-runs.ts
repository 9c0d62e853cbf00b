import type { RunQuery, RunRow } from './store.ts'

/** Orders text by code point, as databases order UTF-8. JavaScript's own order is by UTF-16 unit. */
export function compareCodePoints(a: string, b: string): number {
  let index = 0
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1)
}

/** Copies of the rows that a query asks for, newest first. */
export function selectRuns(rows: Iterable<RunRow>, query: RunQuery): RunRow[] {
  const found: RunRow[] = []
  for (const row of rows) if (matches(row, query)) found.push(row)
  return found
    .sort(newestFirst)
    .slice(0, query.limit)
    .map((row) => ({ ...row }))
}

type Place = Pick<RunRow, 'createdAt' | 'key'>

function newestFirst(a: Place, b: Place): number {
  return b.createdAt - a.createdAt || compareCodePoints(b.key, a.key)
}

function matches(row: RunRow, query: RunQuery): boolean {
  return (
    (query.id === undefined || row.id === query.id) &&
    (query.user === undefined || row.user === query.user) &&
    (query.thread === undefined || row.thread === query.thread) &&
    (query.graph === undefined || row.graph === query.graph) &&
    (query.status === undefined || query.status.includes(row.status)) &&
    (query.asking === undefined || row.asking) &&
    (query.dueBy === undefined || (row.wakeAt !== undefined && row.wakeAt <= query.dueBy)) &&
    (query.updatedBefore === undefined || row.updatedAt < query.updatedBefore) &&
    (query.after === undefined || newestFirst(query.after, row) < 0)
  )
}

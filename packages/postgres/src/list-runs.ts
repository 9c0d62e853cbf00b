import type { RunQuery, RunRow } from '@capstan/core'

/** The statement that lists runs. Every value is a parameter. */
export function listRunsStatement(s: string, query: RunQuery): [text: string, values: unknown[]] {
  const conditions = [query.asking ? 'asking' : 'TRUE']
  const values: unknown[] = []
  const bind = (value: unknown): string => `$${values.push(value)}`
  for (const column of ['id', 'user', 'thread', 'graph'] as const) {
    if (query[column] !== undefined) conditions.push(`"${column}" = ${bind(query[column])}`)
  }
  if (query.status) conditions.push(`status = ANY(${bind(query.status)})`)
  if (query.dueBy !== undefined) conditions.push(`"wakeAt" <= ${bind(query.dueBy)}`)
  if (query.updatedBefore !== undefined) conditions.push(`"updatedAt" < ${bind(query.updatedBefore)}`)
  if (query.after) conditions.push(`("createdAt", key) < (${bind(query.after.createdAt)}, ${bind(query.after.key)})`)
  const limit = bind(Number.isFinite(query.limit) ? query.limit : null)
  const where = conditions.join(' AND ')
  return [`SELECT * FROM ${s}.runs WHERE ${where} ORDER BY "createdAt" DESC, key DESC LIMIT ${limit}`, values]
}

export function toRunRow(row: object): RunRow {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as unknown as RunRow
}

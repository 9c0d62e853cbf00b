import type { Store } from '@capstan/core'
import type { Database } from './database.ts'
import { listRunsStatement, toRunRow } from './list-runs.ts'

/** The part of a store that a copy reads. */
export type Reads = Pick<Store, 'read' | 'journals' | 'listRuns'>

export function createReads(s: string, select: Database['query']): Reads {
  return {
    async read(journal, { from = 0, limit } = {}) {
      const [page] = await select<{ start: number; entries: string[] | null }>(
        `SELECT start::float8, (SELECT json_agg(text ORDER BY position) FROM (
           SELECT text, position FROM ${s}.entries WHERE journal = j.id AND position >= $2 ORDER BY position LIMIT $3
         ) page) AS entries FROM ${s}.journals j WHERE name = $1`,
        [journal, from, Number.isFinite(limit) ? limit : null],
      )
      return { start: Math.max(from, page?.start ?? 0), entries: page?.entries ?? [] }
    },
    async journals(prefix) {
      const pattern = `${prefix.replace(/[\\%_]/g, '\\$&')}%`
      const rows = await select(`SELECT name FROM ${s}.journals WHERE name LIKE $1 ORDER BY name`, [pattern])
      return rows.map((row) => row.name)
    },
    listRuns: async (query) => (await select(...listRunsStatement(s, query))).map(toRunRow),
  }
}

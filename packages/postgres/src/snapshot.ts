import type { Database } from './database.ts'
import { createReads, type Reads } from './reads.ts'
import { toStoreError } from './store-error.ts'

/** Lets `use` read the store as it stood at one instant, while others go on writing. */
export async function readSnapshot<Result>(
  database: Database,
  label: string,
  use: (frozen: Reads) => Promise<Result>,
): Promise<Result> {
  const fail = (error: unknown): never => {
    throw toStoreError(error, label)
  }
  const pool = await database.pool()
  const client = await pool.connect().catch(fail)
  // A broken connection rejects the next query.
  client.on('error', () => {})
  let last: Promise<unknown> = Promise.resolve()
  const select: Database['query'] = (text, values) => {
    // The driver wants one query at a time on a connection.
    const rows = last.then(() => client.query(text, values)).then((result) => result.rows, fail)
    last = rows
    return rows
  }
  try {
    // The instant is that of the first query.
    await select('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1')
    return await use(createReads(database.s, select))
  } finally {
    // Closing the connection ends its transaction.
    client.release(true)
  }
}

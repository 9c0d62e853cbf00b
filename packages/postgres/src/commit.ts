import { CapstanError, type Commit, type CommitResult } from '@capstan/core'
import type { Database } from './database.ts'

/** Receipts outlive any attempt to read them: a commit stops asking after half of this. */
export const RECEIPT_LIFE_MS = 3_600_000

/** Makes a commit. When the reply is lost, asking again under the same id reads what became of the first attempt. */
export async function sendCommit(database: Database, commit: Commit): Promise<CommitResult> {
  const values = [crypto.randomUUID(), JSON.stringify(commit)]
  let unanswered = false
  try {
    return await database.persist(async (repeat) => {
      await database.pool()
      unanswered = repeat
      try {
        const text = `SELECT ${database.s}.apply_commit($1, $2) AS result`
        const [row] = await database.query<{ result: CommitResult }>(text, values)
        return row?.result as CommitResult
      } catch (error) {
        unanswered ||= (error as CapstanError).code === 'STORE_UNAVAILABLE'
        throw error
      }
    })
  } catch (cause) {
    if (!unanswered) throw cause
    throw new CapstanError('STORE_COMMIT_UNKNOWN', `A commit went unanswered: ${(cause as Error).message}`, {
      hint: 'It was made whole or not at all. The run goes on from its journal when the server is back.',
      cause,
      retryable: true,
    })
  }
}

export async function dropOldReceipts({ s, query }: Database): Promise<void> {
  await query(
    `DELETE FROM ${s}.receipts WHERE id IN (
       SELECT id FROM ${s}.receipts WHERE made_at < now() - $1 * interval '1 ms' LIMIT 200000 FOR UPDATE SKIP LOCKED)`,
    [RECEIPT_LIFE_MS],
  )
}

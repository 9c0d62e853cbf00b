import { CapstanError, type Commit, type CommitResult } from '@capstan/core'
import type { Database } from './database.ts'

/** Receipts outlive any attempt to read them: a commit stops asking after half of this. */
export const RECEIPT_LIFE_MS = 3_600_000

/** Makes its statement wait for the disk and for any synchronous standby, whatever the server is set to. */
export const SYNCED = `set_config('synchronous_commit',
  CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, true)`

/** Makes a commit. When the reply is lost, asking again under the same id reads what became of the first attempt. */
export async function sendCommit(database: Database, commit: Commit): Promise<CommitResult> {
  const id = crypto.randomUUID()
  const values = [id, JSON.stringify(commit)]
  let unanswered = false
  try {
    return await database.persist(async (repeat) => {
      await database.pool()
      unanswered = repeat
      try {
        const text = `SELECT ${database.s}.apply_commit($1, $2) AS result, ${SYNCED}`
        const [row] = await database.query<{ result: CommitResult }>(text, values)
        if (repeat) await awaitStandby(database, id)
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

/** A receipt shows only that the primary has a commit. A later write is confirmed once the standby has both. */
async function awaitStandby({ s, query }: Database, receipt: string): Promise<void> {
  await query(`UPDATE ${s}.receipts SET made_at = now() WHERE id = $1 RETURNING ${SYNCED}`, [receipt])
}

export async function dropOldReceipts({ s, query }: Database): Promise<void> {
  await query(
    `DELETE FROM ${s}.receipts WHERE id IN (
       SELECT id FROM ${s}.receipts WHERE made_at < now() - $1 * interval '1 ms' LIMIT 200000 FOR UPDATE SKIP LOCKED)`,
    [RECEIPT_LIFE_MS],
  )
}

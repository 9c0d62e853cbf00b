import type { Pool, QueryResultRow } from 'pg'

const QUERY_TIMEOUT_MS = 30_000

/** As `pool.query`, but fails when the wait for a standby was cancelled, which Postgres reports as success with a warning. */
export async function sendQuery<Row extends QueryResultRow>(
  pool: Pool,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = await pool.connect()
  let skippedStandby = false
  let failed = true
  const onNotice = ({ routine }: { routine?: string }): void => {
    skippedStandby ||= routine === 'SyncRepWaitForLSN'
  }
  // A broken connection also rejects the query.
  const ignore = (): void => {}
  client.on('notice', onNotice).on('error', ignore)
  try {
    const config = { text, values, query_timeout: QUERY_TIMEOUT_MS }
    const { rows } = await client.query<Row>(config)
    failed = false
    if (skippedStandby) throw new Error('the standby did not confirm a commit')
    return rows
  } finally {
    client.release(failed)
    client.off('notice', onNotice).off('error', ignore)
  }
}

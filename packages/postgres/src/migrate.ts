import { CapstanError } from '@capstan/core'
import type { Pool } from 'pg'
import { migrations } from './schema.ts'
import type { Target } from './target.ts'

/** Brings the schema up to this code's format. Any number of workers may call it at once. A newer schema is refused. */
export async function migrate(pool: Pool, target: Target): Promise<void> {
  const { schema, label } = target
  const steps = migrations(schema)
  let version = await readVersion(pool, target)
  if (version < steps.length) {
    await pool.query(upgrade(schema, steps))
    version = await readVersion(pool, target)
  }
  if (version === steps.length) return
  throw new CapstanError(
    'STORE_TOO_NEW',
    `Schema "${schema}" of ${label} has store format ${version}, and this version of Capstan reads up to ${steps.length}.`,
    { hint: 'It was left untouched. Upgrade Capstan.' },
  )
}

async function readVersion(pool: Pool, { schema, label }: Target): Promise<number> {
  const { rows } = await pool.query(
    `SELECT current_setting('server_encoding') AS encoding, current_setting('transaction_isolation') AS isolation,
     ${hasFormat(schema)} AS made`,
  )
  const [{ encoding, isolation, made }] = rows
  // Under a stricter isolation a commit would check lengths against a snapshot from before it took its locks.
  if (encoding !== 'UTF8' || isolation !== 'read committed') {
    throw new CapstanError('STORE_CANNOT_OPEN', `${label} uses ${encoding} and "${isolation}" transactions.`, {
      hint: 'Use a UTF8 database, with default_transaction_isolation set to "read committed" for this user.',
    })
  }
  return made ? (await pool.query(`SELECT version FROM "${schema}".capstan_format`)).rows[0].version : 0
}

function hasFormat(schema: string): string {
  return `EXISTS (SELECT FROM pg_tables WHERE schemaname = '${schema}' AND tablename = 'capstan_format')`
}

// One message, which Postgres runs as one transaction: a worker that dies halfway leaves no lock and no half schema.
function upgrade(schema: string, steps: readonly string[]): string {
  const format = `"${schema}".capstan_format`
  const guarded = steps.map(
    (step, index) =>
      `IF (SELECT version FROM ${format}) = ${index} THEN ${step} UPDATE ${format} SET version = ${index + 1}; END IF;`,
  )
  return `
    SELECT pg_advisory_xact_lock(hashtext('capstan migration'), hashtext('${schema}'));
    DO $migrate$ BEGIN
      IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = '${schema}') THEN CREATE SCHEMA "${schema}"; END IF;
      IF NOT ${hasFormat(schema)} THEN CREATE TABLE ${format} AS SELECT 0 AS version; END IF;
      ${guarded.join('\n')}
    END $migrate$`
}

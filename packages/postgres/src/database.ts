import { setTimeout as sleep } from 'node:timers/promises'
import { backOff } from '@capstan/core'
import type { Pool, QueryResultRow } from 'pg'
import { migrate } from './migrate.ts'
import { poolConfig } from './pool-config.ts'
import { sendQuery } from './send-query.ts'
import { toStoreError } from './store-error.ts'
import type { Target } from './target.ts'

/** A migrated schema, and the connections to it, from first use until `close`. */
export interface Database {
  /** The schema's name, quoted. */
  s: string
  pool(): Promise<Pool>
  /** Sends a statement once. */
  query<Row extends QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]>
  /** Repeats `attempt`, which must be safe to repeat, while a server that has answered before is away. */
  persist<Result>(attempt: (repeat: boolean) => Promise<Result>): Promise<Result>
  close(): Promise<void>
}

const MAX_BACKOFF_MS = 1000

export function openDatabase(target: Target, { outageMs, poolSize }: { outageMs: number; poolSize: number }): Database {
  const { source, label } = target
  const inFlight = new Set<Promise<unknown>>()
  let opening: Promise<Pool> | undefined
  let reached = false
  let closed = false

  // The pool drops an idle connection that breaks. Unheard, its report would end the process.
  function ignore(): void {}

  async function open(): Promise<Pool> {
    const opened = typeof source === 'string' ? await createPool(source, poolSize) : source
    opened.on('error', ignore)
    try {
      await migrate(opened, target)
      reached = true
      return opened
    } catch (error) {
      opening = undefined
      await release(opened)
      throw toStoreError(error, label)
    }
  }

  async function release(opened: Pool): Promise<void> {
    if (opened === source) opened.off('error', ignore)
    else await opened.end()
  }

  function pool(): Promise<Pool> {
    opening ??= open()
    return opening
  }

  async function send<Row extends QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    try {
      return await sendQuery<Row>(await pool(), text, values)
    } catch (error) {
      throw toStoreError(error, label)
    }
  }

  async function repeat<Result>(attempt: (repeat: boolean) => Promise<Result>): Promise<Result> {
    const started = Date.now()
    for (let failures = 0; ; failures++) {
      try {
        return await attempt(failures > 0)
      } catch (error) {
        if (!reached || toStoreError(error, label).code !== 'STORE_UNAVAILABLE') throw error
        await sleep(Math.random() * backOff(failures + 1, 25, MAX_BACKOFF_MS))
        if (closed || Date.now() - started >= outageMs) throw error
      }
    }
  }

  function track<Result>(work: Promise<Result>): Promise<Result> {
    inFlight.add(work)
    return work.finally(() => inFlight.delete(work))
  }

  return {
    s: `"${target.schema}"`,
    pool,
    query: (text, values) => track(send(text, values)),
    persist: (attempt) => track(repeat(attempt)),
    async close() {
      closed = true
      // A pool that is ended never answers those who still wait for a connection.
      while (inFlight.size > 0) await Promise.allSettled(inFlight)
      await opening?.then(release, ignore)
    },
  }
}

async function createPool(connectionString: string, max: number): Promise<Pool> {
  const { default: pg } = await import('pg')
  return new pg.Pool({ ...poolConfig(pg, connectionString), max })
}

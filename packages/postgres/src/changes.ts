import { EventEmitter } from 'node:events'
import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Client } from 'pg'
import type { Database } from './database.ts'

/** Carries word of appends between the processes that share a schema. */
export interface Changes {
  watch(journal: string, listener: () => void): () => void
  /** Tells this process's watchers now, and the others' shortly. */
  announce(journal: string): void
  close(): Promise<void>
}

const BATCH_MS = 5
// A notification holds 8,000 bytes. Watchers of a longer name hear by polling.
const MAX_NAME_CHARS = 2000

/**
 * NOTIFY is sent after commits, in batches, and not inside them: a transaction that notifies holds a server-wide lock
 * until it is on disk, which would put all commits in single file. The poll makes up for any word that is lost.
 */
export function createChanges(database: Database, channel: string, pollMs: number): Changes {
  const events = new EventEmitter().setMaxListeners(0)
  const lengths = new Map<string, number>()
  const unsent = new Set<string>()
  let sending: Promise<void> | undefined
  let polling: Promise<void> | undefined
  let timer: NodeJS.Timeout | undefined
  let listening: Promise<Client | undefined> | undefined
  let closed = false

  function wake(journal: string): void {
    try {
      events.emit(`append ${journal}`)
    } catch (error) {
      process.emitWarning(error instanceof Error ? error : String(error))
    }
  }

  async function send(): Promise<void> {
    while (unsent.size > 0) {
      await sleep(BATCH_MS)
      const names = [...unsent]
      unsent.clear()
      await database.query('SELECT pg_notify($1, unnest($2::text[]))', [channel, names]).catch(() => undefined)
    }
    sending = undefined
  }

  async function listen(): Promise<Client | undefined> {
    let client: Client | undefined
    try {
      const [{ default: pg }, pool] = await Promise.all([import('pg'), database.pool()])
      client = new pg.Client(pool.options)
      client.on('notification', ({ payload = '' }) => wake(payload))
      client.on('error', () => void client?.end())
      await client.connect()
      await client.query(`LISTEN "${channel}"`)
      client.on('end', () => {
        listening = undefined
      })
      socketOf(client).unref()
      return client
    } catch {
      void client?.end()
      listening = undefined
      return undefined
    }
  }

  async function poll(): Promise<void> {
    listening ??= listen()
    await listening
    const rows = await database.query<{ name: string; length: number }>(
      `SELECT name, length::float8 FROM ${database.s}.journals WHERE name = ANY($1)`,
      [[...lengths.keys()]],
    )
    for (const { name, length } of rows) {
      if (!lengths.has(name) || lengths.get(name) === length) continue
      lengths.set(name, length)
      wake(name)
    }
  }

  function tick(): void {
    if (lengths.size === 0 || closed) return
    polling ??= poll()
      .catch(() => undefined)
      .then(() => {
        polling = undefined
      })
  }

  return {
    watch(journal, listener) {
      const event = `append ${journal}`
      const call = (): void => listener()
      events.on(event, call)
      if (!lengths.has(journal)) lengths.set(journal, 0)
      timer ??= setInterval(tick, pollMs).unref()
      if (listening === undefined) tick()
      return () => {
        if (events.off(event, call).listenerCount(event) === 0) lengths.delete(journal)
      }
    },
    announce(journal) {
      wake(journal)
      if (journal.length > MAX_NAME_CHARS) return
      unsent.add(journal)
      sending ??= send()
    },
    async close() {
      closed = true
      clearInterval(timer)
      await Promise.all([sending, polling])
      const client = await listening
      if (client) socketOf(client).ref()
      await client?.end()
    },
  }
}

function socketOf(client: Client): Socket {
  return client.connection.stream as Socket
}

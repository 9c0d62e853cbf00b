import type { Watchers } from '../watchers.ts'
import type { Connection } from './connection.ts'
import { findJournal } from './journals.ts'

const POLL_MS = 25

/** Tells watchers of other connections' commits. One timer serves them all, and it ends with the last of them. */
export function pollChanges(connect: () => Connection, watchers: Watchers): { start(): void; stop(): void } {
  let timer: NodeJS.Timeout | undefined
  let lengths = new Map<string, number>()
  let seenVersion: unknown

  function poll(): void {
    const connection = connect()
    const version = connection.sql('PRAGMA data_version').get()?.data_version
    if (version === seenVersion) return
    const before = lengths
    lengths = new Map([...watchers.watched.keys()].map((name) => [name, findJournal(connection, name)?.length ?? 0]))
    seenVersion = version
    for (const [name, length] of lengths) if (length !== (before.get(name) ?? 0)) watchers.notify(name)
  }

  function tick(): void {
    try {
      if (watchers.watched.size === 0) stop()
      else poll()
    } catch {
      // A watch is only a hint: the next tick tries again, and a reader meets the error itself.
    }
  }

  function stop(): void {
    clearInterval(timer)
    timer = undefined
    seenVersion = undefined
    lengths = new Map()
  }

  return {
    stop,
    start() {
      if (watchers.watched.size > 0) timer ??= setInterval(tick, POLL_MS).unref()
    },
  }
}

import { ledgerKey } from '../journal/names.ts'
import type { Mode } from '../money/action.ts'
import type { LedgerEntry } from '../money/policy.ts'
import type { Store } from '../store/store.ts'
import { decode } from '../value/codec.ts'

const KEPT_MS = 31 * 24 * 3600_000
const MAX_CACHED_BOOKS = 1000

/** A ledger entry as stored. Each change of an action appends a whole entry, and the last one for a key counts. */
export interface StoredEntry extends LedgerEntry {
  /** The key of its run. */
  run: string
  /** Equal for calls of the same tool with the same arguments. */
  fingerprint: string
}

/** One user's ledger in one mode. */
export interface Book {
  key: string
  /** Reads what is new. `length` is what an append must expect for a decision on `entries` to stand. */
  read(now: number): Promise<{ entries: StoredEntry[]; length: number }>
  /** Takes turns within this process, so that its runs do not keep overtaking each other's commits. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>
  /** When each open action was last looked up. */
  checked: Map<string, number>
}

export type Ledgers = (user: string | undefined, mode: Mode) => Book

export function createLedgers(store: Store): Ledgers {
  const books = new Map<string, Book>()
  return (user, mode) => {
    const key = ledgerKey(mode, user)
    const book = books.get(key) ?? openBook(store, key)
    books.delete(key)
    books.set(key, book)
    if (books.size > MAX_CACHED_BOOKS) books.delete(books.keys().next().value as string)
    return book
  }
}

function openBook(store: Store, key: string): Book {
  const entries = new Map<string, StoredEntry>()
  let length = 0
  let turn: Promise<unknown> = Promise.resolve()
  return {
    key,
    checked: new Map(),
    async read(now) {
      const page = await store.read(key, { from: length })
      // Another read may have overtaken this one.
      for (const text of page.entries.slice(Math.max(0, length - page.start))) {
        const entry = decode(text) as StoredEntry
        entries.set(entry.key, entry)
      }
      length = Math.max(length, page.start + page.entries.length)
      for (const { key: action, status, at } of entries.values()) {
        const reserved = status === 'sending' || status === 'unknown' || status === 'open'
        if (!reserved && at < now - KEPT_MS) entries.delete(action)
      }
      return { entries: [...entries.values()], length }
    },
    inTurn(work) {
      const result = turn.then(work)
      turn = result.catch(() => {})
      return result
    },
  }
}

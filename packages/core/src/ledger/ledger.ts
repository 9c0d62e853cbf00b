import { ledgerKey } from '../journal/names.ts'
import type { Mode } from '../money/action.ts'
import type { Store } from '../store/store.ts'
import { encode } from '../value/codec.ts'
import { isCorrection, type LedgerRecord, readRecord, type StoredEntry } from './entry.ts'
import { createMarks, type Marks } from './marks.ts'
import { movePositions, noPositions, type Positions } from './positions.ts'
import { createWindow, type Window } from './window.ts'

const MAX_CACHED_BOOKS = 1000
const PAGE = 2000
const SNAPSHOT_EVERY = 1000
/** Processes' clocks may differ by this much before the ledger is read afresh. */
const SKEW_MS = 60_000

/** What a ledger says. The next read changes it in place. */
export interface Accounts {
  window: Window
  positions: Positions
  /** What an append must expect for a decision on this to stand. */
  length: number
}

/** One user's ledger in one mode. */
export interface Book {
  key: string
  user: string | undefined
  mode: Mode
  /** Reads what is new. */
  read(now: number): Promise<Accounts>
  /** Takes turns within this process, so that its runs do not keep overtaking each other's commits. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>
  /** The same for exits, which wait for no entry's policy or prices. */
  inExitTurn: Book['inTurn']
  /** When each open action was last looked up. */
  checked: Map<string, number>
  marks: Marks
}

export type Ledgers = (user: string | undefined, mode: Mode) => Book

/** Spares a new process the whole ledger. It is only a cache: the ledger is kept for good. */
interface Snapshot {
  type: 'snapshot'
  at: number
  length: number
  /** Where the entries of the last 31 days begin. `live` holds those that may be older. */
  from: number
  live: StoredEntry[]
  positions: Positions
}

export function createLedgers(store: Store): Ledgers {
  const books = new Map<string, Book>()
  return (user, mode) => {
    const key = ledgerKey(mode, user)
    const book = books.get(key) ?? openBook(store, user, mode)
    books.delete(key)
    books.set(key, book)
    if (books.size > MAX_CACHED_BOOKS) books.delete(books.keys().next().value as string)
    return book
  }
}

/** The users and modes that have a ledger. */
export async function listLedgers(store: Store, user?: string): Promise<{ user: string | undefined; mode: Mode }[]> {
  const keys = await store.journals(user === undefined ? 'ledger/' : ledgerKey('', user))
  return keys.map((key) => {
    const [, name = '', mode] = key.split('/')
    return { user: decodeURIComponent(name) || undefined, mode: mode as Mode }
  })
}

function inTurns(): Book['inTurn'] {
  let turn: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = turn.then(work)
    turn = result.catch(() => {})
    return result
  }
}

function openBook(store: Store, user: string | undefined, mode: Mode): Book {
  const key = ledgerKey(mode, user)
  const snapshots = `snapshot/${key}`
  const oneRead = inTurns()
  let accounts: Accounts | undefined
  let latest = 0
  /** The positions already include the ledger up to here. */
  let snapped = 0

  async function restore(now: number): Promise<Accounts> {
    const text = (await store.read(snapshots)).entries.at(-1)
    const stored = text === undefined ? undefined : readRecord<Snapshot>(snapshots, text)
    const snapshot = stored && stored.at <= now + SKEW_MS ? stored : undefined
    const window = createWindow(now)
    for (const entry of snapshot?.live ?? []) window.put(entry, snapshot?.from ?? 0)
    snapped = snapshot?.length ?? 0
    latest = now
    return { window, positions: snapshot?.positions ?? noPositions(), length: snapshot?.from ?? 0 }
  }

  async function catchUp(into: Accounts): Promise<void> {
    for (let more = true; more; ) {
      const { entries } = await store.read(key, { from: into.length, limit: PAGE })
      for (const text of entries) {
        const record = readRecord<LedgerRecord>(key, text)
        if (into.length >= snapped) movePositions(into.positions, record)
        if (!isCorrection(record)) into.window.put(record, into.length)
        into.length++
      }
      more = entries.length === PAGE
    }
  }

  async function save({ window, positions, length }: Accounts): Promise<void> {
    snapped = length
    const live = [...window.live.values()]
    const snapshot: Snapshot = {
      type: 'snapshot',
      at: latest,
      length,
      from: window.firstPosition(length),
      live,
      positions,
    }
    const { start, entries } = await store.read(snapshots)
    const at = start + entries.length
    const trim = at > 0 ? { journal: snapshots, before: at } : undefined
    await store.commit({ appends: [{ journal: snapshots, at, entries: [encode(snapshot)] }], trim })
  }

  async function read(now: number): Promise<Accounts> {
    // What aged out under a clock that was fast counts again once the clock is put right.
    if (!accounts || now < latest - SKEW_MS) accounts = await restore(now)
    latest = Math.max(latest, now)
    await catchUp(accounts)
    accounts.window.advance(now)
    // A store that cannot be written, such as a sealed one, can still be read.
    if (accounts.length - snapped >= SNAPSHOT_EVERY) await save(accounts).catch(() => {})
    return accounts
  }

  return {
    key,
    user,
    mode,
    checked: new Map(),
    marks: createMarks(store, `marks/${key}`),
    read: (now) => oneRead(() => read(now)),
    inTurn: inTurns(),
    inExitTurn: inTurns(),
  }
}

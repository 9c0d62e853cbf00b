import { ledgerKey } from '../journal/names.ts'
import type { Mode } from '../money/action.ts'
import { giveWay } from '../store/give-way.ts'
import type { Store } from '../store/store.ts'
import { damaged, isCorrection, type LedgerRecord, readRecord } from './entry.ts'
import { createMarks, type Marks } from './marks.ts'
import { movePositions, noPositions, type Positions } from './positions.ts'
import { firstToKeep, loadSnapshot, saveSnapshot } from './snapshot.ts'
import { createWindow, KEPT_MS, type Window } from './window.ts'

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
  /** Deletes entries from before `cutoff` that no limit can need. Their positions are kept. */
  prune(now: number, cutoff: number): Promise<void>
  /** Takes turns within this process, so that its runs do not keep overtaking each other's commits. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>
  /** The same for exits, which wait for no entry's policy or prices. */
  inExitTurn: Book['inTurn']
  /** When each open action was last looked up. */
  checked: Map<string, number>
  /** Since when its look-ups have failed. */
  failing: Map<string, number>
  marks: Marks
}

export type Ledgers = (user: string | undefined, mode: Mode) => Book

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
  const oneRead = inTurns()
  let accounts: Accounts | undefined
  let latest = 0
  /** The positions already include the ledger up to here. */
  let snapped = 0

  async function restore(now: number): Promise<Accounts> {
    const snapshot = await loadSnapshot(store, key)
    const window = createWindow(now)
    // One that was made under a fast clock has left out entries that still count.
    const from = snapshot && snapshot.at <= now + SKEW_MS ? snapshot.from : 0
    for (const entry of snapshot?.live ?? []) window.put(entry, from)
    snapped = snapshot?.length ?? 0
    latest = now
    return { window, positions: snapshot?.positions ?? noPositions(), length: from }
  }

  /** False if entries that it needs have been pruned. */
  async function catchUp(into: Accounts): Promise<boolean> {
    for (;;) {
      const { start, entries } = await store.read(key, { from: into.length, limit: PAGE })
      if (entries.length === 0) return true
      if (start > Math.max(into.length, snapped)) return false
      into.length = start
      for (const text of entries) {
        const record = readRecord<LedgerRecord>(key, text)
        if (into.length >= snapped) movePositions(into.positions, record)
        if (!isCorrection(record)) into.window.put(record, into.length)
        into.length++
      }
      if (entries.length < PAGE) return true
      await giveWay()
    }
  }

  function save({ window, positions, length }: Accounts): Promise<boolean> {
    snapped = length
    const live = [...window.live.values()]
    return saveSnapshot(store, key, { at: latest, length, from: window.firstPosition(length), live, positions })
  }

  async function read(now: number): Promise<Accounts> {
    // What aged out under a clock that was fast counts again once the clock is put right.
    if (!accounts || now < latest - SKEW_MS || !(await catchUp(accounts))) {
      accounts = undefined
      const restored = await restore(now)
      if (!(await catchUp(restored))) throw damaged(key)
      accounts = restored
    }
    latest = Math.max(latest, now)
    accounts.window.advance(now)
    // A store that cannot be written can still be read.
    if (accounts.length - snapped >= SNAPSHOT_EVERY) await save(accounts).catch(() => {})
    return accounts
  }

  async function prune(now: number, cutoff: number): Promise<void> {
    const current = await read(now)
    const before = await firstToKeep(store, key, { length: current.length, until: Math.min(cutoff, now - KEPT_MS) })
    if (before === undefined || !(await save(current))) return
    await store.commit({ appends: [], trim: { journal: key, before } })
  }

  return {
    key,
    user,
    mode,
    checked: new Map(),
    failing: new Map(),
    marks: createMarks(store, `marks/${key}`),
    read: (now) => oneRead(() => read(now)),
    prune: (now, cutoff) => oneRead(() => prune(now, cutoff)),
    inTurn: inTurns(),
    inExitTurn: inTurns(),
  }
}

import { CapstanError } from '../errors/capstan-error.ts'
import { giveWay } from './give-way.ts'
import { refuseNotEmpty, SEAL, type Seal, sealedError, sealOf } from './seal.ts'
import { readSlot, replacing } from './slot.ts'
import type { Commit, RunRow, Snapshot, Store } from './store.ts'

/** How much {@link copyStore} copied. */
export interface CopyReport {
  journals: number
  entries: number
  runs: number
}

const PAGE = 500
const GAP_PAGE = 20_000
const START_OVER = 'Stop every process that uses either store, delete the partial copy, and copy again.'

/**
 * Moves a store: copies every journal and run into an empty one, and seals the source, which can then only be read.
 * Stop the source's users first. One that is being driven, or changes meanwhile, is an error and is left as it was.
 *
 * @example
 * await copyStore(sqliteStore('agent.db'), sqliteStore('moved.db'))
 */
export async function copyStore(from: Store, to: Store): Promise<CopyReport> {
  await refuseNotEmpty(to)
  const earlier = await sealOf(from)
  if (earlier && earlier.kind !== 'copying') throw sealedError(earlier)
  await seal(from, { kind: 'copying', reason: 'it is being copied to another.' })
  let report: CopyReport
  try {
    await refuseDriven(from, await from.listRuns({ status: ['running', 'waiting', 'failed'] }))
    await beginCopy(to)
    report = await copyAll(from, to)
  } catch (error) {
    await seal(from, undefined)
    throw error
  }
  // In this order, a crash never leaves two stores that can be driven.
  await seal(from, {
    kind: 'moved',
    reason: `it was copied to another at ${new Date(await from.now()).toISOString()}.`,
  })
  await finishCopy(to, undefined)
  return report
}

/** Marks an empty store as a copy that is not yet whole, so that nothing drives its runs without their ledger. */
export async function beginCopy(to: Store): Promise<void> {
  await refuseNotEmpty(to)
  await seal(to, { kind: 'partial', reason: 'it is a copy that was not finished.' })
}

export const finishCopy = (to: Store, kept: Seal | undefined): Promise<void> => seal(to, kept)

async function seal(store: Store, value: Seal | undefined): Promise<void> {
  const commit = value ? replacing(await readSlot(store, SEAL), value) : { appends: [], remove: [SEAL] }
  await write(store, { ...commit, sync: true })
}

const contentsOf = async (store: Snapshot): Promise<string[]> =>
  (await store.journals('')).filter((name) => name !== SEAL)

export async function copyAll(from: Snapshot, to: Store): Promise<CopyReport> {
  const lengths = new Map<string, number>()
  let entries = 0
  for (const journal of await contentsOf(from)) {
    const { start, length } = await copyJournal(from, to, journal)
    lengths.set(journal, length)
    entries += length - start
  }
  // Read between the copy and its check, the rows are those of the journals as they were copied.
  const runs = await from.listRuns({})
  await refuseChanged(from, lengths)
  for (const run of runs) await write(to, { appends: [], run })
  return { journals: lengths.size, entries, runs: runs.length }
}

async function copyJournal(from: Snapshot, to: Store, journal: string): Promise<{ start: number; length: number }> {
  let page = await from.read(journal, { limit: PAGE })
  const { start } = page
  // A journal can only grow from zero, so a trimmed stretch is written as blanks and trimmed in the same commit.
  for (let at = 0; at < start; at += GAP_PAGE) {
    const before = Math.min(at + GAP_PAGE, start)
    const entries = new Array<string>(before - at).fill('')
    await write(to, { appends: [{ journal, at, entries }], trim: { journal, before } })
  }
  for (;;) {
    const last = page.entries.length < PAGE
    const length = page.start + page.entries.length
    await write(to, { appends: [{ journal, at: page.start, entries: page.entries }] })
    if (last) return { start, length }
    page = await from.read(journal, { from: length, limit: PAGE })
  }
}

async function write(to: Store, commit: Commit): Promise<void> {
  await giveWay()
  if ((await to.commit(commit)) === 'ok') return
  throw new CapstanError('STORE_IN_USE', 'One of the stores changed during the copy.', { hint: START_OVER })
}

async function refuseDriven(from: Store, runs: readonly RunRow[]): Promise<void> {
  for (const { key, id } of runs) {
    if ((await from.holder(key)) === undefined) continue
    throw new CapstanError('STORE_IN_USE', `Run ${id} is being driven, so nothing was copied.`, {
      hint: 'Stop every process that uses the store. After a crash, wait for its leases to end (30 seconds by default).',
    })
  }
}

async function refuseChanged(from: Snapshot, lengths: ReadonlyMap<string, number>): Promise<void> {
  for (const journal of await contentsOf(from)) {
    const length = lengths.get(journal)
    if (length !== undefined && (await from.read(journal, { from: length, limit: 1 })).entries.length === 0) continue
    throw new CapstanError('STORE_IN_USE', 'The source was written to during the copy.', { hint: START_OVER })
  }
}

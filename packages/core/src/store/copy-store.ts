import { CapstanError } from '../errors/capstan-error.ts'
import type { Commit, RunRow, Store } from './store.ts'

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
 * Copies every journal and run into an empty store, and only reads the source. Stop the source's users first: a source
 * that is being driven, or that changes meanwhile, is an error. Afterwards use one store or the other, never both, or
 * each would send the same waiting orders.
 */
export async function copyStore(from: Store, to: Store): Promise<CopyReport> {
  if ((await to.journals('')).length > 0 || (await to.listRuns({ limit: 1 })).length > 0) {
    throw new CapstanError('STORE_NOT_EMPTY', 'The store to copy into already holds data.', {
      hint: 'Copy into a new file, database or schema.',
    })
  }
  await refuseDriven(from, await from.listRuns({}))
  const lengths = new Map<string, number>()
  let entries = 0
  for (const journal of await from.journals('')) {
    const { start, length } = await copyJournal(from, to, journal)
    lengths.set(journal, length)
    entries += length - start
  }
  // Read between the copy and its check, the rows are those of the journals as they were copied.
  const runs = await from.listRuns({})
  await refuseChanged(from, lengths)
  // Runs go last, so a copy that is cut off never holds a run that could be driven without its ledger.
  for (const run of runs) await write(to, { appends: [], run, sync: run === runs.at(-1) })
  return { journals: lengths.size, entries, runs: runs.length }
}

async function copyJournal(from: Store, to: Store, journal: string): Promise<{ start: number; length: number }> {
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
    await write(to, { appends: [{ journal, at: page.start, entries: page.entries }], sync: last })
    if (last) return { start, length }
    page = await from.read(journal, { from: length, limit: PAGE })
  }
}

async function write(to: Store, commit: Commit): Promise<void> {
  if ((await to.commit(commit)) === 'ok') return
  throw new CapstanError('STORE_IN_USE', 'One of the stores changed during the copy.', { hint: START_OVER })
}

async function refuseDriven(from: Store, runs: readonly RunRow[]): Promise<void> {
  for (const { key, id, status } of runs) {
    if ((status !== 'running' && status !== 'waiting') || (await from.holder(key)) === undefined) continue
    throw new CapstanError('STORE_IN_USE', `Run ${id} is being driven, so nothing was copied.`, {
      hint: 'Stop every process that uses the store. After a crash, wait for its leases to end (30 seconds by default).',
    })
  }
}

async function refuseChanged(from: Store, lengths: ReadonlyMap<string, number>): Promise<void> {
  for (const journal of await from.journals('')) {
    const length = lengths.get(journal)
    if (length !== undefined && (await from.read(journal, { from: length, limit: 1 })).entries.length === 0) continue
    throw new CapstanError('STORE_IN_USE', 'The source was written to during the copy.', { hint: START_OVER })
  }
}

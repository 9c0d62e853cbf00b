import { CapstanError } from '../errors/capstan-error.ts'
import type { Scope } from '../money/action.ts'
import type { LedgerEntry } from '../money/policy.ts'
import type { Asset, Purpose } from '../money/position.ts'
import { decode } from '../value/codec.ts'

/** A ledger entry as stored. Each change of an action appends a whole entry, and the last one for a key counts. */
export interface StoredEntry extends LedgerEntry {
  /** The key of its run. */
  run: string
  /** Equal for calls of the same tool with the same arguments. */
  fingerprint: string
  /** Equal for plans that do the same. Absent in an action that was stored before actions had purposes. */
  identity?: string
  purpose?: Purpose
  /** The venue's id for it. */
  ref?: string
  replaces?: string[]
  /** It opens a bracket, which a person did or did not approve. */
  opens?: { approved: boolean }
  /** The bracket that it is a leg of. */
  leg?: string
  /** The brackets whose coins it sells before any other's. */
  sells?: string[]
  /** A person said that it was done. It may yet be found resting. */
  unconfirmed?: true
  /** It may have been a trade, but too little was kept of it to tell. */
  untraceable?: true
}

/** Sets a position to what a person adopted, or to what its account was found to hold. */
export interface Correction {
  type: 'adopted' | 'shrunk'
  at: number
  venue: string
  account: string
  asset: Asset
  amount: string
  averageCostUsd?: string
  /** The price at the time, so that the change counts as neither profit nor loss. */
  priceUsd?: string
}

export type LedgerRecord = StoredEntry | Correction

export const isCorrection = (record: LedgerRecord): record is Correction => 'type' in record

export function toPublicEntry(entry: StoredEntry): LedgerEntry {
  const { key, runId, tool, summary, scope, recipient, status, spend, exit, startedAt, at } = entry
  const optional = { ...(recipient && { recipient }), ...(exit && { exit }) }
  const { spent, received, reason } = entry
  const result = { ...(spent && { spent }), ...(received && { received }), ...(reason && { reason }) }
  return { key, runId, tool, summary, scope, status, spend, startedAt, at, ...optional, ...result }
}

/** Whether it holds a reservation. */
export const isLive = ({ status }: LedgerEntry): boolean =>
  status === 'sending' || status === 'unknown' || status === 'open'

/** Whether an entry is among the actions that `replaces` names. */
export const isNamed = ({ key, ref }: StoredEntry, replaces: readonly string[] = []): boolean =>
  replaces.includes(key) || (ref !== undefined && replaces.includes(ref))

export const sameScope = (a: Scope, b: Scope): boolean =>
  a.mode === b.mode && a.account === b.account && a.venue === b.venue

/** Reads one entry of a journal that decides on money. Skipping a damaged one would lift a limit. */
export function readRecord<Value>(journal: string, text: string): Value {
  try {
    const record = decode(text) as { at: unknown; type?: unknown; spend?: unknown; key?: unknown }
    const isWhole = typeof record.type === 'string' || (typeof record.key === 'string' && Array.isArray(record.spend))
    if (isWhole && Number.isFinite(record.at)) return record as Value
    throw new Error('A field is missing.')
  } catch (cause) {
    throw damaged(journal, cause)
  }
}

export const damaged = (journal: string, cause?: unknown): CapstanError =>
  new CapstanError('STORE_CORRUPT', `The journal "${journal}" is damaged, so nothing is sent.`, {
    hint: 'Restore the store from a backup.',
    cause,
  })

import { decode, encode } from '../value/codec.ts'
import type { Commit, Store } from './store.ts'

/** A journal of which only the last entry is kept: one value, changed by whoever read it last. */
export interface Slot<Value> {
  journal: string
  value: Value | undefined
  length: number
}

export async function readSlot<Value>(store: Pick<Store, 'read'>, journal: string): Promise<Slot<Value>> {
  const { start, entries } = await store.read(journal)
  const last = entries.at(-1)
  return { journal, value: last === undefined ? undefined : (decode(last) as Value), length: start + entries.length }
}

/** The commit that replaces a slot's value. It conflicts if someone else has done so since the slot was read. */
export function replacing<Value>({ journal, length }: Slot<Value>, value: Value): Commit {
  return { appends: [{ journal, at: length, entries: [encode(value)] }], trim: { journal, before: length } }
}

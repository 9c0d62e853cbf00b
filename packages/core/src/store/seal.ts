import { CapstanError } from '../errors/capstan-error.ts'
import { readSlot } from './slot.ts'
import type { Store } from './store.ts'

export const SEAL = 'store/seal'

/** Why nothing may be started or driven on a store. It can still be read. */
export interface Seal {
  kind: 'copying' | 'moved' | 'partial'
  reason: string
}

const HINTS: Record<Seal['kind'], string> = {
  copying: 'If that copy was cut off, delete its target and copy again.',
  moved: 'Use the copy. If it is lost, take a backup of this store and use that.',
  partial: 'Delete it, and copy again.',
}

export const sealedError = ({ kind, reason }: Seal): CapstanError =>
  new CapstanError('STORE_SEALED', `This store is sealed: ${reason}`, { hint: HINTS[kind] })

export const sealOf = async (store: Pick<Store, 'read'>): Promise<Seal | undefined> =>
  (await readSlot<Seal>(store, SEAL)).value

/** A driver asks this with its lease held, and a copy looks at leases once it has sealed, so one always sees the other. */
export async function refuseSealed(store: Store): Promise<void> {
  const seal = await sealOf(store)
  if (seal) throw sealedError(seal)
}

export async function refuseNotEmpty(store: Store): Promise<void> {
  if ((await store.journals('')).length === 0 && (await store.listRuns({ limit: 1 })).length === 0) return
  throw new CapstanError('STORE_NOT_EMPTY', 'The store to write already holds data.', {
    hint: 'Name a new file, database or schema.',
  })
}

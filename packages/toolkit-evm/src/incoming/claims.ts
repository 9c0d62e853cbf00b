import type { Journal } from '@capstan/core'
import type { Incoming } from './arrival.ts'

/** A payment, and the key of the one wait that was given it. */
export interface Claim {
  key: string
  payment: Incoming
}

interface Folded {
  length: number
  taken: Set<string>
  byKey: Map<string, Incoming>
}

const folds = new WeakMap<Journal<Claim>, Folded>()
const idOf = ({ hash, logIndex }: Incoming): string => `${hash} ${logIndex}`

/** Gives a wait the first payment that no other has, in any process. Asked again, it gives the same one. */
export async function claim(journal: Journal<Claim>, key: string, found: Incoming[]): Promise<Incoming | undefined> {
  for (;;) {
    const { length, taken, byKey } = await fold(journal)
    if (byKey.has(key)) return byKey.get(key)
    const payment = found.find((each) => !taken.has(idOf(each)))
    if (!payment || (await journal.append([{ key, payment }], { at: length }))) return payment
  }
}

async function fold(journal: Journal<Claim>): Promise<Folded> {
  const folded: Folded = folds.get(journal) ?? { length: 0, taken: new Set(), byKey: new Map() }
  folds.set(journal, folded)
  const { entries, length } = await journal.read({ from: folded.length })
  for (const { key, payment } of entries) {
    folded.taken.add(idOf(payment))
    folded.byKey.set(key, payment)
  }
  folded.length = Math.max(folded.length, length)
  return folded
}
